import {accept, refuse, type Result} from '../../engine/result.ts';
import {squareAt, type Square} from '../../engine/square.ts';
import {explainFault} from '../checking.ts';
import {LineSplitter} from '../lines.ts';
import {BoardReader} from './reader.ts';

/** The first board in the text, whether or not it is a solution, or a clause on why there is none. */
export function readBoard(text: string): Result<{size: number; queens: Square[]}, string> {
	const reader = new BoardReader();
	const reading = reader.read(new LineSplitter().push(`${text}\n`));
	const {boards, fault} = reading.boards[0] || reading.fault ? reading : reader.end();
	if (boards[0]) {
		const {size, queens} = boards[0];
		return accept({size, queens: queens.map(place => squareAt(place, size))});
	}
	return refuse(
		fault ? `on line ${fault.line}, ${explainFault(fault)}` : 'this text holds no board',
	);
}
