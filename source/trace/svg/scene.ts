/** Draws a `Scene` as SVG. The scene says what is on each square; this file says how it looks. */
import {hasHoles} from '../../engine/board.ts';
import {allSquares, sameSquare, type Square} from '../../engine/square.ts';
import {
	GIVEN_LABEL,
	type SquareMark,
	type Scene,
	type MarkedSquare,
	type SceneLine,
} from '../../describe/scenes/scene.ts';
import {
	drawBadge,
	drawCross,
	drawDisc,
	drawDot,
	drawLegend,
	drawNumber,
	drawFrame,
	drawPolyline,
	drawPiece,
	drawStar,
	drawSwatch,
	drawVisit,
	drawWarning,
	type PieceName,
} from './board.ts';
import {COLOURS} from './svg.ts';

interface MarkStyle {
	/** Without a shape, a square shows only its caption. */
	readonly shape?:
		'piece' | 'hollow' | 'stop' | 'dot' | 'disc' | 'cross' | 'star' | 'warning' | 'figure';
	readonly colour: string;
	readonly badge?: string;
}

const {ink, muted, faint, accent, bad, good, supposed} = COLOURS;

const MARK_STYLES: Record<SquareMark, MarkStyle> = {
	piece: {shape: 'piece', colour: ink},
	placed: {shape: 'piece', colour: ink, badge: '+'},
	given: {shape: 'piece', colour: ink},
	conflict: {shape: 'piece', colour: bad, badge: '!'},
	solved: {shape: 'piece', colour: good},
	'tip-lift': {shape: 'piece', colour: bad, badge: '↶'},
	supposed: {shape: 'hollow', colour: supposed, badge: '?'},
	pruned: {shape: 'hollow', colour: supposed, badge: '×'},

	trail: {shape: 'stop', colour: accent},
	wall: {colour: muted},
	'came-from': {shape: 'stop', colour: accent},
	culprit: {shape: 'stop', colour: bad},
	revisit: {shape: 'stop', colour: bad, badge: '×'},
	'best-trail': {shape: 'stop', colour: good},
	fork: {shape: 'stop', colour: bad, badge: '!'},
	'supposed-trail': {shape: 'stop', colour: supposed},

	hole: {colour: ink},
	free: {colour: faint},
	target: {shape: 'disc', colour: good},
	aimed: {shape: 'disc', colour: good},
	'turn-back': {shape: 'cross', colour: bad},
	attacked: {shape: 'dot', colour: faint},
	settled: {colour: faint},
	crossed: {colour: bad},
	tip: {shape: 'star', colour: good},
	figure: {shape: 'figure', colour: ink},
	'ruled-out': {shape: 'cross', colour: muted},
	reason: {shape: 'dot', colour: faint},
	blocked: {shape: 'cross', colour: bad},
	'cut-off': {shape: 'warning', colour: bad},
	'tip-cross': {shape: 'cross', colour: muted, badge: '↶'},

	tried: {shape: 'hollow', colour: accent, badge: '?'},
	rejected: {shape: 'hollow', colour: bad, badge: '×'},
	hopeless: {shape: 'hollow', colour: bad, badge: '×'},
	lifted: {shape: 'hollow', colour: muted, badge: '↶'},
};

const STROKE_COLOURS = {trail: accent, ghost: faint, attack: bad, undo: muted, supposed};

/** The style of a square. Some marks look different when they have a label, a step or a caption. */
function chooseStyle({mark, label, step, caption}: MarkedSquare): MarkStyle {
	const look = MARK_STYLES[mark];
	if (mark === 'reason' && label) return MARK_STYLES['ruled-out'];
	if (mark === 'supposed' && label) return {...look, badge: label};
	if (mark === 'tried' && step !== undefined) return {...look, shape: 'stop'};
	if (caption && (look.shape ?? 'dot') === 'dot') return {shape: 'figure', colour: muted};
	return look;
}

