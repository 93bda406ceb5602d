import {expect, test} from 'vitest';
import {COMMANDS, MENU} from '../../source/cli/catalogue.ts';
import {UsageError} from '../../source/cli/command.ts';
import {parseArguments} from '../../source/cli/parse.ts';
import {call, run} from '../support/run.ts';

const parse = line => parseArguments(line.split(' ').filter(Boolean));

test.each([
	['', 'menu', {}],
	['-n 5 --no-save', 'menu', {size: '5', 'no-save': true}],
	['solve -n5 --unique', 'solve', {size: '5', unique: true}],
	['--size=5 solve', 'solve', {size: '5'}],
	['solve -n -3', 'solve', {size: '-3'}],
	['--watch queens --puzzle 007', 'queens', {watch: true, puzzle: '007'}],
])('%j runs %s', async (line, name, flags) => {
	const {command, invocation} = await parse(line);
	expect([command.name, invocation.flags]).toEqual([name, flags]);
});

test.each([
	['slove', 'There is no command "slove": did you mean solve?'],
	['solve --uniqe', 'There is no flag "--uniqe": did you mean --unique?'],
	['--szie 5', 'There is no flag "--szie": did you mean --size?'],
	['solve --no-size', 'There is no flag "--no-size": see --help for the flags.'],
	['check --limit 4', '--limit is not a flag of check'],
	['--watch', '--watch needs a command: use it with knight or queens.'],
	['solve -N 4', 'There is no flag "-N": did you mean -n?'],
	['solve 8', 'solve did not expect "8": for a size, write --size 8.'],
	['solve --one=3', '--one takes no value'],
	['solve -n', '--size needs a value'],
	['solve -n 4 --size 5', '--size is given twice'],
	['knight --moves D5 C3', 'knight did not expect "C3": put quotes around a list of squares.'],
	['mark knight python3 -- walk.py', '"python3" stands before --'],
	['\u001B[2Jx', 'There is no command "[2Jx"'],
])('%j is refused', async (line, message) => {
	await expect(parse(line)).rejects.toThrow(UsageError);
	await expect(parse(line)).rejects.toThrow(message);
});

test.each(
	[MENU, ...COMMANDS].flatMap(command =>
		command.flags
			.filter(({value}) => !value)
			.map(({name}) => [command === MENU ? '' : command.name, `--${name}`]),
	),
)('%s %s is a switch, and refuses true and false', async (command, flag) => {
	for (const value of [' true', ' false', '=true', '=false']) {
		await expect(parse(`${command} ${flag}${value}`)).rejects.toThrow(`${flag} takes no value`);
	}
});

test('a file may still be called false', async () => {
	for (const line of ['check false --all', 'check --all -- false']) {
		expect((await parse(line)).invocation).toEqual({flags: {all: true}, argument: 'false'});
	}
});

test.each([
	['mark knight a 007 -n 5', {size: '5'}, [['a'], ['007']]],
	[
		'mark knight --json -- a walk -n 5 -- --help',
		{json: true},
		[['a', 'walk', '-n', '5', '--', '--help']],
	],
	['mark knight --', {}, []],
])('%j names its programs', async (line, flags, programs) => {
	expect((await parse(line)).invocation).toEqual({flags, argument: 'knight', programs});
});

test('bad usage is one line on stderr and exit 2', () => {
	expect(run(['slove'])).toEqual({status: 2, stdout: '', stderr: expect.stringMatching(/^.+\n$/)});
});

test('--version prints the version', async () => {
	expect((await call(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([MENU, ...COMMANDS])(
	'the help for $name leads with examples and fits 80 columns',
	async command => {
		const {status, stdout} = await call(command === MENU ? ['--help'] : [command.name, '--help']);
		expect(status).toBe(0);
		expect(stdout.split('\n')[2]).toBe('Examples');
		for (const {name} of command.flags) expect(stdout).toContain(`--${name}`);
		expect(stdout.split('\n').filter(line => line.length > 80)).toEqual([]);
	},
);
