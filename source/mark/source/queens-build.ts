/** Finds a student's queens class, and builds it in one file with a `main` of ours, since it may have members of its own. */
import {accept, refuse, type Result} from '../../engine/result.ts';
import {RENAME_MAIN, type Builder, type Built} from '../build/builder.ts';
import CALLS from '../build/cpp/queens-calls.h?raw';
import SUPPORT from '../build/cpp/queens-support.cpp?raw';
import RECORDER from '../build/cpp/recorder.cpp?raw';
import {SourceFiles, toKey} from '../build/sources.ts';
import {MEMBERS} from '../build/stubs.ts';
import type {OwnCode} from '../build/toolchain.ts';
import {OWN} from '../build/workspace.ts';
import {isHeaderFile, isSourceFile} from '../files.ts';
import type {CaseFailure} from '../results.ts';
import {describeMissingFile, type Submission} from '../submission.ts';
import {
	describeBroken,
	listVersions,
	MOST_VERSIONS,
	surveyFiles,
	type Survey,
	type Unit,
	type Version,
} from './versions.ts';

/** Our `main`, and what it needs. */
export interface QueensMain {
	readonly file: string;
	/** These come before the student's files. */
	readonly flags: readonly string[];
	readonly objects: readonly string[];
}

const CALLS_FILE = `${OWN}/queens-calls.h`;
const CALLS_TEXT = '#undef main\nint main() { queens_knight::makeCalls<NQueens>(); }\n';
/** The `main` that makes the calls of the cases. */
export const CALLS_MAIN: QueensMain = {
	file: `${OWN}/main.cpp`,
	flags: ['-include', CALLS_FILE],
	objects: [`${OWN}/channel.o`, `${OWN}/queens-support.o`, `${OWN}/recorder.o`],
};

export const QUEENS_CODE: OwnCode = {
	sources: [
		{name: 'queens-support', text: SUPPORT},
		{name: 'recorder', text: RECORDER, flags: ['-O1']},
	],
	headers: {[CALLS_FILE]: CALLS},
};

interface QueensUnit extends Unit {
	/** The files to include, in order, to compile it. Each is read once, so a header needs no guard. */
	readonly parts: readonly string[];
	/** The compiler's error, if the file compiles alone but not with our `main`. */
	readonly misfit?: string;
}
export type QueensVersion = Version<QueensUnit>;

export function layOutQueens({files: submitted}: Submission): SourceFiles {
	const files = new SourceFiles(submitted);
	// Students often rename their files to hand them in, and leave the `#include` as it was.
	const unused = files.headers.find(
		header => !files.names.some(name => files.mentions(name, header)),
	);
	if (unused && !files.names.some(name => toKey(name) === 'nqueens.h')) {
		files.redirect('NQueens.h', unused);
	}
	return files;
}

const include = (names: readonly string[]) => names.flatMap(name => ['-include', `./${name}`]);

/** A header may include the source, in place of the other way round. */
const listParts = ({files}: Builder, name: string) => [
	(isSourceFile(name) && files.headers.find(header => files.includes(header, name))) || name,
];

type CompileArguments = [source: string, flags: string[], label: string];

const withMain = (
	{name, parts}: Pick<QueensUnit, 'name' | 'parts'>,
	main: QueensMain,
	flags: readonly string[] = [],
): CompileArguments => [
	main.file,
	['-fno-access-control', ...RENAME_MAIN, ...main.flags, ...flags, ...include(parts)],
	name,
];

const alone = (
	{name, parts}: Pick<QueensUnit, 'name' | 'parts'>,
	flags: readonly string[] = [],
): CompileArguments => [
	parts.at(-1)!,
	[...RENAME_MAIN, ...flags, ...include(parts.slice(0, -1))],
	name,
];

/** Starts a build that is likely to be needed, while the files are still being chosen. Call it after `findQueensClass` has begun. */
export function buildEarly(builder: Builder, flags: readonly string[]): void {
	const [name, other] = builder.files.sources;
	if (!name || other) return;
	const unit = {name, parts: listParts(builder, name)};
	// If it throws, then so does the build that needs it.
	builder.compile(...withMain(unit, CALLS_MAIN, flags)).catch(() => {});
}

