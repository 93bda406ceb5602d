import {PassThrough} from 'node:stream';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {InputDecoder} from '../../source/terminal/decoder.ts';
import {readInput} from '../../source/terminal/input.ts';

const key = key => ({type: 'key', key});
const KNOWN = [
	['j', key('j')],
	['é', key('é')],
	['\x03', key('ctrl+c')],
	['\x7f', key('backspace')],
	['\x1b[A', key('up')],
	['\x1bOD', key('left')],
	['\x1b[6~', key('pagedown')],
	['\x1b[<0;12;5M', {type: 'click', x: 11, y: 4}],
	['\x1b[<2;12;5M', {type: 'click', x: 11, y: 4, secondary: true}],
	['\x1bq', key('alt+q')],
	['\x1bb', key('alt+b')],
	['\x1bй', key('alt+й')],
	['\x1b\x7f', key('alt+backspace')],
	['\x1b\r', key('alt+enter')],
	['\x1b\x1b[D', key('alt+left')],
	['\x1b\x1bOA', key('alt+up')],
	['\x1b[1;3C', key('alt+right')],
	['\x1bOk', key('+')],
	['\x1bOm', key('-')],
	['\x1bOp', key('0')],
	['\x1bOy', key('9')],
	['\x1bOX', key('=')],
	['\x1bOM', key('enter')],
	['\x1b[<64;1;1M', {type: 'wheel', by: -1}],
	['\x1b[200~q\r\x1b[Ar\x1b[201~', {type: 'paste', text: 'q\r\x1b[Ar'}],
];
const UNKNOWN = [
	'\x1b[1;5P',
	'\x1b[1;5I',
	'\x1b[25;5~',
	'\x1bOP',
	'\x1b[[A',
	'\x1b[?1;2c',
	'\x1b[?2026;2$y',
	'\x1b[<0;12;5m',
	'\x1b[<1;1;1M',
	'\x1b\x1b[3~',
	'\x1b[M q5',
	'\x1b]11;rgb:0/0/0\x07',
	'\x1bP>|tmux 3.3\x1b\\',
	'\x1b[113;5u',
	'\x1b[201~',
];

test.each(KNOWN)('%j is read', (text, input) => {
	expect(new InputDecoder().read(text)).toEqual([input]);
});

test.each(UNKNOWN)('%j is dropped whole', text => {
	expect(new InputDecoder().read(`${text}j`)).toEqual([key('j')]);
});

test('a burst is read the same wherever it is split', () => {
	const burst = fc.array(
		fc.constantFrom(...KNOWN.filter(([text]) => text !== '\x03'), ...UNKNOWN.map(text => [text])),
	);
	fc.assert(
		fc.property(burst, fc.integer({min: 1, max: 9}), (parts, length) => {
			const decoder = new InputDecoder();
			const chunks =
				parts
					.map(([text]) => text)
					.join('')
					.match(new RegExp(`[^]{1,${length}}`, 'g')) ?? [];
			expect(chunks.flatMap(chunk => decoder.read(chunk))).toEqual(
				parts.flatMap(([, input]) => input ?? []),
			);
		}),
		{numRuns: 500},
	);
});

test('a line ending is one Enter', () => {
	expect(new InputDecoder().read('\r\n\r')).toEqual([key('enter'), key('enter')]);
});

test.each(KNOWN.filter(([text, {type}]) => type !== 'key' || text === '\x1bq'))(
	'an escape before %j is a key of its own',
	(text, input) => {
		expect(new InputDecoder().read(`\x1b${text}`)).toEqual([key('escape'), input]);
	},
);

test('after any bytes at all, Ctrl+C still gets through', () => {
	const noise = fc.array(
		fc.oneof(
			fc.constantFrom('\x1b', '[', '200~', ']', 'M', 'O', '<', ';'),
			fc.string({unit: 'binary'}),
		),
	);
	fc.assert(
		fc.property(noise, parts => {
			const decoder = new InputDecoder();
			decoder.read(parts.join(''));
			expect(decoder.read('\x03')).toEqual([key('ctrl+c')]);
		}),
		{numRuns: 500},
	);
});

test.each([
	[['\x1b', 99], ''],
	[['\x1b', 100], 'escape'],
	[['\x1b\x1b', 100], 'escape escape'],
	[['\x1b', 5, 'q'], 'alt+q'],
	[['\x1b', 40, 'q'], 'escape q'],
	[['\x1b', 40, '\x1b[A'], 'escape up'],
	[['\x1b\x1b', 40, 'q'], 'escape escape q'],
	[['\x1b', 90, '[A'], 'up'],
	[['\x1b', 500, '[5~'], 'escape pageup'],
	[['\x1b[', 500, 'A'], 'alt+[ up'],
	[['\x1b[6', 500, '~'], 'pagedown'],
	[['\x1bO', 200, 'q'], 'alt+O q'],
	[['\x1b]', 200, 'u'], 'alt+] u'],
])('the reads and waits %j are the keys "%s"', (steps, keys) => {
	vi.useFakeTimers();
	onTestFinished(() => vi.useRealTimers());
	const stdin = new PassThrough();
	const inputs = [];
	readInput(stdin, more => inputs.push(...more));
	for (const step of steps) {
		if (typeof step === 'number') vi.advanceTimersByTime(step);
		else stdin.emit('data', step);
	}
	expect(inputs.map(({key}) => key).join(' ')).toBe(keys);
});
