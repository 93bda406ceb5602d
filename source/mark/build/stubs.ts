/**
 * The member functions of both assignments. If a student has not defined one, a stub takes its place,
 * so that only the cases that call it fail.
 */
import type {GameName} from '../../engine/games.ts';
import {OWN} from './workspace.ts';

interface Member {
	/** As `nm -C` writes it. */
	readonly symbol: string;
	/** As the assignment writes it. */
	readonly declaration: string;
}

export const CLASS_NAMES = {knight: 'KnightsPath', queens: 'NQueens'} as const;

const listMembers = (game: GameName, declarations: readonly string[]): Member[] =>
	declarations.map(declaration => {
		const signature = declaration.replace(/^\w+ /, '').replace(/(?:const )?int (\**)\w+/g, 'int$1');
		return {symbol: `${CLASS_NAMES[game]}::${signature}`, declaration};
	});

export const MEMBERS: Record<GameName, readonly Member[]> = {
	knight: listMembers('knight', [
		'KnightsPath(int r, int c)',
		'void print() const',
		'int getSteps() const',
		'bool isValid(int r, int c) const',
		'bool hasMoreMoves() const',
		'bool move(int r, int c)',
	]),
	queens: listMembers('queens', [
		'NQueens(int n)',
		'void print_chessboard()',
		'void solve_NQ(int row, int col)',
		'int check_chessboard(int **board, const int n)',
	]),
};

/** C++ that defines these members. No stub returns. */
export function formatStubs(game: GameName, members: readonly Member[]): string {
	const stubs = members.map(({symbol, declaration}) => {
		const type = /^\w+ /.exec(declaration)?.[0] ?? '';
		return `${type}${symbol} { queens_knight::channel::stopForMissing("${declaration}"); }`;
	});
	const declarations = members.map(({declaration}) => `${declaration};`).join(' ');
	const header = `#include "${OWN}/channel.h"`;
	return [header, `struct ${CLASS_NAMES[game]} { ${declarations} };`, ...stubs, ''].join('\n');
}
