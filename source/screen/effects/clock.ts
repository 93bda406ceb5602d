import type {Clock} from '../state/state.ts';

export function readClock(): Clock {
	const now = new Date();
	const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
	return {
		ms: Math.round(performance.timeOrigin + performance.now()),
		today: local.toISOString().slice(0, 10),
	};
}
