/** The rounds of Your turn: their score, their end, their rule, and the message on quitting. */
import {expect, test, vi} from 'vitest';
import {main} from '../../../source/cli/main.ts';
import {ALGORITHMS} from '../../../source/engine/algorithms.ts';
import {formatSquare} from '../../../source/engine/notation.ts';
import {allSquares} from '../../../source/engine/square.ts';
import {trace} from '../../../source/library/trace.ts';
import {arrangePanels} from '../../../source/screen/layout/panels/arrange.ts';
import {runSession} from '../../../source/screen/effects/session.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {isRoundOver, openQuestion} from '../../../source/screen/state/quiz.ts';
import {VIEW_NAMES} from '../../../source/screen/state/state.ts';
import {openApp, openSearch} from '../../support/app.ts';
import {pointOf, screenOf} from '../../support/screen.tsx';
import {fakeTime} from '../../support/time.ts';

vi.mock('../../../source/screen/effects/session.ts', () => ({runSession: vi.fn()}));
fakeTime();

const quiz = (words, window) => openSearch(words, window).press('y');
const settled = app => (vi.advanceTimersByTime(20_000), app);
const movesOf = (game, options) =>
	[...trace(game, options)].filter(({event}) => event === 'place' || event === 'backtrack');
const SIX = movesOf('queens', {size: 6});
const answers = (from, to) =>
	SIX.slice(from, to)
		.map(({square}) => square)
		.join(' ');
const SEARCHES = Object.entries(ALGORITHMS).flatMap(([game, algorithms]) =>
	algorithms.filter(({tree}) => tree).map(({id, rule}) => [`${game} 6 ${id}`, rule]),
);

/** Answers the rest of the round rightly, and lists the steps and squares that it asked for. */
function finishRound(app) {
	const asked = [];
	for (let question; (question = openQuestion(settled(app).state));) {
		const square = formatSquare(question.move.square);
		asked.push(`${question.after.step} ${square}`);
		app.paste(square);
	}
	return asked;
}

/** Opens the app with the options that the real command line makes of a command. */
async function openCommand(command) {
	const words = command.match(/"[^"]*"|\S+/g).map(word => word.replaceAll('"', ''));
	const terminal = {...process, env: {}, stdin: {isTTY: true}, stdout: {isTTY: true}};
	const options = await new Promise((resolve, reject) => {
		runSession.mockImplementation(resolve);
		main(words.slice(1), () => vi.stubGlobal('process', terminal)).then(reject, reject);
	}).finally(() => vi.unstubAllGlobals());
	return openApp(options);
}

test('a round is ten questions, and ends with its score and its commonest mistake', () => {
	const app = quiz('queens 6 plain 0');
	expect(SIX.slice(0, 10).map(({event}) => event)).toContain('backtrack');
	app.paste('B0').paste('A0 A1').paste('C1 A2').paste(answers(2, 9));
	expect([isRoundOver(settled(app).state), app.text]).toEqual([
		false,
		expect.stringContaining('Question 10 of 10'),
	]);
	// Squares beyond the round's end are not answers.
	expect(isRoundOver(settled(app.paste(answers(9, 14))).state)).toBe(true);
	expect(screenOf(app)).toMatch(
		/× × × ✓ ✓ ✓ ✓ ✓ ✓ ✓[^]*Round over: 7 of 10\. Commonest mistake: an attacked square[^]*enter another round/,
	);
	expect(screenOf(app)).not.toMatch(/Speed|t show answer|←↑↓→/);
	expect(app.press('t down').click(pointOf(app, 'A0')).text).toContain('Round over: 7 of 10');
	expect(finishRound(app.press('enter'))).toEqual(
		SIX.slice(10, 20).map(({step, square}) => `${step} ${square}`),
	);
	expect(app.text).toContain('Round over: 10 of 10.\nNo mistakes!');
});

test('a search that ends early ends the round, and the next round starts it again', () => {
	const moves = movesOf('queens', {size: 4});
	const app = quiz(`queens 4 plain ${moves.at(-4).step}`);
	expect(app.text).toContain('Question 1 of 3');
	expect(finishRound(app)).toHaveLength(3);
	expect(app.text).toMatch(/Round over: 3 of 3[^]*The search is complete/);
	expect([app.press('enter').tab.watch.frame.step, app.text]).toEqual([
		0,
		expect.stringContaining('Question 1 of 10'),
	]);
});

test('a search with no move has no round to offer', () => {
	const screen = screenOf(settled(quiz('knight 2 plain 0')).press('enter'));
	expect(screen).toContain('no question to ask');
	expect(screen).not.toContain('another round');
});

