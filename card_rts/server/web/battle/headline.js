// The two players as a match opens, and the outcome as it ends. Neither is in the way of a tap.

import { tr, trNodes } from '../api/language.js';
import { announce } from '../ui/announcer.js';
import { find, make, redraw, showIf } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { SIDES } from './battle.js';

/** @import {Battle} from './battle.js' */

/** In seconds. */
const INTRODUCTION = 4;
export const OUTCOMES = {
  won: 'web-outcome-won',
  lost: 'web-outcome-lost',
  drawn: 'web-outcome-drawn',
};
const SIGNS = { won: 'icons/trophy', lost: 'icons/skull', drawn: 'art/truce' };

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpHeadline(battle) {
  const { mode, you, opponent, result, watched } = battle.match;
  const aim = mode === 'sandbox' ? tr('web-aim-sandbox') : battle.match.aim;
  if (watched) announce(tr('web-room-playing', { first: you.name, second: opponent.name }));
  else if (!result) announce(tr('web-opening-spoken', { name: opponent.name, aim }));
  const introduction = () => {
    const [own, rival] = battle.sides.map(({ name }, index) =>
      make('p', SIDES[index], picture(`art/emblem_${index}`, 'emblem'), make('bdi', '', name)),
    );
    return [own, make('b', '', tr('web-versus')), rival, make('p', 'aim', aim)];
  };
  /** @type {(outcome: keyof OUTCOMES) => HTMLElement} */
  const ending = (outcome) => {
    if (!watched || outcome === 'drawn') {
      return make('p', `outcome ${outcome}`, picture(SIGNS[outcome]), tr(OUTCOMES[outcome]));
    }
    const name = make('bdi', '', (outcome === 'won' ? you : opponent).name);
    return make(
      'p',
      'outcome won seen',
      picture(SIGNS.won),
      make('span', '', ...trNodes('web-pairing-won', { name })),
    );
  };
  return () => {
    const outcome = battle.match.result?.outcome;
    // A tutorial opens with its first lesson instead.
    const isOpening = mode !== 'tutorial' && battle.match.seconds + battle.age < INTRODUCTION;
    showIf(find('headline'), outcome || (isOpening && !battle.draft));
    redraw(find('headline'), outcome ?? null, () => (outcome ? [ending(outcome)] : introduction()));
  };
}
