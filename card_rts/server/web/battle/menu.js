// The menu of a running match. Against a bot, outside a cup, it is also the pause,
// which the server keeps.

import { api } from '../api/client.js';
import { tr } from '../api/language.js';
import { closeDialogs, onPress, openDialog } from '../ui/controls.js';
import { find, setText, showIf } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { POWER } from './battle.js';

/** @import {Battle} from './battle.js' */

/** Whether the menu was open when the server was last told. */
let wasCovered = false;
/** Whether the menu's pause has failed to reach the server. */
let isPauseOwed = false;
/**
 * One after another, so that a quick resume cannot overtake its pause.
 * @type {Promise<unknown>}
 */
let requests = Promise.resolve();

/** @returns {boolean} Whether the menu, or a dialog that it leads to, is open. */
function isCovered() {
  return document.querySelector('dialog[data-pauses][open]') !== null;
}

/**
 * A pause that fails is sent again. A resume is not: it could arrive when nobody is looking.
 * @param {boolean} paused
 */
function requestPause(paused) {
  requests = requests
    .then(() => api.pause(paused))
    .then(
      () => (isPauseOwed = false),
      (error) => (paused ? (isPauseOwed = true) : complain(error)),
    );
}

/**
 * Wires the dialogs, which outlast a match.
 * @param {() => Battle | undefined} current
 */
export function installMenu(current) {
  const watcher = new MutationObserver(() => {
    const [battle, paused] = [current(), isCovered()];
    if (paused !== wasCovered && battle?.canPause && !battle.match.result) requestPause(paused);
    wasCovered = paused;
    // Dialogs are drawn only while they are open.
    battle?.changed();
  });
  for (const dialog of document.querySelectorAll('dialog')) {
    watcher.observe(dialog, { attributeFilter: ['open'] });
  }
  onPress(find('give-up'), api.resign, find('resign-problem'));
}

/**
 * Says what the server does with the match, and not what the menu has asked for.
 * @param {Battle} battle
 */
function showPause({ match, isCutOff, canPause }) {
  const isPaused = match.status === 'paused';
  const isLate = canPause && !isPaused && (isCutOff || isPauseOwed);
  const running = canPause ? 'web-menu' : 'web-menu-running';
  setText(
    find('menu-heading'),
    tr(isPaused ? 'web-menu-paused' : isLate ? 'web-menu-late' : running),
  );
  showIf(find('pause-late'), isLate);
  // After a pause in another window, or a resume that failed.
  showIf(find('paused'), isPaused && !isCovered());
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpMenu(battle) {
  const power = battle.nameOf(POWER);
  setText(find('help-power'), tr('web-help-power', { power }));
  setText(find('help-power-text'), tr('web-help-power-text', { power }));
  setText(find('help-aim'), battle.match.aim);
  onPress(find('resume'), () => api.pause(false));
  let [shown, isOver, wasAway] = [battle.match, false, true];
  isPauseOwed = false;
  return () => {
    const { match, isCutOff } = battle;
    const isBack = wasAway && !isCutOff && battle.canPause;
    if (isBack && match.status === 'paused' && !document.querySelector('dialog[open]')) {
      wasCovered = true;
      openDialog('menu');
    }
    // A running match comes once a second, which sets the pace.
    if (match !== shown && match.status === 'running' && isPauseOwed && isCovered()) {
      requestPause(true);
    }
    [shown, wasAway] = [match, isCutOff];
    showPause(battle);
    if (match.result && !isOver) {
      isOver = true;
      // The rest of a line of chat must not be taken for the result's keys.
      if (!find('chat', HTMLDialogElement).open) closeDialogs();
    }
  };
}
