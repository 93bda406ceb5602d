/** Records the player's own program whenever the state asks for that. */
import type {Review} from '../../engine/recording/review.ts';
import type {Result} from '../../engine/result.ts';
import {programOf} from '../state/program.ts';
import type {Program} from '../state/state.ts';
import type {Store} from '../store.ts';

/** A refusal is a sentence, and then any lines of the compiler's errors. */
export type RecordProgram = (
	size: number | undefined,
	warn: (text: string) => void,
) => Promise<Result<Review, string>>;

/** If the first recording fails there is nothing to show, and `giveUp` is called. Returns a function that stops it. */
export function startRecording(
	store: Store,
	record: RecordProgram,
	giveUp: (reason: string) => void,
): () => void {
	let latest: Program['request'];
	const warn = (text: string) => store.dispatch({type: 'warned', text});

	async function serve({review}: Program, size: number | undefined): Promise<void> {
		const result = await record(size, warn);
		if (result.ok) return store.dispatch({type: 'recorded', result: result.value});
		if (!review) return giveUp(result.reason);
		// The status has room for the first error, which says more than the sentence before it.
		const [sentence, error] = result.reason.split('\n');
		store.dispatch({type: 'recorded', result: error ?? sentence!});
	}

	return store.observe(() => {
		const program = programOf(store.state);
		if (!program?.request || program.request === latest) return;
		latest = program.request;
		void serve(program, latest.size);
	});
}
