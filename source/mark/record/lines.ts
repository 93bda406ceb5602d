/**
 * Finds the line of source that made a step. The recorder knows only where that run of statements
 * began, so the line is the one write to the board in that run. If there is a doubt, there is no line.
 */
import type {RecordedStep} from '../../engine/recording/recording.ts';
import type {Builder} from '../build/builder.ts';
import {findPlace, type SourcePlace} from '../build/messages.ts';

const TOOLS = ['addr2line', 'llvm-addr2line'];

/** The place of each address that is in a student's file. With no tool for it, there are none. */
export async function locateAddresses(
	{workspace, files}: Builder,
	program: string,
	addresses: readonly string[],
): Promise<Map<string, SourcePlace | undefined>> {
	const input = addresses.map(address => `0x${address}\n`).join('');
	for (const tool of input ? TOOLS : []) {
		const outcome = await workspace.runTool([tool, '-e', program], input).catch(() => undefined);
		const lines = outcome?.output.split('\n').slice(0, -1);
		if (lines?.length !== addresses.length) continue;
		return new Map(addresses.map((address, at) => [address, findPlace(lines[at]!, files.names)]));
	}
	return new Map();
}

const BRANCH = /[{}]|\b(if|else|for|while|do|switch|case|return|break|continue|goto)\b/;
/** `= 1`, `+= x` or `++`, with any value that stands alone. */
const WRITE = /(?:[-+^|&]?(?<![=!<>])=(?!=)\s*(\w+(?=\s*[;,)]))?|\+\+|--)/.source;
const BOARD_WRITE = new RegExp(`\\bchessboard\\s*\\[[^;=]*\\]\\s*${WRITE}`, 'g');
const ANY_WRITE = new RegExp(WRITE, 'g');
const CELL_WRITE = new RegExp(`\\]\\s*${WRITE}`);
const OPPOSITE_VALUE = {
	place: /(?<![-+^|&])=\s*(0|false)$|--$/,
	lift: /(?<![-+^|&])=\s*(1|true)$|\+\+$/,
};

/** `lines` have no comments. The run of statements begins on line `first`. */
export function findWritingLine(
	lines: readonly string[],
	first: number,
	kind: RecordedStep['kind'],
): number | undefined {
	const run = [lines[first - 1] ?? ''];
	for (const text of lines.slice(first)) {
		// The brace of a function may have a line to itself.
		const end = run.length === 1 && text.trim() === '{' ? -1 : text.search(BRANCH);
		run.push(end < 0 ? text : text.slice(0, end));
		if (end >= 0) break;
	}
	const listLines = (write: RegExp) =>
		run.flatMap((text, at) =>
			text.match(write)?.some(found => !OPPOSITE_VALUE[kind].test(found)) ? first + at : [],
		);
	const named = listLines(BOARD_WRITE);
	// A helper function may have its own name for the board.
	const [line, other] = named.length > 0 ? named : listLines(ANY_WRITE);
	return line && !other && CELL_WRITE.test(lines[line - 1]!) ? line : undefined;
}

const PLACE_THEN_LIFT = /(chessboard\s*\[[^;=]{1,40}\])\s*=\s*1\s*;\s*\1\s*=\s*0\s*;/;

/** The line that lifts a queen straight after it is placed. No hook runs between the two. */
export function findUndoingLine(lines: readonly string[]): number | undefined {
	const text = lines.join('\n');
	const found = PLACE_THEN_LIFT.exec(text);
	return found ? text.slice(0, found.index + found[0].length).split('\n').length : undefined;
}
