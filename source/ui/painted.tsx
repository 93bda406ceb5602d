import {Text} from 'ink';
import {memo} from 'react';

/** A line that is styled already. Most stay the same from frame to frame, and then cost nothing. */
export const Painted = memo(function Painted({text}: {readonly text: string}) {
	return <Text wrap="truncate">{text || ' '}</Text>;
});
