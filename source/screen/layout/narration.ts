/** The screen as plain sentences, for a screen reader. */
import {formatSquare} from '../../engine/notation.ts';
import {allSquares} from '../../engine/square.ts';
import {toSentence} from '../../describe/words.ts';
import type {Scene} from '../../describe/scenes/scene.ts';
import type {Fact} from '../games/content.ts';
import {createCoach} from '../state/answer-cache.ts';
import {isInSettings, menuItems} from '../state/menu.ts';
import {promptOf} from '../state/overlays.ts';
import {positionOf, gameOf, tabOf, type State} from '../state/state.ts';
import {recordsSentences} from './records.ts';
import {getScreenContent} from './screen-content.ts';
import {describeSearchActivity} from './watch.ts';
import {helpSentences} from './help.ts';
import {describeChapter, lessonSentences} from './lesson.ts';

/** The facts as sentences. A number that is still being computed is left out. */
const factSentences = (facts: readonly Fact[]) =>
	facts.flatMap(fact => {
		const parts =
			'bar' in fact ? [] : [fact.left, ...(fact.more ?? []), fact.right].map(part => part?.text);
		const said = parts.filter(text => text !== undefined).filter(text => !text.endsWith('…'));
		return said.length > 0 && said[0] === parts[0]
			? `${said.map(text => text.trim()).join('. ')}.`
			: [];
	});

const CHANGES = {
	undone: 'That was undone',
	redone: 'That was redone',
	dealt: 'A new puzzle begins',
};

function gameSentences(state: State): string[] {
	const {change, cursor} = tabOf(state);
	const {lastMove, clause, more} = gameOf(state).display.describe(positionOf(state));
	const news = change === 'played' ? lastMove : change && `${CHANGES[change]}: ${clause}.`;
	return [news ?? toSentence(clause), ...more, `The cursor is on ${formatSquare(cursor)}.`];
}

/** The numbers that a heuristic uses to choose its next move. */
function figureSentences(scene: Scene, meaning: string | undefined): string[] {
	const rows = [...scene.rowNotes].map(([row, {text}]) => `row ${row} has ${text}`);
	const texts = allSquares(scene.size).flatMap(square => {
		const spot = scene.at(square);
		const written = [spot?.mark === 'figure' ? spot.label : undefined, spot?.caption];
		return written.flatMap(text => (text ? {name: formatSquare(square), text} : []));
	});
	// Any text that is not a bare number gives the order of the knight's tries, in Your turn.
	const isNumber = ({text}: {text: string}) => !/[a-z]/.test(text);
	const squares = texts
		.filter(isNumber)
		.map(({name, text}) => `${name} has ${text.replace(/[()]/g, '')}`);
	const order = texts.filter(entry => !isNumber(entry)).map(({name, text}) => `${text} ${name}`);
	return [
		...[rows, squares].flatMap(said => (said.length > 0 ? `${meaning}: ${said.join(', ')}.` : [])),
		...(order.length > 0 ? [`Clockwise from the top: ${order.sort().join(', ')}.`] : []),
	];
}

function boardSentences(state: State, panels: readonly string[]): string[] {
	const game = gameOf(state);
	const position = positionOf(state);
	const {watch} = tabOf(state);
	const {facts, status, scene} = getScreenContent(state);
	const board = watch
		? [
				`Watching: ${watch.search.algorithm.name}.`,
				`${describeSearchActivity(watch).text}.`,
				`On the board: ${watch.frame.pieces.map(formatSquare).join(', ') || 'nothing'}.`,
				...(watch.quiz ? [`The cursor is on ${formatSquare(watch.quiz.cursor)}.`] : []),
				...figureSentences(scene, watch.search.algorithm.heuristic?.name),
			]
		: gameSentences(state);
	return [
		...(state.lesson ? [`${describeChapter(state.lesson)}.`] : []),
		`${game.display.title}, on a board of ${position.size} by ${position.size}. Press ? for help.`,
		...board,
		...factSentences(facts),
		...panels,
		...(state.notice ? [] : status.map(({text}) => text)),
		...(state.lesson ? lessonSentences(state.lesson) : []),
	];
}

function screenSentences(state: State, panels: readonly string[]): string[] {
	const {overlay} = state;
	switch (overlay?.kind) {
		case undefined:
			return boardSentences(state, panels);
		case 'prompt':
			return [
				`Type ${promptOf(state).wanted}, then press Enter.`,
				...(overlay.text ? [`Typed: ${overlay.text}`] : []),
			];
		case 'menu': {
			const items = menuItems(state);
			const {label, value, detail} = items[overlay.index]!;
			return [
				`${isInSettings(state) ? 'Settings' : 'Menu'}. Up and down choose, Enter selects, and left and right change a setting.`,
				`${label}${value ? `, ${value}` : ''}${detail && `: ${detail}`}. Item ${overlay.index + 1} of ${items.length}.`,
			];
		}
		case 'records':
			return recordsSentences(state, createCoach(state.answers));
		case 'help':
			return helpSentences(state, overlay.page);
	}
}

const SYMBOL_NAMES: Record<string, string> = {
	'★': 'star',
	'×': 'cross',
	'●': 'dot',
	'↶': 'an arrow',
};

/** Replaces or removes the symbols that a screen reader would not say well. */
const speakable = (sentence: string) =>
	sentence
		.replace(/…$/, '.')
		.replace(/ …/g, ' not yet known')
		.replace(/…/g, ' and so on')
		.replace(/★ (?=[A-Z])/g, '')
		.replace(/(?<=\d)×(?=\d)/g, ' by ')
		.replace(/[★×●↶]/g, symbol => SYMBOL_NAMES[symbol]!)
		.replace(/Press →/g, 'Press the right arrow');

/** The screen as sentences. `panels` holds the sentences of the selected view of a search. */
export const narrateScreen = (state: State, panels: readonly string[]): string[] =>
	[
		...screenSentences(state, panels),
		state.warning?.text,
		state.notice?.text.replace(/^× /, 'Refused: '),
	].flatMap(sentence => (sentence === undefined ? [] : speakable(sentence)));
