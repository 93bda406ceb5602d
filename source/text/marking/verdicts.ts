/** Judges the last words of the games that a knight program ended, even if the words are its own. */
import {isWellDone} from '../../engine/knight/rules.ts';
import {verdictOf} from '../reasons.ts';
import {plural, quote} from '../words.ts';
import type {Reply} from './candidate.ts';
import type {Fault} from './parting.ts';

const squaresOf = ({turn}: Reply) => turn.walk.path.length;
const isWon = ({turn}: Reply) => isWellDone(turn.walk);
const wordsOf = ({rest}: Reply) => rest.text.replace(/\P{L}/gu, '').toLowerCase();

/** Words of its own are right unless they also end a game on the other side of half. */
function mistakeIn(reply: Reply, endings: readonly Reply[]): string | undefined {
	const words = wordsOf(reply);
	const [praises, scolds] = [/welldone/.test(words), /stilldrunk|walkwiser/.test(words)];
	const due = quote(verdictOf(reply.turn.walk));
	if (praises && scolds) return 'you give both verdicts';
	if (praises || scolds) return praises === isWon(reply) ? undefined : `you do not end with ${due}`;
	if (/^(finishednomoremoves)?$/.test(words)) return `you give no verdict, where ${due} belongs`;
	const twin = endings.find(other => isWon(other) !== isWon(reply) && wordsOf(other) === words);
	return twin && `you end with the same words as after ${squaresOf(twin)}`;
}

export function wrongVerdicts(endings: readonly Reply[]): Fault[] {
	return endings.flatMap(reply => {
		const mistake = mistakeIn(reply, endings);
		if (!mistake) return [];
		const share = `${plural(squaresOf(reply), 'square')} of ${reply.turn.walk.size ** 2}`;
		const sentence = `${share} is ${isWon(reply) ? '' : 'not '}more than half, but ${mistake}`;
		return {name: 'verdict', kind: 'printed', answers: reply.answers, sentence};
	});
}
