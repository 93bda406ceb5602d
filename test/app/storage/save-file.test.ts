import {mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync} from 'node:fs';
import {mkdir} from 'node:fs/promises';
import path from 'node:path';
import writeAtomically from 'write-file-atomic';
import {expect, onTestFinished, test, vi} from 'vitest';
import {NOTHING_SAVED} from '../../../source/game/state/state.ts';
import {startAutosave} from '../../../source/app/storage/autosave.ts';
import {SaveFile} from '../../../source/app/storage/save-file.ts';
import {openApp} from '../../support/app.ts';
import {folder} from '../../support/play.ts';

vi.mock('write-file-atomic', async original => ({default: vi.fn((await original()).default)}));
vi.mock('node:fs/promises', async original => {
	const actual = await original();
	return {...actual, mkdir: vi.fn(actual.mkdir)};
});

function setUp(content) {
	const home = folder();
	const file = path.join(home, 'save.json');
	if (content !== undefined) writeFileSync(file, content);
	const warnings = [];
	const open = () => new SaveFile(file, warning => warnings.push(warning));
	const read = (name = 'save.json') => readFileSync(path.join(home, name), 'utf8');
	return {home, file, warnings, open, read};
}
const played = moves => openApp().paste(moves).state;

test.each(['', '{"version": 1, "mode": "kni', '[]', '\0\0\0'])(
	'the damaged file %j is set aside, never overwritten',
	async damaged => {
		const {file, warnings, open, read} = setUp(damaged);
		const saves = open();
		expect(saves.load()).toBe(NOTHING_SAVED);
		writeFileSync(file, 'damaged again');
		await saves.save(played('D5'));
		expect([read('save.damaged-1.json'), read('save.damaged-2.json')]).toEqual([
			damaged,
			'damaged again',
		]);
		expect(read()).toContain('D5');
		expect(warnings[0]).toBe('The save file was damaged: it is kept as save.damaged-1.json.');
	},
);

test.each(['before', 'after'])(
	'a file from a newer version, written %s the launch, is left untouched',
	async when => {
		const newer = '{"version": 2, "anything": true}';
		const {home, file, warnings, open, read} = setUp(when === 'before' ? newer : undefined);
		const saves = open();
		saves.load();
		writeFileSync(file, newer);
		await saves.save(played('D5'));
		expect([read(), readdirSync(home)]).toEqual([newer, ['save.json']]);
		expect(warnings).toEqual([expect.stringContaining('newer version')]);
	},
);

test.each([
	['ENOSPC', 'the disk is full'],
	['EROFS', 'the disk is read-only'],
])(
	'%s costs one notice, keeps the old file, and saving resumes when it can',
	async (code, cause) => {
		const {warnings, open, read} = setUp();
		const saves = open();
		await saves.save(played('A0'));
		const before = read();
		const error = Object.assign(new Error(code), {code});
		writeAtomically.mockRejectedValueOnce(error).mockRejectedValueOnce(error);
		await saves.save(played('B0'));
		await saves.save(played('C0'));
		expect([read(), warnings]).toEqual([before, [`Not saving: ${cause}.`]]);
		await saves.save(played('D0'));
		expect(read()).toContain('D0');
	},
);

test.each([
	['ENOSPC', 'the disk is full'],
	['EROFS', 'the disk is read-only'],
])('%s is named even before the first save has made its folder', async (code, cause) => {
	const [file, warn] = [path.join(folder(), 'not', 'yet', 'save.json'), vi.fn()];
	const saves = new SaveFile(file, warn);
	// This is what Node does on such a disk.
	mkdir.mockImplementationOnce(async (_, options) => {
		throw Object.assign(new Error(), {code: options?.recursive ? 'ENOENT' : code});
	});
	await saves.save(played('A0'));
	await Promise.all([saves.save(played('B0')), saves.save(played('B0'))]);
	expect(warn.mock.calls).toEqual([[`Not saving: ${cause}.`]]);
	expect(readFileSync(file, 'utf8')).toContain('B0');
});

test('the lock of a copy that was killed does not stop saving', async () => {
	const {file, open, read, warnings} = setUp();
	mkdirSync(`${file}.lock`);
	utimesSync(`${file}.lock`, 1, 1);
	await open().save(played('D5'));
	expect([read(), warnings]).toEqual([expect.stringContaining('D5'), []]);
});

test("copies that save at once keep all the bests, and each other's puzzle", async () => {
	const {open} = setUp();
	const states = ['A0', 'A1', 'B0', 'B1'].map(start => openApp().press('2').paste(start).state);
	await open().save(openApp({mode: 'queens'}).paste('C2').state);
	await Promise.all(states.map(state => open().save(state)));
	const {knight, queens} = open().load().puzzles;
	expect(Object.keys(knight.bests).sort()).toEqual(['2 A0', '2 A1', '2 B0', '2 B1']);
	expect(queens.history.games.at(-1).moves).toEqual([{row: 2, col: 2}]);
});

test('steady play is saved well within half a second, and moving the cursor is not a change', async () => {
	vi.useFakeTimers();
	onTestFinished(() => vi.useRealTimers());
	const app = openApp({mode: 'queens'});
	const save = vi.fn(async () => {});
	startAutosave(app.store, app.state, save);
	app.press('right down');
	expect(vi.getTimerCount()).toBe(0);
	for (let key = 0; key < 5; key++) {
		app.press('enter');
		await vi.advanceTimersByTimeAsync(50);
	}
	expect(save).toHaveBeenCalledOnce();
});
