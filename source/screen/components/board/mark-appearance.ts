/** How each mark is drawn. Its glyph or label, or having none, identifies it without colour. */
import type {SquareMark, MarkedSquare} from '../../../describe/scenes/scene.ts';
import type {Fill} from '../theme/board-colours.ts';
import type {SpriteShape} from './sprites.ts';

export interface MarkAppearance {
	readonly fill: Fill;
	/** A mark whose shape is `piece` has the game's own piece for its glyph. */
	readonly glyph?: string;
	/** Drawn instead of the glyph where the squares are large. */
	readonly shape?: SpriteShape | 'piece';
	/** A second character, beside the glyph or in the corner of the shape. */
	readonly badge?: string;
	/** A piece that a tip only imagines has an outlined glyph. */
	readonly isHollow?: true;
	/** Without colour, a square that is out of play is filled with a pattern. */
	readonly isShaded?: true;
	/** Marks that may cover most of the board are not bold. */
	readonly isQuiet?: true;
}

export const PIECE_GLYPHS = {knight: '♞', queen: '♛'};
export const HOLLOW_GLYPHS = {knight: '♘', queen: '♕'};

export const MARK_APPEARANCES: Record<SquareMark, MarkAppearance> = {
	piece: {fill: 'gold', shape: 'piece'},
	placed: {fill: 'soft-good', shape: 'piece'},
	given: {fill: 'pin', glyph: '♕', shape: 'piece'},
	conflict: {fill: 'bad', shape: 'piece', badge: '!'},
	solved: {fill: 'good', shape: 'piece', badge: '✓'},
	'tip-lift': {fill: 'warn', shape: 'piece', badge: '★'},
	supposed: {fill: 'deep-undo', shape: 'piece', badge: '?', isHollow: true},
	pruned: {fill: 'deep-undo', shape: 'piece', badge: '×', isHollow: true},

	trail: {fill: 'visited', isQuiet: true},
	wall: {fill: 'visited', isQuiet: true, isShaded: true},
	'best-trail': {fill: 'deep-good', isQuiet: true},
	'came-from': {fill: 'deep-gold'},
	fork: {fill: 'deep-warn', badge: '*'},
	culprit: {fill: 'deep-bad', badge: '*'},
	revisit: {fill: 'deep-bad', badge: '!'},
	'supposed-trail': {fill: 'deep-undo', badge: '?', isQuiet: true},

	free: {fill: 'plain', isQuiet: true},
	target: {fill: 'soft-good', glyph: '●', shape: 'dot'},
	aimed: {fill: 'good', glyph: '○', shape: 'ring'},
	'turn-back': {fill: 'deep-bad', glyph: '×', shape: 'cross'},
	attacked: {fill: 'deep', isQuiet: true, isShaded: true},
	settled: {fill: 'deep', isQuiet: true, isShaded: true},
	crossed: {fill: 'deep-bad'},
	figure: {fill: 'plain'},
	'ruled-out': {fill: 'deep', glyph: '×', shape: 'cross'},
	tip: {fill: 'good', glyph: '★', shape: 'star'},
	reason: {fill: 'deep-undo', isShaded: true},
	blocked: {fill: 'deep-undo', glyph: '×', shape: 'cross'},
	'tip-cross': {fill: 'deep-warn', glyph: '×', shape: 'cross', badge: '★'},

	tried: {fill: 'deep-cursor', shape: 'question', badge: '?'},
	rejected: {fill: 'deep-bad', glyph: '×', shape: 'cross'},
	hopeless: {fill: 'deep-warn', glyph: '×', shape: 'cross'},
	lifted: {fill: 'undo', shape: 'piece', badge: '↶'},

	hole: {fill: 'hole', isQuiet: true},
	'cut-off': {fill: 'bad', glyph: '!'},
};

/** The text on a square: its label, or else its step number in the walk if no piece is on it. */
export function formatSquareLabel({mark, label, step}: MarkedSquare): string | undefined {
	if (label !== undefined || step === undefined || MARK_APPEARANCES[mark].shape === 'piece') {
		return label;
	}
	return step === 0 ? 'k' : String(step);
}
