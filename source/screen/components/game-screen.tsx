import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../geometry.ts';
import {getLayout} from '../layout/layout.ts';
import {Board} from './board/board.tsx';
import {PanelBox} from './panel.tsx';
import {arrangePanels} from '../layout/panels/arrange.ts';
import {useStore} from './use-store.ts';

const At = ({x, y, children}: Point & {readonly children: ReactNode}) => (
	<Box position="absolute" marginLeft={x} marginTop={y} flexDirection="column">
		{children}
	</Box>
);

/** The board and the panels that fit, at the positions that mouse input also uses. */
export function GameScreen() {
	const {state} = useStore();
	const {body, board} = getLayout(state);
	return (
		<>
			<At x={board.x} y={board.y - body.y}>
				<Board />
			</At>
			{arrangePanels(state).map(({name, panel, rect}) => (
				<At key={name} x={rect.x} y={rect.y - body.y - 1}>
					<PanelBox panel={panel} rect={rect} />
				</At>
			))}
		</>
	);
}
