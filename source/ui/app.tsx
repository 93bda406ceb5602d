import {useIsScreenReaderEnabled} from 'ink';
import {isTooSmall} from '../game/view/window.ts';
import type {Intent} from '../game/state/actions.ts';
import type {State} from '../game/state/state.ts';
import {Narration} from './narration.tsx';
import {Stage} from './stage.tsx';
import {ThemeContext, type Theme} from './theme/theme.ts';
import {TooSmall} from './too-small.tsx';

export interface AppProps {
	readonly state: State;
	readonly theme: Theme;
	readonly onIntent: (intent: Intent) => void;
}

export function App({state, theme, onIntent}: AppProps) {
	const isNarrated = useIsScreenReaderEnabled();
	const Screen = isNarrated ? Narration : Stage;
	return (
		<ThemeContext value={theme}>
			{isTooSmall(state.window) ? (
				<TooSmall {...state.window} />
			) : (
				<Screen state={state} onIntent={onIntent} />
			)}
		</ThemeContext>
	);
}
