import {describe} from 'vitest';
import {testDamage} from './damage-sweep.ts';
import {LAYOUTS} from './programs.ts';

describe.each(Object.entries(LAYOUTS))('%s', testDamage);
