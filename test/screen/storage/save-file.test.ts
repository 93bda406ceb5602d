import fs, {mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync} from 'node:fs';
import {mkdir, open as openFile} from 'node:fs/promises';
import {homedir} from 'node:os';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {startAutosave} from '../../../source/screen/storage/autosave.ts';
import {createFileError} from '../../../source/screen/storage/disk.ts';
import {defaultSavePath, SaveFile} from '../../../source/screen/storage/save-file.ts';
import {openApp} from '../../support/app.ts';
import {folder} from '../../support/play.ts';

vi.mock('node:fs/promises', async original => {
	const actual = await original();
	return {...actual, mkdir: vi.fn(actual.mkdir), open: vi.fn(actual.open)};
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

/** Runs `meddle` on the next file that is opened for writing. */
function onNextDraft(meddle) {
	openFile.mockImplementationOnce(async (...args) => {
		const handle = await fs.promises.open(...args);
		await meddle(handle);
		return handle;
	});
}

/** Makes the next renames fail with `code`, and runs `meanwhile` in the pause after the first. */
function failRenames(code, times, meanwhile = () => {}) {
	const rename = vi.spyOn(fs, 'renameSync');
	onTestFinished(() => rename.mockRestore());
	for (let time = 0; time < times; time++) {
		rename.mockImplementationOnce(() => {
			if (time === 0) setImmediate(meanwhile);
			throw Object.assign(createFileError(code), {syscall: 'rename'});
		});
	}
	return rename;
}

function backdate(file, minutes) {
	const date = new Date(Date.now() - minutes * 60_000);
	utimesSync(file, date, date);
}

test
	.runIf(process.platform === 'linux')
	.each([
		['/data', '/data'],
		...['data', './data', '~/data', ''].map(value => [value, `${homedir()}/.local/share`]),
	])('XDG_DATA_HOME=%j counts only if it is absolute', (value, data) => {
	vi.stubEnv('XDG_DATA_HOME', value);
	onTestFinished(() => vi.unstubAllEnvs());
	expect(defaultSavePath()).toBe(`${data}/queens-knight/save.json`);
});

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
		const newer = '{"version": 5, "anything": true}';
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
	['writeFile', 'ENOSPC', 'the disk is full'],
	['sync', 'EDQUOT', 'the disk quota is used up'],
	['sync', 'EIO', 'the save file cannot be used (EIO)'],
])(
	'a %s that ends in %s costs one notice, keeps the old file, and saving resumes when it can',
	async (step, code, cause) => {
		const {home, warnings, open, read} = setUp();
		const saves = open();
		await saves.save(played('A0'));
		const before = read();
		for (const move of ['B0', 'C0']) {
			onNextDraft(handle => vi.spyOn(handle, step).mockRejectedValue(createFileError(code)));
			expect(await saves.save(played(move))).toBe(false);
		}
		expect([read(), readdirSync(home)]).toEqual([before, ['save.json']]);
		expect([warnings, saves.warnings]).toEqual([[`Not saving: ${cause}.`], warnings]);
		expect(await saves.save(played('D0'))).toBe(true);
		expect([read(), saves.warnings]).toEqual([expect.stringContaining('D0'), []]);
	},
);

test.each([
	['EACCES', 'permission to use the save file is denied'],
	['EROFS', 'the disk is read-only'],
])('a folder that answers %s is asked only once', async (code, cause) => {
	const {open, warnings} = setUp();
	const refuse = vi.fn().mockRejectedValue(createFileError(code));
	for (const call of [mkdir, openFile]) {
		call.mockImplementation(refuse);
		onTestFinished(() => call.mockReset());
	}
	await open().save(played('A0'));
	expect([refuse.mock.calls.length, warnings]).toEqual([1, [`Not saving: ${cause}.`]]);
});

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

test.each([
	['long ago', -1e9],
	['just now', 0],
	['in the future', 1e9],
])('a lock left %s by a killed copy does not stop saving', async (_, offset) => {
	const {home, file, open, read, warnings} = setUp();
	const date = new Date(Date.now() + offset);
	mkdirSync(`${file}.lock`);
	utimesSync(`${file}.lock`, date, date);
	await open().save(played('D5'));
	expect([read(), warnings]).toEqual([expect.stringContaining('D5'), []]);
	expect(readdirSync(home)).toEqual(['save.json']);
});

test('a lock that stays fresh is respected', async () => {
	const {home, file, open, warnings} = setUp();
	mkdirSync(`${file}.lock`);
	const now = vi.spyOn(Date, 'now').mockReturnValue(fs.statSync(`${file}.lock`).mtimeMs);
	onTestFinished(() => now.mockRestore());
	await open().save(played('D5'));
	expect(warnings).toEqual(['Not saving: another copy is holding the save file.']);
	expect(readdirSync(home)).toEqual(['save.json.lock']);
});

