// The same tests, with each `sweep` at its full length.
import './fit.test.tsx';
