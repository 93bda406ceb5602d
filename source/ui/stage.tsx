import {Box} from 'ink';
import {span} from '../game/puzzles/spans.ts';
import {gameOf, puzzleOf} from '../game/state/state.ts';
import {helpLayout} from '../game/view/help.ts';
import {layoutOf} from '../game/view/layout.ts';
import {menuItems} from '../game/view/menu.ts';
import {viewOf} from '../game/view/current.ts';
import type {AppProps} from './app.tsx';
import {Footer} from './footer.tsx';
import {Header} from './header.tsx';
import {Help} from './help.tsx';
import {Menu} from './menu.tsx';
import {Table} from './game-screen.tsx';

/** The header, the footer, and between them the menu, the help or the board. */
export function Stage({state, onIntent}: Pick<AppProps, 'state' | 'onIntent'>) {
	const {overlay} = state;
	const layout = layoutOf(state);
	const {width, height} = layout.stage;

	function content() {
		if (overlay?.kind === 'menu') {
			return {
				status: [],
				body: (
					<Menu
						body={layout.body}
						items={menuItems(state)}
						index={overlay.index}
						onIntent={onIntent}
					/>
				),
			};
		}
		if (overlay?.kind === 'help') {
			const help = helpLayout(state);
			const below = help.maxScroll - overlay.scroll;
			return {
				status: below > 0 ? [span(`↓ ${below} more`, 'warn')] : [],
				body: <Help layout={help} scroll={overlay.scroll} piece={puzzleOf(state).piece} />,
			};
		}
		const view = viewOf(state);
		return {status: view.status, body: <Table state={state} view={view} board={layout.board} />};
	}

	const {status, body} = content();
	return (
		<Box width={width} height={height} flexDirection="column">
			<Header mode={state.mode} size={gameOf(state).size} width={width} />
			{body}
			<Footer state={state} status={status} layout={layout} />
		</Box>
	);
}
