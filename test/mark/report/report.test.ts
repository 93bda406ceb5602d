import {expect, test, vi} from 'vitest';
import {describeFailure} from '../../../source/mark/run/outcome.ts';
import {describeNoReturn} from '../../../source/mark/run/channel.ts';
import {CASES} from '../../../source/mark/cases.ts';
import {failAll, scoreCases} from '../../../source/mark/results.ts';
import {chooseReportStyle} from '../../../source/mark/choose-style.ts';
import {formatTable} from '../../../source/mark/report/table.ts';
import {formatJson, formatReport} from '../../../source/mark/report/report.ts';
import {PLAIN} from '../../../source/mark/report/style.ts';

const report = (failure, shell = 'posix', command = ['./walk']) =>
	formatReport(
		{
			form: 'program',
			command,
			remarks: [],
			results: [{name: 'case', marks: 100, description: '', failure: {sentence: 'no', ...failure}}],
		},
		{...PLAIN, shell},
	);

test.each([
	['Well d\u043Ene!', 6, '"\u043E" (U+043E), not "o" (U+006F)'],
	['WeIl done!', 2, '"I" (U+0049), not "l" (U+006C)'],
	['Well done\uFF01', 9, '"\uFF01" (U+FF01), not "!" (U+0021)'],
])('the look-alike in %s is pointed at', (line, column, words) => {
	const lines = report({expected: ['Well done!'], got: [line]}).split('\n');
	expect(lines[3].indexOf('^')).toBe(lines[2].indexOf(line) + column);
	expect(lines[4].trim()).toBe(`you printed ${words}`);
});

test('a look-alike in a board is named, and an ordinary difference is not', () => {
	expect(report({expected: ['0 0', '0 0'], got: ['0 0', 'O 0']})).toContain(
		'"O" (U+004F), not "0"',
	);
	expect(report({expected: ['Well done!'], got: ['Well gone!']})).not.toContain('U+');
});

test.each([
	[false, ['.\\walk.exe'], `'A 0','B 2' | & .\\walk.exe | Select-Object -First 16`],
	[true, ['py', "it's $x.py"], `'A 0','B 2' | & py 'it''s $x.py'; "exit $LASTEXITCODE"`],
])('on Windows a try is for PowerShell', (isCrash, command, line) => {
	const failure = {input: 'A 0\nB 2\n', lines: 16, isCrash};
	expect(report(failure, 'powershell', command)).toContain(`try: ${line}\n`);
});

test.each([
	[3221225477, 'crashed with an access violation'],
	[3221225725, 'crashed with a stack overflow'],
	[3221226505, 'crashed with Windows error 0xC0000409'],
	[3, 'exited with code 3'],
])('the exit code %i is put into words', (cause, words) => {
	expect(describeFailure({errors: '', ending: {kind: 'crash', cause}})).toBe(words);
});

test.each([
	[60, 8],
	[75, 2],
])('in 80 columns, a listing of width %i is indented by %i', (width, indent) => {
	const failure = {sentence: 'no', listing: ['x'.repeat(width)]};
	const results = [{name: 'case', marks: 100, description: '', failure}];
	const lines = formatReport(
		{form: 'program', command: [], results, remarks: []},
		{...PLAIN, columns: 80},
	).split('\n');
	expect(lines[1].indexOf('x')).toBe(indent);
});

test.each([
	[0xc0000005, 'crashed with an access violation'],
	[3, 'ended the program with exit, but it must return'],
])('a call that ends with the code %i %s', (cause, words) => {
	expect(describeNoReturn({errors: '', ending: {kind: 'crash', cause}}).sentence).toBe(words);
});

const BROKEN = {
	kind: 'not built',
	sentence: 'a.cpp does not compile',
	listing: ['a.cpp:1: vector<int>'],
	advice: 'Mend it.',
};

/** A knight submission in which the cases that start with `prefix` were not built. */
function markUnbuilt(prefix) {
	const names = Object.keys(CASES.knightSource);
	const failed = failAll(
		names.filter(name => name.startsWith(prefix)),
		BROKEN,
	);
	const results = scoreCases(
		CASES.knightSource,
		new Map([...failAll(names, undefined), ...failed]),
	);
	return {form: 'source', command: ['work'], results, remarks: []};
}

test.each([
	['class/', 'Start with class/*. Mend it.', /^✗ class\/\* +a.cpp/m, '40 of 100: 6 of 15'],
	['', 'Mend it.', /^✗ every case +a.cpp/m, '0 of 100: 0 of 15'],
])('a file that fails the cases "%s" is reported once', (prefix, step, line, total) => {
	const text = formatReport(markUnbuilt(prefix), PLAIN);
	expect(text.split('\n')[0]).toBe(step);
	expect(text).toMatch(line);
	expect(text.match(/does not compile/g)).toHaveLength(1);
	expect(text).toContain(total);
});

test('the JSON keeps a test for each case, and Gradescope reads it all as text', () => {
	const json = JSON.parse(formatJson(markUnbuilt('class/'), 'posix'));
	expect(json.tests.map(({name}) => name)).toEqual(Object.keys(CASES.knightSource));
	expect(json.tests.filter(({output}) => output.includes('vector<int>'))).toHaveLength(1);
	for (const part of [json, ...json.tests]) expect(part.output_format).toBe('text');
});

test.each([
	[true, 'xterm'],
	[undefined, 'dumb'],
])('with --screen-reader %s and TERM=%s, words take the place of ticks', (flag, term) => {
	vi.stubEnv('TERM', term);
	const style = chooseReportStyle(flag);
	const marked = markUnbuilt('class/');
	const text = formatReport(marked, style) + formatTable([marked], style);
	expect(text).not.toMatch(/[✓✗]/);
	expect(text).toMatch(/^failed class\/\* [^]*^passed client\/start [^]* 6 of 15 passed /m);
});
