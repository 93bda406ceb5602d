/**
 * Marks a knight program. It first plays whole games of legal moves. As far as it played them
 * rightly, they are played again for each rule, packed with answers to refuse.
 */
import {isWellDone, type Walk} from '../../engine/knight/rules.ts';
import {RULES} from '../inputs/knight-entries.ts';
import {gameOfLength, lengthsAroundHalf, trialGames, upTo} from '../inputs/knight-games.ts';
import {probedGames} from '../inputs/knight-probes.ts';
import {describeVerdict} from '../../describe/reasons.ts';
import {plural, quote} from '../../describe/words.ts';
import {Candidate, inputOf, type Reply} from './student-program.ts';
import {resultsOf, type Failure, type KnightCase, type Result} from '../cases.ts';
import {Findings} from './findings.ts';
import type {Run} from '../run/outcome.ts';
import type {Fault} from './divergence.ts';
import {countLines} from './printed-boards.ts';

/** After a hang, only games that end before it are played, and after so many, none. */
const MOST_HANGS = 3;
const TRIES_FOR_A_LENGTH = 8;

/** Gives the part of each game that the program can be asked to play again. */
async function play(findings: Findings, games: readonly Walk[]): Promise<Walk[]> {
	const played = [];
	const hungAfter: number[] = [];
	for (const game of games) {
		if (hungAfter.length === MOST_HANGS || game.path.length > (hungAfter.at(-1) || Infinity)) {
			continue;
		}
		const {squares, hasHung} = await findings.attempt(game.path);
		played.push(
			upTo(game, hasHung && squares === game.path.length && squares > 2 ? squares - 1 : squares),
		);
		if (hasHung) hungAfter.push(squares);
	}
	return played;
}

/** Looks for a game of this length that the program will play to its end, whatever its faults. */
async function playLength(findings: Findings, size: number, squares: number): Promise<void> {
	for (let tries = 0; tries < TRIES_FOR_A_LENGTH; tries++) {
		if (findings.endings.some(({turn}) => turn.walk.path.length === squares)) return;
		const game = gameOfLength(size, squares, findings.troubles, tries);
		if (game && (await findings.attempt(game.path)).hasHung) return;
	}
}

const squaresOf = ({turn}: Reply) => turn.walk.path.length;
const isWon = ({turn}: Reply) => isWellDone(turn.walk);
const wordsOf = ({rest}: Reply) => rest.text.replace(/\P{L}/gu, '').toLowerCase();

/** Words of its own are right unless they also end a game on the other side of half. */
function mistakeIn(reply: Reply, endings: readonly Reply[]): string | undefined {
	const words = wordsOf(reply);
	const [praises, scolds] = [/welldone/.test(words), /stilldrunk|walkwiser/.test(words)];
	const due = quote(describeVerdict(reply.turn.walk));
	if (praises && scolds) return 'you give both verdicts';
	if (praises || scolds) return praises === isWon(reply) ? undefined : `you do not end with ${due}`;
	if (/^(finishednomoremoves)?$/.test(words)) return `you give no verdict, where ${due} belongs`;
	const twin = endings.find(other => isWon(other) !== isWon(reply) && wordsOf(other) === words);
	return twin && `you end with the same words as after ${squaresOf(twin)}`;
}

/** Judges the last words of the games that it ended, even if the words are its own. */
function wrongVerdicts(endings: readonly Reply[]): Fault[] {
	return endings.flatMap(reply => {
		const mistake = mistakeIn(reply, endings);
		if (!mistake) return [];
		const share = `${plural(squaresOf(reply), 'square')} of ${reply.turn.walk.size ** 2}`;
		const lines = countLines(reply.output, reply.readsOn ? reply.rest.at : undefined) + 2;
		const sentence = `${share} is ${isWon(reply) ? '' : 'not '}more than half, but ${mistake}`;
		return {name: 'verdict', kind: 'printed', answers: reply.answers, sentence, lines};
	});
}

/** Works out the inputs for a size, and gives a function that marks a program with them. */
export function knightMarker(size: number): (run: Run) => Promise<Result[]> {
	const games = trialGames(size);
	const probed = new Map(RULES.map(rule => [rule, probedGames(rule, games)]));
	const cases: KnightCase[] = [
		...RULES.filter(rule => probed.get(rule)!.length > 0),
		...(games[0]!.path.length > 1 ? (['legal'] as const) : []),
		...(['finish', 'verdict', 'board', 'wording', 'spacing'] as const),
	];

	return async run => {
		const candidate = new Candidate(size, run);
		const findings = new Findings(candidate);
		const played = await play(findings, games);
		const opening = games[0]!.path.slice(0, 2);
		const takesOnlyStart =
			Math.max(...played.map(({path}) => path.length)) === 1 && opening.length > 1;
		const lostInput = takesOnlyStart && (await findings.losesInput(opening));
		const isWhole = games.every(({path}, at) => path.length === played[at]?.path.length);
		for (const rule of lostInput ? [] : RULES) {
			candidate.isHurried = false;
			for (const answers of isWhole ? probed.get(rule)! : probedGames(rule, played)) {
				const {fault} = await findings.attempt(answers);
				if (fault?.name === rule && fault.kind !== 'ended') break;
			}
		}
		if (findings.endings.length > 0 && !lostInput) {
			for (const squares of lengthsAroundHalf(games[0]!)) await playLength(findings, size, squares);
			const sides = (walks: Walk[]) => new Set(walks.map(isWellDone)).size;
			if (sides(findings.endings.map(({turn}) => turn.walk)) === sides(games)) {
				findings.tested.add('verdict');
			}
			findings.faults.push(...wrongVerdicts(findings.endings));
		}

		const failures = new Map<string, Failure | undefined>();
		if (lostInput) failures.set('legal', lostInput);
		for (const name of lostInput ? (['board', 'wording', 'spacing'] as const) : cases) {
			const fault = await findings.faultOf(name);
			if (!fault) continue;
			const {answers, input = inputOf(answers)} = fault;
			failures.set(name, {...fault, input});
		}
		const untested = {sentence: `could not be tested: mend ${[...failures.keys()][0]} first`};
		for (const name of cases.filter(name => !failures.has(name))) {
			failures.set(name, findings.tested.has(name) ? undefined : untested);
		}
		return resultsOf('knight', failures);
	};
}
