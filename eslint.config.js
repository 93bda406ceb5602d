import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import {defineConfig} from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of source/, and the others that it may import. */
const layers = {
	engine: [],
	text: ['engine'],
	layout: ['engine'],
	puzzles: ['engine', 'text'],
	workers: ['engine', 'puzzles'],
	library: ['engine', 'text', 'workers'],
	classic: ['engine', 'text', 'library'],
	state: ['engine', 'text', 'layout', 'puzzles'],
	storage: ['engine', 'text', 'puzzles', 'state'],
	terminal: [],
	ui: ['engine', 'text', 'layout', 'puzzles', 'state'],
	cli: ['engine', 'text', 'terminal'],
	app: ['engine', 'text', 'puzzles', 'workers', 'state', 'storage', 'terminal', 'ui', 'cli'],
	commands: ['engine', 'text', 'puzzles', 'workers', 'library', 'cli', 'app'],
};
const mayUseReact = ['ui', 'app'];
const mayNotUseNode = ['engine', 'text', 'layout', 'puzzles', 'state', 'ui'];

function layerRules([layer, allowed]) {
	const forbidden = Object.keys(layers).filter(name => name !== layer && !allowed.includes(name));
	const patterns = [
		{
			regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
			message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`,
		},
	];
	if (!mayUseReact.includes(layer)) {
		patterns.push({regex: '^(react|ink)($|[/-])', message: `${layer}/ is free of React and Ink.`});
	}
	if (mayNotUseNode.includes(layer)) {
		patterns.push({regex: '^node:', message: `${layer}/ does no I/O.`});
	}
	return {files: [`source/${layer}/**`], rules: {'no-restricted-imports': ['error', {patterns}]}};
}

export default defineConfig(
	{ignores: ['dist']},
	js.configs.recommended,
	typescript.configs.recommended,
	{
		languageOptions: {globals: globals.node},
		rules: {
			curly: ['error', 'multi-line'],
			eqeqeq: 'error',
			'@typescript-eslint/no-unused-vars': ['error', {ignoreRestSiblings: true}],
		},
	},
	{
		files: ['cli.tsx', 'source/**/*.{ts,tsx}'],
		ignores: ['source/**/assembly/**'],
		extends: [typescript.configs.recommendedTypeChecked],
		languageOptions: {parserOptions: {projectService: true}},
		rules: {
			'@typescript-eslint/switch-exhaustiveness-check': [
				'error',
				{considerDefaultExhaustiveForUnions: true},
			],
		},
	},
	{files: ['**/*.cjs'], rules: {'@typescript-eslint/no-require-imports': 'off'}},
	{files: ['source/ui/**'], extends: [reactHooks.configs.flat.recommended]},
	Object.entries(layers).map(layerRules),
	{
		files: ['source/{engine,text,layout,puzzles}/**'],
		rules: {
			'no-restricted-globals': [
				'error',
				...['Date', 'performance', 'process', 'console', 'setTimeout', 'setInterval', 'crypto'],
			],
			'no-restricted-properties': [
				'error',
				{object: 'Math', property: 'random', message: 'Use a seeded Random.'},
			],
		},
	},
);
