/**
 * Node's warnings would be printed over the screen. Just loading Ink causes one if NO_COLOR and
 * FORCE_COLOR are both set, so this file is imported first.
 */
process.removeAllListeners('warning');
