import {Box, Text} from 'ink';
import {menuItems} from '../game/view/menu.ts';
import {narrationOf} from '../game/view/narration.ts';
import type {AppProps} from './app.tsx';
import {MenuSelect} from './menu.tsx';

/** The whole app for a screen reader. The menu is there unseen, to take its keys. */
export function Narration({state, onIntent}: Pick<AppProps, 'state' | 'onIntent'>) {
	return (
		<Box flexDirection="column">
			<Text>{narrationOf(state).join('\n')}</Text>
			{state.overlay?.kind === 'menu' && (
				<Box display="none">
					<MenuSelect
						items={menuItems(state)}
						index={state.overlay.index}
						width={0}
						onIntent={onIntent}
					/>
				</Box>
			)}
		</Box>
	);
}
