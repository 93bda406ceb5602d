/** `import text from './file.cpp?raw'` gives the text of the file. */
declare module '*?raw' {
	const text: string;
	export default text;
}
