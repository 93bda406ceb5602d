import {expect, test} from 'vitest';
import {describeFailure} from '../../../source/mark/run/outcome.ts';
import {formatReport} from '../../../source/mark/report/report.ts';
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
