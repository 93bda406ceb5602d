/**
 * Marks a knight's client, which is linked with a stand-in for the class. The stand-in's list of
 * calls decides the start, the moves and the finish. The client's own words are judged as a whole
 * program's are.
 */
import type {Walk} from '../../engine/knight/rules.ts';
import type {KnightSourceCase} from '../cases.ts';
import {addSize, describeUntested, type CaseFailure, type Judgement} from '../results.ts';
import {formatEntry, type Entry} from '../inputs/knight-entries.ts';
import {
	formatScript,
	insertClientProbes,
	type Allowances,
	type ClientGame,
	type ClientProbe,
} from '../inputs/knight-scripts.ts';
import {HangLimit} from '../run/hangs.ts';
import type {RunProgram} from '../run/outcome.ts';
import {findClientFault, type ClientFault} from './client-calls.ts';
import {findFormatFaults} from './findings.ts';
import {findWrongVerdicts, showsVerdict} from './knight.ts';
import {findStrayWords, hasRightMessage} from './stray-words.ts';
import {
	asksAtDeadStart,
	crashedBeforeVerdict,
	describeDeadStart,
	hasEnded,
	StudentProgram,
	type KnightRun,
} from './student-program.ts';

interface ClientProgram {
	readonly size: number;
	readonly games: readonly ClientGame[];
	/** Gives the function that runs the client while the stand-in follows this script. */
	readonly runWith: (script: string) => RunProgram;
}

const CLIENT_CASES = ['start', 'moves', 'finish', 'verdict', 'wording', 'spacing'] as const;
type ClientCase = (typeof CLIENT_CASES)[number];

class ClientFindings {
	readonly failures = new Map<ClientCase, CaseFailure>();
	/** The games whose moves were all passed on, and those that then ended. */
	readonly played: Walk[] = [];
	readonly ended: Walk[] = [];
	hasMoved = false;
	hasRightWords = false;
	deadStartRemark: string | undefined;
	/** This counts only if the wording has no other fault, since those are shown beside the right words. */
	strayWords: CaseFailure | undefined;
	#allowances: Allowances = {};
	readonly #hangs = new HangLimit();

	#note(name: ClientCase, size: number, fault: CaseFailure, run?: KnightRun): void {
		if (this.failures.has(name)) return;
		const {kind, sentence, listing, expected, got, advice} = fault;
		const notes = [];
		if (run) notes.push(`the input: ${run.entries.map(entry => formatEntry(entry)).join(' ')}`);
		if (Object.keys(this.#allowances).length > 0) {
			notes.push('To get this far, mark made up for an earlier fault, so mend that first.');
		}
		this.failures.set(name, addSize(size, {kind, sentence, notes, listing, expected, got, advice}));
	}

