/** The outcome of something that may be refused, with a typed reason when it is. */
export type Result<Value, Reason> =
	{readonly ok: true; readonly value: Value} | {readonly ok: false; readonly reason: Reason};

export const accept = <Value>(value: Value): Result<Value, never> => ({ok: true, value});

export const refuse = <Reason>(reason: Reason): Result<never, Reason> => ({ok: false, reason});
