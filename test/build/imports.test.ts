import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import typescript from 'typescript';
import {expect, test} from 'vitest';
import {ROOT} from '../support/terminal.js';

/** Each file of a folder, with the files that it imports or re-exports, even if only for types. */
function importsUnder(folder) {
	const files = readdirSync(folder, {recursive: true}).filter(file => /\.tsx?$/.test(file));
	const importsOf = file =>
		typescript
			.preProcessFile(readFileSync(path.join(folder, file), 'utf8'))
			.importedFiles.filter(({fileName}) => fileName.startsWith('.'))
			// AssemblyScript leaves the extension out.
			.map(({fileName}) => (path.extname(fileName) ? fileName : `${fileName}.ts`))
			.map(name => path.join(path.dirname(file), name));
	return new Map(files.map(file => [file, importsOf(file)]));
}

function cyclesIn(imports) {
	const seen = new Set();
	function visit(file, trail) {
		if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' → ')];
		if (seen.has(file)) return [];
		seen.add(file);
		return (imports.get(file) ?? []).flatMap(next => visit(next, [...trail, file]));
	}
	return [...imports.keys()].flatMap(file => visit(file, []));
}

const imports = importsUnder(path.join(ROOT, 'source'));

test('source/ has no import cycle', () => {
	expect(cyclesIn(imports)).toEqual([]);
});

test('and one through an import of types would be found', () => {
	const square = path.join('engine', 'square.ts');
	expect(
		cyclesIn(
			new Map([
				[square, ['index.ts']],
				['index.ts', imports.get('index.ts')],
			]),
		),
	).toEqual([`${square} → index.ts → ${square}`]);
});
