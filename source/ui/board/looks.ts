/** How each mark is drawn. Every one has a glyph, so that none depends on colour. */
import type {Mark} from '../../game/puzzles/scene.ts';
import type {Fill, Ink} from '../theme/palettes.ts';
import type {Shape} from './sprites.ts';

export interface Look {
	readonly fill: Fill;
	readonly ink: Ink;
	/** A mark whose shape is `piece` has the puzzle's own piece for its glyph. */
	readonly glyph?: string;
	/** Drawn instead of the glyph where the squares are large. */
	readonly shape?: Shape | 'piece';
	/** A second character, beside the glyph or in the corner of the shape. */
	readonly badge?: string;
}

export const PIECE_GLYPHS = {knight: '♞', queen: '♛'};

export const LOOKS: Record<Mark, Look> = {
	piece: {fill: 'gold', ink: 'dark', shape: 'piece'},
	placed: {fill: 'soft-good', ink: 'dark', shape: 'piece'},
	pinned: {fill: 'pin', ink: 'dark', shape: 'piece'},
	conflict: {fill: 'bad', ink: 'light', shape: 'piece', badge: '!'},
	solved: {fill: 'good', ink: 'dark', shape: 'piece', badge: '✓'},
	'tip-lift': {fill: 'warn', ink: 'dark', shape: 'piece', badge: '★'},
	supposed: {fill: 'soft-undo', ink: 'undo', shape: 'piece', badge: '?'},

	trail: {fill: 'trail', ink: 'dark'},
	'best-trail': {fill: 'soft-good', ink: 'dark'},
	fork: {fill: 'warn', ink: 'dark', badge: '*'},
	culprit: {fill: 'soft-bad', ink: 'dark', badge: '*'},
	revisit: {fill: 'warn', ink: 'dark', badge: '!'},

	target: {fill: 'soft-good', ink: 'good', glyph: '●', shape: 'dot'},
	'turn-back': {fill: 'soft-bad', ink: 'bad', glyph: '×', shape: 'cross'},
	attacked: {fill: 'shade', ink: 'faint', glyph: '·'},
	crossed: {fill: 'soft-bad', ink: 'bad'},
	tip: {fill: 'good', ink: 'dark', glyph: '★', shape: 'diamond'},
	aimed: {fill: 'good', ink: 'dark', glyph: '■', shape: 'dot'},
	figure: {fill: 'plain', ink: 'dark'},
	'ruled-out': {fill: 'plain', ink: 'dark', glyph: '×', shape: 'cross'},
	reason: {fill: 'soft-undo', ink: 'undo', glyph: '■'},
	'tip-cross': {fill: 'warn', ink: 'dark', glyph: '×', shape: 'cross', badge: '★'},

	tried: {fill: 'cursor', ink: 'light', badge: '?'},
	rejected: {fill: 'bad', ink: 'light', glyph: '×', shape: 'cross'},
	hopeless: {fill: 'warn', ink: 'dark', glyph: '≤'},
	lifted: {fill: 'undo', ink: 'light', shape: 'piece', badge: '↶'},
	blocked: {fill: 'soft-undo', ink: 'undo', glyph: '×', shape: 'cross'},
};
