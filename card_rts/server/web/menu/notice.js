// What happened while the player was away. It stays above the rooms until it is dismissed.

import { announce } from '../ui/announcer.js';
import { find, setText, showIf } from '../ui/dom.js';

/** @param {string} text */
export function showNotice(text) {
  // The server repeats its notice on each connection.
  if (find('notice-text').textContent === text) return;
  setText(find('notice-text'), text);
  showIf(find('notice'), true);
  scrollTo(0, 0);
  announce(text, true);
}

/** Takes it away, so that the same words would be news again. */
export function clearNotice() {
  setText(find('notice-text'), '');
  showIf(find('notice'), false);
}

find('dismiss').addEventListener('click', () => {
  showIf(find('notice'), false);
  find('rooms-heading').focus();
});
