/** Helpers that write SVG, and the colours and page layout that all pictures share. */
import {escapeMarkup, wrap} from '../../describe/words.ts';

/** Nothing is shown by colour alone: it also differs in shape or in darkness. */
export const COLOURS = {
	ink: '#1c2330',
	paper: '#ffffff',
	muted: '#5b6575',
	faint: '#8d96a5',
	light: '#f7f4ec',
	dark: '#cfd6df',
	wall: '#667085',
	hole: '#4a5363',
	accent: '#1b5bb5',
	bad: '#c0261c',
	good: '#14682f',
	supposed: '#6c3cc0',
} as const;

type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface SvgPoint {
	readonly x: number;
	readonly y: number;
}

const round = (number: number): number => Math.round(number * 100) / 100;

export const formatPoint = ({x, y}: SvgPoint): string => `${round(x)},${round(y)}`;

function formatOpeningTag(name: string, attributes: Attributes): string {
	const pairs = Object.entries(attributes).flatMap(([key, value]) =>
		value === undefined
			? []
			: `${key}="${typeof value === 'number' ? round(value) : escapeMarkup(value)}"`,
	);
	return [name, ...pairs].join(' ');
}

/** An element that holds other elements, or nothing. */
export const element = (name: string, attributes: Attributes, ...children: string[]): string =>
	children.length > 0
		? [`<${formatOpeningTag(name, attributes)}>`, ...children, `</${name}>`].join('\n')
		: `<${formatOpeningTag(name, attributes)}/>`;

const textElement = (name: string, attributes: Attributes, text: string): string =>
	`<${formatOpeningTag(name, attributes)}>${escapeMarkup(text)}</${name}>`;

/** An estimate on the high side, because the font depends on the viewer. */
export const estimateTextWidth = (text: string, fontSize: number): number =>
	text.length * fontSize * 0.66;

/** Text centred on a point. Its baseline is set by hand, as not every renderer can centre one. */
export const drawText = (text: string, {x, y}: SvgPoint, fontSize: number, more: Attributes = {}) =>
	textElement('text', {x, y: y + fontSize * 0.35, 'font-size': fontSize, ...more}, text);

export interface SvgPicture {
	/** The short and the long text for screen readers. */
	readonly title: string;
	readonly description: string;
	readonly width: number;
	readonly height: number;
	readonly shapes: readonly string[];
	/** Paragraphs to go under the shapes. */
	readonly caption: readonly string[];
}

/** A larger picture is scaled down to this size, because SVG viewers have size limits. */
const LONGEST_SIDE = 8000;
const NARROWEST_CAPTION = 360;
/** A caption takes at least this many lines, so that a series of steps keeps the same height. */
const CAPTION_LINES = 2;

export function formatPicture({title, description, shapes, caption, ...area}: SvgPicture): string {
	const width = Math.ceil(Math.max(area.width, caption.length > 0 ? NARROWEST_CAPTION : 0));
	const fontSize = Math.max(16, Math.round(Math.min(width, 1.2 * area.height) / 28));
	const lineHeight = fontSize * 1.4;
	const lines = caption.flatMap(text => wrap(text, Math.floor(width / (fontSize * 0.56))));
	const rows = lines.length > 0 ? Math.max(lines.length, CAPTION_LINES) + 0.5 : 0;
	const height = Math.ceil(area.height + rows * lineHeight);
	const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
	const picture = element(
		'svg',
		{
			xmlns: 'http://www.w3.org/2000/svg',
			viewBox: `0 0 ${width} ${height}`,
			width: Math.ceil(width * scale),
			height: Math.ceil(height * scale),
			role: 'img',
			fill: COLOURS.ink,
			'font-family': 'Helvetica, Arial, sans-serif',
			'text-anchor': 'middle',
			'stroke-linecap': 'round',
			'stroke-linejoin': 'round',
		},
		textElement('title', {}, title),
		textElement('desc', {}, description),
		element('rect', {width, height, fill: COLOURS.paper}),
		element('g', {transform: `translate(${round((width - area.width) / 2)})`}, ...shapes),
		...lines.map((line, index) =>
			drawText(line, {x: width / 2, y: area.height + (index + 0.5) * lineHeight}, fontSize),
		),
	);
	return `${picture}\n`;
}
