/** Finds a student's queens class, and builds it in one file with a `main` of ours, since it may have members of its own. */
import {accept, refuse, type Result} from '../../engine/result.ts';
import {awaitBuilds, type Builder, type Built} from '../build/builder.ts';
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

/** Students often rename a header to hand it in, or keep an old one, and leave the `#include` as it was. */
const listUnusedHeaders = (files: SourceFiles) =>
	files.headers.filter(header => !files.names.some(name => files.mentions(name, header)));

export function layOutQueens({files: submitted}: Submission): SourceFiles {
	const files = new SourceFiles(submitted);
	if (!files.names.some(name => toKey(name) === 'nqueens.h')) {
		files.redirect('NQueens.h', listUnusedHeaders(files)[0]);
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
	builder: Builder,
	{name, parts}: Pick<QueensUnit, 'name' | 'parts'>,
	main: QueensMain,
	flags: readonly string[] = [],
): CompileArguments => [
	main.file,
	['-fno-access-control', ...builder.renameMain(name), ...main.flags, ...flags, ...include(parts)],
	name,
];

const alone = (
	builder: Builder,
	{name, parts}: Pick<QueensUnit, 'name' | 'parts'>,
	flags: readonly string[] = [],
): CompileArguments => [
	parts.at(-1)!,
	[...builder.renameMain(name), ...flags, ...include(parts.slice(0, -1))],
	name,
];

/** Starts a build that is likely to be needed, while the files are still being chosen. Call it after `findQueensClass` has begun. */
export function buildEarly(builder: Builder, flags: readonly string[]): void {
	const [name, other] = builder.files.sources;
	if (!name || other) return;
	const unit = {name, parts: listParts(builder, name)};
	// If it throws, then so does the build that needs it.
	builder.compile(...withMain(builder, unit, CALLS_MAIN, flags)).catch(() => {});
}

async function compileUnit(
	builder: Builder,
	name: string,
): Promise<Result<QueensUnit, CaseFailure>> {
	const {files} = builder;
	const read = async (object: string, unit: Pick<QueensUnit, 'name' | 'parts' | 'misfit'>) =>
		accept({...unit, ...(await builder.listSymbols(object))});
	const unit = {name, parts: listParts(builder, name)};
	const whole = await builder.compileFirst(...withMain(builder, unit, CALLS_MAIN));
	if (whole.ok) return read(whole.value, unit);
	const own = await builder.compileFirst(...alone(builder, unit));
	if (own.ok) return read(own.value, {...unit, misfit: whole.reason.listing?.[0] ?? ''});

	if (!isSourceFile(name)) return own;

	// The source may need another header than the one that it names, or may name none.
	const included = files.listIncludes(name).filter(isHeaderFile);
	const named = included.filter(each => files.resolve(each, name));
	for (const header of listUnusedHeaders(files).slice(0, MOST_VERSIONS)) {
		for (const old of (named.length > 0 ? named : included).slice(0, MOST_VERSIONS)) {
			const built = await builder.tryIncluding(name, old, header, () =>
				builder.compileFirst(...withMain(builder, unit, CALLS_MAIN)),
			);
			if (built.ok) return read(built.value, unit);
		}
	}
	for (const header of named.length > 0 ? [] : files.headers.slice(0, MOST_VERSIONS)) {
		const joined = {name, parts: [header, name]};
		const built = await builder.compileFirst(...withMain(builder, joined, CALLS_MAIN));
		if (built.ok) return read(built.value, joined);
	}
	return own;
}

/** The class may lie in a namespace, or have its name from a typedef. */
const isMember = (symbol: string) =>
	/^(\w+::)*(NQueens::|\w+::(print_chessboard|solve_NQ|check_chessboard)\()/.test(symbol);
const ownsMembers = ({owns}: Unit) => [...owns].some(isMember);
/** A class whose functions are all inline. */
const holdsWholeClass = ({defines, needs}: Unit) =>
	[...defines].some(isMember) && ![...needs].some(isMember);

const describeMisfit = (error: string): CaseFailure => ({
	sentence: 'the class is not declared as the assignment asks',
	notes: [error.replace(/^.*?error: /, '')],
	advice: 'Name the class NQueens, and give it the constructor NQueens(int n).',
});

function explainNoClass({files}: Builder, submission: Submission, survey: Survey<QueensUnit>) {
	const failure = survey.broken[0]?.failure;
	if (failure && files.headers.length > 0) return failure;
	if (failure) return {...failure, sentence: `no .h file was handed in, and ${failure.sentence}`};
	if (files.sources.length > 0) return describeMisfit(survey.units[0]?.misfit ?? '');
	const sentence = `no ${files.headers.length > 0 ? '' : '.h or '}.cpp file was handed in`;
	return describeMissingFile(submission, sentence, isSourceFile);
}

/** The versions of the class, of which there is at least one, and remarks on the other files. */
export async function findQueensClass(
	builder: Builder,
	submission: Submission,
): Promise<Result<{versions: QueensVersion[]; remarks: string[]}, CaseFailure>> {
	const {files} = builder;
	const survey = (names: readonly string[]) =>
		surveyFiles(builder, 'queens', names, name => compileUnit(builder, name));
	builder.workspace.write(CALLS_FILE, CALLS);
	builder.workspace.write(CALLS_MAIN.file, CALLS_TEXT);
	const sources = await survey(files.sources);
	const isStart = (unit: Unit) => ownsMembers(unit) || holdsWholeClass(unit);
	// Sources that get an inline class from the same headers are one version of it.
	const findOrigin = (unit: Unit) =>
		(ownsMembers(unit) ? '' : files.withIncluded([unit.name]).slice(1).join()) || unit.name;
	const found = sources.units
		.filter(isStart)
		.filter((unit, at, all) => all.map(findOrigin).indexOf(findOrigin(unit)) === at);
	// A header may hold the whole class, and no source need include it.
	const included = files.withIncluded(found.map(({name}) => name));
	const others = files.headers.filter(name => !included.includes(name));
	const headers = await survey(found.some(ownsMembers) ? [] : others);
	const starts = [...found, ...headers.units.filter(isStart)];
	// If no file seems to define the class, one that declares it is marked, to show what it lacks.
	const fitting = sources.units.find(({misfit}) => misfit === undefined);
	if (starts.length === 0 && sources.broken.length === 0 && fitting) starts.push(fitting);

	const wanted = MEMBERS.queens.map(({symbol}) => symbol);
	const versions = listVersions(builder, starts, sources.units, {wanted});
	if (versions.length > 0) {
		return accept({versions, remarks: [...sources.remarks, ...sources.broken.map(describeBroken)]});
	}
	return refuse(explainNoClass(builder, submission, files.sources.length > 0 ? sources : headers));
}

/** `flags` are for both compiling and linking. */
export async function buildQueens(
	builder: Builder,
	[first, ...helpers]: QueensVersion,
	main: QueensMain,
	flags: readonly string[] = [],
): Promise<Built> {
	if (first.misfit !== undefined) return refuse(describeMisfit(first.misfit));
	const compiled = await awaitBuilds([
		builder.compile(...withMain(builder, first, main, flags)),
		...helpers.map(helper => builder.compile(...alone(builder, helper, flags))),
	]);
	if (!compiled.ok) return compiled;
	return builder.linkClass('queens', [...compiled.value, ...main.objects], first.name, flags);
}
