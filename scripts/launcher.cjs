#!/usr/bin/env node
/** The installed command, copied to dist/cli.cjs. It keeps to ES5, so that any Node can read it. */
'use strict';
var version = process.versions.node;
var numbers = version.split('.').map(Number);
if (numbers[0] < 20 || (numbers[0] === 20 && numbers[1] < 19)) {
	console.error('queens-knight needs Node 20.19 or later, and this is ' + version + '.');
	process.exitCode = 2;
} else {
	// From Node 22, this keeps the compiled code for the next start.
	var modules = require('module');
	if (modules.enableCompileCache) modules.enableCompileCache();
	require('./program.cjs');
}
