export type {Square} from './engine/square.ts';
