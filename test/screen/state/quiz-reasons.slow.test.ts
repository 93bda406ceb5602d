// The same tests, with each `sweep` at its full length.
import './quiz-reasons.test.ts';
