/** Plays the built program in a pseudo-terminal, and writes the pictures in docs/media/. */
import {mkdir, writeFile} from 'node:fs/promises';
import {setTimeout as delay} from 'node:timers/promises';
import {KEYS, TerminalSession} from '../test/support/terminal.js';
import {CELL, drawRows, svgDocument} from './svg.js';

const COLOURS = {text: '#d3d9e4', backdrop: '#161a22'};
const repeat = (count, ...steps) => Array(count).fill(steps).flat();

/** Each step is the keys to press, and how many seconds their frame is shown for. */
const TOUR = [
	['', 2.5],
	['g', 0.5],
	...repeat(19, [KEYS.down, 0.4]),
	['', 1.2],
	...repeat(5, [KEYS.up, 0.3]),
	// Your turn: two right answers, a wrong one with its reason, and the backtrack.
	['gy', 1.6],
	['\r', 0.8],
	[KEYS.down + KEYS.right, 0.5],
	['\r', 2],
	[KEYS.right, 0.5],
	['\r', 1.4],
	['\r', 1.6],
	['y8', 0],
	['gn', 2.8],
	['G', 0],
	['V', 2.8],
	[KEYS.escape, 0],
	['\t8\r', 0],
	['bb', 0],
	['G\r', 3],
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

const PICTURES = {
	tour: [['queens', '-n', '4', '--step', '139'], {columns: 120, rows: 30}, TOUR],
	knight: [['knight', '--moves', 'D5 C3 A2 B0 D1'], {}, [['ll', 1]]],
	queens: [['queens', '--step', '1858'], {columns: 150, rows: 46}, [['', 1]]],
};

await mkdir('docs/media', {recursive: true});
for (const [name, scene] of Object.entries(PICTURES)) {
	await writeFile(`docs/media/${name}.svg`, animation(await film(...scene)));
}
