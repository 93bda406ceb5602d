import {Box, Text, useIsScreenReaderEnabled} from 'ink';
import type {ComponentType} from 'react';
import {type Overlay} from '../state/state.ts';
import {keyBar} from '../layout/key-hints.ts';
import {getPageLayout} from '../layout/layout.ts';
import {statusLines} from '../layout/status.ts';
import {isTooSmall, MARGIN, MIN_WINDOW} from '../layout/window.ts';
import {GameScreen} from './game-screen.tsx';
import {Menu, MenuSelect} from './menu.tsx';
import {buildNarration} from '../layout/panels/view-panels.ts';
import {TextPage} from './text-page.tsx';
import {Lines} from './text.tsx';
import {ThemeContext, useTheme, type Theme} from './theme/theme.ts';
import {StoreContext, useStore, type StoreSnapshot} from './use-store.ts';
import {headerLine} from '../layout/tabs.ts';

/**
 * The component that fills the body for each overlay. The prompt is in the footer, under the game.
 */
const BODIES: Record<Overlay['kind'], ComponentType> = {
	menu: Menu,
	help: TextPage,
	records: TextPage,
	prompt: GameScreen,
};

function TooSmall() {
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

/**
 * The whole app as text for a screen reader. The menu is mounted but hidden, to handle its keys.
 */
function Narration() {
	const {state} = useStore();
	return (
		<Box flexDirection="column">
			<Text>{buildNarration(state).join('\n')}</Text>
			{state.overlay?.kind === 'menu' && (
				<Box display="none">
					<MenuSelect />
				</Box>
			)}
		</Box>
	);
}

function Header() {
	const {state} = useStore();
	const width = getPageLayout(state).stage.width - 2 * MARGIN;
	return (
		<Box paddingX={MARGIN} flexShrink={0}>
			<Lines lines={[headerLine(state, width)]} width={width} />
		</Box>
	);
}

/** The status lines, and the key bar under them. */
function Footer() {
	const {state} = useStore();
	const width = getPageLayout(state).stage.width - 2 * MARGIN;
	return (
		<Box flexGrow={1} flexDirection="column" justifyContent="flex-end" paddingX={MARGIN}>
			<Lines lines={statusLines(state)} width={width} />
			<Lines lines={[keyBar(state, width)]} width={width} />
		</Box>
	);
}

function Page() {
	const {state} = useStore();
	const {stage, body} = getPageLayout(state);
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
