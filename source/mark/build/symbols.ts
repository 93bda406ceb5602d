/** What an object file defines and needs, as `nm -C` lists it. */

export interface Symbols {
	/** The functions and variables that other files can use. */
	readonly defines: ReadonlySet<string>;
	/** Those of `defines` that are not inline. */
	readonly owns: ReadonlySet<string>;
	readonly needs: ReadonlySet<string>;
	/** The variables that lie in writable memory, outside any function, class or namespace. */
	readonly globals: readonly string[];
}

export function parseSymbols(listing: string): Symbols {
	const rows = [...listing.matchAll(/^[\da-f ]* ([A-Za-z]) (.+)$/gm)].map(([, kind, name]) => ({
		kind: kind!,
		// macOS puts an underscore before each name of C.
		name: process.platform === 'darwin' ? name!.replace(/^_/, '') : name!,
	}));
	const select = (kinds: string) =>
		rows.filter(({kind}) => kinds.includes(kind)).map(({name}) => name);
	return {
		defines: new Set(select('TBDRSCWVu')),
		owns: new Set(select('TBDRSC')),
		needs: new Set(select('U')),
		globals: select('BbDdSC')
			.map(name => name.replace(/^\(anonymous namespace\)::|\[abi:\w+\]/g, ''))
			.filter(name => /^[a-z]\w*$/i.test(name)),
	};
}
