import {accept, refuse, type Result} from '../../engine/result.ts';
import {squareAt, type Square} from '../../engine/square.ts';
import {LineSplitter} from './line-splitter.ts';
import {BoardReader} from './reader.ts';

/** The first board in the text, whether or not it is a solution, or a clause on why there is none. */
export function readBoard(text: string): Result<{size: number; queens: Square[]}, string> {
	const {boards, fault} = new BoardReader().read(new LineSplitter().push(`${text}\n`), true);
	if (boards[0]) {
		const {size, queens} = boards[0];
		return accept({size, queens: Array.from(queens, place => squareAt(place, size))});
	}
	return refuse(fault ? `on line ${fault.line}, ${fault.message}` : 'this text holds no board');
}
