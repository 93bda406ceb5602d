import fc from 'fast-check';

const NAMED_KEYS = [
	'up',
	'down',
	'left',
	'right',
	'enter',
	'tab',
	'escape',
	'backspace',
	'pageup',
	'pagedown',
	'home',
	'end',
];

const key = keys => fc.constantFrom(...keys).map(key => ({type: 'key', key}));
const square = fc.tuple(fc.constantFrom(...'abcdefHZ'), fc.nat(9)).map(parts => parts.join(''));

const input = fc.oneof(
	{weight: 12, arbitrary: key(NAMED_KEYS)},
	{
		weight: 14,
		arbitrary: key([...' nnnNNuuUrtcbpsss[]]gGahjkl+++=-vvvVoOxxwPyy', 'enter', 'enter', 'escape']),
	},
	{weight: 2, arbitrary: key([...'1234567890:?mxé'])},
	{weight: 3, arbitrary: fc.record({type: fc.constant('click'), x: fc.nat(90), y: fc.nat(30)})},
	{weight: 1, arbitrary: fc.record({type: fc.constant('drag'), x: fc.nat(40), y: fc.nat(20)})},
	{weight: 1, arbitrary: fc.record({type: fc.constant('wheel'), by: fc.constantFrom(-1, 1)})},
	{
		weight: 1,
		arbitrary: fc.record({
			type: fc.constant('paste'),
			text: fc.oneof(square, fc.string({unit: 'grapheme'})),
		}),
	},
	{
		weight: 1,
		arbitrary: fc.record({
			type: fc.constant('resize'),
			width: fc.integer({min: 34, max: 200}),
			height: fc.integer({min: 10, max: 70}),
		}),
	},
);

/** The same random keys, clicks, pastes and resizes for the same seed. None of them quits. */
export const randomInputs = (seed, count) =>
	fc.sample(input, {seed, numRuns: count, unbiased: true});
