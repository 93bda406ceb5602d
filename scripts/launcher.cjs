#!/usr/bin/env node
/** The installed command, copied to dist/cli.cjs. */
'use strict';
// From Node 22, this keeps the compiled code for the next start.
require('node:module').enableCompileCache?.();
require('./program.cjs');
