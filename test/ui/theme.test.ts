import {describe, expect, test} from 'vitest';
import {LOOKS} from '../../source/ui/board/looks.ts';
import {nearestOf256} from '../../source/ui/theme/colour.ts';
import {BASIC_PALETTES, RICH_PALETTES} from '../../source/ui/theme/palettes.ts';
import {themeFor} from '../../source/ui/theme/theme.ts';

/** The contrast ratio of WCAG 2. */
function contrast(...colours) {
	const [darker, lighter] = colours
		.map(hex => [1, 3, 5].map(at => Number.parseInt(hex.slice(at, at + 2), 16) / 255))
		.map(rgb =>
			rgb.map(value => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)),
		)
		.map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
		.sort((a, b) => a - b);
	return (lighter + 0.05) / (darker + 0.05);
}

describe.each(Object.entries(RICH_PALETTES))(
	'the %s theme',
	(name, {backdrop, tones, fills, inks}) => {
		test('has readable text', () => {
			const {faint, ...textTones} = tones;
			expect(
				Object.entries(textTones).filter(([, tone]) => contrast(tone, backdrop) < 4.5),
			).toEqual([]);
		});

		test('has readable marks', () => {
			// An attacked square is told by its shade, and its dot is meant to be quiet.
			const {attacked, ...looks} = LOOKS;
			const isWeak = ([, {fill, ink}]) =>
				fills[fill].some(colour => contrast(colour, inks[ink]) < 3);
			expect(
				Object.entries(looks)
					.filter(isWeak)
					.map(([mark]) => mark),
			).toEqual([]);
		});

		test('stays chequered in 256 colours, and hides no mark in 16', () => {
			const {plain, shade} = themeFor(name, {colours: '256', unicode: true}).palette.fills;
			expect(new Set([...plain, ...shade]).size).toBe(4);
			const basic = BASIC_PALETTES[name];
			expect(
				Object.values(LOOKS).filter(({fill, ink}) => basic.fills[fill].includes(basic.inks[ink])),
			).toEqual([]);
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
