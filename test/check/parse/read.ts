import {LineSplitter} from '../../../source/check/parse/line-splitter.ts';
import {BoardReader} from '../../../source/check/parse/reader.ts';

/** Reads a text that arrives in these chunks. */
export function read(...chunks) {
	const [splitter, reader] = [new LineSplitter(), new BoardReader()];
	const steps = [
		...chunks.map(chunk => () => reader.read(splitter.push(chunk))),
		() => reader.read(splitter.end(), true),
	];
	const found = [];
	for (const step of steps) {
		const {boards, fault} = step();
		found.push(...boards.map(({size, queens}) => ({size, queens: [...queens]})));
		if (fault) return {boards: found, fault: `${fault.line}: ${fault.message}`};
	}
	return {boards: found};
}
