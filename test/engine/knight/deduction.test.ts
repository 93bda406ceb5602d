import {expect, test} from 'vitest';
import {createBoard} from '../../../source/engine/board.ts';
import {findFlaw} from '../../../source/engine/knight/deduction.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {allSquares, includesSquare} from '../../../source/engine/square.ts';
import {squares} from '../../support/known.ts';

test.each([
	['a finished walk', 'A0 C1', '', undefined],
	['one last square', 'A0', 'C1 E2', undefined],
	['only a turn back', 'B1 C3', 'A2', 'stuck'],
	['a square with no link', 'A0', 'C1 F5', 'no-way-in F5'],
	['two squares with one link', 'A0', 'C1 E2 D3', 'two-ends E2 D3'],
	['a corner, whose two links turn back', 'E0', 'C1 A0 B2 A4', 'two-ends A4 A0'],
])('the flaw of %s', (_, visited, unvisited, expected) => {
	const open = squares(`${visited} ${unvisited}`);
	const holes = allSquares(6).filter(square => !includesSquare(open, square));
	const flaw = findFlaw({...createBoard(6, holes), path: squares(visited)});
	expect(flaw && `${flaw.kind} ${formatSquares(flaw.squares)}`.trim()).toBe(expected);
});
