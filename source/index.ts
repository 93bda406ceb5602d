export {KnightsPath} from './classic/knights-path.ts';
export {NQueens} from './classic/n-queens.ts';
export type {Square} from './engine/square.ts';
export {oneSolution, solutions, type SolutionsOptions} from './library/solutions.ts';
export {formatSquare, parseSquare} from './library/squares.ts';
