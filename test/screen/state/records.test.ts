import {expect, test} from 'vitest';
import {searchLongest} from '../../../source/engine/knight/longest/index.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {EMPTY_RECORD, mergeRecords, NO_RECORDS} from '../../../source/screen/state/records.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK, squares} from '../../support/known.ts';

test.each([
	['unaided', app => app],
	['assisted', app => app.insist('t')],
])('a personal best rises with a better %s walk, and stays after a worse one', (kind, begin) => {
	const {path} = searchLongest({size: 6, path: squares('D5')}, {});
	const app = openApp();
	const bests = [REFERENCE_WALK, formatSquares(path), REFERENCE_WALK].map(walk => {
		const [start, ...leaps] = walk.split(' ');
		begin(app.press('r').paste(start)).paste(leaps.join(' '));
		expect(app.moves).toBe(walk);
		return app.tab.bests['6 D5'];
	});
	expect(bests).toEqual([{[kind]: 11}, {[kind]: 30}, {[kind]: 30}]);
});

test('help that one copy gave in a puzzle still counts when another copy solves it', () => {
	const withRecord = record => ({
		...NO_RECORDS,
		attempts: {'8 easy 42': {...EMPTY_RECORD, ...record}},
	});
	const {attempts} = mergeRecords(withRecord({helps: 2}), withRecord({solved: true}));
	expect(attempts['8 easy 42']).toMatchObject({solved: true, helps: 2});
});