	async #play({size, runWith}: ClientProgram, game: Walk, entries: readonly Entry[] = game.path) {
		const runClient = this.#hangs.apply(runWith(formatScript(game, this.#allowances)));
		const run = await new StudentProgram(size, runClient).play(entries);
		if (asksAtDeadStart(run)) this.deadStartRemark ??= describeDeadStart(run);
		this.hasRightWords ||= hasRightMessage(run);
		const stray = findStrayWords(run);
		if (stray) this.strayWords ??= addSize(size, {sentence: stray.sentence});
		return {run, fault: findClientFault(run, this.#allowances)};
	}

	/** Plays a game of legal moves. If the stand-in can make up for a fault, plays it again. */
	async #playPlain(program: ClientProgram, game: Walk) {
		for (;;) {
			const played = await this.#play(program, game);
			let {fault} = played;
			// The wrong call may be for a later entry, if the client passed over this one.
			if (fault?.allowance === 'ignoresStart' || fault?.allowance === 'ignoresMoves') {
				const shorter = await this.#play(program, game, game.path.slice(0, fault.squares + 1));
				if (shorter.fault?.squares === fault.squares) fault = shorter.fault;
			}
			if (fault) this.#note(fault.name, program.size, fault);
			if (!fault?.allowance || this.#allowances[fault.allowance]) return played;
			this.#allowances = {...this.#allowances, [fault.allowance]: true};
		}
	}

	/** Finds the fewest probes that cause a fault which the game without them does not have. */
	async #findProbeFault(
		program: ClientProgram,
		game: Walk,
		probes: readonly ClientProbe[],
		fault: ClientFault,
	) {
		const twice = probes.slice(0, 1).map(probe => [probe, probe]);
		for (const fewer of [...probes.map(probe => [probe]), ...twice]) {
			if (this.#hangs.isReached) break;
			const played = await this.#play(program, game, insertClientProbes(game, fewer));
			if (played.fault?.isAfterProbe) return played.fault;
		}
		return fault;
	}

	async testSize(program: ClientProgram): Promise<void> {
		const {size, games} = program;
		const runs: KnightRun[] = [];
		for (const {game, probes} of games) {
			if (this.#hangs.isReached) break;
			const plain = await this.#playPlain(program, game);
			const squares = plain.fault?.squares ?? game.path.length;
			this.hasMoved ||= squares > 1;
			if (plain.fault && plain.fault.name !== 'finish') {
				if (squares === 0) continue;
			} else {
				runs.push(plain.run);
			}
			if (squares === game.path.length) this.played.push(game);

			for (const group of probes) {
				const chosen = group.filter(({after}) => after < squares);
				const name = chosen[0]?.after === 0 ? 'start' : 'moves';
				// A case that has failed needs no more probes, but the words of a refusal are still judged.
				if (chosen.length === 0 || (this.failures.has(name) && this.#hangs.hasHung)) continue;
				const {run, fault} = await this.#play(program, game, insertClientProbes(game, chosen));
				if (fault && fault.squares < squares) {
					if (this.failures.has(name)) continue;
					this.#note(name, size, await this.#findProbeFault(program, game, chosen, fault));
				} else if (!fault || fault.name === 'finish') {
					runs.push(run);
				}
			}
		}

		for (const fault of runs.flatMap(findFormatFaults)) {
			if (fault.name === 'wording' || fault.name === 'spacing') this.#note(fault.name, size, fault);
		}
		const endings = runs.filter(run => hasEnded(run) && !crashedBeforeVerdict(run));
		this.ended.push(...endings.map(({last}) => last.walk));
		const [wrong] = findWrongVerdicts(endings).sort((a, b) => a.entries.length - b.entries.length);
		if (wrong) {
			this.#note(
				'verdict',
				size,
				wrong,
				endings.find(({entries}) => entries === wrong.entries),
			);
		}
	}
}

/** Gives the failure of each client case. The earliest size's failure is shown. */
export async function judgeKnightClient(programs: readonly ClientProgram[]): Promise<Judgement> {
	const findings = new ClientFindings();
	for (const program of programs) await findings.testSize(program);
	const {failures, played, ended, hasMoved, strayWords, deadStartRemark} = findings;
	if (strayWords && !failures.has('wording')) failures.set('wording', strayWords);

	const games = programs.flatMap(({games}) => games.map(({game}) => game));
	// A game of one square shows too little, unless the sizes allow no other.
	const keepTelling = (walks: Walk[]) =>
		games.some(({path}) => path.length > 1) ? walks.filter(({path}) => path.length > 1) : walks;
	const aroundHalf = programs.flatMap(({games}) =>
		games.filter(({isAroundHalf}) => isAroundHalf).map(({game}) => game),
	);
	const hasPlayed = keepTelling(played).length > 0;
	const isTested = {
		start: true,
		moves: hasMoved || hasPlayed,
		finish: hasPlayed,
		verdict: showsVerdict(keepTelling(ended), keepTelling(games), keepTelling(aroundHalf)),
		wording: hasMoved || hasPlayed,
		spacing: (hasMoved || hasPlayed) && findings.hasRightWords,
	};
	const cause = `client/${CLIENT_CASES.find(name => failures.has(name)) ?? 'wording'}`;
	const verdicts = new Map<KnightSourceCase, CaseFailure | undefined>(
		CLIENT_CASES.map(name => [
			`client/${name}`,
			failures.get(name) ?? (isTested[name] ? undefined : describeUntested(cause)),
		]),
	);
	return {failures: verdicts, remarks: deadStartRemark ? [deadStartRemark] : []};
}
