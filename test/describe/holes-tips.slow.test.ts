// The same tests, with each `sweep` at its full length.
import './holes-tips.test.ts';
