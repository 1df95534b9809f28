// The button of the chat, which counts the lines that the player has not seen.

import { tr } from '../api/language.js';
import { find, make, redraw, showIf, spoken } from '../ui/dom.js';

/** @import {Chat} from '../ui/chat.js' */
/** @import {Battle} from './battle.js' */

const MOST_COUNTED = 9;

/**
 * @param {Battle} battle
 * @param {Chat} chat
 * @returns {() => void}
 */
export function setUpUnread(battle, chat) {
  return () => {
    const isInSight = !find('gallery').hidden;
    if (isInSight || find('chat', HTMLDialogElement).open) chat.markRead();
    const count = chat.countUnread();
    const text = count > MOST_COUNTED ? `${MOST_COUNTED}+` : String(count);
    showIf(find('chat-button'), battle.room && !isInSight);
    showIf(find('unread'), count > 0);
    redraw(find('unread'), count, () => [
      make('b', '', text),
      spoken(` ${tr('web-chat-unread', { count })}`),
    ]);
  };
}
