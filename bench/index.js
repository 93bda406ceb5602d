/** Runs the benchmark's parts, or those that are named, and prints their figures as one table. */
import {availableParallelism, cpus, platform} from 'node:os';

const USUAL_PARTS = [
	'starting',
	'screen',
	'stepping',
	'dealing',
	'saving',
	'commands',
	'reading',
	'marking',
	'recording',
	'tracing',
	'longest',
	'count',
];
const PARTS = [...USUAL_PARTS, 'endurance'];

const named = process.argv.slice(2);
if (named.some(part => !PARTS.includes(part))) {
	console.error(`The parts of the benchmark are ${PARTS.join(', ')}.`);
	process.exit(2);
}

// These slow every start of Node down, which would flatter each ratio to a bare one.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

const rows = [['Measure', 'Result', 'Target', 'Met']];
for (const part of named.length > 0 ? named : USUAL_PARTS) {
	console.error(`Measuring: ${part}`);
	const {default: measure} = await import(`./${part}.js`);
	for await (const {name, value, target = '', met} of measure()) {
		rows.push(
			[name, value, target, met === undefined ? '' : met ? 'yes' : 'NO'].map(text =>
				text.replaceAll('|', '\\|'),
			),
		);
	}
}

const widths = rows[0].map((_, column) => Math.max(...rows.map(row => row[column].length)));
rows.splice(
	1,
	0,
	widths.map(width => '-'.repeat(width)),
);
console.log(
	`\n${cpus()[0].model}, ${availableParallelism()} cores, ${platform()}, Node ${process.versions.node}\n`,
);
for (const row of rows) {
	console.log(`| ${row.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`);
}
