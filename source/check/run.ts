/** The two jobs of `check`: a verdict for each board, and with `--all` the totals of each size. */
import {findProblem, isExact} from './diagnose/counter.ts';
import {Diagnoser} from './diagnose/diagnoser.ts';
import type {ReadingLog} from './diagnose/reading-log.ts';
import {explainProblem, onLine} from './diagnose/sentences.ts';
import type {Line} from './parse/line-splitter.ts';
import {BoardReader, type ParsedBatch} from './parse/reader.ts';

export interface CheckRequest {
	readonly input: AsyncIterable<Line[]>;
	/** What a sentence calls the input, such as `The input`. */
	readonly inputName: string;
	readonly sizes: readonly number[];
	readonly asJson: boolean;
	readonly log: ReadingLog;
	/** Results go to stdout, and reasons to stderr. */
	readonly printResults: (text: string) => Promise<void>;
	readonly printReasons: (text: string) => Promise<void>;
	/** Whether stdout's reader has gone, so that only the exit code still matters. */
	readonly isOutputClosed: () => boolean;
}

/** Whether the boards passed, or else why they could not be read. */
export type CheckOutcome = {readonly passed: boolean} | {readonly refusal: string};

const refuseNoBoard = ({inputName, log}: CheckRequest) => ({
	refusal: `${inputName} ${log.skippedLineCount > 0 ? 'holds no board' : 'is empty'}: give a grid, a list of columns or a list of squares, or count what is missing with --all --size N`,
});

async function* readBatches({input, sizes}: CheckRequest): AsyncIterable<ParsedBatch> {
	const reader = new BoardReader({sizes});
	for await (const lines of input) yield reader.read(lines);
	yield reader.read([], true);
}

export async function checkEach(request: CheckRequest): Promise<CheckOutcome> {
	const {sizes, asJson, log, printResults, printReasons, isOutputClosed} = request;
	let passed = true;
	for await (const batch of readBatches(request)) {
		log.add(batch);
		let verdicts = '';
		for (const board of batch.boards) {
			const {line, size, advice} = board;
			const problem = findProblem(board, sizes);
			const reason = problem && explainProblem(problem, advice);
			const explanations = log.takeExplanations(line);
			if (asJson) verdicts += `${JSON.stringify({line, size, solution: !problem, reason})}\n`;
			else verdicts += problem ? '0\n' : '1\n';
			if (reason) passed = false;
			else if (!explanations) continue;
			// On a terminal, each verdict should stand under its own board, and over its own reason.
			await printReasons(explanations);
			await printResults(verdicts);
			if (reason && isOutputClosed()) return {passed};
			verdicts = '';
			if (reason) await printReasons(`${onLine(line, reason)}.\n`);
		}
		await printResults(verdicts);
		await printReasons(log.takeExplanations());
		if (batch.fault) return {refusal: onLine(batch.fault.line, batch.fault.message)};
		if (!passed && isOutputClosed()) break;
	}
	return log.boardCount > 0 ? {passed} : refuseNoBoard(request);
}

export async function checkAll(request: CheckRequest): Promise<CheckOutcome> {
	const {input, sizes, asJson, log, printResults, printReasons} = request;
	const diagnoser = new Diagnoser(sizes, batch => log.add(batch));
	let printed = 0;
	const printNew = async (reasons: readonly string[]) => {
		await printReasons(log.takeExplanations());
		while (printed < reasons.length) await printReasons(`${reasons[printed++]}.\n`);
	};
	for await (const lines of input) {
		diagnoser.read(lines);
		await printNew(diagnoser.reasons);
		if (diagnoser.isStopped) break;
	}
	const {reasons, totals, refusal, isExact: passed} = diagnoser.finish();
	await printNew(reasons);
	for (const {counts, summary, notes} of totals) {
		const {size, right, wrong, repeated, missing} = counts;
		const json = {size, right, wrong, repeated, missing, exact: isExact(counts) && !refusal};
		await printResults(`${asJson ? JSON.stringify(json) : summary}\n`);
		for (const note of notes) await printReasons(`${note}.\n`);
	}
	if (refusal) return {refusal};
	return totals.length > 0 ? {passed} : refuseNoBoard(request);
}
