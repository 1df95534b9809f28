// The notifications of this match, and the last attacks on the player.
// A spectator has those on either town.

import { tr } from '../api/language.js';
import { find, make, redraw } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { isolated } from '../ui/words.js';

/** @import {Battle} from './battle.js' */

const SHOWN_LANDINGS = 3;

/**
 * @param {string} art
 * @param {string} name
 * @param {string} about
 * @returns {HTMLElement}
 */
function row(art, name, about) {
  const words = make('div', 'words', make('b', '', name), make('p', 'muted', about));
  return make('div', 'row', picture(art, ''), words);
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpJournal(battle) {
  return () => {
    if (!find('journal', HTMLDialogElement).open) return;
    const { landed, watched } = battle.match;
    const landings = landed.filter((landing) => landing.at_you || watched).slice(-SHOWN_LANDINGS);
    redraw(find('journal-list'), [battle.match.id, landings, battle.notifications], () => {
      const news = battle.notifications.map(({ art, name, about }) => row(art, name, about));
      const attacks = landings.map(({ art, name, blocked, at_you, ...done }) => {
        const changes = battle.harmOf(done);
        const key = changes.length > 0 ? 'web-news-harm' : 'web-news-no-harm';
        const harm = tr(key, { changes: changes.join(', '), blocked });
        const target = tr('web-attack-target', {
          name: isolated(battle.sides[at_you ? 0 : 1].name),
        });
        return row(art, name, watched ? `${target} ${harm}` : harm);
      });
      return [
        ...(news.length > 0 ? news.reverse() : [make('p', 'empty', tr('web-news-none'))]),
        ...(attacks.length > 0
          ? [make('h3', '', tr(watched ? 'web-news-attacks-seen' : 'web-news-attacks'))]
          : []),
        ...attacks.reverse(),
      ];
    });
  };
}
