/** The screen as plain sentences, for a screen reader. */
import {formatSquare} from '../../engine/notation.ts';
import type {Fact} from '../puzzles/spans.ts';
import {bindingsIn, listed} from '../state/keys.ts';
import {gameOf, puzzleOf, seatOf, type State} from '../state/state.ts';
import {menuItems} from './menu.ts';
import {viewOf} from './current.ts';

const factSentences = (facts: readonly Fact[]) =>
	facts.flatMap(fact =>
		'bar' in fact || fact.left.text.endsWith('…')
			? []
			: `${[fact.left.text, fact.right?.text].filter(Boolean).join('. ')}.`,
	);

function boardSentences(state: State): string[] {
	const [puzzle, game, {watch, cursor}] = [puzzleOf(state), gameOf(state), seatOf(state)];
	const {facts, status} = viewOf(state);
	const position = watch
		? [
				`Watching: ${watch.search.algorithm.name}.`,
				`On the board: ${watch.frame.pieces.map(formatSquare).join(', ') || 'nothing'}.`,
			]
		: [...puzzle.describe(game), `The cursor is on ${formatSquare(cursor)}.`];
	return [
		`${puzzle.title}, on a board of ${game.size} by ${game.size}. Press ? for help.`,
		...position,
		...factSentences(facts),
		...(state.notice ? [] : status.map(({text}) => text)),
	];
}

function screenSentences(state: State): string[] {
	const {overlay} = state;
	switch (overlay?.kind) {
		case undefined:
			return boardSentences(state);
		case 'prompt':
			return [
				'Type squares, then press Enter.',
				...(overlay.text ? [`Typed: ${overlay.text}`] : []),
			];
		case 'menu': {
			const items = menuItems(state);
			const {label, detail} = items[overlay.index]!;
			return [
				'Menu. Up and down choose, and Enter selects.',
				`${label}${detail && `: ${detail}`}. Item ${overlay.index + 1} of ${items.length}.`,
			];
		}
		case 'help': {
			const context = seatOf(state).watch ? 'watching' : 'playing';
			const bindings = listed(state, bindingsIn([context, 'size', 'general', 'overlay']));
			return [...puzzleOf(state).rules, ...bindings.map(({label, help}) => `${label}: ${help}.`)];
		}
	}
}

export const narrationOf = (state: State): string[] =>
	[
		...screenSentences(state),
		state.notice?.text.replace(/^× /, 'Refused: '),
		state.warning?.text,
	].filter(sentence => sentence !== undefined);
