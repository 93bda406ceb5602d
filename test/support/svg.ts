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
