/** The games, in the order of the tabs. A name is also a command, and a key in the save file. */
export const GAME_NAMES = ['knight', 'queens'] as const;
export type GameName = (typeof GAME_NAMES)[number];
