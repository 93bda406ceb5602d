/** Decides which of a student's files are the knight's class and its client, and says what is amiss with them. */
import type {Builder} from '../build/builder.ts';
import {findEssence, keepOnlyCode} from '../build/code.ts';
import {toKey} from '../build/sources.ts';
import {MEMBERS} from '../build/stubs.ts';
import {isSourceFile} from '../files.ts';
import type {CaseFailure} from '../results.ts';
import {describeMissingFile, type Submission} from '../submission.ts';
import {definesClass, HEADER_FILE, PART_FILES, usesClass, type Part} from './knight-build.ts';
import {remarkOnGlobals, remarkOnInput} from './other-rules.ts';
import {listVersions, type Survey, type Unit, type Version} from './versions.ts';

const SIZE_SYMBOL = 'KnightsPath::N';

const isNamedFor = (part: Part, name: string) => toKey(name) === toKey(PART_FILES[part]);

export function remarkOnFiles(
	{files}: Builder,
	part: Part,
	version: Version,
	survey: Survey,
): string[] {
	const [{name}] = version;
	const included = files.mentions(name, PART_FILES.class)
		? PART_FILES.class
		: survey.units.find(unit => definesClass(unit) && files.includes(name, unit.name))?.name;
	return [
		!isNamedFor(part, name) &&
			`${name} was marked as ${PART_FILES[part]}, which is the name that the assignment asks for.`,
		part === 'client' &&
			included &&
			`${name} includes ${included}, so the usual build of both files fails: each function is defined twice. Include ${HEADER_FILE} in its place.`,
		...remarkOnGlobals(files, version),
		...(part === 'class' ? remarkOnInput(version) : []),
	].filter(remark => typeof remark === 'string');
}

/** If no file does the part's job, one that has its name is marked all the same, to show what it lacks. */
export function listPartVersions(builder: Builder, part: Part, {units}: Survey): Version[] {
	const members = MEMBERS.knight.map(({symbol}) => symbol);
	const list = (starts: readonly Unit[]) =>
		listVersions(builder, starts, units, {
			...(part === 'class' ? {wanted: members} : {wanted: [], supplied: [...members, SIZE_SYMBOL]}),
			isRelevant: version => version.some(usesClass),
		});
	const starts = units.filter(unit =>
		part === 'class' ? definesClass(unit) : unit.owns.has('main'),
	);
	// A `main` in the class's own file is usually a test, so it counts only if there is no other.
	const isTest = ({name}: Unit) => part === 'client' && isNamedFor('class', name);
	const usual = list(starts.filter(unit => !isTest(unit)));
	const versions = usual.length > 0 ? usual : list(starts);
	const named = units.find(({name}) => isNamedFor(part, name));
	return versions.length === 0 && named ? [[named]] : versions;
}

/** A file that relies on a changed header compiles for the student, so its errors would be a mystery. */
export function noteOwnHeader(
	{files}: Builder,
	submission: Submission,
	failure: CaseFailure,
): CaseFailure {
	const header = submission.files.find(({name}) => toKey(name) === toKey(HEADER_FILE));
	if (!header || findEssence(header.text) === findEssence(files.readText(HEADER_FILE))) {
		return failure;
	}
	const note = `The given ${HEADER_FILE} was used, not yours. That file may not be changed.`;
	return {...failure, notes: [...(failure.notes ?? []), note]};
}

/** A file that does not compile defines nothing, so only its name or its text can show what it was meant to be. */
export function findBroken({files}: Builder, part: Part, {broken}: Survey) {
	const sign = part === 'class' ? /KnightsPath\s*::\s*\w+\s*\(/ : /\bmain\s*\(/;
	return (
		broken.find(({name}) => isNamedFor(part, name)) ??
		broken.find(({name}) => sign.test(keepOnlyCode(files.readText(name))))
	);
}

export const describeMissingPart = (submission: Submission, part: Part) =>
	describeMissingFile(
		submission,
		`${PART_FILES[part]} was not handed in`,
		name => isSourceFile(name) && isNamedFor(part, name),
	);
