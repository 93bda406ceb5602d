import {Box} from 'ink';
import {keyBar} from '../game/view/key-bar.ts';
import {pageOf} from '../game/view/layout.ts';
import {statusLines} from '../game/view/status.ts';
import {MARGIN, STATUS_LINES} from '../game/view/window.ts';
import {Lines} from './text.tsx';
import {useStore} from './use-store.ts';

/** The status, which grows upward from the key bar, and the key bar. */
export function Footer() {
	const {state} = useStore();
	const width = pageOf(state).stage.width - 2 * MARGIN;
	return (
		<Box flexGrow={1} flexDirection="column" justifyContent="flex-end" paddingX={MARGIN}>
			<Lines lines={statusLines(state, {width, height: STATUS_LINES})} width={width} />
			<Lines lines={[keyBar(state, width)]} width={width} />
		</Box>
	);
}
