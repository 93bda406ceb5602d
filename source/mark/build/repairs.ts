/** Code that compiles in a student's own editor may not compile here. Each repair supplies what it lacks. */
import CONIO from './cpp/editors/conio.h?raw';
import SECURE_CALLS from './cpp/editors/secure-calls.h?raw';
import VISUAL_STUDIO from './cpp/editors/visual-studio.h?raw';
import VOID_MAIN from './cpp/editors/void-main.h?raw';
import WINDOWS from './cpp/editors/windows.h?raw';
import STANDARD_HEADERS from './cpp/standard-headers.h?raw';
import {OWN} from './workspace.ts';

/** A header of ours, and the flags that make the compiler use it. */
export interface Repair {
	readonly file: string;
	readonly text: string;
	readonly flags: readonly string[];
	/** The remark on the student's file that has this name. */
	readonly describe: (label: string) => string;
}

function includeFirst(name: string, text: string, remark: string): Repair {
	const file = `${OWN}/${name}`;
	return {file, text, flags: ['-include', file], describe: label => `${label} ${remark}`};
}

const STAND_INS = new Map([
	['conio.h', CONIO],
	['windows.h', WINDOWS],
	['bits/stdc++.h', STANDARD_HEADERS],
	...['stdafx.h', 'pch.h', 'tchar.h', 'targetver.h', 'sdkddkver.h'].map(
		name => [name, VISUAL_STUDIO] as const,
	),
]);

/** g++'s words, and then clang's. */
const MISSING_HEADER = /fatal error: (?:(\S+): No such file|'(\S+)' file not found)/;

function standInForHeader(errors: string): Repair | undefined {
	const [, gnu, clang] = MISSING_HEADER.exec(errors) ?? [];
	const name = gnu ?? clang ?? '';
	const text = STAND_INS.get(name.toLowerCase());
	if (!text) return undefined;
	// Each has a folder of its own, so that every file that needs it gets the remark.
	const folder = `${OWN}/for-${name.replace(/\W/g, '-')}`;
	const describe = (label: string) =>
		text === VISUAL_STUDIO
			? 'The code needs headers that Visual Studio makes, such as stdafx.h or pch.h, so it was marked with stand-ins.'
			: `${label} needs ${name}, which is not standard C++, so it was marked with a stand-in.`;
	return {file: `${folder}/${name}`, text, flags: ['-idirafter', folder], describe};
}

/** The repair that the compiler's errors call for, if there is one. */
export function findRepair(errors: string): Repair | undefined {
	const microsoft = /error: .*'((?:scanf|s?printf|strcpy|strcat)_s)'/.exec(errors)?.[1];
	if (microsoft) {
		const remark = `uses ${microsoft}, which is not standard C++, so it was marked with a stand-in.`;
		return includeFirst('secure-calls.h', SECURE_CALLS, remark);
	}
	if (/error: '(::)?main' must return 'int'/.test(errors)) {
		const remark = 'has "void main", which is not standard C++. Write "int main".';
		return includeFirst('void-main.h', VOID_MAIN, remark);
	}
	return standInForHeader(errors);
}

/** This is tried last, whatever the error. */
export const addStandardHeaders = (error: string): Repair =>
	includeFirst(
		'standard-headers.h',
		STANDARD_HEADERS,
		`lacks a standard #include, so it was marked with one added. Without it: ${error}`,
	);
