/** Stands in for react-devtools-core, an optional peer of Ink that it calls when DEV=true. */
export default {initialize() {}, connectToDevTools() {}};
