// The open group's cards that cannot be played yet: what each lacks, and when it will be ready.

import { tr } from '../api/language.js';
import { find, keyedList, make, redraw, setText } from '../ui/dom.js';
import { fitted } from '../ui/fit.js';
import { figure } from '../ui/pictures.js';
import { wait } from '../ui/words.js';
import { lackedBuilding, lackedOccasion, whyLocked } from './card.js';

/** @import {Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/**
 * @param {Battle} battle
 * @param {Offer} offer
 * @returns {HTMLElement[]}
 */
function lacksOf(battle, offer) {
  if (lackedOccasion(offer)) return [make('span', 'danger reason', offer.reason ?? '')];
  // A building's picture is too small here to be known by.
  const building = lackedBuilding(battle, offer);
  if (building) return [fitted(make('span', 'danger lacked', tr('web-locked-lacks', building)))];
  if (offer.missing.length === 0)
    return [figure('icons/clock', tr('web-locked-resting'), '', 'muted')];
  return offer.missing.map(({ id, need, have }) =>
    figure(battle.artOf(id), need - have, battle.nameOf(id), 'danger'),
  );
}

/**
 * @param {Battle} battle
 * @returns {(offers: Offer[]) => void}
 */
export function setUpLocked(battle) {
  const showRows = keyedList(find('locked'), (/** @type {Offer} */ { name }) => {
    const [lacks, time] = [make('span', 'lacks'), make('span', 'time')];
    const element = make('li', '', fitted(make('span', 'name', name)), lacks, time);
    /** @type {(offer: Offer) => void} */
    const show = (offer) => {
      redraw(lacks, [offer.missing, lackedOccasion(offer) && offer.reason], () =>
        lacksOf(battle, offer),
      );
      setText(time, offer.ready_in === null ? '—' : wait(offer.ready_in - battle.age));
      element.title = whyLocked(battle, offer);
    };
    return { element, show };
  });
  /** @type {(offer: Offer) => number} */
  const readyIn = (offer) => offer.ready_in ?? Number.MAX_VALUE;
  return (offers) => {
    // A pause locks even those that lack nothing.
    const locked = offers.filter((offer) => !battle.isUnlocked(offer) && offer.ready_in !== 0);
    showRows(locked.sort((one, other) => readyIn(one) - readyIn(other)));
    find('locked').dataset.empty = tr(offers.length ? 'web-locked-none' : 'web-locked-no-cards');
  };
}
