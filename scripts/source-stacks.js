/**
 * Bundled into the program and its workers, so that `error.stack` names files and lines of the
 * source. Node's --enable-source-maps parses every map at the start. This waits until a stack is read.
 */
import {existsSync, readFileSync} from 'node:fs';
import {SourceMap} from 'node:module';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const maps = new Map();

function mapOf(file) {
	if (!maps.has(file) && existsSync(`${file}.map`)) {
		maps.set(file, new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8'))));
	}
	return maps.get(file);
}

function inSourceTerms(call) {
	const script = call.getFileName() ?? '';
	const file = script.startsWith('file:') ? fileURLToPath(script) : script;
	const [line, column] = [call.getLineNumber(), call.getColumnNumber()];
	const origin = mapOf(file)?.findOrigin(line, column);
	if (!origin?.fileName) return `${call}`;
	const source = path.join(path.dirname(file), origin.fileName);
	return `${call}`.replace(
		`${script}:${line}:${column}`,
		() => `${source}:${origin.lineNumber}:${origin.columnNumber}`,
	);
}

Error.prepareStackTrace = (error, calls) =>
	[Error.prototype.toString.call(error), ...calls.map(inSourceTerms)].join('\n    at ');
