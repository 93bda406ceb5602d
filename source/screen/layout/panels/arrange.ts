/** Divides the space among the panels. Drawing and mouse input both use the result. */
import type {Rect} from '../../geometry.ts';
import {cycle, VIEW_NAMES, type State, type ViewName} from '../../state/state.ts';
import {getLayout} from '../layout.ts';
import {CODE_PANEL, isCramped} from '../window.ts';
import type {Panel} from './panel.ts';
import {GAME_PANELS} from './panels.ts';
import {panelsFor, type PanelRequest} from './view-panels.ts';

export interface PanelSlot {
	readonly name: string;
	readonly panel: Panel;
	/** The panel's body. Its heading, if it has one, is on the line above. */
	readonly rect: Rect;
}

const headingHeight = ({title}: Panel) => (title ? 1 : 0);

const wantedHeight = ({panel, share = 1}: PanelRequest, area: Rect) =>
	Math.min(panel.wants?.(area) ?? Infinity, Math.floor(share * area.height));

/** Stacks panels. Each gets its least height, then its wanted height. Extras share what is left. */
function stackUp(requests: readonly PanelRequest[], area: Rect, gap: number): PanelSlot[] {
	const heights = new Map<PanelRequest, number>();
	let left = area.height + gap;

	function admit(request: PanelRequest): void {
		const least = Math.max(request.least, request.panel.needs?.(area) ?? 0);
		const cost = least + headingHeight(request.panel) + gap;
		if (cost > left) return;
		heights.set(request, least);
		left -= cost;
	}
	function grow(request: PanelRequest, wanted = wantedHeight(request, area)): void {
		const height = heights.get(request);
		if (height === undefined || wanted <= height) return;
		const more = Math.min(wanted - height, left);
		heights.set(request, height + more);
		left -= more;
	}

	const own = requests.filter(({isExtra}) => !isExtra);
	for (const request of own) admit(request);
	for (const request of requests) {
		if (request.isExtra) admit(request);
		grow(request);
	}
	const last = requests.findLast(request => request.stretches && heights.has(request));
	if (last) grow(last, Infinity);

	let next = area.y;
	return requests.flatMap(request => {
		const {name, panel} = request;
		const y = next + headingHeight(panel);
		const height = heights.get(request);
		if (height === undefined) return [];
		next = y + height + gap;
		return {name, panel, rect: {...area, y, height}};
	});
}

/** Two panels if there is room for the code beside its stack, or else the first alone. */
function sideBySide(requests: readonly PanelRequest[], area: Rect): PanelSlot[] {
	const first = requests.slice(0, 1);
	const second = requests.slice(1);
	if (second.length === 0 || area.width < CODE_PANEL.withStack) return stackUp(first, area, 0);
	const width = Math.max(CODE_PANEL.width, area.width >> 1);
	const gap = area.width > CODE_PANEL.withStack ? 2 : 1;
	const rest = {...area, x: area.x + width + gap, width: area.width - width - gap};
	return [...stackUp(first, {...area, width}, 0), ...stackUp(second, rest, 0)];
}

/** The call stack's width beside the tree, and the least that the tree keeps there. */
const BESIDE_TREE = {stack: 22, tree: 54};

/** Moves a call stack that is too tall for the foot to the side of the tree, if the tree is wide. */
function placeStackBesideTree(
	slots: readonly PanelSlot[],
	foot: readonly PanelRequest[],
	area: Rect,
): PanelSlot[] | undefined {
	const stack = foot.find(({name}) => name === 'stack');
	const tree = slots.find(({name}) => name === 'tree');
	if (!stack || !tree || wantedHeight(stack, tree.rect) < area.height) return undefined;
	const width = tree.rect.width - BESIDE_TREE.stack - 2;
	if (width < BESIDE_TREE.tree) return undefined;
	const rect = {...tree.rect, x: tree.rect.x + width + 2, width: BESIDE_TREE.stack};
	return [
		...slots.map(slot => (slot === tree ? {...tree, rect: {...tree.rect, width}} : slot)),
		{name: stack.name, panel: stack.panel, rect},
	];
}

