import {SaxesParser} from 'saxes';

/** The elements of an SVG in order, as `{name, text, ...attributes}`. It throws unless it is sound XML. */
export function elementsOf(svg) {
	if (/NaN|undefined|Infinity/.test(svg)) throw new Error('The picture holds a bad value.');
	const elements = [];
	const parser = new SaxesParser();
	parser.on('opentag', ({name, attributes}) => elements.push({name, text: '', ...attributes}));
	parser.on('text', text => elements.length > 0 && (elements.at(-1).text += text.trim()));
	parser.write(svg).close();
	return elements;
}

export const textsOf = (svg, name = 'text') =>
	elementsOf(svg)
		.filter(element => element.name === name)
		.map(({text}) => text);

const numbersIn = text => text.match(/-?[\d.]+/g).map(Number);

/** What a picture of a board has on it, by kind, with each place named after the coordinates drawn. */
export function drawnOn(svg) {
	const elements = elementsOf(svg);
	const columns = elements.filter(({text}) => /^[A-Z]$/.test(text));
	const [first, side] = [Number(columns[0].x), columns[1].x - columns[0].x];
	const indexAt = along => Math.round((along - first) / side);
	const at = (x, y) =>
		columns[indexAt(x)] && columns[indexAt(y)] && columns[indexAt(x)].text + indexAt(y);

	function kindOf(element, index) {
		const {name, d, points, transform, x, y, width, height, cx, cy, r, fill, text} = element;
		if (name === 'polyline') {
			const names = points.split(' ').map(point => at(...numbersIn(point)));
			return [element['stroke-dasharray'] ? 'dashed' : 'solid', names.join(' ')];
		}
		if (transform?.includes('scale')) {
			const isHollow = elements[index + 2].fill === '#ffffff';
			return [isHollow ? 'hollow' : 'pieces', at(...numbersIn(transform))];
		}
		if (name === 'rect' && element.stroke && width * height < (side * columns.length) ** 2) {
			const [from, to] = [at(+x + 1, +y + 1), at(+x + +width - 1, +y + +height - 1)];
			return fill === 'none' ? ['frames', `${from} ${to}`] : ['walls', from];
		}
		if (name === 'circle' && !element.stroke) return [r > 8 ? 'discs' : 'dots', at(cx, cy)];
		if (name === 'polygon') return ['stars', at(...numbersIn(points))];
		if (/^M[\d,]+m/.test(d)) return ['crosses', at(...numbersIn(d))];
		return name === 'text' && at(x, y) ? ['texts', `${at(x, y)} ${text}`] : [];
	}

	const drawn = {};
	for (const [kind, place] of elements.map(kindOf)) if (place) (drawn[kind] ??= []).push(place);
	return drawn;
}