function spotShapes(square: Square, spot: MarkedSquare, name: PieceName): string[] {
	const {shape, colour, badge: sign} = chooseStyle(spot);
	if (!shape) return [];
	if (shape === 'figure') return [drawNumber(square, spot.caption ?? spot.label!, colour)];
	const shapes =
		shape === 'piece' || shape === 'hollow'
			? [drawPiece(name, square, colour, shape === 'hollow')]
			: shape === 'stop'
				? drawVisit(square, spot.step, colour)
				: [
						{dot: drawDot, disc: drawDisc, cross: drawCross, star: drawStar, warning: drawWarning}[
							shape
						](square, colour),
					];
	const bound = spot.mark === 'hopeless' ? spot.label : undefined;
	const number = bound ?? spot.caption ?? (shape === 'stop' ? undefined : spot.step?.toString());
	return [
		...shapes,
		...(number ? drawBadge(square, number, colour, 'top') : []),
		...(sign ? drawBadge(square, sign, colour, 'bottom') : []),
	];
}

/** Lines of the same kind that join end to start are drawn as one polyline. */
function strokeShapes(scene: Scene, name: PieceName): string[] {
	const runs: Array<{kind: SceneLine['kind']; squares: Square[]}> = [];
	for (const {kind, from, to} of scene.strokes) {
		const run = runs.at(-1);
		if (run?.kind === kind && sameSquare(run.squares.at(-1)!, from)) run.squares.push(to);
		else runs.push({kind, squares: [from, to]});
	}
	return runs.flatMap(({kind, squares}) => {
		const isBest = scene.at(squares[0]!)?.mark === 'best-trail';
		// Only the knight's trail is solid, so that it differs from the other lines without colour.
		const isSolid = kind === (name === 'knight' ? 'trail' : 'attack');
		const style = isSolid ? 'solid' : 'dashed';
		// A white edge keeps a line visible where it crosses a hole.
		const edge = hasHoles(scene) ? [drawPolyline(squares, COLOURS.paper, style, 8)] : [];
		return [...edge, drawPolyline(squares, isBest ? good : STROKE_COLOURS[kind], style)];
	});
}

function laneFrame({lane, size}: Scene): string[] {
	if (!lane) return [];
	const at = (along: number) =>
		lane.kind === 'row' ? {row: lane.index, col: along} : {row: along, col: lane.index};
	return [drawFrame(at(0), at(size - 1), supposed)];
}

/** The marks that no caption explains. */
const LEGEND: ReadonlyArray<[mark: SquareMark, meaning: string, draw: typeof drawDot]> = [
	['attacked', 'attacked', drawDot],
	['wall', 'visited', square => drawSwatch(square, COLOURS.wall)],
	['hole', 'hole', square => drawSwatch(square, COLOURS.hole)],
	['target', 'legal', drawDisc],
	['turn-back', 'turn back', drawCross],
];

export const legendShapes = (scene: Scene): string[] =>
	drawLegend(
		scene.size,
		LEGEND.filter(([mark]) => scene.squaresWith(mark).length > 0).map(([mark, meaning, draw]) => ({
			meaning,
			draw: square => draw(square, MARK_STYLES[mark].colour),
		})),
	);

export function sceneShapes(scene: Scene, name: PieceName): string[] {
	const spots = allSquares(scene.size).flatMap(square => {
		const spot = scene.at(square);
		return spot ? {square, spot} : [];
	});
	const grounds = spots.flatMap(({square, spot}) => {
		if (spot.mark === 'wall') return drawFrame(square, square, ink, 1, COLOURS.wall);
		return spot.label === GIVEN_LABEL ? drawFrame(square, square, ink) : [];
	});
	const notes = [...scene.rowNotes].map(([row, {text, isHighlighted}]) =>
		drawNumber({row, col: scene.size - 0.2}, text, isHighlighted ? accent : faint),
	);
	return [
		...grounds,
		...laneFrame(scene),
		...strokeShapes(scene, name),
		...spots.flatMap(({square, spot}) => spotShapes(square, spot, name)),
		...notes,
	];
}
