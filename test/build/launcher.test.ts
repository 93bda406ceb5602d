import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {Linter} from 'eslint';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {CLI} from '../support/terminal.js';

const NEEDED = manifest.engines.node.replace('>=', '');

function countAsNode(version) {
	const pretence = `Object.defineProperty(process.versions, 'node', {value: '${version}'})`;
	const preload = `data:text/javascript,${encodeURIComponent(pretence)}`;
	return spawnSync(process.execPath, ['--import', preload, CLI, 'count'], {encoding: 'utf8'});
}

test.each(['8.17.0', '18.20.5', '20.9.0', '20.18.3'])(
	'Node %s is refused in a sentence',
	version => {
		expect(countAsNode(version)).toMatchObject({
			status: 2,
			stdout: '',
			stderr: `queens-knight needs Node ${NEEDED} or later, and this is ${version}.\n`,
		});
	},
);

test.each([`${NEEDED}.0`, '22.0.0', '100.0.0'])('Node %s is accepted', version => {
	expect(countAsNode(version)).toMatchObject({status: 0, stdout: '92\n', stderr: ''});
});

test('the launcher has no syntax that an old Node would stop at', () => {
	const languageOptions = {ecmaVersion: 5, sourceType: 'script'};
	expect(new Linter().verify(readFileSync(CLI, 'utf8'), {languageOptions})).toEqual([]);
});
