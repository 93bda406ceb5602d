/** What a knight program is told at its prompts, and what the rules make of it. */
import {findRefusal, type Walk} from '../../engine/knight/rules.ts';
import {scanSquares} from '../../engine/notation.ts';
import {sameSquare, type Square} from '../../engine/square.ts';

export interface Answer extends Square {
	readonly isLowercase?: true;
}

/** The reasons to refuse an answer. Each is a case of its own. */
export const RULES = ['start', 'lowercase', 'bounds', 'leap', 'turn-back', 'revisit'] as const;
export type Rule = (typeof RULES)[number];

export interface Turn {
	readonly answer: Answer;
	/** The rule that the answer breaks, if any. */
	readonly broken: Rule | undefined;
	/** The walk after the answer. */
	readonly walk: Walk;
}

const RULE_OF = {visited: 'revisit', 'not-a-leap': 'leap', 'turn-back': 'turn-back'} as const;

function ruleBroken(walk: Walk, answer: Answer): Rule | undefined {
	if (answer.isLowercase) return 'lowercase';
	const [kind, from] = [findRefusal(walk, answer)?.kind, walk.path.at(-1)];
	if (kind === 'off-board') return from ? 'bounds' : 'start';
	return kind && (from && sameSquare(from, answer) ? 'leap' : RULE_OF[kind]);
}

export function turnsOf(size: number, answers: readonly Answer[]): Turn[] {
	let walk: Walk = {size, path: []};
	return answers.map(answer => {
		const broken = ruleBroken(walk, answer);
		if (!broken) walk = {size, path: [...walk.path, answer]};
		return {answer, broken, walk};
	});
}

/** The most squares that a shortened walk keeps, unless it keeps them all. */
const SHORT_WALK = 8;
/** The shortest way back to a square without turning back. No part of a longer way need hold one. */
const LOOP = scanSquares('C1 E2 D4 B3 C1').squares;

/** Inputs that may show what the last of these answers did, from the shortest to these themselves. */
export function shorterInputs(size: number, answers: readonly Answer[]): Answer[][] {
	const earlier = turnsOf(size, answers.slice(0, -1));
	const path = earlier.at(-1)?.walk.path ?? [];
	const walks = [...Array(Math.min(path.length, SHORT_WALK)).keys(), path.length].map(squares =>
		path.slice(path.length - squares),
	);
	const refused = earlier.slice(earlier.findLastIndex(({broken}) => !broken) + 1);
	const leadIns = [
		[],
		...[...new Set([refused[0], refused.at(-1)])].flatMap(turn => (turn ? [[turn.answer]] : [])),
	];
	const shorter = leadIns
		.flatMap(leadIn => walks.map(walk => [...walk, ...leadIn, answers.at(-1)!]))
		.filter(input => input.length < answers.length)
		.sort((a, b) => a.length - b.length);
	const isRevisit = turnsOf(size, answers).at(-1)!.broken === 'revisit';
	return [...(isRevisit && answers.length > LOOP.length ? [LOOP] : []), ...shorter, [...answers]];
}
