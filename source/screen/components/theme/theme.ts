import {createContext, useContext} from 'react';
import type {ThemeName} from '../../state/state.ts';
import {nearestOf256} from './colour.ts';
import {BASIC_PALETTES, RICH_PALETTES, type Palette} from './palettes.ts';

/** What the terminal can show. */
export interface DisplayAbilities {
	readonly colours: 'none' | '16' | '256' | 'true';
	readonly unicode: boolean;
}

export interface Theme extends DisplayAbilities {
	/** `undefined` if the terminal has no colour. The glyphs alone must then show every meaning. */
	readonly palette: Palette | undefined;
}

function paletteFor(name: ThemeName, {colours}: DisplayAbilities): Palette | undefined {
	if (colours === 'none') return undefined;
	if (colours === '16') return BASIC_PALETTES[name];
	if (colours === 'true') return RICH_PALETTES[name];
	const reduce = (_: string, value: unknown) =>
		typeof value === 'string' && value.startsWith('#') ? nearestOf256(value) : value;
	return JSON.parse(JSON.stringify(RICH_PALETTES[name]), reduce) as Palette;
}

const themes = new Map<string, Theme>();

/** The same arguments give the same object, so that components can tell when nothing has changed. */
export function themeFor(name: ThemeName, display: DisplayAbilities): Theme {
	const key = `${name} ${display.colours} ${display.unicode}`;
	if (!themes.has(key)) themes.set(key, {...display, palette: paletteFor(name, display)});
	return themes.get(key)!;
}

export const ThemeContext = createContext<Theme>({
	colours: 'none',
	unicode: true,
	palette: undefined,
});

export const useTheme = (): Theme => useContext(ThemeContext);
