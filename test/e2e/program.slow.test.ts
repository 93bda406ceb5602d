import {expect, test} from 'vitest';
import {classroom, lacksCompiler} from '../support/marking.ts';
import {start} from '../support/play.ts';
import {FAULTY_SEARCHES, RIGHT_SEARCHES, writeClass} from '../support/searches-in-cpp.ts';

const {cwd} = classroom();

test.skipIf(lacksCompiler)('a student sees the fault, mends it, and records again', async () => {
	writeClass(cwd, FAULTY_SEARCHES[0].search);
	const app = await start(['queens', '--program', cwd]);
	await app.until('C1 was still in that row');
	expect(app.text).toMatch(/▸ \d+ +chessboard\[row\]\[c\] = 1;/);
	writeClass(cwd, RIGHT_SEARCHES.plain);
	await app.press('r', 'Running');
	await app.press('G', 'Your program printed every solution');
});
