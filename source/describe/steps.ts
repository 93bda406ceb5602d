/** Describes each step of a search in words. The screen's log and `trace` print the same text. */
import type {KnightEvent} from '../engine/knight/events.ts';
import {formatSquare} from '../engine/notation.ts';
import type {QueensEvent} from '../engine/queens/events.ts';
import type {SolutionEvent} from '../engine/queens/families.ts';
import type {Symmetry} from '../engine/queens/symmetry.ts';
import {isRecorded, type RecordedEvent} from '../engine/recording/events.ts';
import type {EventKind} from '../engine/search/search.ts';
import {classifyNode, type TreeNode} from '../engine/search/tree.ts';
import {describeRecordedEvent} from './findings.ts';
import {explainAttack, explainAttacked, explainRefusal} from './reasons.ts';
import {formatNumber, plural} from './words.ts';

export const EVENT_GLYPHS: Record<EventKind, string> = {
	try: '?',
	reject: '×',
	place: '+',
	backtrack: '↶',
	'dead-end': '!',
	solution: '★',
	end: '■',
};

/** `×`, `★` or `cut` for a leaf or a pruned move. A branch is `×38`, or `★1/36` if it has solutions. */
export function formatNodeResult(node: TreeNode): string {
	if (node.isMissing) return 'missing';
	const result = classifyNode(node);
	if (result !== 'branch') return {pruned: 'cut', 'dead-end': '×', solution: '★'}[result];
	return `${node.solutions > 0 ? `★${formatNumber(node.solutions)}/` : '×'}${formatNumber(node.size)}`;
}

const SYMMETRY_WORDS: Record<Symmetry['name'], string> = {
	'left-right': 'mirrored left to right',
	'top-bottom': 'mirrored top to bottom',
	'half-turn': 'turned half round',
	clockwise: 'turned a quarter right',
	anticlockwise: 'turned a quarter left',
	diagonal: 'mirrored in a diagonal',
	antidiagonal: 'mirrored in a diagonal',
};

function describeSolution({number, symmetry, family, familyCount}: SolutionEvent): string {
	if (familyCount === 0) return `solution ${formatNumber(number)}`;
	const earlier = family ? `solution ${family.number}` : 'an earlier one';
	const relation = symmetry ? `: ${earlier} ${SYMMETRY_WORDS[symmetry]}` : '';
	return `solution ${formatNumber(number)}${relation}`;
}

function explainBacktrack(event: Extract<QueensEvent, {kind: 'backtrack'}>): string {
	const name = formatSquare(event.square);
	const back = `back to row ${event.square.row}`;
	switch (event.why) {
		case 'blocked':
			return `row ${event.row} has no safe square: ${back}`;
		case 'exhausted':
			return `row ${event.row} is used up: ${back}`;
		case 'solved':
			return `lift ${name} to look for more`;
		case 'failed':
			return `lift ${name} for the next board`;
		case 'attacked':
			return `lift ${name}, attacked by ${formatSquare(event.attack.from)}`;
	}
}

const ENDINGS = {
	complete: 'no square is left to try',
	repaired: 'repair stops at one solution',
	'gave-up': 'too many repairs: giving up',
	cornered: 'the holes leave no repair to make: giving up',
};

export function describeQueensEvent(event: QueensEvent | RecordedEvent): string {
	if (isRecorded(event)) return describeRecordedEvent(event);
	switch (event.kind) {
		case 'try':
			return event.fewest
				? `try ${formatSquare(event.square)}: row ${event.square.row} has the fewest safe squares, ${event.fewest}`
				: `try ${formatSquare(event.square)}`;
		case 'reject':
			return event.why === 'attacked'
				? explainAttacked(event.attack)
				: `${formatSquare(event.square)} leaves row ${event.row} no safe square`;
		case 'place':
			if (event.untested) return `place ${formatSquare(event.square)}, untested`;
			return event.attackers
				? `place ${formatSquare(event.square)}, attacked by ${plural(event.attackers, 'queen')}`
				: `${formatSquare(event.square)} is safe: place a queen`;
		case 'dead-end':
			return `board fails: ${explainAttack(event.attack)}`;
		case 'backtrack':
			return explainBacktrack(event);
		case 'solution':
			return describeSolution(event);
		case 'end':
			return ENDINGS[event.why];
	}
}

/** A search counts its own steps, so here the steps of a walk are called moves. */
export function describeKnightEvent(event: KnightEvent): string {
	if (event.kind === 'end') return 'no move is left to try';
	const name = formatSquare(event.square);
	switch (event.kind) {
		case 'try':
			return `try ${name}${event.onward === undefined ? '' : `, with ${plural(event.onward, 'move')} onward`}`;
		case 'reject':
			return event.why === 'illegal'
				? explainRefusal(event.refusal, 'move')
				: `${name} gives ${event.bound} at most: no better than ${event.longest}`;
		case 'place':
			return `move ${event.step}: leap to ${name}`;
		case 'dead-end':
			return `stuck on ${name} after ${plural(event.squares, 'square')}`;
		case 'solution':
			return `new longest walk: ${plural(event.squares, 'square')}`;
		case 'backtrack':
			return `nothing more from ${name}: back to ${formatSquare(event.to)}`;
	}
}
