// Choosing what a card is aimed at. It is a sheet, so attacks stay in sight and Defend in reach.

import { tr } from '../api/language.js';
import { addKeycaps, openDialog } from '../ui/controls.js';
import { find, make, setAttribute, setText } from '../ui/dom.js';
import { fitted } from '../ui/fit.js';
import { complain } from '../ui/notices.js';
import { picture } from '../ui/pictures.js';
import { whyLocked } from './card.js';

/** @import {Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** No card has one of these, so a card's key that is pressed twice aims at nothing. */
const KEYS = [...'1234567890'];

/**
 * @param {Battle} battle
 * @returns {{aimAndPlay: (offer: Offer) => void, show: () => void}}
 */
export function setUpTargets(battle) {
  const sheet = find('targets', HTMLDialogElement);
  /** @type {(() => void)[]} */
  let rows = [];

  /** @type {(card: string, target: string, key: string | undefined) => () => void} */
  const addTarget = (card, target, key) => {
    const count = make('b');
    const name = fitted(make('span', 'name', battle.nameOf(target)));
    const button = make(
      'button',
      'target',
      picture(battle.artOf(target), ''),
      make('span', 'label', name, ' ', count),
    );
    button.title = battle.goods.get(target)?.text ?? '';
    if (key) button.setAttribute('aria-keyshortcuts', key);
    const offerNow = () => battle.match.cards.find(({ id }) => id === card);
    button.addEventListener('click', () => {
      const offer = offerNow();
      if (!offer?.targets?.includes(target) || battle.isCutOff) return;
      sheet.close();
      if (battle.isReady(offer)) battle.play(offer, target);
      else complain(tr('web-card-refused', { card: offer.name, reason: whyLocked(battle, offer) }));
    });
    find('target-list').append(button);
    return () => {
      setText(count, `×${battle.amount(battle.match.opponent, target)}`);
      setAttribute(
        button,
        'aria-disabled',
        battle.isCutOff || !offerNow()?.targets?.includes(target),
      );
    };
  };

  const show = () => sheet.open && rows.forEach((row) => row());

  /** @type {(offer: Offer) => void} */
  const aimAndPlay = (offer) => {
    const { id, name, targets = [] } = offer;
    if (targets.length < 2) {
      sheet.close();
      battle.play(offer, targets.at(0));
      return;
    }
    // The list holds still while it is open, whatever the rival builds.
    find('target-list').replaceChildren();
    rows = targets.map((target, place) => addTarget(id, target, KEYS.at(place)));
    addKeycaps(sheet);
    setText(find('targets-heading'), tr('web-target-question', { card: name }));
    openDialog('targets');
    show();
  };
  return { aimAndPlay, show };
}
