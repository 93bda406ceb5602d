/** Plays the built program in a pseudo-terminal, and writes the pictures in docs/media/. */
import {cp, mkdir, readFile, rm, writeFile} from 'node:fs/promises';
import {setTimeout as delay} from 'node:timers/promises';
import {KEYS, temporaryFolder, TerminalSession} from '../test/support/terminal.js';
import {CELL, drawRows, svgDocument} from './svg.js';

const COLOURS = {text: '#d3d9e4', backdrop: '#161a22'};
const repeat = (count, ...steps) => Array(count).fill(steps).flat();

const {up, down, left, right, enter} = KEYS;

/** The arrows that move the cursor by so many columns and rows, and then Enter. */
const play = (columns, rows, seconds = 0.7) => [
	[
		(columns < 0 ? left : right).repeat(Math.abs(columns)) +
			(rows < 0 ? up : down).repeat(Math.abs(rows)),
		0.45,
	],
	[enter, seconds],
];

/** Each step is the keys to press, and how many seconds their frame is shown for. */
const TOUR = [
	// A walk is played with the arrows.
	['', 1.5],
	...[
		[2, 1],
		[2, 1],
		[1, 2],
		[-2, 1],
		[-2, -1],
		[-1, -2],
	].flatMap(leap => play(...leap)),
	['', 1],
	// The other game, on a smaller board.
	['\t', 1],
	...repeat(4, ['-', 0.4]),
	...play(0, 0),
	...play(2, 1, 2.2),
	// The solver gets stuck in the same place, backtracks, and finds both solutions.
	['rs g', 1.5],
	...repeat(2, [down, 0.7]),
	[down, 2.2],
	...repeat(10, [down, 0.5]),
	['', 1.5],
	['G', 2.5],
	// What pruning and ordering earn on 8 queens.
	['8 gnVV', 3.5],
];

async function film(args, size, steps) {
	const app = new TerminalSession(args, size);
	await app.until('? help');
	const frames = [];
	for (const [keys, seconds] of steps) {
		app.send(keys);
		await delay(200);
		await app.until(text => !/…|Running to|Goal: \d+\+|Right!(?!.*Your turn)/.test(text));
		if (seconds > 0) frames.push({rows: drawRows(app.emulator, COLOURS), seconds});
	}
	await app.close();
	return {frames, emulator: app.emulator};
}

/** The frames lie side by side, and CSS slides them past a window. A row that recurs is drawn once. */
function animation({frames, emulator}) {
	const [width, height] = [emulator.cols * CELL.width, emulator.rows * CELL.height];
	const rows = [...new Set(frames.flatMap(frame => frame.rows))];
	const total = frames.reduce((sum, {seconds}) => sum + seconds, 0);
	let elapsed = 0;
	const keyframes = frames.map(({seconds}, index) => {
		const start = (100 * elapsed) / total;
		elapsed += seconds;
		return `${start.toFixed(2)}%{transform:translateX(${-index * width}px)}`;
	});
	const reel = frames.map((frame, index) => {
		const uses = frame.rows.map(
			(row, y) => row && `<use href="#r${rows.indexOf(row)}" y="${y * CELL.height}"/>`,
		);
		return `<g transform="translate(${index * width})">${uses.join('')}</g>`;
	});
	const style = `@keyframes play{${keyframes.join('')}}#reel{animation:play ${total.toFixed(2)}s step-end infinite}`;
	return svgDocument(
		emulator,
		COLOURS,
		[
			frames.length > 1 ? `<style>${style}</style>` : '',
			`<defs>${rows.map((row, id) => `<g id="r${id}">${row}</g>`).join('\n')}</defs>`,
			`<svg width="${width}" height="${height}"><g id="reel">${reel.join('\n')}</g></svg>`,
		].join('\n'),
	);
}

/** A student's class whose loop starts from the previous queen's column. */
async function writeFaultyClass() {
	const folder = temporaryFolder();
	await cp('test/fixtures/marking/queens/plain', folder, {recursive: true});
	const file = `${folder}/NQueens.cpp`;
	const text = (await readFile(file, 'utf8'))
		.replace('solve_NQ(int row, int)', 'solve_NQ(int row, int first)')
		.replace(/(?<=solve_NQ[^]*int col = )0/, 'first')
		.replace('row + 1, 0', 'row + 1, col');
	await writeFile(file, text);
	return folder;
}

const faultyClass = await writeFaultyClass();

const PICTURES = {
	program: [['queens', '--program', faultyClass], {columns: 120, rows: 40}, [['', 1]]],
	tour: [['knight', '--moves', 'A0'], {columns: 100, rows: 30}, TOUR],
	knight: [['knight', '--moves', 'D5 C3 A2 B0 D1'], {}, [['ll', 1]]],
	queens: [['queens', '--step', '1858'], {columns: 150, rows: 46}, [['', 1]]],
};

await mkdir('docs/media', {recursive: true});
for (const [name, scene] of Object.entries(PICTURES)) {
	await writeFile(`docs/media/${name}.svg`, animation(await film(...scene)));
}
await rm(faultyClass, {recursive: true});
