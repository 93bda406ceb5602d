/** Runs before the build, to make up for what --global leaves undone in npm 10 and 11. */
import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, realpathSync, unlinkSync} from 'node:fs';
import path from 'node:path';

const {npm_execpath: npmPath, npm_package_name: name, _PACOTE_NO_PREPARE_: gitUrls} = process.env;

const npm = (...args) =>
	execFileSync(process.execPath, [npmPath, ...args], {encoding: 'utf8'}).trim();

/**
 * Given a git URL, npm runs a second npm in a temporary clone to fetch the build's tools. That one
 * inherits --global, and instead puts a link to the clone where the package is about to be unpacked.
 * The package would be deleted along with the clone, so the empty folder is put back. Any
 * dependency already unpacked there is gone, which is why the package has none.
 */
function unlinkTemporaryClone() {
	const installed = path.join(npm('root', '--global'), name);
	if (!existsSync(installed) || realpathSync(installed) !== realpathSync('.')) return;
	unlinkSync(installed);
	mkdirSync(installed);
}

if (gitUrls) unlinkTemporaryClone();
if (!existsSync('node_modules/esbuild')) {
	npm('ci', '--include=dev', '--ignore-scripts', '--no-global', '--location=project');
}
