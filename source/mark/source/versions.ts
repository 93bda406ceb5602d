/**
 * Chooses a student's files by what they define. Each source file is compiled alone, and its symbols
 * say what it defines and what it needs. A version is a file that does the job, with the helper files
 * that it needs. If there are several versions, each is marked, and the best counts.
 */
import {joinWithAnd} from '../../describe/words.ts';
import type {GameName} from '../../engine/games.ts';
import type {Result} from '../../engine/result.ts';
import type {Builder} from '../build/builder.ts';
import {keepOnlyCode} from '../build/code.ts';
import {toKey} from '../build/sources.ts';
import {CLASS_NAMES} from '../build/stubs.ts';
import type {Symbols} from '../build/symbols.ts';
import type {CaseTable} from '../cases.ts';
import {scoreCases, totalScore, type CaseFailure, type Judgement} from '../results.ts';

export const MOST_VERSIONS = 4;
const MOST_COMPILED = 20;

/** A file that compiles. */
export interface Unit extends Symbols {
	readonly name: string;
}

export interface BrokenFile {
	readonly name: string;
	readonly failure: CaseFailure;
}

export interface Survey<Found extends Unit = Unit> {
	readonly units: readonly Found[];
	readonly broken: readonly BrokenFile[];
	readonly remarks: readonly string[];
}

/** The file that does the job comes first. */
export type Version<Found extends Unit = Unit> = readonly [Found, ...Found[]];

export interface SourceJudgement extends Judgement {
	/** The student's files that were marked. */
	readonly files: readonly string[];
}

const OLD_COPY = /\b(old|backup|bak|copy)|副本/i;

/** Only so many files are tried, so the likeliest come first. Of `v1` and `v2`, that is the second. */
function rankFiles({files}: Builder, names: readonly string[], className: string): string[] {
	const rank = (name: string) => {
		const code = keepOnlyCode(files.readText(name));
		const signs = [
			code.includes(className),
			!OLD_COPY.test(name),
			[`${className.toLowerCase()}.cpp`, 'walk.cpp'].includes(toKey(name)),
			code.includes(`${className}::`),
		];
		return (
			signs.map(Number).join('') +
			name.replace(/\.\w+$/, '').replace(/\d+/g, digits => digits.padStart(9, '0'))
		);
	};
	const ranks = new Map(names.map(name => [name, rank(name)]));
	return names.toSorted(
		(a, b) => Number(ranks.get(a)! < ranks.get(b)!) - Number(ranks.get(a)! > ranks.get(b)!),
	);
}

export async function surveyFiles<Found extends Unit>(
	builder: Builder,
	game: GameName,
	anyNames: readonly string[],
	compile: (name: string) => Promise<Result<Found, CaseFailure>>,
): Promise<Survey<Found>> {
	const {files} = builder;
	const names = rankFiles(builder, anyNames, CLASS_NAMES[game]);
	const results = await Promise.all(names.slice(0, MOST_COMPILED).map(compile));
	await builder.heedWarnings();
	const units = results.flatMap(result => (result.ok ? [result.value] : []));
	// A file that is made to be included need not compile alone.
	const used = files.withIncluded(units.map(({name}) => name));
	const cut = `Only ${MOST_COMPILED} of the ${names.length} source files were tried.`;
	return {
		units,
		broken: results.flatMap((result, at) =>
			result.ok || used.includes(names[at]!) ? [] : [{name: names[at]!, failure: result.reason}],
		),
		remarks: names.length > MOST_COMPILED ? [cut] : [],
	};
}

export const describeBroken = ({failure: {sentence, listing}}: BrokenFile): string =>
	`${sentence}, so it was not used${listing?.[0] ? `: ${listing[0]}` : '.'}`;

export interface Linking {
	/** What the version must define, if any file does. Two files that define one of these are rivals. */
	readonly wanted: readonly string[];
	/** What our own C++ defines. */
	readonly supplied?: readonly string[];
	/** Whether a version has anything to do with the assignment. */
	readonly isRelevant?: (version: Version) => boolean;
}

/** Each way to add helper files to a version, until no other file defines anything that it lacks. */
function* addHelpers<Found extends Unit>(
	version: Version<Found>,
	units: readonly Found[],
	linking: Linking,
): Generator<Version<Found>> {
	const {wanted, supplied = []} = linking;
	const has = (symbol: string) => version.some(({defines}) => defines.has(symbol));
	const isRival = ({owns}: Unit) =>
		wanted.some(symbol => owns.has(symbol) && version.some(unit => unit.owns.has(symbol)));
	const others = units.filter(unit => !version.includes(unit) && !isRival(unit));
	for (const symbol of [...wanted, ...version.flatMap(({needs}) => [...needs])]) {
		if (has(symbol) || supplied.includes(symbol)) continue;
		const helpers = others.filter(({owns}) => owns.has(symbol));
		for (const helper of helpers) yield* addHelpers([...version, helper], units, linking);
		if (helpers.length > 0) return;
	}
	yield version;
}

/** The versions that start from these files. It stops once there are too many to mark. */
export function listVersions<Found extends Unit>(
	{files}: Builder,
	starts: readonly Found[],
	units: readonly Found[],
	linking: Linking,
): Array<Version<Found>> {
	const versions = new Map<string, Version<Found>>();
	// A test that includes the real file is no other version of it.
	const includesAnother = ({name}: Unit) =>
		starts.some(other => files.includes(name, other.name) && !files.includes(other.name, name));
	for (const start of starts.filter(start => !includesAnother(start))) {
		for (const version of addHelpers([start], units, linking)) {
			if (linking.isRelevant?.(version) === false) break;
			const key = version
				.map(({name}) => name)
				.sort()
				.join('\0');
			if (!versions.has(key)) versions.set(key, version);
			if (versions.size > MOST_VERSIONS) return [...versions.values()];
		}
	}
	return [...versions.values()];
}

const nameVersion = (version: Version): string => version.map(({name}) => name).join(' with ');

/** Marks each version. Of the best, the first counts. `job` is what they all define, such as `the class`. */
export async function markBest<Found extends Unit>(
	versions: ReadonlyArray<Version<Found>>,
	job: string,
	cases: CaseTable,
	mark: (version: Version<Found>) => Promise<SourceJudgement>,
): Promise<SourceJudgement & {version: Version<Found>}> {
	const all = [];
	for (const version of versions.slice(0, MOST_VERSIONS)) {
		const judgement = await mark(version);
		// The marks are scaled as for the whole table, of which these cases may be a part.
		const passed = Object.keys(cases).map(name => [name, undefined] as const);
		const results = scoreCases(cases, new Map([...passed, ...judgement.failures])).filter(
			({name}) => judgement.failures.has(name),
		);
		const most = results.reduce((sum, {marks}) => sum + marks, 0);
		all.push({...judgement, version, score: totalScore(results), most});
	}
	const best = all.reduce((best, other) => (other.score > best.score ? other : best));
	if (all.length === 1) return best;
	const scores = all.map(
		({version, score, most}) => `${nameVersion(version)} (${score} of ${most})`,
	);
	const more = versions.length > MOST_VERSIONS ? ' There are more, which were not marked.' : '';
	const remark = `Several files define ${job}: ${joinWithAnd(scores)}. The marks are for ${nameVersion(best.version)}.${more}`;
	return {...best, remarks: [remark, ...best.remarks]};
}
