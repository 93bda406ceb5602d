/** Divides the space among the panels. Drawing and mouse input both use the result. */
import type {Rect} from '../../geometry.ts';
import {cycle, VIEW_NAMES, type State, type ViewName} from '../../state/state.ts';
import {layoutOf} from '../../layout/layout.ts';
import {CODE, isCramped} from '../../layout/window.ts';
import type {Panel} from './panel.ts';
import {panelsFor, type Claim} from './table.ts';

export interface Slot {
	readonly name: string;
	readonly panel: Panel;
	/** The panel's body. Its heading, if it has one, is on the line above. */
	readonly rect: Rect;
}

const headingOf = ({title}: Panel) => (title ? 1 : 0);

const wantedBy = ({panel, share = 1}: Claim, area: Rect) =>
	Math.min(panel.wants?.(area) ?? Infinity, Math.floor(share * area.height));

/** Stacks panels. Each gets its least height, then its wanted height. Extras share what is left. */
function stackUp(claims: readonly Claim[], area: Rect, gap: number): Slot[] {
	const heights = new Map<Claim, number>();
	let left = area.height + gap;

	function admit(claim: Claim): void {
		const least = Math.max(claim.least, claim.panel.needs?.(area) ?? 0);
		const cost = least + headingOf(claim.panel) + gap;
		if (cost > left) return;
		heights.set(claim, least);
		left -= cost;
	}
	function grow(claim: Claim, wanted = wantedBy(claim, area)): void {
		const height = heights.get(claim);
		if (height === undefined || wanted <= height) return;
		const more = Math.min(wanted - height, left);
		heights.set(claim, height + more);
		left -= more;
	}

	const own = claims.filter(({isExtra}) => !isExtra);
	for (const claim of own) admit(claim);
	for (const claim of claims) {
		if (claim.isExtra) admit(claim);
		grow(claim);
	}
	const last = claims.findLast(claim => claim.stretches && heights.has(claim));
	if (last) grow(last, Infinity);

	let next = area.y;
	return claims.flatMap(claim => {
		const {name, panel} = claim;
		const y = next + headingOf(panel);
		const height = heights.get(claim);
		if (height === undefined) return [];
		next = y + height + gap;
		return {name, panel, rect: {...area, y, height}};
	});
}

/** Two panels if there is room for the code beside its stack, or else the first alone. */
function sideBySide(claims: readonly Claim[], area: Rect): Slot[] {
	const first = claims.slice(0, 1);
	const second = claims.slice(1);
	if (second.length === 0 || area.width < CODE.withStack) return stackUp(first, area, 0);
	const width = Math.max(CODE.width, area.width >> 1);
	const rest = {...area, x: area.x + width + 1, width: area.width - width - 1};
	return [...stackUp(first, {...area, width}, 0), ...stackUp(second, rest, 0)];
}

export function arrange(state: State): Slot[] {
	const {panels, under, gap} = layoutOf(state);
	const {column, foot, keeps} = panelsFor(state);
	if (isCramped(panels)) {
		return column
			.filter(({name}) => name === 'facts')
			.map(({name, panel}) => ({name, panel: {...panel, title: undefined}, rect: panels}));
	}
	if (under) {
		const rest = column.filter(({name}) => foot.every(claim => claim.name !== name));
		return [...stackUp(rest, panels, gap), ...sideBySide(foot, under)];
	}
	const height = foot[0] ? headingOf(foot[0].panel) + wantedBy(foot[0], panels) : Infinity;
	const above = panels.height - height - gap;
	if (above < keeps) return stackUp(column, panels, gap);
	return [
		...stackUp(column, {...panels, height: above}, gap),
		...sideBySide(foot, {...panels, y: panels.y + above + gap, height}),
	];
}

/** The next or previous view. Code is skipped if the Tree view already shows all of its panels. */
export function nextView(state: State, by: number): ViewName {
	const next = cycle(VIEW_NAMES, state.view, by);
	if (next !== 'Code') return next;
	const shown = arrange({...state, view: 'Tree'}).map(({name}) => name);
	const {column} = panelsFor({...state, view: next});
	const addsNothing = column.every(({name, isExtra}) => isExtra || shown.includes(name));
	return addsNothing ? cycle(VIEW_NAMES, next, by) : next;
}
