#!/usr/bin/env node
/**
 * The installed command, copied to dist/cli.cjs. It runs the bundle of cli.tsx from bytecode that
 * the build compiled ahead, since compiling would be most of what the program adds to Node's start.
 * Any other Node than the one that built it finds no bytecode, and compiles the bundle as usual.
 */
'use strict';
const {existsSync, readFileSync} = require('node:fs');
const path = require('node:path');
const {Script} = require('node:vm');

/** A bundle is one function, of the things that a script cannot reach by itself. */
function loadBundle(name) {
	const filename = path.join(__dirname, `${name}.bundle.js`);
	const bytecode = path.join(
		__dirname,
		`${name}.${process.version}-${process.platform}-${process.arch}.bin`,
	);
	const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
	const bundle = new Script(readFileSync(filename, 'utf8'), {
		filename,
		cachedData,
	}).runInThisContext();
	const module = {exports: {}};
	bundle({module, require, loadBundle, __filename, __dirname, importModule: name => import(name)});
	return module.exports;
}

loadBundle('program');
