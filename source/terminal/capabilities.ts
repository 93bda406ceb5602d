import {release} from 'node:os';
import isUnicodeSupported from 'is-unicode-supported';

export type ColourDepth = 'none' | '16' | '256' | 'true';

type EnvironmentVariables = Readonly<Record<string, string | undefined>>;

const FORCED: Record<string, ColourDepth> = {
	'0': 'none',
	false: 'none',
	'1': '16',
	'2': '256',
	'3': 'true',
};

/** GNU screen cannot show truecolour, but inherits the variables of a terminal that can. */
function isGnuScreen({TERM = '', STY, TMUX}: EnvironmentVariables): boolean {
	return Boolean(STY) || (TERM.startsWith('screen') && !TMUX);
}

/** The usual libraries turn colour off when `CI` is set, but users set it in real terminals. */
export function colourDepth(env: EnvironmentVariables, platform = process.platform): ColourDepth {
	const {NO_COLOR, FORCE_COLOR = '', COLORTERM = '', TERM = ''} = env;
	if (NO_COLOR) return 'none';
	if (Object.hasOwn(FORCED, FORCE_COLOR)) return FORCED[FORCE_COLOR]!;
	const hasTruecolour =
		/^(truecolor|24bit)$/.test(COLORTERM) ||
		/direct|kitty|ghostty|alacritty|wezterm|foot/.test(TERM) ||
		platform === 'win32';
	if (hasTruecolour) return isGnuScreen(env) ? '256' : 'true';
	if (TERM.includes('256')) return '256';
	return /^vt\d|-m(ono)?$/.test(TERM) ? 'none' : '16';
}

const FIRST_WINDOWS_11_BUILD = 22_000;

/** Whether the terminal can show more than ASCII. If no locale is set, we assume that it can. */
export function showsUnicode(
	env: EnvironmentVariables,
	platform = process.platform,
	osRelease = release(),
): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
	if (locale && !/utf-?8/i.test(locale)) return false;
	// Windows 11 opens cmd and PowerShell in Windows Terminal, but then sets no variable that says so.
	if (platform === 'win32' && Number(osRelease.split('.')[2]) >= FIRST_WINDOWS_11_BUILD) {
		return true;
	}
	return !/^(linux|vt\d+|ansi|cons\d+)$/.test(env.TERM ?? '') && isUnicodeSupported();
}
