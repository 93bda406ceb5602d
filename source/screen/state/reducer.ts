/** The one function from a state and an action to the next state. */
import {mapGames, GAME_NAMES, type GameName} from '../games/index.ts';
import type {Action, StepDirection, UserAction} from './actions.ts';
import {createCoach, cacheAnswer} from './answer-cache.ts';
import {dealDaily, dealNext} from './dealing.ts';
import {findLevelOffer} from './level-offer.ts';
import {reduceWatching} from './watch-actions.ts';
import {startGame} from './positions.ts';
import {runPending} from './pending.ts';
import {explainUnboundKey} from './active-keys.ts';
import {currentGameIndex, highlightedItem, positionToPlay} from './menu.ts';
import {
	closeTopmost,
	editPrompt,
	erase,
	openRecords,
	paste,
	submitPrompt,
	toggleHelp,
	toggleMenu,
	turnHelpPage,
} from './overlays.ts';
import {reducePlaying} from './playing.ts';
import {receiveRecording} from './program.ts';
import {askFrom} from './quiz.ts';
import {mergeRecords} from './records.ts';
import {changeSize, typeDigit} from './board-size.ts';
import {advanceClock} from './game-stats.ts';
import {
	SETTING_VALUES,
	cycle,
	showRefusal,
	positionOf,
	tabOf,
	showNotice,
	withSetting,
	type SettingName,
	type Settings,
	type State,
} from './state.ts';
import {isJumping, pause, PAUSED, startSolver, stopWatching, withWatch} from './watching.ts';
import {closeScratchBoard, openScratchBoard, savedPart} from './scratch.ts';
import {reduceLesson, startLesson, updateLesson} from './lesson.ts';

const KEYS_PER_WARNING = 12;

/** The menu's solver opens on a board so small that its first backtrack comes within seconds. */
const DEMO_SIZE = 4;

function setGame(state: State, game: GameName): State {
	const own = closeScratchBoard(state);
	return {...(game === own.game ? own : pause(own)), game, overlay: undefined, scroll: undefined};
}

/** In the menu, the size keys change the game whose item is highlighted. */
function selectHighlightedGame(state: State): State {
	const intent = highlightedItem(state)?.intent;
	return intent && 'game' in intent ? {...state, game: intent.game} : state;
}

function playFromMenu(state: State): State {
	const playing = stopWatching(state);
	const position = positionToPlay(state, state.game);
	return position === positionOf(state) ? playing : startGame(playing, position);
}

function changeSetting(state: State, name: SettingName, by: StepDirection): State {
	const offer = !state.overlay && findLevelOffer(state);
	if (offer) return dealNext(withSetting(state, 'level', offer.level));
	const value = cycle<Settings[SettingName]>(SETTING_VALUES[name], state.settings[name], by);
	const next = withSetting(state, name, value);
	return state.overlay
		? next
		: showNotice(next, `Level: ${value}. Press p for a puzzle at this level.`);
}

