import {Box, useIsScreenReaderEnabled} from 'ink';
import type {ComponentType} from 'react';
import type {Overlay} from '../game/state/state.ts';
import {pageOf} from '../game/view/layout.ts';
import {isTooSmall} from '../game/view/window.ts';
import {Footer} from './footer.tsx';
import {GameScreen} from './game-screen.tsx';
import {Header} from './header.tsx';
import {Sheet} from './sheet.tsx';
import {Menu} from './menu.tsx';
import {Narration} from './narration.tsx';
import {ThemeContext, type Theme} from './theme/theme.ts';
import {TooSmall} from './too-small.tsx';
import {StoreContext, useStore, type StoreSnapshot} from './use-store.ts';

/** What fills the body under each overlay. The prompt is in the footer, and leaves the game in view. */
const BODIES: Record<Overlay['kind'], ComponentType> = {
	menu: Menu,
	help: Sheet,
	records: Sheet,
	prompt: GameScreen,
};

function Page() {
	const {state} = useStore();
	const {stage, body} = pageOf(state);
	const Body = state.overlay ? BODIES[state.overlay.kind] : GameScreen;
	return (
		<Box width={stage.width} height={stage.height} flexDirection="column">
			{body.y > 0 && <Header />}
			<Box height={body.height} flexShrink={0}>
				<Body />
			</Box>
			<Footer />
		</Box>
	);
}

export function App({store, theme}: {readonly store: StoreSnapshot; readonly theme: Theme}) {
	const Screen = useIsScreenReaderEnabled() ? Narration : Page;
	return (
		<StoreContext value={store}>
			<ThemeContext value={theme}>
				{isTooSmall(store.state.window) ? <TooSmall /> : <Screen />}
			</ThemeContext>
		</StoreContext>
	);
}
