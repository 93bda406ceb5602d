import {Box, Spacer} from 'ink';
import {gameOf} from '../game/state/state.ts';
import {pageOf} from '../game/view/layout.ts';
import {headerLinks} from '../game/view/tabs.ts';
import {MARGIN} from '../game/view/window.ts';
import {formatSize} from '../text/words.ts';
import {Toned} from './text.tsx';
import {useStore} from './use-store.ts';

export function Header() {
	const {state} = useStore();
	return (
		<Box paddingX={MARGIN} flexShrink={0}>
			{headerLinks(state, pageOf(state).stage.width).map(({text, tone}, index) => (
				<Toned key={index} tone={tone}>
					{text}
				</Toned>
			))}
			<Spacer />
			<Toned tone="strong">{formatSize(gameOf(state).size)}</Toned>
		</Box>
	);
}
