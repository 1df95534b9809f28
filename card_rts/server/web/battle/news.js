// What passes over the board: notifications, medals and chat.

import { tr } from '../api/language.js';
import { announce } from '../ui/announcer.js';
import { find, make } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';

/** @import {DisplayInfo} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

const TOAST_MS = 6000;

/**
 * Shows something for a moment. The style sheet decides how many there is room for.
 * @param {string} tone
 * @param {...HTMLElement} content
 */
export function toast(tone, ...content) {
  const banner = make('div', `banner toast ${tone}`, ...content);
  find('toasts').append(banner);
  setTimeout(() => banner.remove(), TOAST_MS);
}

/**
 * @param {DisplayInfo} look
 * @param {string} tone
 */
function tell({ name, about, art }, tone) {
  toast(tone, picture(art, ''), make('p', '', make('b', '', name), ' ', make('span', '', about)));
  announce(`${name}. ${about}`);
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpNews(battle) {
  let [notifications, medals] = [battle.notifications.length, battle.match.earned.length];
  let landing = battle.match.landed.at(-1)?.number ?? 0;
  return () => {
    const { earned, landed, result } = battle.match;
    // The result lists the medals, and advice comes too late for it.
    if (result) return;
    for (const look of battle.notifications.slice(notifications)) tell(look, 'advice');
    for (const medal of earned.slice(medals)) {
      tell({ ...medal, name: tr('web-news-achievement', { name: medal.name }) }, 'note');
    }
    for (const { name, at_you, ...done } of landed.filter(({ number }) => number > landing)) {
      const harm = battle.harmOf(done).join(', ') || tr('web-hit-no-harm');
      const key = battle.match.watched ? 'web-hit-seen' : at_you ? 'web-hit-you' : 'web-hit-rival';
      announce(tr(key, { name, harm, target: battle.sides[at_you ? 0 : 1].name }));
    }
    [notifications, medals] = [battle.notifications.length, earned.length];
    landing = landed.at(-1)?.number ?? landing;
  };
}
