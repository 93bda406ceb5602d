import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import {defineConfig} from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of source/. Each may import only those after it. */
const layers = ['cli', 'app', 'library', 'ui', 'game', 'workers', 'text', 'terminal', 'engine'];
const mayUseReact = ['app', 'ui'];
const mayNotUseNode = ['ui', 'game', 'text', 'engine'];

function importRules(folder, alsoForbidden = []) {
	const [layer] = folder.split('/');
	const forbidden = [...layers.slice(0, layers.indexOf(layer)), ...alsoForbidden];
	const patterns = forbidden.map(name => ({
		regex: `^(\\.\\./)+${name}/`,
		message: `${folder}/ is below ${name}/, and may not import it.`,
	}));
	if (!mayUseReact.includes(layer)) {
		patterns.push({regex: '^(react|ink)($|[/-])', message: `${layer}/ is free of React and Ink.`});
	}
	if (mayNotUseNode.includes(layer)) {
		patterns.push({regex: '^node:', message: `${layer}/ does no I/O.`});
	}
	return {files: [`source/${folder}/**`], rules: {'no-restricted-imports': ['error', {patterns}]}};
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
	layers.map(layer => importRules(layer)),
	importRules('game/puzzles', ['state', 'view']),
	{
		files: ['source/{engine,text,game}/**'],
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
