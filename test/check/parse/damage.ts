/** Writes a program's output, and damages one value of one board in it. */

/** The output for some solutions of each size, as the text of each board and the text between. */
export function outputOf([write, pattern = '$board'], solutionsBySize) {
	const [, head, body, tail] = /^(?:(.*)«)?(.*?)(?:»(.*))?$/s.exec(pattern);
	return solutionsBySize.flatMap(solutions => {
		const fill = (text, n) => {
			const values = {n, m: n - 1, size: solutions[0].length, total: solutions.length};
			return text.replace(/\$(size|total|n|m)/g, (_, name) => values[name]);
		};
		const once = text => (text ? [{text: `${fill(text)}\n`}] : []);
		const boards = solutions.flatMap((columns, at) => {
			const [before, after] = fill(body, at + 1).split('$board');
			return [{text: before}, {text: write(columns), columns, write}, {text: `${after}\n`}];
		});
		return [...once(head), ...boards, ...once(tail)];
	});
}

export const textOf = parts => parts.map(({text}) => text).join('');

/** A number with an exponent, a coloured or quoted cell, a word that is a value, or else one character. */
const TOKEN = String.raw`\d[.\d]*e\+\d+|\x1B\[[\d;]*m.\x1B\[0m|'[^\w']'|'Q'|true|false|none|.`;
const isNumber = token => /^\d+$/.test(token);

/**
 * Where a board's values are among its tokens, each with others that could stand there. A value is what
 * differs on another board of the size, or else a number or a queen on which the reading depends.
 */
function valuesOf({text, columns, write}, tokensOf, read) {
	const [tokens, size] = [tokensOf(text), columns.length];
	const versions = columns
		.map((_, by) => tokensOf(write(columns.map(col => (col + by) % size))))
		.filter(version => version.length === tokens.length);
	const reading = read(text);
	const isGrid = reading.includes('grid');
	return tokens.flatMap((token, at) => {
		const others = [...new Set(versions.map(version => version[at]))].filter(one => one !== token);
		if (others.length > 0 && /[^\s,|'"]/.test(token)) return [{at, others}];
		if (isGrid ? token !== 'Q' : !isNumber(token)) return [];
		const rows = ['1', '2', '3'].filter(other => other !== token);
		const matters = read(tokens.with(at, rows[1]).join('')) !== reading;
		return matters ? [{at, others: isGrid ? ['7'] : rows}] : [];
	});
}

/** Every way to damage a board, as its kind and the text that is left. `read` gives a reading as JSON. */
export function damagesOf(part, read) {
	const pattern = new RegExp(part.columns.length > 9 ? `1\\d\\b|${TOKEN}` : TOKEN, 'gisu');
	const tokensOf = text => text.match(pattern);
	const [tokens, lines] = [tokensOf(part.text), part.text.split('\n')];
	const values = valuesOf(part, tokensOf, read);
	const damages = values.flatMap(({at, others}) =>
		Object.entries({
			'another value': others,
			negative: isNumber(tokens[at]) && tokens[at] !== '0' ? ['-1', `-${tokens[at]}`] : ['-1'],
			'too large': [String(part.columns.length + 1), '99', '21845'],
			deleted: [''],
			placeholder: ['None', 'null', '?', 'undefined', 'oops', 'N/A', 'x'],
		}).flatMap(([kind, words]) =>
			words
				.filter(word => word !== tokens[at])
				.map(word => ({kind, text: tokens.with(at, word).join('')})),
		),
	);
	const lineOf = ({at}) => tokens.slice(0, at).filter(token => token === '\n').length;
	const held = new Set(values.map(lineOf));
	for (const line of held.size > 1 ? held : []) {
		damages.push({kind: 'a line deleted', text: lines.toSpliced(line, 1).join('\n')});
	}
	return damages;
}
