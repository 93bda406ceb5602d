/**
 * Confines the compiler and the students' code. They can read the system's programs and libraries and
 * the compiler's installation, and read and write one scratch folder. Linux does this with
 * cpp/launcher.cpp, and macOS with its own sandbox-exec.
 */
import {realpathSync} from 'node:fs';
import path from 'node:path';

export interface Sandbox {
	/** The built cpp/launcher.cpp, on Linux. It is used even if nothing is confined. */
	readonly launcher?: string;
	/** The files and folders that may be read. Without them, nothing is confined. */
	readonly readable?: readonly string[];
}

/** Only these folders of an installation are opened, since it may be a home folder. */
export const listInstalledFolders = (prefix: string): string[] =>
	['bin', 'include', 'lib', 'lib32', 'lib64', 'libexec'].map(name => path.join(prefix, name));

const LINUX = ['/etc/ld.so.cache', '/etc/localtime', '/nix/store', '/home/linuxbrew/.linuxbrew'];
const MACOS = [
	...['/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot', '/usr/share'],
	...['/Library/Developer', '/Applications/Xcode.app', '/private/var/db'],
	...['/opt/homebrew', '/usr/local/Cellar'],
];

export const listSystemFolders = (): string[] => [
	...['/', '/usr', '/usr/local'].flatMap(listInstalledFolders),
	...['/dev/random', '/dev/urandom', '/dev/zero'],
	...(process.platform === 'darwin' ? MACOS : LINUX),
];

/** The sanitizers read these. The compiler may not, or an `#include` could quote its environment. */
const PROGRAM_FILES = ['/proc/self', '/dev/stdin'];

function formatMacProfile(readable: readonly string[], folder: string): string {
	const under = (file: string) => `(subpath ${JSON.stringify(file)})`;
	return `(version 1) (allow default)
		(deny network* file-write* file-read-data signal)
		(allow signal (target same-sandbox))
		(allow file-read-data (literal "/") ${readable.map(under).join(' ')})
		(allow file-read-data file-write* (literal "/dev/null") ${under(realpathSync(folder))})
		(deny file-write-create (vnode-type SYMLINK))`;
}

/** The command must then be started in `folder`. */
export function confine(
	command: readonly string[],
	kind: 'compiler' | 'program',
	{launcher, readable}: Sandbox,
	folder: string,
): readonly string[] {
	if (launcher) {
		const paths = readable ? [...readable, ...(kind === 'program' ? PROGRAM_FILES : [])] : [];
		return [launcher, ...paths, '--', ...command];
	}
	if (!readable || process.platform !== 'darwin') return command;
	return ['/usr/bin/sandbox-exec', '-p', formatMacProfile(readable, folder), ...command];
}
