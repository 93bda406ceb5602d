import {expect, test, vi} from 'vitest';
import {startAutosave} from '../../../source/screen/storage/autosave.ts';
import {openApp} from '../../support/app.ts';

async function savesAfter(act) {
	const app = openApp();
	const save = vi.fn(async () => true);
	const flush = startAutosave(app.store, app.state, save);
	act(app);
	await flush();
	return save.mock.calls.length;
}

test.each([
	['a move', 'enter'],
	['the level', 'P'],
	['the coach', 'c c'],
	['the game on show', 'tab'],
	['the size', '+'],
])('a change of %s is saved', async (_, keys) => {
	expect(await savesAfter(app => app.press(keys))).toBe(1);
});

test('the cursor, the help and the menu save nothing', async () => {
	expect(await savesAfter(app => app.press('right down ? escape m escape'))).toBe(0);
});
