/** `#kernel`, which the build makes of assembly/: its WebAssembly, in base 64. */
declare const kernel: string;
export default kernel;
