import {Box, Text} from 'ink';
import {MenuSelect} from './menu.tsx';
import {sentencesOf} from './panels/table.ts';
import {useStore} from './use-store.ts';

/** The whole app for a screen reader. The menu is there unseen, to take its keys. */
export function Narration() {
	const {state} = useStore();
	return (
		<Box flexDirection="column">
			<Text>{sentencesOf(state).join('\n')}</Text>
			{state.overlay?.kind === 'menu' && (
				<Box display="none">
					<MenuSelect />
				</Box>
			)}
		</Box>
	);
}