function reduceUserAction(state: State, action: UserAction): State {
	const inLesson = state.lesson && reduceLesson(state, state.lesson, action);
	if (inLesson) return inLesson;
	const {watch} = tabOf(state);
	switch (action.type) {
		case 'nothing':
		case 'go-on':
		case 'previous-card':
		case 'guess':
		case 'select-gap':
		case 'change-chapter':
			return state;
		case 'start-lesson':
			return startLesson(state);
		case 'next-game': {
			const next = setGame(state, cycle(GAME_NAMES, state.game));
			if (state.overlay?.kind !== 'menu') return next;
			// If a game's item is highlighted, the highlight moves to the new game's item.
			const isOnGame = 'game' in highlightedItem(state)!.intent;
			const index = isOnGame ? currentGameIndex(next) : state.overlay.index;
			return {...next, overlay: {...state.overlay, index}};
		}
		case 'set-game':
			return setGame(state, action.game);
		case 'play-from-menu':
			return playFromMenu(setGame(state, action.game));
		case 'deal-daily':
			return dealDaily(setGame(state, action.game));
		case 'watch-from-menu':
			return startSolver(openScratchBoard(state, 'queens', DEMO_SIZE));
		case 'change-setting':
			return changeSetting(state, action.name, action.by);
		case 'size-digit':
			return typeDigit(selectHighlightedGame(state), action.digit);
		case 'change-size':
			return changeSize(selectHighlightedGame(state), action.by);
		case 'turn-page':
			return turnHelpPage(state, action.by);
		case 'unbound-key':
			return showRefusal(state, explainUnboundKey(state, action.key));
		case 'scroll-to':
			return state.overlay && 'scroll' in state.overlay
				? {...state, overlay: {...state.overlay, scroll: action.line}}
				: {...state, scroll: action};
		case 'toggle-menu':
			return toggleMenu(state);
		case 'highlight':
			return {...state, overlay: {...state.overlay, kind: 'menu', index: action.index}};
		case 'toggle-help':
			return toggleHelp(state);
		case 'open-records':
			return openRecords(state);
		case 'open-settings':
			return {...state, overlay: {kind: 'menu', index: 0, over: state.overlay}};
		case 'close':
			return closeTopmost(state);
		case 'open-prompt':
			return {...pause(state), overlay: {kind: 'prompt', text: ''}};
		case 'type':
			return editPrompt(state, text => text + action.text);
		case 'erase':
			return editPrompt(state, text => erase(text, action.unit));
		case 'submit':
			return submitPrompt(state);
		case 'paste':
			return paste(state, action.text);
		case 'toggle-pause':
		case 'step':
		case 'go-to-step':
		case 'next-node':
		case 'step-over':
		case 'next-view':
		case 'set-view':
		case 'change-speed':
		case 'next-solution':
		case 'next-algorithm':
		case 'record-again':
		case 'go-to-finding':
		case 'take-over':
		case 'toggle-quiz':
		case 'answer':
		case 'show-answer':
			return watch ? reduceWatching(state, watch, action) : state;
		default:
			return reducePlaying(state, action);
	}
}

/**
 * Runs before each user action: clears the last notice, and stops a search that is jumping ahead.
 */
function beforeKey(state: State, action: UserAction): State {
	const {warning} = state;
	const {watch} = tabOf(state);
	const isDealing = state.pending?.kind === 'deal';
	const interrupts = watch && isJumping(watch) && !state.lesson && action.type !== 'toggle-pause';
	return {
		...(interrupts ? pause(state) : state),
		notice: undefined,
		drag: action.type === 'drag' ? state.drag : undefined,
		pending: isDealing && action.type === 'move-cursor' ? state.pending : undefined,
		firstDigit: action.type === 'size-digit' ? state.firstDigit : undefined,
		warning:
			warning && warning.keysLeft > 0 ? {...warning, keysLeft: warning.keysLeft - 1} : undefined,
	};
}

function apply(state: State, action: Action): State {
	switch (action.type) {
		case 'resized':
			return {...state, window: action.window};
		case 'advanced': {
			const {frame, rate, arrived} = action;
			const next = withWatch(state, {frame, rate, ...(arrived && {pace: PAUSED})});
			return arrived ? askFrom(next, arrived) : next;
		}
		case 'answered':
			return {...state, answers: cacheAnswer(state.answers, action.question, action.answer)};
		case 'ticked':
			return advanceClock(state, action.clock);
		case 'merged': {
			const own = savedPart(state).games;
			const games = mapGames(id => ({
				...own[id],
				...mergeRecords(action.games[id], own[id]),
			}));
			return state.setAside ? {...state, setAside: {...state.setAside, games}} : {...state, games};
		}
		case 'recorded':
			return receiveRecording(state, action.result);
		case 'warned':
			return {...state, warning: {text: action.text, keysLeft: KEYS_PER_WARNING}};
		default: {
			// "Press it again" applies only to the very next key.
			const next = reduceUserAction(beforeKey(state, action), action);
			return next.warnedKey === state.warnedKey ? {...next, warnedKey: undefined} : next;
		}
	}
}

export function reduce(state: State, action: Action): State {
	const next = updateLesson(apply(state, action));
	return runPending(next, createCoach(next.answers));
}
