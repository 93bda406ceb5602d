/**
 * Judges the words that follow a knight program's last right board. There it may have broken a rule,
 * so its text cannot be compared with `walk`'s. But it must still be made of the right messages.
 */
import {describeVerdict, FINISHED} from '../../describe/reasons.ts';
import {promptFor} from '../../describe/walk-board.ts';
import {quote} from '../../describe/words.ts';
import {formatInput} from '../inputs/knight-entries.ts';
import {hasExited} from '../run/outcome.ts';
import type {KnightFault} from './divergence.ts';
import {describeHistory} from './excerpts.ts';
import {countLines} from './printed-boards.ts';
import type {KnightRun} from './student-program.ts';

/** Later text only answers the spare entries again. */
const MOST_CHARACTERS = 2000;

/** Matches any of these messages, whatever its white space. */
function matchAny(messages: readonly string[]): RegExp {
	const spell = (message: string) =>
		[...message.replaceAll(' ', '')]
			.map(sign => (/\w/.test(sign) ? sign : `\\${sign}`))
			.join('\\s*');
	return new RegExp(messages.map(spell).join('|'), 'g');
}

const path = [{row: 0, col: 0}];
const start = promptFor({size: 1, path: []});
const move = promptFor({size: 1, path});
const verdicts = [1, 2].map(size => describeVerdict({size, path}));
const inGame = [move.prompt, move.warning, FINISHED, FINISHED.replace('.', '!'), ...verdicts];
const GAME_MESSAGES = matchAny([...inGame, 'Steps:']);
const ALL_MESSAGES = matchAny([start.prompt, start.warning, ...inGame, 'Steps:']);
const CLIENT_MESSAGES = matchAny([start.prompt, start.warning, ...inGame]);

/** White space is judged only around the right words. */
export const hasRightMessage = ({output}: KnightRun): boolean =>
	output.search(CLIENT_MESSAGES) >= 0;

export function findStrayWords(run: KnightRun): KnightFault | undefined {
	const {entries, spare, ruled, boards, rest, squaresShown, output, outcome} = run;
	const {text, at} = boards[squaresShown]?.before ?? rest;
	const hasStarted = Boolean(boards[squaresShown - 1]?.grid.text);
	const isWhole = hasExited(outcome) && text.length <= MOST_CHARACTERS;
	// A run that was stopped may end in the middle of a message.
	const whole = isWhole ? text : text.slice(0, text.lastIndexOf('\n', MOST_CHARACTERS) + 1);
	const others = whole.replace(hasStarted ? GAME_MESSAGES : ALL_MESSAGES, message =>
		'\n'.repeat(message.length),
	);
	const stray = /^.*?\p{L}{3}.*/mu.exec(others);
	if (!stray) return undefined;
	const history = describeHistory(ruled.filter(({walk}) => walk.path.length <= squaresShown));
	return {
		name: 'wording',
		deed: 'strayed',
		entries,
		input: formatInput([...entries, spare]),
		lines: countLines(output, at + stray.index),
		sentence: `${history}you printed ${quote(stray[0].trim(), 60)}, which is not a right prompt or message there`,
	};
}
