/** Marks what one student of a class handed in. */
import {failAll, scoreCases, type MarkedStudent, type MarkedSubmission} from '../results.ts';
import {selectSourceCases, type SourceSetup} from '../source.ts';
import {isFile, isIgnored, readSubmission, type Submission} from '../submission.ts';
import {ARCHIVE, type Student} from './students.ts';

const addStudent = ({name, id, remarks}: Student, marked: MarkedSubmission): MarkedStudent => ({
	form: 'source',
	student: {name, id},
	command: [name],
	results: marked.results,
	remarks: [...remarks, ...marked.remarks],
});

export const listFiles = ({uploads}: Student): Submission =>
	uploads.flatMap(({name, path, isFolder}) => {
		const bytes = Buffer.from(path);
		if (isFolder) return readSubmission(bytes);
		return isFile(bytes) && !isIgnored(name) ? [{name, path: bytes}] : [];
	});

export async function markStudent(
	student: Student,
	mark: (submission: Submission) => Promise<MarkedSubmission>,
): Promise<MarkedStudent> {
	const files = listFiles(student);
	const {results, remarks} = await mark(files);
	const archive = files.find(({name}) => ARCHIVE.test(name));
	const advice =
		archive && results.every(({failure}) => failure)
			? [`${archive.name} was not opened: unpack it into a folder beside it, and mark again.`]
			: [];
	return addStudent(student, {results, remarks: [...advice, ...remarks]});
}

/** The row of a student whose marking broke off. */
export function giveNoMarks(student: Student, setup: SourceSetup, error: Error): MarkedStudent {
	const cases = selectSourceCases(setup);
	const failure = {sentence: 'the marking broke off', advice: 'Ask your teacher to look at it.'};
	return addStudent(student, {
		results: scoreCases(cases, failAll(Object.keys(cases), failure)),
		remarks: [`Mark this submission by hand. The cause was: ${error.message}`],
	});
}
