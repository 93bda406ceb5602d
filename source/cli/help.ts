import {COMMANDS, MENU, type CommandSpec, type FlagSpec} from './catalogue.ts';

type HelpRow = readonly [string, string];

function section(title: string, rows: readonly HelpRow[]): string {
	const width = Math.max(...rows.map(([left]) => left.length));
	const lines = rows.flatMap(([left, right]) =>
		right.split('\n').map((line, index) => `  ${(index === 0 ? left : '').padEnd(width)}  ${line}`),
	);
	return [title, ...lines].join('\n');
}

const flagRow = ({name, short, value, help}: FlagSpec): HelpRow => [
	`${short ? `-${short},` : '   '} --${name} ${value ?? ''}`.trimEnd(),
	help,
];

function listUsages(command: CommandSpec): string[] {
	const {name, argument, needsArgument, takesPrograms} = command;
	const endings = takesPrograms
		? [' FOLDER', ' --class FOLDER', ' PROGRAM...', ' -- COMMAND [ARGUMENT...]']
		: [''];
	if (needsArgument) return endings.map(ending => `${name} ${argument} [FLAGS]${ending}`);
	return [`${command === MENU ? '[COMMAND]' : name} [FLAGS]${argument ? ` [${argument}]` : ''}`];
}

/** The help for a command, or for the program as a whole. Examples come first. */
export function formatHelp(command: CommandSpec): string {
	const isProgram = command === MENU;
	const examples = command.examples.map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
	const flags = [
		...command.flags,
		{
			name: 'help',
			short: 'h',
			help: isProgram ? "show this help, or a command's" : 'show this help',
		},
		...(isProgram ? [{name: 'version', help: 'show the version'}] : []),
	];
	const commands = COMMANDS.map(({name, summary}): HelpRow => [name, summary]);
	return [
		`${command.summary}.`,
		['Examples', ...examples].join('\n'),
		['Usage', ...listUsages(command).map(usage => `  queens-knight ${usage}`)].join('\n'),
		...(isProgram ? [section('Commands', commands)] : []),
		section('Flags', flags.map(flagRow)),
	].join('\n\n');
}
