import xterm from '@xterm/headless';
import {Chalk} from 'chalk';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {colourDepth, showsUnicode} from '../../source/terminal/capabilities.ts';
import {ScreenDiffer} from '../../source/terminal/screen-differ.ts';

const chalk = new Chalk({level: 3});
const SETTING = {window: {width: 30, height: 4}, origin: {x: 0, y: 0}, backdrop: ' '};
const STYLES = [
	text => text,
	chalk.red,
	chalk.bold.hex('#123456'),
	chalk.bgAnsi256(99),
	chalk.inverse,
	chalk.dim,
	chalk.bold,
	chalk.bold.dim,
	chalk.italic.green,
	chalk.underline,
	chalk.underline.blue,
	chalk.bgBlueBright.white,
];

const run = fc
	.tuple(fc.constantFrom(...STYLES), fc.stringMatching(/^[ab ♛▀]{1,4}$/))
	.map(([style, text]) => style(text));
const line = fc.array(run, {maxLength: 5}).map(runs => runs.join(''));

/** What a terminal shows after these bytes. */
async function shown(bytes) {
	const emulator = new xterm.Terminal({
		cols: 30,
		rows: 4,
		convertEol: true,
		allowProposedApi: true,
	});
	await new Promise(resolve => emulator.write(bytes, resolve));
	return Array.from({length: 120}, (_, index) => {
		const cell = emulator.buffer.active.getLine(Math.floor(index / 30)).getCell(index % 30);
		const text = cell.getChars().trim();
		const marks = [cell.isInverse(), cell.isUnderline()].map(Boolean);
		const font = [cell.isBold(), cell.isDim(), cell.isItalic()].map(Boolean);
		const ink = text || marks.includes(true) ? [cell.getFgColor(), ...font] : [];
		return [text, cell.getBgColor(), ...marks, ...ink].join();
	});
}

test('writing only the changes gives the same screen as writing the last frame', async () => {
	const frames = fc.array(
		fc.array(line, {maxLength: 4}).map(lines => lines.join('\n')),
		{minLength: 1, maxLength: 5},
	);
	await fc.assert(
		fc.asyncProperty(frames, async frames => {
			const screen = new ScreenDiffer();
			expect(await shown(frames.map(frame => screen.update(frame, SETTING)).join(''))).toEqual(
				await shown(frames.at(-1)),
			);
		}),
	);
});

test('an unchanged frame writes nothing, and a changed cell only itself', () => {
	const screen = new ScreenDiffer();
	screen.update('one\ntwo', SETTING);
	expect(screen.update('one\ntwo', SETTING)).toBe('');
	expect(screen.update('one\ntoo', SETTING)).toBe('\x1b[?2026h\x1b[2;2Ho\x1b[m\x1b[?2026l');
});

test.each([
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true'}, 'true'],
	[{TERM: 'tmux-256color'}, '256'],
	[{TERM: 'screen', COLORTERM: 'truecolor', TMUX: '/tmp/tmux'}, 'true'],
	[{TERM: 'screen.xterm-256color', COLORTERM: 'truecolor'}, '256'],
	[{TERM: 'xterm-kitty', STY: '1.pts-0'}, '256'],
	[{TERM: 'screen', STY: '1.pts-0', FORCE_COLOR: '3'}, 'true'],
	[{TERM: 'xterm'}, '16'],
	[{TERM: 'xterm', NO_COLOR: ''}, '16'],
	[{TERM: 'xterm', FORCE_COLOR: '2'}, '256'],
	[{TERM: 'vt100'}, 'none'],
	[{COLORTERM: 'truecolor', NO_COLOR: '1'}, 'none'],
])('%j has colour depth %s', (env, depth) => {
	expect(colourDepth(env, 'linux')).toBe(depth);
});

test.each([{LANG: 'C'}, {LANG: 'en_US.UTF-8', LC_ALL: 'POSIX'}, {TERM: 'linux'}, {TERM: 'vt100'}])(
	'%j shows only ASCII',
	env => {
		expect(showsUnicode(env)).toBe(false);
	},
);

test('Windows 11 gets the real board, though its default terminal sets no variable', () => {
	expect(showsUnicode({TERM: 'linux'}, 'win32', '10.0.22631')).toBe(true);
	expect(showsUnicode({TERM: 'linux'}, 'win32', '10.0.19045')).toBe(false);
});
