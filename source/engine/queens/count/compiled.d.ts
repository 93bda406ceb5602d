/** The type of `#kernel`: the WebAssembly that the build compiles from assembly/, in base 64. */
declare const kernel: string;
export default kernel;
