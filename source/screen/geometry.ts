/** Sizes and positions on the terminal, counted in characters from the top left. */
export interface Extent {
	readonly width: number;
	readonly height: number;
}

export interface Point {
	readonly x: number;
	readonly y: number;
}

export interface Rect extends Extent, Point {}

export const clamp = (value: number, min: number, max: number): number =>
	Math.max(min, Math.min(max, value));

export const contains = (rect: Rect, {x, y}: Point): boolean =>
	x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

/** The space to leave before `inner` so that it sits in the middle of `outer`. */
export const centreOffset = (outer: number, inner: number): number =>
	Math.max(0, Math.floor((outer - inner) / 2));

export const centreIn = (outer: Rect, {width, height}: Extent): Rect => ({
	x: outer.x + centreOffset(outer.width, width),
	y: outer.y + centreOffset(outer.height, height),
	width,
	height,
});
