/** Reads the log of a search: `+ ROW COL` for a queen that is placed, and `- ROW COL` for one lifted. */
import {HOW_TO_LOG} from '../describe/findings.ts';
import {formatNumber} from '../describe/words.ts';
import {
	MAX_RECORDED_STEPS,
	type RecordedStep,
	type Recording,
} from '../engine/recording/recording.ts';
import {accept, refuse, type Result} from '../engine/result.ts';
import type {Line} from './parse/line-splitter.ts';
import {cleanLine} from './parse/line.ts';

const STEP = /^\s*([+-])\s*(-?\d{1,10})[\s,]+(-?\d{1,10})\s*$/;
const MAX_LINES = 4 * MAX_RECORDED_STEPS;
const MAX_MEGABYTES = 32;
/** No step has a longer line, and no window shows more of one. */
const LONGEST_LINE = 300;

const describeLimit = (limit: string) =>
	`has more than ${limit}: use a smaller board, or keep only the first 1,000 lines of a search that never ends`;

/** A refusal is a clause that follows the file's name. */
export async function readSearchLog(
	input: AsyncIterable<Line[]>,
	name: string,
	size: number,
): Promise<Result<Recording, string>> {
	const steps: RecordedStep[] = [];
	const lines: string[] = [];
	let length = 0;
	for await (const batch of input) {
		for (const {number, text: whole} of batch) {
			length += whole.length;
			// A very long line comes in parts.
			if (number === lines.length) continue;
			const start = whole.slice(0, LONGEST_LINE);
			const text = /[^ -~]/.test(start) ? cleanLine(start) : start;
			lines.push(text);
			const [, sign, row, col] = STEP.exec(text) ?? [];
			if (!sign) continue;
			const square = {row: Number(row), col: Number(col)};
			steps.push({kind: sign === '+' ? 'place' : 'lift', square, line: number});
		}
		if (steps.length > MAX_RECORDED_STEPS) {
			return refuse(describeLimit(`${formatNumber(MAX_RECORDED_STEPS)} steps`));
		}
		if (lines.length > MAX_LINES) return refuse(describeLimit(`${formatNumber(MAX_LINES)} lines`));
		if (length > MAX_MEGABYTES * 2 ** 20) return refuse(describeLimit(`${MAX_MEGABYTES} MB`));
	}
	if (steps.length === 0) return refuse(`holds no step: ${HOW_TO_LOG}`);
	return accept({size, steps, ending: {kind: 'returned'}, source: {kind: 'log', name, lines}});
}
