/**
 * Node's warnings would land on the user's screen. Merely loading Ink draws one if NO_COLOR and
 * FORCE_COLOR are both set, so this is imported first.
 */
process.removeAllListeners('warning');
