import {span} from '../game/puzzles/spans.ts';
import {Line} from './line.tsx';

interface Props {
	readonly title: string;
	readonly width: number;
	/** A remark at the far end of the rule. */
	readonly note?: string | undefined;
}

export function Heading({title, width, note}: Props) {
	const tail = note ? ` ${note}` : '';
	const rule = '─'.repeat(Math.max(0, width - title.length - tail.length - 1));
	return (
		<Line spans={[span(title, 'strong'), span(rule && ` ${rule}`, 'faint'), span(tail, 'warn')]} />
	);
}
