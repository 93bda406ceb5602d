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

/** Whether the terminal can show more than ASCII. If no locale is set, we assume that it can. */
export function showsUnicode(env: EnvironmentVariables): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
	if (locale && !/utf-?8/i.test(locale)) return false;
	return !/^(linux|vt\d+|ansi|cons\d+)$/.test(env.TERM ?? '') && isUnicodeSupported();
}
