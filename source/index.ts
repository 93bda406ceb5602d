export {KnightsPath} from './library/knights-path.ts';
export {NQueens} from './library/n-queens.ts';
export type {Square} from './engine/square.ts';
export {countSolutions, type CountOptions} from './library/count.ts';
export {longestWalk, type LongestOptions, type LongestWalk} from './library/longest.ts';
export {oneSolution, solutions, type SolutionsOptions} from './library/solutions.ts';
export {formatSquare, parseSquare} from './library/squares.ts';
export {trace, type TraceOptions, type TraceStep} from './library/trace.ts';
