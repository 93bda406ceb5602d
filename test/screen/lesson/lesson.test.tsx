import {describe, expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {toAscii} from '../../../source/screen/effects/presenter.tsx';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {CHAPTERS} from '../../../source/screen/lesson/chapters.ts';
import {EMPTY_DRAFT} from '../../../source/screen/lesson/gaps.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {savedPart} from '../../../source/screen/state/scratch.ts';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {openApp} from '../../support/app.ts';
import {finishCard, openLesson, playAll} from '../../support/lesson.ts';
import {randomInputs} from '../../support/monkey.js';
import {placeOf, pointOf, screenOf} from '../../support/screen.tsx';

const CARD_COUNT = CHAPTERS.flatMap(({cards}) => cards).length;
const PLAIN = {colours: 'none', unicode: false};

test('every card fits 80×24, in ASCII too, and is read aloud', () => {
	const app = openLesson();
	const stories = [];
	playAll(app, ({chapter, story, card}) => {
		stories.push(story);
		const screen = screenOf(app, PLAIN);
		const lines = screen.split('\n').map(line => line.trim());
		const caption = lines.slice(-5, -1).filter(Boolean).join(' ');
		expect(lines[0]).toContain(`Chapter ${chapter + 1} of 7`);
		expect(caption).toContain(`${story} ${card.task ?? ''}`);
		expect(toAscii(screen).split('?').length, screen).toBe(screen.split('?').length);
		const spoken = buildNarration(app.state).join(' ');
		expect(spoken).toMatch(/^[ -~]+$/);
		for (const part of `${story}×${card.task ?? ''}`.split(/[×★●↶]/)) {
			expect(spoken).toContain(part);
		}
	});
	expect(stories).toHaveLength(CARD_COUNT);
	expect(stories.join(' ')).toMatch(
		/Round over: 10 of 10.* 92 solutions.*2,056.*B3 would leave row 5.*1,164.*1,360.*1,068.*only 3 squares.* 19 squares/,
	);
	expect(app.state.overlay.kind).toBe('menu');
});

test('a word is not used before the card that names it', () => {
	const captions = CHAPTERS.flatMap(({cards}) => cards).map(
		({story, task}) => `${typeof story === 'string' ? story : story(EMPTY_DRAFT)} ${task}`,
	);
	const firstWith = word => captions.find(caption => word.test(caption));
	expect([/backtrack/, /tree|node/, /\bcalls?\b/, /prun/, /ordering/i].map(firstWith)).toEqual(
		[
			/called backtracking/,
			/is the search tree.*called a node/,
			/calls itself/,
			/called pruning/,
			/called ordering/,
		].map(pattern => expect.stringMatching(pattern)),
	);
});

test('it can be finished in a window of 40×12', () => {
	const app = openLesson(5, {width: 40, height: 12});
	for (let keys = 0; keys < 40 && app.state.lesson; keys++) {
		expect(screenOf(app)).toMatch(/Press|Watch|Line|starter/);
		const {kind} = app.state.lesson.card.waitsFor;
		if (kind === 'function') finishCard(app);
		else app.press(kind === 'guess' ? '1' : 'enter');
	}
	expect(app.state.lesson).toBeUndefined();
});

describe('a move that the card did not expect', () => {
	test.each(['B0', 'D1', 'A3'])('on %s, which is not in row 2, is sent to that row', square => {
		const app = openLesson().press('enter down right right enter');
		expect(screenOf(app.click(pointOf(app, square)))).toContain(
			`${square} is in row ${square[1]}. Go to row 2`,
		);
		expect([app.moves, app.state.lesson.index]).toEqual(['A0 C1', 2]);
	});

	test.each([
		['A1', 'A1 is attacked by A0 on a column.'],
		['D1', 'D1 is safe, but not the next to try.'],
		['A0', 'The queen on A0 can stay for now.'],
	])('on %s gets a sentence, and loses nothing', (square, sentence) => {
		const app = openLesson().press('enter');
		const screen = screenOf(app.click(pointOf(app, square)));
		expect(screen).toContain(`${sentence} Choose C1, which now has a star.`);
		expect(screen).toMatch(/now greyed out[^]*Move the cursor to C1/);
		expect([app.moves, app.state.lesson.index]).toEqual(['A0', 1]);
	});

	test.each(['r', 'u', '+', '8', 's', 'p', ':'])('by the key %s changes nothing', key => {
		const app = openLesson(2);
		expect(app.press(key).state.notice.text).toContain('nothing has changed');
		expect([app.moves, app.position.size, app.state.overlay]).toEqual(['A0 C1', 4, undefined]);
	});
});

test('a guess is right only if it is the nearest', () => {
	const verdicts = ['1', '2', '3'].map(
		key => openLesson(5).press(key).state.lesson.story.split(' It')[0],
	);
	expect(verdicts).toEqual(['No.', 'Right!', 'No.']);
});

test('a search goes on after the help has been over it', () => {
	const app = openLesson(3).press('enter ?');
	expect(app.tab.watch.pace.kind).toBe('paused');
	expect(app.press('escape').tab.watch.pace).toEqual({kind: 'running', upTo: 16});
});

test('Space pauses a search, through the help too, and lets it run again', () => {
	const app = openLesson(3).press('enter space ? escape');
	expect([app.tab.watch.pace.kind, app.state.lesson.index]).toEqual(['paused', 1]);
	expect(screenOf(app)).toContain('It is paused');
	expect(app.press('space').tab.watch.pace).toEqual({kind: 'running', upTo: 16});
});

test('← goes back one caption, to a search that waits, and into the chapter before', () => {
	const app = openLesson(3).press('enter enter left');
	expect(app.state.lesson).toMatchObject({chapter: 2, index: 1, isPaused: true});
	expect([app.press('left left').state.lesson.chapter, app.state.lesson.story]).toEqual([
		1,
		expect.stringContaining('Solved!'),
	]);
});

test.each([
	['enter down right right enter down enter', 'A0 C2'],
	['enter down down enter', 'A0 A2'],
])('an attack that a caption names is drawn: %s', (keys, line) => {
	const {strokes} = getScreenContent(openLesson().press(keys).state).scene;
	expect(strokes.map(({from, to}) => formatSquares([from, to]))).toEqual([line]);
});

test('the whole code is on the screen for all of chapter 3, with its line marked', () => {
	const app = openLesson(3);
	while (app.state.lesson.chapter === 2) {
		expect(screenOf(app)).toMatch(/solve\(row\):[^]*lift the queen/);
		expect(screenOf(app)).toMatch(/▸ +(solve\(row|if |for |place|lift)/);
		finishCard(app);
	}
});

test('in a large window, the caption stays right under the board', () => {
	const app = openLesson(3, {width: 160, height: 50});
	expect(placeOf(app, 'Now the computer').y - pointOf(app, 'A3').y).toBeLessThan(10);
});

test('> and < change the chapter, Esc leaves, and the menu and quitting say how to go on', () => {
	const app = openLesson().press('< > > > <');
	expect(exitMessage(app.state)).toContain('queens-knight learn --chapter 3\n');
	expect(screenOf(app.press('escape'))).toContain('go on with chapter 3');
	expect(screenOf(app.click(placeOf(app, 'Learn back')))).toContain('Chapter 3 of 7');
});

test('< in the first chapter and > in the last lose nothing', () => {
	const first = openLesson(1).press('enter <');
	expect([first.moves, first.state.notice.text]).toEqual(['A0', 'This is the first chapter.']);
	const last = openLesson(7).press('enter enter >');
	expect([last.state.lesson.index, last.state.notice.text]).toEqual([
		2,
		'This is the last chapter.',
	]);
});

test('the save remembers the chapter, and that the lesson was finished', () => {
	const reopen = ({state}, options) =>
		openApp(options, {saved: parseSave(formatSave(savedPart(state))).value});
	const app = openLesson().press('> enter');
	expect(screenOf(reopen(app, {chapter: 'saved'}))).toContain('Chapter 2 of');
	expect(screenOf(reopen(app, {}))).toContain('go on with chapter 2');
	playAll(app.press('> > > > >'), () => {});
	expect(screenOf(reopen(app, {}))).toContain('finished: take it again');
	expect(reopen(app, {chapter: 'saved'}).state.setAside.bookmark).toEqual({
		chapter: 0,
		finished: true,
	});
});

test('the lesson leaves the length of a round as --questions set it', () => {
	const app = openApp({game: 'queens', watch: {algorithm: 'plain', quiz: true, questions: 3}});
	app.press('m').click(placeOf(app, 'Learn back')).press('> > >');
	expect(screenOf(app)).toContain('Question 1 of 10');
	expect(exitMessage(app.press('escape').state)).toContain('--questions 3');
});

test('a story that does not fit says so, and does not just stop', () => {
	const lines = screenOf(openLesson(3, {width: 40, height: 12})).split('\n');
	expect(lines.slice(-4, -1).map(line => line.trim())).toEqual([
		'Now the computer makes the same',
		'Make the window larger to read more.',
		'Press Enter to start it.',
	]);
});

test('the first guess has no empty table beside it', () => {
	expect(screenOf(openLesson(5))).not.toContain('Placements needed');
	expect(screenOf(openLesson(5).press('2').think(20_000))).toMatch(/Plain .* 2,056/);
});

test.each([1, 2, 3, 4, 5, 6, 7])(
	'random input cannot break chapter %i, or change a saved game',
	chapter => {
		const text = formatSave(openApp().paste('D5 C3').press('c c tab').paste('B0').state);
		const app = openLesson(chapter, {saved: parseSave(text).value});
		const leaves = ['escape', 'm', '<', '>', 'left', 'backspace'];
		for (const input of randomInputs(chapter, 600)) {
			if (!app.state.lesson) break;
			if (input.type === 'resize' || leaves.includes(input.key) || input.y >= 23 || input.y === 0) {
				continue;
			}
			app.input(input);
			if (app.state.overlay?.kind === 'help') app.press('escape');
		}
		const savedGames = () =>
			formatSave({...savedPart(app.state), bookmark: NOTHING_SAVED.bookmark});
		expect(savedGames()).toBe(text);
		playAll(app, () => {});
		expect(savedGames()).toBe(text);
	},
);

test('in ASCII, the key bar does not offer < for going back one caption', () => {
	const screen = screenOf(openLesson(3), {unicode: false});
	expect(screen).toContain('< previous');
	expect(screen.trimEnd().split('\n').at(-1)).toContain('backspace back');
});
