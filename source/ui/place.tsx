import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Rect} from '../game/geometry.ts';

interface Props {
	readonly rect: Rect;
	readonly children: ReactNode;
}

/** Puts its children, one under another, where the layout says. */
export function Place({rect: {x, y, width, height}, children}: Props) {
	return (
		<Box
			position="absolute"
			marginLeft={x}
			marginTop={y}
			width={width}
			height={height}
			flexDirection="column"
		>
			{children}
		</Box>
	);
}
