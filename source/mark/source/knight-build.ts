/** Builds each of the knight's two parts, with C++ of ours in place of the other part. */
import {accept, refuse, type Result} from '../../engine/result.ts';
import {awaitBuilds, type Builder, type Built} from '../build/builder.ts';
import DRIVER from '../build/cpp/knight-driver.cpp?raw';
import STAND_IN from '../build/cpp/knight-stand-in.cpp?raw';
import HEADER from '../build/cpp/KnightsPath.h?raw';
import {SourceFiles, toKey} from '../build/sources.ts';
import type {OwnCode} from '../build/toolchain.ts';
import {OWN} from '../build/workspace.ts';
import {MAX_MARKED_SIZE} from '../inputs/knight-games.ts';
import type {CaseFailure} from '../results.ts';
import type {Submission} from '../submission.ts';
import type {Unit, Version} from './versions.ts';

export const HEADER_FILE = 'KnightsPath.h';
export const PART_FILES = {class: 'KnightsPath.cpp', client: 'walk.cpp'} as const;
export type Part = keyof typeof PART_FILES;

/** Every case can be tested from this size up. */
const SMALLEST_OWN_SIZE = 3;

const sizeFlag = (size: number) => `-DBOARD_SIZE=${size}`;

export const listKnightCode = (sizes: readonly number[]): OwnCode => ({
	sources: sizes.flatMap(size => [
		{name: `driver-${size}`, text: DRIVER, flags: [sizeFlag(size), '-fno-access-control']},
		{name: `stand-in-${size}`, text: STAND_IN, flags: [sizeFlag(size)]},
	]),
	headers: {[HEADER_FILE]: HEADER},
});

/** Our header replaces the student's. */
export function layOutKnight(submission: Submission): SourceFiles {
	const own = submission.files.filter(({name}) => toKey(name) !== toKey(HEADER_FILE));
	const files = new SourceFiles([{name: HEADER_FILE, text: HEADER}, ...own]);
	// Apple's linker cannot put our class in place of one that the client includes.
	if (process.platform === 'darwin') files.redirect(PART_FILES.class, HEADER_FILE);
	return files;
}

/** A client that includes the class's source loses nothing by an error in it, if the header will do. */
export async function compileKnightUnit(
	builder: Builder,
	name: string,
	size: number,
): Promise<Result<Unit, CaseFailure>> {
	const compile = () => builder.compileFirst(name, [sizeFlag(size)]);
	let built = await compile();
	if (!built.ok && builder.files.mentions(name, PART_FILES.class)) {
		const second = await builder.tryIncluding(name, PART_FILES.class, HEADER_FILE, compile);
		if (second.ok) built = second;
	}
	return built.ok ? accept({name, ...(await builder.listSymbols(built.value))}) : built;
}

const isMember = (symbol: string) => symbol.startsWith('KnightsPath::');
export const definesClass = ({defines}: Unit): boolean => [...defines].some(isMember);
export const usesClass = (unit: Unit): boolean =>
	definesClass(unit) || [...unit.needs].some(isMember);

/** The file that declares KnightsPath for itself, in place of including our header, if one does. */
export const findOwnClass = ({files}: Builder, version: Version): Unit | undefined =>
	version.find(unit => usesClass(unit) && !files.includes(unit.name, HEADER_FILE));

/** Compiles C++ of ours after one of the student's files, with access to the private members. */
function compileAfter(
	builder: Builder,
	{name}: Unit,
	file: string,
	text: string,
	flags: readonly string[],
) {
	builder.workspace.write(`${OWN}/${file}`, `#undef main\n#undef N\n${text}`);
	const own = ['-w', '-fno-access-control', ...builder.renameMain(name), '-include', `./${name}`];
	return builder.compile(`${OWN}/${file}`, [...flags, ...own], name);
}

