import {expect, test} from 'vitest';
import {reviewRecording} from '../../../source/engine/recording/review.ts';
import {leadWithFinding} from '../../../source/mark/record/explain.ts';
import {recordSolver} from '../../support/recordings.ts';

function explain(faults) {
	const recording = {...recordSolver(4, faults), source: {name: 'NQueens.cpp', lines: []}};
	return leadWithFinding({sentence: 'it is wrong'}, reviewRecording(recording));
}

test.each([
	[{blind: [0], refuses: (row, col) => row === 1 && col === 0}, 'A * marks a line of attack.'],
	[{skipped: 3}, 'A ? marks the square that got no queen.'],
	[{testsAfter: true, refuses: () => true}, 'A ? marks the queen that was lifted.'],
	[{lastDepth: 3}, expect.stringContaining('Check the base case')],
])('under the board of %j, any sign is explained', (faults, line) => {
	expect(explain(faults).notes[5]).toEqual(line);
});

test('the word "lift" is explained only where it is used', () => {
	expect(explain({noLift: true}).advice).toContain('To lift a queen');
	expect(explain({blind: [0]}).advice).not.toContain('lift');
});
