/** Which panels a game and each view of a search have, and their room. arrange.ts shares it out. */
import type {State, ViewName} from '../../state/state.ts';
import {searchOnShow} from '../../state/watching.ts';
import {narrationOf} from '../../layout/narration.ts';
import type {Panel} from './panel.ts';
import {GAME_PANELS, SEARCH_PANELS} from './panels.tsx';

export interface Room {
	/** The lines that it is of no use without. */
	readonly least: number;
	/** The most that it asks for, as a share of its column. */
	readonly share?: number;
	/** An extra has only what the others leave, and a screen reader does not hear it. */
	readonly isExtra?: boolean;
	/** Lines that nobody asked for go to the last such panel on show. */
	readonly stretches?: boolean;
}

/** From the top down, which is also the order in which they are served. */
type Rooms<Name extends string> = Partial<Record<Name, Room>>;
type SearchRooms = Rooms<keyof typeof SEARCH_PANELS>;

interface Plan {
	readonly column: SearchRooms;
	/** These stand side by side under the board, if there is room there. */
	readonly foot: SearchRooms;
	/** Or else they go under the column, if that leaves it so many lines. */
	readonly keeps: number;
}

const GAME: Rooms<keyof typeof GAME_PANELS> = {
	facts: {least: 1},
	log: {least: 1, isExtra: true, stretches: true},
	legend: {least: 1, isExtra: true},
	rule: {least: 1, isExtra: true},
};

const HEAD: SearchRooms = {views: {least: 1}, facts: {least: 1}};
const CODE: SearchRooms = {code: {least: 2}, stack: {least: 3}};
const SPARE_LOG: SearchRooms = {log: {least: 2, isExtra: true, stretches: true}};

const VIEWS: Record<ViewName, Plan> = {
	Tree: {
		column: {...HEAD, tree: {least: 3, stretches: true}, ...SPARE_LOG},
		foot: CODE,
		keeps: 16,
	},
	Code: {
		column: {...HEAD, ...CODE, tree: {least: 7, isExtra: true, stretches: true}, ...SPARE_LOG},
		foot: SPARE_LOG,
		keeps: Infinity,
	},
	Log: {
		column: {
			...HEAD,
			counters: {least: 1},
			chart: {least: 2, share: 1 / 6},
			log: {least: 2, stretches: true},
		},
		foot: CODE,
		keeps: 24,
	},
	Compare: {column: {...HEAD, compare: {least: 3}, ...SPARE_LOG}, foot: CODE, keeps: 20},
	Solutions: {
		// Twelve families fit 80×24 with not a line to spare.
		column: {...HEAD, facts: {least: 1, share: 1 / 12}, solutions: {least: 2}},
		foot: CODE,
		keeps: 28,
	},
};

export interface Claim extends Room {
	readonly name: string;
	readonly panel: Panel;
}

const claimsOf = <Name extends string>(
	rooms: Rooms<Name>,
	panelOf: (name: Name) => Panel | undefined,
): Claim[] =>
	(Object.entries(rooms) as Array<[Name, Room]>).flatMap(([name, room]) => {
		const panel = panelOf(name);
		return panel ? {...room, name, panel} : [];
	});

/** The panels that a state calls for. */
export function panelsFor(state: State): {column: Claim[]; foot: Claim[]; keeps: number} {
	const watch = searchOnShow(state);
	if (!watch) return {column: claimsOf(GAME, name => GAME_PANELS[name](state)), foot: [], keeps: 0};
	const {column, foot, keeps} = VIEWS[state.view];
	const claims = (rooms: SearchRooms) => claimsOf(rooms, name => SEARCH_PANELS[name](state, watch));
	return {column: claims(column), foot: claims(foot), keeps};
}

/** The whole screen for a screen reader. */
export const sentencesOf = (state: State): string[] =>
	narrationOf(
		state,
		panelsFor(state).column.flatMap(({panel, isExtra}) => (!isExtra && panel.sentences?.()) || []),
	);