test.each(['g', 'home', 'y g y', 'escape up up up y', 'y escape s g y'])(
	'after %s, the same questions change nothing, and the round goes on',
	keys => {
		const app = quiz('queens 6 plain 0');
		for (const square of ['A0', 'C1', 'E2']) app.paste('F5').paste(square);
		expect(settled(settled(app).press(keys)).text).toMatch(/scored already[^]*Right: 0 of 3/);
		finishRound(app);
		expect(app.text).toContain('Round over: 7 of 10');
		app.press('g').paste('F5');
		finishRound(app);
		expect(app.text).toContain('Round over: 7 of 10');
	},
);

test('g goes to the first question of the round, and y outside the round starts a new one', () => {
	const app = settled(quiz(`queens 6 plain ${SIX[4].step}`).paste(answers(5, 7)));
	expect(app.press('g').tab.watch.frame.step).toBe(SIX[4].step);
	expect(app.press('y n y').text).toMatch(/Question 1 of 10\nStep/);
});

test.each(SEARCHES)('in %s, Enter before the cursor has moved is never a miss', words => {
	const app = quiz(`${words} 0`);
	for (let round = 0; round < 3; round++) {
		for (let question; (question = openQuestion(settled(app).state));) {
			// A key that only pushes the cursor against the edge does not move it.
			if (app.tab.watch.quiz.cursor.row === 0) app.press('up');
			app.press('enter');
			if (openQuestion(app.state) === question) {
				app.press('enter').paste(formatSquare(question.move.square));
			}
		}
		expect(app.text).toContain('Round over: 10 of 10');
		app.press('enter');
	}
});

test('the newest piece is a miss when the player chose it', () => {
	const moved = quiz('queens 6 plain 2').press('down up enter');
	const clicked = quiz('queens 6 plain 2');
	for (const app of [moved, clicked.click(pointOf(clicked, 'A0'))]) {
		expect(app.text).toMatch(/No\. Row 1 still has[^]*Right: 0 of 1/);
	}
});

test.each(SEARCHES)('%s shows its whole rule in every view at 80×24', (words, rule) => {
	const app = quiz(`${words} 0`);
	for (const view of VIEW_NAMES) {
		const {x, y, width, height} = arrangePanels({...app.state, view}).find(
			({name}) => name === 'quizRule',
		).rect;
		app.store.dispatch({type: 'set-view', view});
		const lines = screenOf(app)
			.split('\n')
			.slice(y, y + height);
		expect(lines.map(line => line.slice(x, x + width).trim()).join(' ')).toContain(rule);
	}
});

test.each([
	// D1 would turn back, and is numbered like the rest.
	['knight 6 plain 6', 'D1 3rd, D3 2nd, E4 1st'],
	['knight 6 order 0', 'C1 (4) tie1, B2 (4) tie2'],
])('%s draws the order of the leaps', (words, expected) => {
	const {scene} = getScreenContent(quiz(words).state);
	const written = allSquares(6).flatMap(square => {
		const {mark, label, caption = ''} = scene.at(square) ?? {};
		return mark === 'figure' ? `${formatSquare(square)} ${label} ${caption}`.trim() : [];
	});
	expect(written.join(', ')).toBe(expected);
});

test.each([
	['queens -n 6 --quiz', 10],
	['queens -n 6 --place "B0 D1" --algorithm prune --step 3 --questions 4', 4],
	['queens -n 8 --puzzle 7 --algorithm order --questions 2 --view log', 2],
	['knight -n 6 --moves "C2 E3" --algorithm fewest --step 40 --questions 12', 12],
])(
	'after %s, quitting prints the score and a command that asks the same',
	async (flags, length) => {
		const app = await openCommand(`queens-knight ${flags}`);
		finishRound(app);
		const asked = finishRound(app.press('enter t'));
		const message = exitMessage(app.state);
		expect(asked.length).toBeLessThanOrEqual(length);
		expect(message).toContain(`Your turn: ${asked.length - 1} of ${asked.length} right\n`);
		// A new round that has no answer yet does not hide the score.
		expect(exitMessage(app.press('enter').state)).toBe(message);
		expect(finishRound(await openCommand(message.trim().split('\n').at(-1)))).toEqual(asked);
	},
);

test('quitting never calls the search’s solution the player’s', () => {
	const {step} = movesOf('queens', {size: 4}).find(({square}) => square === 'C3');
	const app = settled(quiz(`queens 4 plain ${step - 1}`).press('t enter'));
	for (const message of [exitMessage(app.state), exitMessage(app.press('y').state)]) {
		expect(message).toMatch(/^Your turn: 0 of 1 right\n/);
		expect(message).not.toContain('Solved');
	}
});

test.each(['0', 'ten', '10001'])('--questions %s is refused', async text => {
	const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
	expect(await main(['queens', '--questions', text])).toBe(2);
	expect(write.mock.lastCall[0]).toContain('--questions must be a whole number from 1 to 10,000');
	write.mockRestore();
});
