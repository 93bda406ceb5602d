/** A colour as Ink takes it: `#rrggbb`, `ansi256(n)` or one of chalk's sixteen names. */
export type Colour = string;

const channels = (hex: string) => [1, 3, 5].map(at => Number.parseInt(hex.slice(at, at + 2), 16));

/** Mixes a fraction (`share`) of `tint` into `base`. Both are hex colours. */
export function mix(base: string, tint: string, share: number): string {
	const tints = channels(tint);
	const mixed = channels(base).map((value, index) =>
		Math.round(value + (tints[index]! - value) * share),
	);
	return `#${mixed.map(value => value.toString(16).padStart(2, '0')).join('')}`;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The closest of the 240 fixed colours. chalk's own rounding turns dark greys into black or teal. */
export function nearestOf256(hex: string): Colour {
	const wanted = channels(hex);
	const squaredError = (values: number[]) =>
		values.reduce((sum, value, index) => sum + (value - wanted[index]!) ** 2, 0);
	const closest = (levels: number[], error: (level: number) => number) => {
		const errors = levels.map(error);
		return errors.indexOf(Math.min(...errors));
	};

	const cube = wanted.map(value => closest(CUBE_LEVELS, level => Math.abs(level - value)));
	const greys = Array.from({length: 24}, (_, index) => 8 + 10 * index);
	const grey = closest(greys, level => squaredError([level, level, level]));
	const isGrey =
		squaredError(wanted.map(() => greys[grey]!)) <
		squaredError(cube.map(index => CUBE_LEVELS[index]!));
	return `ansi256(${isGrey ? 232 + grey : 16 + cube.reduce((code, index) => code * 6 + index)})`;
}
