// The same tests, with each `sweep` at its full length.
import './graded.test.ts';
