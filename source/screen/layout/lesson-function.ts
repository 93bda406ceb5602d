/** The lesson's last chapter on the screen: the function with its gaps, and the boards that explain it. */
import {Scene} from '../../describe/scenes/scene.ts';
import {parseSquare} from '../../engine/notation.ts';
import {
	FUNCTION_LINES,
	GAPS,
	N,
	lineOfGap,
	lineWith,
	type Gap,
} from '../../engine/queens/gapped-function.ts';
import {allSquares, includesSquare, type Square} from '../../engine/square.ts';
import {span} from '../games/content.ts';
import {placedQueens} from '../games/queens/position.ts';
import {clamp} from '../geometry.ts';
import type {AttackTest} from '../lesson/cards.ts';
import {nameGap, type Draft} from '../lesson/gaps.ts';
import {positionOf, tabOf, type Lesson, type State} from '../state/state.ts';
import type {Link} from './links.ts';
import type {Panel} from './panels/panel.ts';

/** Two squares are on one line if they have the same number. */
const NUMBERS: Record<AttackTest['name'], (square: Square) => number> = {
	column: ({col}) => col,
	left: ({row, col}) => row - col,
	right: ({row, col}) => row + col,
};

/** Every square with its number. Those that share the tested square's number stand out. */
export function attackTestScene({name, square}: AttackTest, queens: readonly Square[]): Scene {
	const scene = new Scene({size: N});
	const tested = parseSquare(square)!;
	const isOnLine = (other: Square) => NUMBERS[name](other) === NUMBERS[name](tested);
	for (const other of allSquares(N)) {
		const number = String(NUMBERS[name](other));
		const text = isOnLine(other) ? `[${number}]` : number;
		if (includesSquare(queens, other)) {
			scene.put(other, {mark: isOnLine(other) ? 'conflict' : 'piece', caption: text});
		} else {
			scene.put(other, {mark: isOnLine(other) ? 'reason' : 'figure', label: text});
		}
	}
	scene.put(tested, {mark: 'rejected', caption: scene.at(tested)!.label});
	scene.connect('attack', [queens.find(isOnLine)!, tested]);
	return scene;
}

/** The board as the program keeps it. */
export function cellsScene(queens: readonly Square[]): Scene {
	const scene = new Scene({size: N});
	for (const square of allSquares(N)) scene.put(square, {mark: 'figure', label: '0'});
	for (const queen of queens) scene.put(queen, {mark: 'piece', caption: '1'});
	return scene;
}

const toText = (line: readonly Link[]) => line.map(({text}) => text).join('');

export function cellsPanel(state: State): Panel {
	const queens = placedQueens(positionOf(state));
	const along = [...Array(N).keys()];
	const rows = along.map(row => [
		span(`  board[${row}] = `),
		...along.map(col =>
			includesSquare(queens, {row, col}) ? span('  1', 'warn') : span('  0', 'muted'),
		),
	]);
	const lines = [
		[],
		[span(`         col:${along.join('  ').padStart(3 * N)}`, 'accent')],
		...rows,
		[],
		[span(`  N = ${N}`), span('   rows and columns: 0 to N-1', 'muted')],
	];
	return {
		title: 'In the program',
		wants: () => lines.length,
		body: () => ({lines}),
		sentences: () => rows.map(row => `${toText(row).trim().replace(/ +/g, ' ')}.`),
	};
}

/** The line that a card explains, or that the run has just carried out. */
function findMarkedLine(state: State, {card}: Lesson): number | undefined {
	if (card.test) return lineWith(`    ${card.test.name} `);
	const {watch} = tabOf(state);
	const event = watch?.search.algorithm.review?.events[watch.frame.step - 1];
	if (!event) return undefined;
	const isAtBaseCase = event.kind === 'solution' || event.kind === 'dead-end';
	return isAtBaseCase ? lineOfGap('base') : (event.finding?.line ?? event.line);
}

const showGap = ({filling}: Draft, gap: Gap, isSelected: boolean): Link => ({
	...span(`[${filling[gap] ?? `${nameGap(gap)}?`}]`, 'accent'),
	inverse: isSelected,
	intent: {type: 'select-gap', gap},
});

const SAFE_LINES = lineWith('solve(row):') - 1;

/** While a card explains `safe`, the rest of the code is not shown yet. */
export function functionPanel(state: State): Panel {
	const lesson = state.lesson!;
	const {card, draft, lastStep} = lesson;
	const marked = findMarkedLine(state, lesson);
	const isFilling = card.waitsFor.kind === 'function' && lastStep === undefined;
	const code = card.test ? FUNCTION_LINES.slice(0, SAFE_LINES) : FUNCTION_LINES;
	const lines = code.map((text, index): Link[] => {
		const isMarked = index + 1 === marked;
		const tone = isMarked ? 'warn' : text.startsWith(' ') ? 'plain' : 'strong';
		const gap = GAPS.find(one => lineOfGap(one) === index + 1);
		const [before, after] = text.split(`{${gap}}`) as [string, string];
		return [
			span(isMarked ? '▸' : ' ', 'warn'),
			span(`${index + 1} `.padStart(3), isMarked ? 'warn' : 'muted'),
			span(before, tone),
			...(gap ? [showGap(draft, gap, isFilling && gap === draft.gap), span(after, tone)] : []),
		];
	});
	const focus = isFilling ? lineOfGap(draft.gap) : (marked ?? lines.length);
	return {
		title: 'Your function',
		wants: () => lines.length + 1,
		body({height}) {
			if (height > lines.length) return {lines: lines.toSpliced(SAFE_LINES, 0, [])};
			const first = clamp(focus - Math.ceil(height / 2), 0, Math.max(0, lines.length - height));
			return {lines: lines.slice(first, first + height)};
		},
		sentences: () =>
			lines.map((line, index) => `Line ${index + 1}: ${toText(line.slice(2)).trim()}`),
	};
}
