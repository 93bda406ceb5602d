import {Box, Text} from 'ink';
import {MIN_WINDOW} from '../game/view/window.ts';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

export function TooSmall() {
	const {width, height} = useStore().state.window;
	const {palette} = useTheme();
	return (
		<Box
			width={width}
			height={height}
			alignItems="center"
			justifyContent="center"
			overflow="hidden"
		>
			<Text color={palette?.tones.warn}>
				Needs {MIN_WINDOW.width}×{MIN_WINDOW.height}; this window is {width}×{height}. Your game is
				kept.
			</Text>
		</Box>
	);
}
