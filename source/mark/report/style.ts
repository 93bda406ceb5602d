/** How a report looks, and how a program's own text is made safe to show in it. */

export type Shell = 'posix' | 'powershell';

export interface ReportStyle {
	readonly columns: number;
	/** The shell that the reader will paste a command into. */
	readonly shell: Shell;
	readonly ticks: readonly [passed: string, failed: string];
	readonly paint: (look: 'green' | 'red' | 'bold' | 'dim' | 'inverse', text: string) => string;
}

/** The ticks for a screen reader, and for a terminal that has no symbols. */
export const WORDS: ReportStyle['ticks'] = ['passed', 'failed'];

export const PLAIN: ReportStyle = {
	columns: Infinity,
	shell: 'posix',
	ticks: ['✓', '✗'],
	paint: (_, text) => text,
};

/** The characters that a terminal would act on, rather than show. */
export const CONTROLS = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

export const escapeControls = (text: string): string =>
	text.replace(CONTROLS, character =>
		character === '\t' ? '\\t' : Buffer.from(character).toString('hex').replace(/../g, '\\x$&'),
	);