async function compileUnit(
	builder: Builder,
	name: string,
): Promise<Result<QueensUnit, CaseFailure>> {
	const {files} = builder;
	const read = async (object: string, unit: Pick<QueensUnit, 'name' | 'parts' | 'misfit'>) =>
		accept({...unit, ...(await builder.listSymbols(object))});
	const unit = {name, parts: listParts(builder, name)};
	const whole = await builder.compileFirst(...withMain(unit, CALLS_MAIN));
	if (whole.ok) return read(whole.value, unit);
	const own = await builder.compileFirst(...alone(unit));
	if (own.ok) return read(own.value, {...unit, misfit: whole.reason.listing?.[0] ?? ''});

	// The source may not include its header at all.
	const includesHeader = files.withIncluded(unit.parts).some(isHeaderFile);
	for (const header of includesHeader ? [] : files.headers.slice(0, MOST_VERSIONS)) {
		const joined = {name, parts: [header, name]};
		const built = await builder.compileFirst(...withMain(joined, CALLS_MAIN));
		if (built.ok) return read(built.value, joined);
	}
	return own;
}

const isMember = (symbol: string) => symbol.startsWith('NQueens::');
const ownsMembers = ({owns}: Unit) => [...owns].some(isMember);
/** A class whose functions are all inline. */
const holdsWholeClass = ({defines, needs}: Unit) =>
	[...defines].some(isMember) && ![...needs].some(isMember);

const describeMisfit = (error: string): CaseFailure => ({
	sentence: 'the class is not declared as the assignment asks',
	notes: [error.replace(/^.*?error: /, '')],
	advice: 'Name the class NQueens, and give it the constructor NQueens(int n).',
});

function explainNoClass(
	{files}: Builder,
	submission: Submission,
	{units, broken}: Survey<QueensUnit>,
) {
	const failure = broken[0]?.failure;
	if (failure && files.headers.length > 0) return failure;
	if (failure) return {...failure, sentence: `no .h file was handed in, and ${failure.sentence}`};
	if (files.sources.length > 0 && units.every(({misfit}) => misfit !== undefined)) {
		return describeMisfit(units[0]!.misfit!);
	}
	const sentence =
		files.sources.length > 0
			? 'no file defines a member function of NQueens'
			: `no ${files.headers.length > 0 ? '' : '.h or '}.cpp file was handed in`;
	return describeMissingFile(submission, sentence, isSourceFile);
}

/** The versions of the class, of which there is at least one, and remarks on the other files. */
export async function findQueensClass(
	builder: Builder,
	submission: Submission,
): Promise<Result<{versions: QueensVersion[]; remarks: string[]}, CaseFailure>> {
	const survey = (names: readonly string[]) =>
		surveyFiles(names, name => compileUnit(builder, name));
	builder.workspace.write(CALLS_FILE, CALLS);
	builder.workspace.write(CALLS_MAIN.file, CALLS_TEXT);
	const sources = await survey(builder.files.sources);
	const isStart = (unit: Unit) => ownsMembers(unit) || holdsWholeClass(unit);
	const found = sources.units.filter(isStart);
	// A header may hold the whole class, and no source need include it.
	const included = builder.files.withIncluded(found.map(({name}) => name));
	const others = builder.files.headers.filter(name => !included.includes(name));
	const headers = await survey(found.some(ownsMembers) ? [] : others);
	const starts = [...found, ...headers.units.filter(isStart)];
	const wanted = MEMBERS.queens.map(({symbol}) => symbol);
	const versions = listVersions(builder, starts, sources.units, {wanted});
	if (versions.length > 0) {
		return accept({versions, remarks: [...sources.remarks, ...sources.broken.map(describeBroken)]});
	}
	const all = builder.files.sources.length > 0 ? sources : headers;
	return refuse(explainNoClass(builder, submission, all));
}

/** `flags` are for both compiling and linking. */
export async function buildQueens(
	builder: Builder,
	[first, ...helpers]: QueensVersion,
	main: QueensMain,
	flags: readonly string[] = [],
): Promise<Built> {
	if (first.misfit !== undefined) return refuse(describeMisfit(first.misfit));
	const builds = await Promise.all([
		builder.compile(...withMain(first, main, flags)),
		...helpers.map(helper => builder.compile(...alone(helper, flags))),
	]);
	const objects = builds.flatMap(built => (built.ok ? built.value : []));
	return (
		builds.find(built => !built.ok) ??
		builder.linkClass('queens', [...objects, ...main.objects], first.name, flags)
	);
}
