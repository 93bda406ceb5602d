/** Builds a queens submission together with our calls, as one file, and marks it. */
import {accept, refuse, type Result} from '../engine/result.ts';
import {OWN, SANITIZE, type Builder, type Built} from './build/builder.ts';
import CALLS from './build/cpp/queens-calls.cpp?raw';
import {readSource} from './build/sources.ts';
import {CASES, scoreCases, type CaseFailure, type CaseResult} from './cases.ts';
import {judgeQueensClass} from './judge/queens-class.ts';
import {describeMissingFile, isHeaderFile, isSourceFile, type Submission} from './submission.ts';

const DRIVER = `${OWN}/queens-calls.cpp`;
/** A `main` that has been renamed needs a `return`, which the real one does not. */
const FLAGS = ['-fno-access-control', '-Dmain=unused_main', '-Wno-error=return-type'];
const DEFINES_CLASS = /\bNQueens\s*::|\b(class|struct)\s+NQueens\b/;

interface ClassFile {
	readonly name: string;
	readonly text: string;
}

/** The first of these files that holds some of the class, or else the first. A refusal is a sentence. */
function chooseFile(files: Submission): Result<ClassFile, string> | undefined {
	let first: Result<ClassFile, string> | undefined;
	for (const file of files) {
		const text = readSource(file);
		const read = text.ok ? accept({name: file.name, text: text.value}) : text;
		if (text.ok && DEFINES_CLASS.test(text.value)) return read;
		first ??= read;
	}
	return first;
}

const includes = (file: ClassFile | undefined, other: ClassFile | undefined) =>
	other !== undefined &&
	file?.text.match(/^\s*#\s*include.*/gm)?.some(line =>
		line
			.toLowerCase()
			.split(/["<>/\\]/)
			.includes(other.name.toLowerCase()),
	);

const describeMismatch = (error: string): CaseFailure => ({
	sentence: 'the class is not declared as the assignment asks',
	notes: [error.replace(/^.*?error: /, ''), 'The class NQueens needs these functions:'],
	listing: [
		'  NQueens(int n);',
		'  void print_chessboard();',
		'  void solve_NQ(int row, int col);',
		'  int check_chessboard(int **board, const int n);',
	],
	advice: 'Give the class and its functions these names and parameters.',
});

/** Plans one build in which each file is read once, so that a header needs no include guard. */
function planBuild(builder: Builder, submission: Submission) {
	const chosen = [isHeaderFile, isSourceFile].map(isKind =>
		chooseFile(submission.filter(({name}) => isKind(name))),
	);
	for (const file of chosen) {
		if (file && !file.ok) return refuse<CaseFailure>({sentence: file.reason});
	}
	const [header, source] = chosen.map(file => (file?.ok ? file.value : undefined));
	if (!header && !source) {
		return refuse({
			...describeMissingFile('NQueens.cpp', submission),
			sentence: 'no .h or .cpp file was handed in',
		});
	}

	const names = (files: Array<ClassFile | undefined>) => files.flatMap(file => file?.name ?? []);
	const outermost = includes(header, source)
		? [header]
		: includes(source, header)
			? [source]
			: [header, source];
	const included = names(outermost).flatMap(name => ['-include', `./${name}`]);
	const label = (source ?? header)!.name;
	const missing = !header ? '.h' : !source ? '.cpp' : undefined;

	async function build(flags: readonly string[]): Promise<Built> {
		const object = await builder.compile(DRIVER, [...FLAGS, ...flags, ...included], label);
		return object.ok ? builder.link([object.value, `${OWN}/channel.o`], label, flags) : object;
	}

	async function explain(failure: CaseFailure): Promise<CaseFailure> {
		const error = failure.listing?.[0];
		// An error shows in our file if the class is another one, but also if a brace is left open.
		if (error?.startsWith(`${OWN}/`)) {
			const alone = await builder.compile(names(outermost).at(-1)!, included.slice(0, -2), label);
			return alone.ok ? describeMismatch(error) : alone.reason;
		}
		const sentence = `no ${missing} file was handed in, and ${failure.sentence}`;
		return missing ? {...failure, sentence, advice: `Add your ${missing} file.`} : failure;
	}
	return accept({build, explain});
}

const failAll = (failure: CaseFailure) =>
	scoreCases(
		CASES.queensSource,
		new Map(Object.keys(CASES.queensSource).map(name => [name, failure])),
	);

export async function judgeQueensSource(
	builder: Builder,
	submission: Submission,
): Promise<CaseResult[]> {
	builder.addFiles(submission);
	builder.write(DRIVER, CALLS);
	const plan = planBuild(builder, submission);
	if (!plan.ok) return failAll(plan.reason);

	const {build, explain} = plan.value;
	const building = build(SANITIZE);
	const program = await build([]);
	if (!program.ok) return building.then(async () => failAll(await explain(program.reason)));
	const {failures, sanitize} = await judgeQueensClass(builder.createRun(program.value));

	let sanitized = await building;
	// It started before the builder knew that a standard header was missing.
	if (!sanitized.ok && builder.remarks.length > 0) sanitized = await build(SANITIZE);
	if (sanitized.ok) await sanitize(builder.createSanitizedRun(sanitized.value));
	return scoreCases(CASES.queensSource, failures);
}
