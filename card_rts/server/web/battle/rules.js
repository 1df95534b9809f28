// Where the cards' rules are read: over the one pointed at, or in a list of the open group's.

import { find, keyedList, make, setVariables, showIf } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { makeRules } from './card.js';

/** @import {Card, Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/**
 * @param {Battle} battle
 * @returns {(offers: Offer[]) => void}
 */
export function setUpRules(battle) {
  find('rules-list').replaceChildren();
  const showRows = keyedList(find('rules-list'), (/** @type {Offer} */ { id }) => {
    const card = battle.cards.get(id);
    if (!card) return { element: make('li') };
    const { element, show } = makeRules(battle, card);
    return { element: make('li', 'row', picture(card.art, ''), element), show };
  });
  return (offers) => {
    if (find('rules', HTMLDialogElement).open) showRows(offers);
  };
}

/**
 * @param {Battle} battle
 * @returns {{attach: (face: HTMLElement, card: Card) => void, show: () => void}}
 */
export function setUpTooltip(battle) {
  const tooltip = find('tooltip');
  /** @type {{face: HTMLElement, card: Card, rules: ReturnType<typeof makeRules>} | undefined} */
  let subject;

  const show = () => {
    const offer = battle.match.cards.find(({ id }) => id === subject?.card.id);
    showIf(tooltip, offer && !subject?.face.closest('[hidden]'));
    if (offer) subject?.rules.show(offer);
  };

  /** @type {(face: HTMLElement, card: Card) => void} */
  const attach = (face, card) => {
    const open = () => {
      if (subject?.face === face) return;
      subject = { face, card, rules: makeRules(battle, card) };
      tooltip.replaceChildren(subject.rules.element);
      setVariables(tooltip, { centre: `${face.offsetLeft + face.offsetWidth / 2}px` });
      show();
    };
    const close = () => {
      if (subject?.face === face) subject = undefined;
      show();
    };
    face.addEventListener('pointerenter', ({ pointerType }) => pointerType === 'mouse' && open());
    face.addEventListener('focus', open);
    for (const type of ['pointerleave', 'blur', 'click']) face.addEventListener(type, close);
  };
  return { attach, show };
}
