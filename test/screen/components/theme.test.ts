import {describe, expect, test} from 'vitest';
import {MARK_APPEARANCES} from '../../../source/screen/components/board/mark-appearance.ts';
import {nearestOf256} from '../../../source/screen/components/theme/colour.ts';
import {RICH_PALETTES} from '../../../source/screen/components/theme/palettes.ts';
import {themeFor} from '../../../source/screen/components/theme/theme.ts';

const NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
/** The sixteen colours as two terminals show them: the plain eight, then the bright. */
const XTERM =
	'000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff';
const LINUX =
	'000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff';

function channelsOf(colour, sixteen) {
	if (colour.startsWith('#')) return [...Buffer.from(colour.slice(1), 'hex')];
	if (!colour.startsWith('ansi256')) {
		const index = NAMES.indexOf(colour.replace('Bright', '')) + (colour.endsWith('Bright') ? 8 : 0);
		return channelsOf(`#${sixteen.split(' ')[index]}`);
	}
	const index = Number(colour.slice('ansi256('.length, -1));
	if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
	return [36, 6, 1].map(place => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6]);
}

/** The contrast ratio of WCAG 2. It goes by lightness alone, so it holds in greyscale. */
function contrastIn(sixteen, ...colours) {
	const [darker, lighter] = colours
		.map(colour => channelsOf(colour, sixteen).map(value => value / 255))
		.map(rgb =>
			rgb.map(value => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)),
		)
		.map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
		.sort((a, b) => a - b);
	return (lighter + 0.05) / (darker + 0.05);
}

const TERMINALS = [
	{terminal: 'truecolour', colours: 'true'},
	{terminal: '256 colours', colours: '256'},
	{terminal: "xterm's 16 colours", colours: '16', sixteen: XTERM},
	{terminal: 'the Linux console', colours: '16', sixteen: LINUX},
];

describe.each(Object.keys(RICH_PALETTES).flatMap(name => TERMINALS.map(each => ({name, ...each}))))(
	'the $name theme in $terminal',
	({name, colours, sixteen}) => {
		const {backdrop, tones, board} = themeFor(name, {colours, unicode: true}).palette;
		// A theme without a backdrop has to suit a black terminal and a white one.
		const backdrops = backdrop
			? [backdrop]
			: sixteen
				? ['black', 'whiteBright']
				: ['#000000', '#ffffff'];
		// Spent squares fade into the backdrop. On paper that leaves them closer to the free ones.
		const isPaper = name === 'light' && !sixteen;
		const contrast = (...pair) => contrastIn(sixteen, ...pair);
		// The Linux console has no bright backgrounds.
		const shown = colour => (sixteen === LINUX ? colour.replace('Bright', '') : colour);
		const squaresOf = fill => board.fills[fill].squares.map(shown);
		const faintOn = (fill, inks, least) =>
			inks.filter(ink => squaresOf(fill).some(square => contrast(ink, square) < least));

		test('has marks that can be read on their squares', () => {
			// A hole's sign is faint on purpose.
			const fills = Object.keys(board.fills).filter(fill => fill !== 'hole');
			const least = sixteen ? 3 : 4;
			expect(
				fills.filter(fill => faintOn(fill, [board.fills[fill].ink], least).length > 0),
			).toEqual([]);
		});

		test('has pieces that stand out from their squares, and from the cursor', () => {
			const cursor = sixteen ? [] : squaresOf('deep-cursor');
			const isFaint = ({ink, squares}) =>
				squares.some(square => contrast(ink, shown(square)) < 4) ||
				cursor.some(square => contrast(ink, square) < 2);
			expect(Object.values(board.pieces).filter(isFaint)).toEqual([]);
		});

		// A line is a solid band, so it needs less contrast than text does.
		test('has lines that can be seen on the squares they cross', () => {
			for (const fill of ['plain', 'deep', 'deep-good']) {
				const {trail, ghost} = board.lines[board.fills[fill].ground];
				expect(faintOn(fill, [trail, ghost], 1.5), fill).toEqual([]);
			}
			expect(faintOn('deep-bad', [board.lines.deep.attack], 2.4)).toEqual([]);
		});

		test('is chequered, and tells free squares from spent ones', () => {
			expect(new Set([...squaresOf('plain'), ...squaresOf('deep')]).size).toBe(4);
			for (const fill of ['visited', 'deep-good']) expect(new Set(squaresOf(fill)).size).toBe(1);
			expect(faintOn('plain', squaresOf('deep'), isPaper ? 1.4 : sixteen ? 2 : 4)).toEqual([]);
		});

		test('gives the board an edge', () => {
			for (const around of board.mat ? [board.mat.colour] : backdrops) {
				expect(squaresOf('plain')).not.toContain(shown(around));
			}
		});

		test.runIf(!backdrop)(
			"keeps the terminal's text colour, and has tones for dark and light",
			() => {
				const {plain, strong, faint, ...others} = tones;
				expect([plain, strong]).toEqual([undefined, undefined]);
				const isLost = tone =>
					backdrops.some(around => contrast(tone, around) < (sixteen ? 3 : 3.7));
				expect(Object.values(others).filter(tone => tone && isLost(tone))).toEqual([]);
			},
		);

		test('sets the cursor and the pieces apart from the squares around them', () => {
			const around = [...squaresOf('plain'), ...squaresOf('deep')];
			for (const fill of [
				'cursor',
				MARK_APPEARANCES.piece.fill,
				MARK_APPEARANCES.conflict.fill,
				MARK_APPEARANCES.given.fill,
			]) {
				expect(around, fill).not.toContain(squaresOf(fill)[0]);
			}
		});

		test('shows a hole in a colour of its own, with a sign that can be seen', () => {
			// On the Linux console a dark square is black too, so only the sign differs.
			const others = sixteen === LINUX ? ['plain', 'visited'] : ['plain', 'visited', 'deep'];
			expect(others.flatMap(squaresOf)).not.toContain(squaresOf('hole')[0]);
			expect(faintOn('hole', [board.fills.hole.ink], 1.7)).toEqual([]);
		});

		if (sixteen) return;

		test('keeps every refused square apart from a free one, and from a visited one', () => {
			for (const mark of ['turn-back', 'rejected', 'hopeless', 'revisit', 'reason', 'blocked']) {
				const squares = squaresOf(MARK_APPEARANCES[mark].fill);
				expect(faintOn('plain', squares, isPaper ? 1.25 : 3), mark).toEqual([]);
				expect(
					squares.filter(colour => squaresOf('deep').includes(colour)),
					mark,
				).toEqual([]);
			}
		});

		test('keeps the cursor and a conflict clear of attacked squares in greyscale', () => {
			const bright = [...squaresOf('cursor'), ...squaresOf(MARK_APPEARANCES.conflict.fill)];
			expect(faintOn(MARK_APPEARANCES.attacked.fill, bright, 2.75)).toEqual([]);
		});

		if (colours === '256' || !backdrop) return;

		test('has readable text', () => {
			const {faint, ...textTones} = tones;
			expect(Object.values(textTones).filter(tone => contrast(tone, backdrop) < 4.5)).toEqual([]);
		});
	},
);

test.each([
	['#000000', 16],
	['#5f87ff', 69],
	['#161a22', 234],
	['#ffffff', 231],
])('%s is nearest to colour %i', (hex, index) => {
	expect(nearestOf256(hex)).toBe(`ansi256(${index})`);
});
