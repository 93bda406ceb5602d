// The same tests, with each `sweep` at its full length.
import './tree.test.tsx';
