import {GAME_NAMES, type GameName} from '../../engine/games.ts';
import type {Game} from './game.ts';
import {knight} from './knight/index.ts';
import {queens} from './queens/index.ts';

export {GAME_NAMES, type GameName};

export const GAMES = {knight, queens} satisfies Record<GameName, Game>;

export const mapGames = <Value>(make: (name: GameName) => Value): Record<GameName, Value> =>
	Object.fromEntries(GAME_NAMES.map(name => [name, make(name)])) as Record<GameName, Value>;
