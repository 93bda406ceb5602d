/**
 * Marks a knight program. First the program plays whole games of legal moves. Then, for each rule,
 * it plays the parts that it got right again, with probes added: entries that it must refuse.
 */
import {isWellDone, type Walk} from '../../engine/knight/rules.ts';
import {formatInput, RULES} from '../inputs/knight-entries.ts';
import {
	cutWalk,
	findGameOfLength,
	findGamesAroundHalf,
	makeTestGames,
	TRIES_FOR_A_LENGTH,
} from '../inputs/knight-games.ts';
import {insertProbes} from '../inputs/knight-probes.ts';
import {describeVerdict} from '../../describe/reasons.ts';
import {plural, quote} from '../../describe/words.ts';
import {StudentProgram, type KnightRun} from './student-program.ts';
import {CASES, selectCases} from '../cases.ts';
import {describeUntested, type Failures, type Judgement} from '../results.ts';
import {Findings} from './findings.ts';
import {HangLimit} from '../run/hangs.ts';
import type {RunProgram} from '../run/outcome.ts';
import type {KnightFault} from './divergence.ts';
import {countLines} from './printed-boards.ts';

const JUDGED_CASES = [
	...RULES,
	'legal',
	'finish',
	'verdict',
	'board',
	'wording',
	'spacing',
] as const;

/** Plays each game, and returns the part that the program got right. After a hang, it plays only shorter games. */
async function playGames(
	findings: Findings,
	hangs: HangLimit,
	games: readonly Walk[],
): Promise<Walk[]> {
	const played = [];
	let mostSquares = Infinity;
	for (const game of games) {
		if (hangs.isReached || game.path.length > mostSquares) {
			continue;
		}
		const {squares, hasHung} = await findings.playAndRecord(game.path);
		played.push(
			cutWalk(game, hasHung && squares === game.path.length && squares > 2 ? squares - 1 : squares),
		);
		if (hasHung) mostSquares = squares || Infinity;
	}
	return played;
}

/** Looks for a game as long as `usual` that the program will play to its end, whatever its faults. */
async function playLength(findings: Findings, usual: Walk): Promise<void> {
	const squares = usual.path.length;
	for (let tries = 0; tries <= TRIES_FOR_A_LENGTH; tries++) {
		if (findings.endings.some(({last}) => last.walk.path.length === squares)) return;
		const game =
			tries < TRIES_FOR_A_LENGTH
				? findGameOfLength(usual.size, squares, findings.troubleSituations, tries)
				: usual;
		if (game && (await findings.playAndRecord(game.path)).hasHung) return;
	}
}

const countSquares = ({last}: KnightRun) => last.walk.path.length;
const isWon = ({last}: KnightRun) => isWellDone(last.walk);
const readLastWords = ({rest}: KnightRun) => rest.text.replace(/\P{L}/gu, '').toLowerCase();

/** A verdict in other words passes, unless the same words end both a won game and a lost one. */
function describeVerdictMistake(run: KnightRun, endings: readonly KnightRun[]): string | undefined {
	const words = readLastWords(run);
	const saysWon = /welldone/.test(words);
	const saysLost = /stilldrunk|walkwiser/.test(words);
	const verdict = quote(describeVerdict(run.last.walk));
	if (saysWon && saysLost) return 'you give both verdicts';
	if (saysWon || saysLost) {
		return saysWon === isWon(run) ? undefined : `you do not end with ${verdict}`;
	}
	if (/^(finishednomoremoves)?$/.test(words)) {
		return `you give no verdict, where ${verdict} belongs`;
	}
	const opposite = endings.find(
		other => isWon(other) !== isWon(run) && readLastWords(other) === words,
	);
	return opposite && `you end with the same words as after ${countSquares(opposite)}`;
}

/** Judges the verdict of each game that the program played to its end. */
export function findWrongVerdicts(endings: readonly KnightRun[]): KnightFault[] {
	return endings.flatMap(run => {
		const mistake = describeVerdictMistake(run, endings);
		if (!mistake) return [];
		const share = `${plural(countSquares(run), 'square')} of ${run.last.walk.size ** 2}`;
		const lines = countLines(run.output, run.keepsReading ? run.rest.at : undefined) + 2;
		const sentence = `${share} is ${isWon(run) ? '' : 'not '}more than half, but ${mistake}`;
		return {name: 'verdict', deed: 'printed', entries: run.entries, sentence, lines};
	});
}

/** Whether the games that ended have each verdict that `games` have, and the size and length of each game around half. */
export function showsVerdict(
	ended: readonly Walk[],
	games: readonly Walk[],
	aroundHalf: readonly Walk[],
): boolean {
	const countVerdicts = (walks: readonly Walk[]) => new Set(walks.map(isWellDone)).size;
	return (
		countVerdicts(ended) >= countVerdicts(games) &&
		aroundHalf.every(game =>
			ended.some(({size, path}) => size === game.size && path.length === game.path.length),
		)
	);
}

/** Makes the test inputs for a size, and returns a function that marks a program with them. */
export function createKnightJudge(size: number): (run: RunProgram) => Promise<Judgement> {
	const games = makeTestGames(size);
	const probed = new Map(RULES.map(rule => [rule, insertProbes(rule, games)]));
	const aroundHalf = findGamesAroundHalf(games[0]!);
	const table = selectCases(CASES.knight, [size]);
	const cases = JUDGED_CASES.filter(name => name in table);

	return async run => {
		const hangs = new HangLimit();
		const findings = new Findings(new StudentProgram(size, hangs.apply(run)));
		const played = await playGames(findings, hangs, games);
		const isWhole = games.every(({path}, at) => path.length === played[at]?.path.length);
		const opening = games[0]!.path.slice(0, 2);
		const lostInput =
			!isWhole && findings.mostSquaresShown > 0 && (await findings.losesInput(opening));
		for (const rule of lostInput ? [] : RULES) {
			for (const entries of isWhole ? probed.get(rule)! : insertProbes(rule, played)) {
				const {fault} = await findings.playAndRecord(entries);
				if (fault?.name === rule && fault.deed !== 'ended') break;
			}
		}
		if (findings.endings.length > 0 && !lostInput) {
			for (const game of aroundHalf) await playLength(findings, game);
			const ended = findings.endings.map(({last}) => last.walk);
			if (showsVerdict(ended, games, aroundHalf)) {
				findings.tested.add('verdict');
			}
			findings.faults.push(...findWrongVerdicts(findings.endings));
		}

		// A board shows a number only from the third square on.
		const longest = games[0]!.path.length;
		if (findings.mostSquaresShown >= Math.min(3, longest)) findings.tested.add('board');
		if (findings.deadStartRemark && longest === 1) findings.tested.add('finish');

		const failures: Failures = new Map();
		if (lostInput) failures.set('legal', lostInput);
		for (const name of lostInput ? (['board', 'wording', 'spacing'] as const) : cases) {
			const fault = await findings.findBestFault(name);
			if (!fault) continue;
			const {entries, input = formatInput(entries)} = fault;
			failures.set(name, {...fault, input});
		}
		const untested = describeUntested([...failures.keys()][0]!);
		for (const name of cases.filter(name => !failures.has(name))) {
			failures.set(name, findings.tested.has(name) ? undefined : untested);
		}
		return {failures, remarks: findings.deadStartRemark ? [findings.deadStartRemark] : []};
	};
}
