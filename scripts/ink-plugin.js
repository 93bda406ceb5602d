/** Fits Ink into the bundle. */
export const inkPlugin = {
	name: 'ink',
	setup(build) {
		// Ink reaches for the React developer tools when DEV=true. The program has none to offer.
		build.onLoad({filter: /ink[/\\]build[/\\]devtools\.js$/}, () => ({contents: ''}));
	},
};
