import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import {defineConfig} from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of source/. A folder may import only from the folders after it. */
const FOLDERS = [
	'cli',
	'library',
	'screen',
	'mark',
	'check',
	'trace',
	'describe',
	'threads',
	'terminal',
	'engine',
];
/** The same rule holds inside source/screen/. */
const SCREEN_FOLDERS = ['effects', 'components', 'storage', 'layout', 'state', 'lesson', 'games'];

const MAY_USE_REACT = ['screen/components', 'screen/effects'];
/** Pure code does no I/O, reads no clock and uses no unseeded random numbers. */
const PURE = [
	...['screen/lesson', 'screen/layout', 'screen/state', 'screen/games'],
	...['mark/inputs', 'mark/judge', 'mark/report'],
	...['check', 'trace', 'describe', 'engine'],
];
const MAY_NOT_USE_NODE = [...PURE, 'screen/components'];

const before = (list, name) => list.slice(0, Math.max(0, list.indexOf(name)));

function importRules(folder) {
	const [top, inner] = folder.split('/');
	const above = [
		...before(FOLDERS, top),
		...(top === 'screen' ? before(SCREEN_FOLDERS, inner) : []),
	];
	const patterns = above.map(name => ({
		regex: `^(\\.\\./)+${name}/`,
		message: `${folder}/ is below ${name}/, and may not import it.`,
	}));
	if (!MAY_USE_REACT.includes(folder)) {
		patterns.push({regex: '^(react|ink)($|[/-])', message: `${folder}/ is free of React and Ink.`});
	}
	if (MAY_NOT_USE_NODE.includes(folder)) {
		patterns.push({regex: '^node:', message: `${folder}/ does no I/O.`});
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
	{files: ['source/screen/components/**'], extends: [reactHooks.configs.flat.recommended]},
	[...FOLDERS, ...SCREEN_FOLDERS.map(name => `screen/${name}`), ...PURE].map(importRules),
	{
		files: [...PURE.map(folder => `source/${folder}/**`), 'source/screen/*.ts'],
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