const describeOwnClass = ({name}: Unit, fault: string): CaseFailure => ({
	sentence: `${name} declares its own class KnightsPath, ${fault}`,
	advice: `Write #include "${HEADER_FILE}" in place of your own declaration.`,
});

const OTHER_MEMBERS = `whose members are not those of the given ${HEADER_FILE}`;

/** The compiler puts the size into the name of a symbol. */
const SIZE_PROBE = `template <int> void queensKnightSize();
void queensKnightProbe() { queensKnightSize<sizeof(KnightsPath::board) / sizeof(KnightsPath::board[0])>(); }
`;

/** The N of a class that the student declared. */
export async function findOwnSize(
	builder: Builder,
	unit: Unit,
	firstSize: number,
): Promise<Result<number, CaseFailure>> {
	const probe = await compileAfter(builder, unit, 'size.cpp', SIZE_PROBE, [sizeFlag(firstSize)]);
	if (!probe.ok) return refuse(describeOwnClass(unit, OTHER_MEMBERS));
	const {needs} = await builder.listSymbols(probe.value);
	const size = Number(/queensKnightSize<(\d+)>/.exec([...needs].join())?.[1]);
	if (size >= SMALLEST_OWN_SIZE && size <= MAX_MARKED_SIZE) return accept(size);
	const sizes = `${SMALLEST_OWN_SIZE} to ${MAX_MARKED_SIZE}`;
	return refuse(describeOwnClass(unit, `whose board is not an array with ${sizes} rows`));
}

/** The driver for a class that the student declared. Its namespace keeps its names apart from the student's. */
function formatOwnDriver(): string {
	const INCLUDE = /^#include.*/gm;
	const includes = DRIVER.match(INCLUDE)!.filter(line => !line.includes(HEADER_FILE));
	return `${includes.join('\n')}
namespace queens_knight_driver {${DRIVER.replace(INCLUDE, '')}}
int main(int count, char **words) { return queens_knight_driver::main(count, words); }
`;
}

export interface KnightBuild {
	readonly part: Part;
	readonly version: Version;
	/** The value of BOARD_SIZE. */
	readonly size: number;
	/** The N of the student's own class, which BOARD_SIZE need not change. */
	readonly ownSize: number | undefined;
}

/** `flags` are for both compiling and linking. */
export async function buildKnight(
	builder: Builder,
	{part, version, size, ownSize}: KnightBuild,
	flags: readonly string[] = [],
): Promise<Built> {
	const withDriver = part === 'class' ? findOwnClass(builder, version) : undefined;
	const compile = async (unit: Unit): Promise<Built> => {
		const all = [sizeFlag(size), ...flags];
		if (unit !== withDriver) {
			const hasSpareMain = unit.owns.has('main') && (part === 'class' || unit !== version[0]);
			return builder.compile(
				unit.name,
				hasSpareMain ? [...all, ...builder.renameMain(unit.name)] : all,
			);
		}
		const built = await compileAfter(builder, unit, 'driver.cpp', formatOwnDriver(), all);
		return built.ok ? built : refuse(describeOwnClass(unit, OTHER_MEMBERS));
	};
	const compiled = await awaitBuilds(version.map(compile));
	if (!compiled.ok) return compiled;
	const objects = [...compiled.value, `${OWN}/channel.o`];
	const label = version[0].name;
	if (part === 'class') {
		const driver = withDriver ? [] : [`${OWN}/driver-${size}.o`];
		return builder.linkClass('knight', [...objects, ...driver], label, flags);
	}
	const standIn = ownSize
		? await builder.compileOwn('stand-in', STAND_IN, [sizeFlag(ownSize)])
		: `${OWN}/stand-in-${size}.o`;
	// If the client's files define the class too, the linker keeps the first definition, which is ours.
	const keepFirst = version.some(definesClass) ? ['-Wl,--allow-multiple-definition'] : [];
	return builder.link([standIn, ...objects], label, [...flags, ...keepFirst]);
}
