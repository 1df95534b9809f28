// Refusals, and the state of the connection. Both float, so neither moves what is under a finger.

import { tr } from '../api/language.js';
import { announce } from './announcer.js';
import { find, setText, showIf } from './dom.js';
import { playSound } from './sound.js';
import { sentence } from './words.js';

const COMPLAINT_MS = 3500;

let timer = 0;

/**
 * Shows why something was not done.
 * @param {unknown} reason A phrase or an error.
 */
export function complain(reason) {
  const complaint = find('complaint');
  setText(complaint, sentence(reason));
  showIf(complaint, true);
  announce(sentence(reason));
  playSound('denied');
  clearTimeout(timer);
  timer = setTimeout(() => showIf(complaint, false), COMPLAINT_MS);
}

/** @param {boolean} isLost */
export function showOutage(isLost) {
  const outage = find('outage');
  if (outage.hidden !== isLost) return;
  showIf(outage, isLost);
  announce(tr(isLost ? 'web-connection-lost' : 'web-connection-back'), true);
}