/** Adds the foot's panels to those of the column. An extra that had no room may fill a vacancy. */
function addFoot(
	slots: readonly PanelSlot[],
	column: readonly PanelRequest[],
	foot: readonly PanelRequest[],
	area: Rect,
): PanelSlot[] {
	const moved = placeStackBesideTree(slots, foot, area);
	if (!moved) return [...slots, ...sideBySide(foot, area)];
	const rest = [...foot, ...column].filter(({name}) => moved.every(slot => slot.name !== name));
	return [...moved, ...sideBySide(rest.slice(0, 2), area)];
}

/** The width of a call stack that has only the calls' names. */
const NARROW_STACK = 8;

/** In a short column, the whole tree fits under the code only if the call stack moves beside it. */
function stackWithTree(
	column: readonly PanelRequest[],
	area: Rect,
	gap: number,
): PanelSlot[] | undefined {
	const [tree, stack] = ['tree', 'stack'].map(wanted => column.find(({name}) => name === wanted));
	if (!tree || !stack) return undefined;
	const isWhole = (slots: readonly PanelSlot[]) =>
		slots.some(({name, rect}) => name === 'tree' && rect.height >= wantedHeight(tree, area));
	if (isWhole(stackUp(column, area, gap))) return undefined;

	const bare = {...tree, panel: {...tree.panel, title: undefined}};
	const slots = stackUp(
		column.flatMap(request => (request === stack ? [] : request === tree ? bare : request)),
		area,
		gap,
	);
	const code = slots.find(({name}) => name === 'code');
	const width = area.width - NARROW_STACK - 1;
	if (!code || !isWhole(slots) || width < CODE_PANEL.width - 1) return undefined;
	const {x, y, height} = code.rect;
	return [
		...slots.map(slot => (slot === code ? {...code, rect: {x, y, width, height}} : slot)),
		{
			name: 'stack',
			panel: {...stack.panel, title: 'Calls'},
			rect: {x: x + width + 1, y: y + 1, width: NARROW_STACK, height: height - 1},
		},
	];
}

function placePanels(state: State): PanelSlot[] {
	const {body, gap, under, panels: area} = getLayout(state);
	const {column, foot, keeps} = panelsFor(state);
	// Where there are empty lines between the panels, there is also one above the status.
	const panels = {...area, height: Math.min(area.height, body.y + body.height - gap - area.y)};
	if (isCramped(panels)) {
		const panel = {...GAME_PANELS.facts(state), title: undefined, note: undefined};
		const hasFacts = column.some(({name}) => name === 'facts' || name === 'head');
		return hasFacts ? [{name: 'facts', panel, rect: panels}] : [];
	}
	if (under) {
		const rest = column.filter(({name}) => foot.every(request => request.name !== name));
		return addFoot(stackUp(rest, panels, gap), rest, foot, under);
	}
	const height = foot[0] ? headingHeight(foot[0].panel) + wantedHeight(foot[0], panels) : Infinity;
	const above = panels.height - height - gap;
	if (above < keeps) return stackWithTree(column, panels, gap) ?? stackUp(column, panels, gap);
	const slots = stackUp(column, {...panels, height: above}, gap);
	return addFoot(slots, column, foot, {...panels, y: panels.y + above + gap, height});
}

/** In a short window too, a log gives up its last line rather than touch the status. */
export function arrangePanels(state: State): PanelSlot[] {
	const {body} = getLayout(state);
	return placePanels(state).map(slot => {
		const {name, rect} = slot;
		const touches = name === 'log' && rect.y + rect.height === body.y + body.height;
		return touches && rect.height > 2 ? {...slot, rect: {...rect, height: rect.height - 1}} : slot;
	});
}

/** The next or previous view. Code is skipped if the Tree view already shows all of its panels. */
export function nextView(state: State, by: number): ViewName {
	const next = cycle(VIEW_NAMES, state.view, by);
	if (next !== 'Code') return next;
	const shown = arrangePanels({...state, view: 'Tree'}).map(({name}) => name);
	const {column} = panelsFor({...state, view: next});
	const addsNothing = column.every(({name, isExtra}) => isExtra || shown.includes(name));
	return addsNothing ? cycle(VIEW_NAMES, next, by) : next;
}
