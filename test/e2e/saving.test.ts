import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test, vi} from 'vitest';
import {REFERENCE_WALK} from '../support/known.ts';
import {folder, start} from '../support/play.ts';
import {CLI} from '../support/terminal.js';

const filesIn = home => readdirSync(home, {recursive: true}).map(name => path.join(home, name));
const saveIn = home => filesIn(home).find(name => name.endsWith('save.json'));

async function playAndQuit(args, home, keys) {
	const app = await start(args, {home});
	app.send(`${keys}q`);
	await app.exited;
}

test('the next launch resumes both games, their history and the settings', async () => {
	const home = folder();
	await playAndQuit(['knight', '--theme', 'light'], home, ':D5 C3\r\t5\rPP');
	const app = await start([], {home});
	expect(app.text).toContain('▸ Play queens');
	await app.press('kkkk\r', /hard[^]*light/);
	await app.press('m', 'put A0');
	await app.press('m', '▸ Play queens');
	await app.press('\r', 'put A0');
	await app.press('\t', 'Squares: 2');
	await app.press('u', 'Squares: 1');
});

test('flags start a fresh position, and undo brings the saved one back', async () => {
	const home = folder();
	await playAndQuit(['knight'], home, ':D5 C3\r');
	const app = await start(['knight', '--size', '8'], {home});
	expect(app.text).toContain('Squares: 0 ');
	await app.press('u', 'Squares: 2 ');
});

test('a change is saved without quitting, so a kill does not lose it', async () => {
	const home = folder();
	const app = await start(['knight'], {home});
	await app.press(':D5 C3\r', 'Squares: 2');
	await vi.waitUntil(() => saveIn(home), {timeout: 60_000});
	await app.close();
	expect((await start(['knight'], {home})).text).toContain('D5 → C3');
});

test("two running copies keep each other's bests", async () => {
	const home = folder();
	const copies = await Promise.all([start(['knight'], {home}), start(['knight'], {home})]);
	copies[0].send(`:${REFERENCE_WALK}\rq`);
	copies[1].send('3:B1\rq');
	await Promise.all(copies.map(copy => copy.exited));
	const {bests} = JSON.parse(readFileSync(saveIn(home), 'utf8')).puzzles.knight;
	expect(bests).toEqual({'6 D5': {unaided: 11}, '3 B1': {unaided: 1}});
});

test('a folder that cannot be written costs one line, and play goes on', async () => {
	const home = path.join(folder(), 'not-a-folder');
	writeFileSync(home, '');
	const app = await start(['knight'], {home});
	expect(await app.press(':D5 C3\r', 'Squares: 2')).toContain('Not saving: ');
});

test('quitting saves what could not be saved before, and then has no complaint', async () => {
	const home = path.join(folder(), 'not-a-folder');
	writeFileSync(home, '');
	const app = await start(['knight'], {home});
	await app.press(':D5 C3\r', /Squares: 2[^]*Not saving: /);
	rmSync(home);
	app.send('q');
	await app.exited;
	expect(app.text).not.toContain('Not saving');
	expect(readFileSync(saveIn(home), 'utf8')).toContain('C3');
});

test.skipIf(process.platform === 'win32')(
	'a short write keeps the old file, and says so',
	async () => {
		const home = folder();
		await playAndQuit(['queens'], home, '\r'.repeat(100));
		const [files, before] = [filesIn(home), readFileSync(saveIn(home), 'utf8')];
		const command = ['sh', '-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI];
		const app = await start(['queens'], {home, command});
		await app.press('\r', 'Not saving: ');
		app.send('q');
		expect(await app.exited).toBe(0);
		expect(app.text).toContain('Not saving: the limit on file size is too low.');
		expect([filesIn(home), readFileSync(saveIn(home), 'utf8')]).toEqual([files, before]);
	},
);

test('a save that first fails on quitting is reported after the screen is restored', async () => {
	const fault = `import fs from 'node:fs';
		fs.renameSync = () => { throw Object.assign(new Error(), {code: 'EBUSY', syscall: 'rename'}); };`;
	const preload = `data:text/javascript,${encodeURIComponent(fault)}`;
	const app = await start(['knight'], {command: [process.execPath, '--import', preload, CLI]});
	app.send('\rq');
	expect(await app.exited).toBe(0);
	expect(app.emulator.buffer.active.type).toBe('normal');
	expect(app.text.trim()).toMatch(/\nNot saving: another program is holding the save file\.$/);
});

test('--no-save reads and writes nothing', async () => {
	const home = folder();
	await playAndQuit(['knight', '--no-save'], home, '\r');
	expect(filesIn(home)).toEqual([]);

	await playAndQuit(['knight'], home, '\r');
	const before = readFileSync(saveIn(home), 'utf8');
	const app = await start(['knight', '--no-save'], {home});
	expect(app.text).toContain('Squares: 0 ');
	app.send('4q');
	await app.exited;
	expect(readFileSync(saveIn(home), 'utf8')).toBe(before);
});

test("a copy that was running already goes on with what another played of today's puzzle", async () => {
	const home = folder();
	const app = await start(['knight'], {home});
	await playAndQuit(['queens', '--daily'], home, 'n\r');
	await app.press('m', /Today's queens puzzle +easy: under way/);
	await app.press('jjjjj\r', 'as you left it');
});