describe('a rename', () => {
	test.each(['EPERM', 'EACCES', 'EBUSY'])('that ends in %s for a moment is retried', async code => {
		const {home, open, read, warnings} = setUp();
		failRenames(code, 3);
		expect(await open().save(played('D5'))).toBe(true);
		expect([read(), warnings]).toEqual([expect.stringContaining('D5'), []]);
		expect(readdirSync(home)).toEqual(['save.json']);
	});

	test('of a damaged file is retried too', async () => {
		const {open, read} = setUp('damaged');
		failRenames('EBUSY', 2);
		expect(await open().save(played('D5'))).toBe(true);
		expect(read('save.damaged-1.json')).toBe('damaged');
	});

	test.each([
		['EBUSY', 7, 'another program is holding the save file'],
		['EIO', 1, 'the save file cannot be used (EIO)'],
	])('that always ends in %s is given up at try %i', async (code, tries, cause) => {
		const {home, open, read, warnings} = setUp();
		await open().save(played('A0'));
		const [before, rename] = [read(), failRenames(code, 100)];
		expect(await open().save(played('D5'))).toBe(false);
		expect([rename.mock.calls.length, warnings]).toEqual([tries, [`Not saving: ${cause}.`]]);
		expect([read(), readdirSync(home)]).toEqual([before, ['save.json']]);
	});

	test('that is retried keeps what another copy saved in the pause', async () => {
		const [ours, theirs] = [setUp(), setUp()];
		await theirs.open().save(openApp({game: 'queens'}).paste('C2').state);
		failRenames('EBUSY', 1, () => writeFileSync(ours.file, theirs.read()));
		await ours.open().save(played('D5'));
		expect(ours.read()).toMatch(/D5[^]*C2/);
	});
});

test('a save removes the old drafts of killed copies, and nothing else', async () => {
	const {home, open, warnings} = setUp();
	const draft = () => `save.json.${crypto.randomUUID()}`;
	const backups = ['save.damaged-1.json', 'save.json.bak', 'save.json.1', 'save.json.20261225'];
	const others = [...backups, `my-${draft()}`, `${draft()}.bak`];
	const [inFlight, aFolder] = [draft(), draft()];
	for (const name of [draft(), draft(), inFlight, aFolder, ...others]) {
		if (name === aFolder) mkdirSync(path.join(home, name));
		else writeFileSync(path.join(home, name), '');
		backdate(path.join(home, name), name === inFlight ? 9 : 11);
	}
	await open().save(played('D5'));
	expect(readdirSync(home).sort()).toEqual(['save.json', inFlight, aFolder, ...others].sort());
	expect(warnings).toEqual([]);
});

test('a copy whose draft was removed while it was stopped writes another', async () => {
	const {home, open, read, warnings} = setUp();
	onNextDraft(() => fs.rmSync(path.join(home, readdirSync(home)[0])));
	await open().save(played('D5'));
	expect([read(), warnings]).toEqual([expect.stringContaining('D5'), []]);
});

test('what another copy saves in the middle of a save is kept', async () => {
	const {open, read} = setUp();
	onNextDraft(() => open().save(openApp({game: 'queens'}).paste('C2').state));
	await open().save(played('D5'));
	expect(read()).toMatch(/D5[^]*C2/);
});

describe.skipIf(process.platform === 'win32')('on Unix', () => {
	test.each([
		['the file', {'save.json': 'real.json'}, 'real.json'],
		['a link', {'save.json': 'next', next: 'new/real.json'}, 'new/real.json'],
		['a folder', {'save.json': 'link/real.json', link: 'new'}, 'new/real.json'],
	])('a dangling link to %s is written through', async (_, links, target) => {
		const {home, open, read} = setUp();
		for (const [name, to] of Object.entries(links)) fs.symlinkSync(to, path.join(home, name));
		for (const move of ['D5', 'C3']) {
			await open().save(played(move));
			expect(read(target)).toContain(move);
		}
		for (const name in links) expect(fs.readlinkSync(path.join(home, name))).toBe(links[name]);
	});

	test('a link outlives the damage of its file', async () => {
		const {home, file, open, read} = setUp();
		writeFileSync(path.join(home, 'real.json'), 'damaged');
		fs.symlinkSync('real.json', file);
		await open().save(played('D5'));
		expect([read('real.damaged-1.json'), fs.readlinkSync(file)]).toEqual(['damaged', 'real.json']);
		expect(read()).toContain('D5');
	});

	test('a private file stays private', async () => {
		const {file, open} = setUp();
		await open().save(played('D5'));
		fs.chmodSync(file, 0o600);
		await open().save(played('C3'));
		expect(fs.statSync(file).mode & 0o777).toBe(0o600);
	});
});

test("copies that save at once keep all the bests, and each other's puzzle", async () => {
	const {open} = setUp();
	const states = ['A0', 'A1', 'B0', 'B1'].map(start => openApp().press('2').paste(start).state);
	await open().save(openApp({game: 'queens'}).paste('C2').state);
	await Promise.all(states.map(state => open().save(state)));
	const {knight, queens} = open().load().games;
	expect(Object.keys(knight.bests).sort()).toEqual(['2 A0', '2 A1', '2 B0', '2 B1']);
	expect(queens.history.positions.at(-1).moves).toEqual([{row: 2, col: 2}]);
});

test('steady play is saved well within half a second, and moving the cursor is not a change', async () => {
	vi.useFakeTimers();
	onTestFinished(() => vi.useRealTimers());
	const app = openApp({game: 'queens'});
	const save = vi.fn(async () => true);
	startAutosave(app.store, app.state, save);
	app.press('right down');
	expect(vi.getTimerCount()).toBe(0);
	for (let key = 0; key < 5; key++) {
		app.press('enter');
		await vi.advanceTimersByTimeAsync(50);
	}
	expect(save).toHaveBeenCalledOnce();
});

test('a save that failed is tried again on leaving, but not at every key', async () => {
	vi.useFakeTimers();
	onTestFinished(() => vi.useRealTimers());
	const app = openApp({game: 'queens'});
	const save = vi.fn(async () => true).mockResolvedValueOnce(false);
	const flush = startAutosave(app.store, app.state, save);
	for (const key of ['enter', 'right']) {
		app.press(key);
		await vi.runAllTimersAsync();
	}
	expect(save).toHaveBeenCalledOnce();
	await flush();
	await flush();
	expect(save).toHaveBeenCalledTimes(2);
});
