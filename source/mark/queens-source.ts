/** Builds a queens submission together with our calls, as one file, and marks it. */
import {OWN, RENAME_MAIN, SANITIZE, type Builder, type Built} from './build/builder.ts';
import CALLS from './build/cpp/queens-calls.h?raw';
import SUPPORT from './build/cpp/queens-support.cpp?raw';
import {readSource} from './build/sources.ts';
import {prepareToolchain} from './build/toolchain.ts';
import {CASES} from './cases.ts';
import {judgeQueensClass} from './judge/queens-class.ts';
import {failUnbuilt, type CaseFailure, type Judgement} from './results.ts';
import {
	describeMissingFile,
	findFile,
	isHeaderFile,
	isSourceFile,
	type Submission,
	type SubmittedFile,
} from './submission.ts';

const CALLS_FILE = `${OWN}/queens-calls.h`;
const MAIN_FILE = `${OWN}/main.cpp`;
const MAIN = '#undef main\nint main() { queens_knight::makeCalls<NQueens>(); }\n';
const OBJECTS = [`${OWN}/channel.o`, `${OWN}/queens-support.o`];
const FLAGS = ['-fno-access-control', ...RENAME_MAIN, '-include', CALLS_FILE];
const DEFINES_CLASS = /\bNQueens\s*::|\b(class|struct)\s+NQueens\b/;

export const prepareQueensToolchain = (seconds: number) =>
	prepareToolchain(seconds, [{name: 'queens-support', text: SUPPORT}], {[CALLS_FILE]: CALLS});

/** The first file of this kind that holds some of the class, or else the first. */
function chooseFile(submission: Submission, isKind: (name: string) => boolean) {
	const files = submission.filter(({name}) => isKind(name));
	const definesClass = (file: SubmittedFile) => {
		const text = readSource(file);
		return text.ok && DEFINES_CLASS.test(text.value);
	};
	return (files.find(definesClass) ?? files[0])?.name;
}

/** Copies in the files, and lists those to include. Each is read once, so a header needs no include guard. */
function addClassFiles(builder: Builder, submission: Submission, header?: string, source?: string) {
	// Students often rename their files to hand them in, and leave the `#include` as it was.
	const isRenamed = header && !findFile(submission, 'NQueens.h');
	builder.addFiles(submission, {}, isRenamed ? {'NQueens.h': header} : {});
	if (!header || !source) return [(header ?? source)!];
	if (builder.includes(header, source)) return [header];
	return builder.includes(source, header) ? [source] : [header, source];
}

const includeFlags = (names: readonly string[]) => names.flatMap(name => ['-include', `./${name}`]);

export async function judgeQueensSource(
	builder: Builder,
	submission: Submission,
): Promise<Judgement> {
	const fail = (failure: CaseFailure) => failUnbuilt(Object.keys(CASES.queensSource), failure);
	const header = chooseFile(submission, isHeaderFile);
	const source = chooseFile(submission, isSourceFile);
	const label = source ?? header;
	const missingFile = describeMissingFile('NQueens.cpp', submission);
	if (!label) return fail({...missingFile, sentence: 'no .h or .cpp file was handed in'});
	const files = addClassFiles(builder, submission, header, source);
	const unreadable = [header, source]
		.map(name => name && builder.whyUnreadable(name))
		.find(Boolean);
	if (unreadable) return fail({sentence: unreadable});
	builder.write(CALLS_FILE, CALLS);
	builder.write(MAIN_FILE, MAIN);

	const build = async (flags: readonly string[]): Promise<Built> => {
		const object = await builder.compile(
			MAIN_FILE,
			[...FLAGS, ...flags, ...includeFlags(files)],
			label,
		);
		return object.ok ? builder.link([object.value, ...OBJECTS], label, flags) : object;
	};

	const explain = async (failure: CaseFailure): Promise<CaseFailure> => {
		const error = failure.listing?.[0];
		// An error shows in our file if the class is another one, but also if a brace is left open.
		if (error?.startsWith(`${OWN}/`)) {
			const alone = await builder.compile(
				files.at(-1)!,
				[...RENAME_MAIN, ...includeFlags(files.slice(0, -1))],
				label,
			);
			if (!alone.ok) return alone.reason;
			return {
				sentence: 'the class is not declared as the assignment asks',
				notes: [error.replace(/^.*?error: /, '')],
				advice: 'Name the class NQueens, and give it the constructor NQueens(int n).',
			};
		}
		return header
			? failure
			: {...failure, sentence: `no .h file was handed in, and ${failure.sentence}`};
	};

	const building = build(SANITIZE);
	const program = await build([]);
	if (!program.ok) return building.then(async () => fail(await explain(program.reason)));
	const {failures, remarks, sanitize} = await judgeQueensClass(builder.createRun(program.value));

	let sanitized = await building;
	// It started before the builder knew that a standard header was missing.
	if (!sanitized.ok && builder.remarks.length > 0) sanitized = await build(SANITIZE);
	if (sanitized.ok) await sanitize(builder.createSanitizedRun(sanitized.value));
	// A header may hold the whole class. But if nothing works, the cause is the missing file.
	const lacksSource = !source && [...failures.values()].every(Boolean);
	return lacksSource
		? fail({...missingFile, sentence: 'no .cpp file was handed in'})
		: {failures, remarks};
}
