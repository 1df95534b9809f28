// The menu of a running match. Against a bot it is also the pause, which the server keeps.

import { api } from '../api/client.js';
import { attempt, closeDialogs, onPress } from '../ui/controls.js';
import { find, setText, showIf } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { sentence } from '../ui/words.js';

/** @import {Battle} from './battle.js' */

/** @returns {boolean} Whether the menu, or a dialog that it leads to, is open. */
function isCovered() {
  return document.querySelector('dialog[data-pauses][open]') !== null;
}

/**
 * Wires the dialogs, which outlast a match.
 * @param {() => Battle | undefined} current
 */
export function installMenu(current) {
  let wasCovered = false;
  /**
   * One after another, so that a quick resume cannot overtake its pause.
   * @type {Promise<unknown>}
   */
  let requests = Promise.resolve();
  const watcher = new MutationObserver(() => {
    const [match, paused] = [current()?.match, isCovered()];
    if (paused !== wasCovered && match?.opponent.bot && !match.result) {
      requests = requests.then(() => api.pause(paused)).catch(complain);
    }
    wasCovered = paused;
    // Dialogs are drawn only while they are open.
    current()?.changed();
  });
  for (const dialog of document.querySelectorAll('dialog')) {
    watcher.observe(dialog, { attributeFilter: ['open'] });
  }
  const [button, problem] = [find('give-up'), find('resign-problem')];
  button.addEventListener('click', () => {
    attempt(button, api.resign, (error) => setText(problem, sentence(error)));
  });
  find('resign').addEventListener('close', () => setText(problem, ''));
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpMenu(battle) {
  onPress(find('resume'), () => api.pause(false));
  let isOver = false;
  return () => {
    const isPaused = battle.match.status === 'paused';
    setText(find('menu-heading'), battle.match.opponent.bot ? 'Paused' : 'The match goes on');
    // After a reload, or a pause in another window.
    showIf(find('paused'), isPaused && !isCovered());
    showIf(find('chat-button'), battle.room);
    if (battle.match.result && !isOver) {
      isOver = true;
      // The rest of a line of chat must not be taken for the result's keys.
      if (!find('chat', HTMLDialogElement).open) closeDialogs();
    }
  };
}
