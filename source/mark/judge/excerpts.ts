/** Chooses the parts of a knight program's input and output that a report shows. */
import {plural} from '../../describe/words.ts';
import {formatEntry, type RuledEntry} from '../inputs/knight-entries.ts';
import {boardEnd, boardLines, countLines, type PrintedBoard} from './printed-boards.ts';
import type {KnightRun} from './student-program.ts';

/** Such as `after B1 C3 `. A long walk is cut short, since the `try:` line shows all of it. */
export function describeHistory(ruled: readonly RuledEntry[]): string {
	const {walk, broken, entry} = ruled.at(-1) ?? {};
	const names = walk?.path.map(square => formatEntry(square)) ?? [];
	const path = (names.length > 6 ? [names[0], '…', ...names.slice(-3)] : names).join(' ');
	const count = ruled.length - names.length;
	const refusals =
		broken && count === 1 ? `the refused ${formatEntry(entry!)}` : plural(count, 'refusal');
	const parts = [path, count > 0 && refusals].filter(Boolean);
	return parts.length > 0 ? `after ${parts.join(' and ')} ` : '';
}

/** The lines of a board, and the first two lines that were printed after it. */
export function excerpt(board: PrintedBoard | undefined, said = ''): string[] {
	const lines = said.slice(0, 400).match(/.*\S/g) ?? [];
	return [...(board ? boardLines(board) : []), ...new Set(lines.slice(0, 2))];
}

/** How many entries the program has had since its last right board, the last entry included. */
export const countEntriesSinceBoard = ({ruled}: KnightRun) =>
	ruled.length - 1 - ruled.slice(0, -1).findLastIndex(({broken}) => !broken);

/** The lines of a text, up to the last of its first 40 that is not a repeat. */
export function linesBeforeRepeats(text: string): string[] {
	const lines = text.split('\n', 40);
	return lines.slice(0, lines.findLastIndex((line, at) => lines.indexOf(line) === at) + 1);
}

/** How many lines of output show what came of the last entry, and nothing of the spare ones. */
export function countLinesToShow(run: KnightRun): number {
	const {last, boards, rest, output, keepsReading} = run;
	if (!keepsReading) return Math.max(40, countLines(output) + 1);
	const squares = last.walk.path.length;
	const next = boards[last.broken ? squares : squares - 1];
	if (next && (last.broken || run.squaresShown < squares)) {
		return countLines(output, boardEnd(next));
	}
	const start = rest.at + rest.text.search(/\S|$/);
	const linesPerEntry = linesBeforeRepeats(output.slice(start)).length;
	return countLines(output, start) - 1 + linesPerEntry * (next ? 1 : countEntriesSinceBoard(run));
}
