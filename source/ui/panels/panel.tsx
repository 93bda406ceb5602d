/** What the screen, the mouse and a screen reader need to know of a panel. */
import type {ComponentType} from 'react';
import type {Extent, Point} from '../../game/geometry.ts';
import type {Span} from '../../game/puzzles/spans.ts';
import type {State} from '../../game/state/state.ts';
import {intentAlong, type Link} from '../../game/view/links.ts';
import {Lines} from '../text.tsx';
import {useStore} from '../use-store.ts';

export interface Panel {
	/** Its heading, if it has one in this area. */
	readonly title: (state: State, area: Extent) => string | undefined;
	readonly note?: (state: State, extent: Extent) => Span | undefined;
	/** The lines that it is of no use without, and the most that it can use. */
	readonly room: (state: State, area: Extent) => readonly [least: number, most: number];
	readonly Body: ComponentType<Extent>;
	readonly click?: (state: State, extent: Extent, point: Point) => Link['intent'];
	/** How far back, and how far on, it can be scrolled from where it would be by itself. */
	readonly scrolls?: (state: State, extent: Extent) => {back: number; on?: number};
	readonly sentences?: (state: State) => string[];
}

/** The body and the clicks of a panel that is lines of text. */
export function ofLines(
	linesOf: (state: State, extent: Extent) => Link[][],
): Pick<Panel, 'Body' | 'click'> {
	return {
		Body: function Body(extent) {
			return <Lines lines={linesOf(useStore().state, extent)} width={extent.width} />;
		},
		click: (state, extent, {x, y}) => intentAlong(linesOf(state, extent)[y], x),
	};
}
