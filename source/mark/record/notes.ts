/** Takes apart the output of a recorded run. build/cpp/recorder.cpp has put notes into it. */
import {squareAt, type Square} from '../../engine/square.ts';

// eslint-disable-next-line no-control-regex
const NOTE = /\x1E([-+CSU]) (\d+) ([\da-f]+)\x1F/g;

export interface NotedStep {
	readonly kind: 'place' | 'lift';
	readonly square: Square;
	/** In hexadecimal: where the code began that made the step. */
	readonly address: string;
	/** How many whole lines the student's code had printed by then. */
	readonly linesBefore: number;
}

export interface Notes {
	readonly steps: readonly NotedStep[];
	/** What the student's code printed. */
	readonly printed: string;
	/** Whether the run was ended because it had taken too many steps. */
	readonly isCut: boolean;
	/** The address at which the run was ended because it took no more steps, if it was. */
	readonly stuckAt: string | undefined;
	/** Whether the class has no `chessboard` that can be watched. */
	readonly isUnseen: boolean;
}

export function readNotes(size: number, output: string): Notes {
	const steps: NotedStep[] = [];
	const others = new Map<string, string>();
	let linesBefore = 0;
	let lineEnd = output.indexOf('\n');
	const printed = output.replace(
		NOTE,
		(_, sign: string, cell: string, address: string, at: number) => {
			for (; lineEnd >= 0 && lineEnd < at; lineEnd = output.indexOf('\n', lineEnd + 1)) {
				linesBefore++;
			}
			const square = squareAt(Number(cell), size);
			if (/[A-Z]/.test(sign)) others.set(sign, address);
			else steps.push({kind: sign === '+' ? 'place' : 'lift', square, address, linesBefore});
			return '';
		},
	);
	return {
		steps: others.has('U') ? [] : steps,
		printed,
		isCut: others.has('C'),
		stuckAt: others.get('S'),
		isUnseen: others.has('U'),
	};
}
