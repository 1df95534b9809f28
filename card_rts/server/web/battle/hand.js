// The player's cards: a tab for each group, and the open group's page.

import { tr } from '../api/language.js';
import { addKeycaps } from '../ui/controls.js';
import { find, make, redraw, setAttribute, showIf, spoken } from '../ui/dom.js';
import { fitted } from '../ui/fit.js';
import { complain } from '../ui/notices.js';
import { picture } from '../ui/pictures.js';
import { makeCard, whyLocked } from './card.js';
import { setUpLocked } from './locked.js';
import { setUpRules, setUpTooltip } from './rules.js';
import { CARD_KEYS, colourOf, pagesOf } from './slots.js';
import { setUpTargets } from './targets.js';

/** @import {Card, Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

const CONFIRM_MS = 3000;

/** Which page is open, and what pressing its cards does. */
class Hand {
  group = 0;
  #page = 0;
  #battle;
  #tooltip;
  #targets;
  #tabs;
  /**
   * By group. Cards of the other pages stay in the document, so that their pictures are at hand.
   * @type {{element: HTMLElement, cards: (Card | undefined)[]}[][]}
   */
  #pages = [];
  /** @type {Map<Card, ReturnType<typeof makeCard>>} */
  #faces = new Map();
  #dealt = '';
  #lesson = 0;
  #warnedAt = -Infinity;

  /** @param {Battle} battle */
  constructor(battle) {
    this.#battle = battle;
    this.#tooltip = setUpTooltip(battle);
    this.#targets = setUpTargets(battle);
    this.#tabs = battle.catalog.groups.map(({ name, art }, index) => {
      const label = make('span', 'label');
      const button = make('button', colourOf(index), picture(art), label);
      if (index < 9) button.setAttribute('aria-keyshortcuts', String(index + 1));
      button.addEventListener('click', () => this.#turnTo(index));
      return { button, label, name };
    });
    find('groups').append(...this.#tabs.map((tab) => tab.button));
    addKeycaps(find('groups'));
  }

  show() {
    const focused = document.activeElement;
    const offers = new Map(this.#battle.match.cards.map((offer) => [offer.id, offer]));
    this.#deal([...offers.keys()].join());
    this.#followTheLesson();
    this.#showTabs();
    const open = this.#pages[this.group][this.#page];
    for (const page of this.#pages.flat()) showIf(page.element, page === open);
    for (const [slot, card] of open.cards.entries()) {
      const offer = card && offers.get(card.id);
      if (offer) this.#faces.get(card)?.show(offer, CARD_KEYS[slot]);
    }
    // A new deal moves the focused card, and a turn of the page hides it.
    if (focused instanceof HTMLElement && focused.matches('.card')) {
      (open.element.contains(focused) ? focused : this.#tabs[this.group].button).focus();
    }
    this.#tooltip.show();
    this.#targets.show();
  }

  /** @param {string} ids Of the cards on offer, to which only the tutorial and a draft add. */
  #deal(ids) {
    if (this.#pages.length > 0 && ids === this.#dealt) return;
    this.#dealt = ids;
    this.#pages = this.#battle.catalog.groups.map((group, index) =>
      pagesOf(this.#battle, group).map((cards) => {
        const slots = cards.map((card) => (card ? this.#faceOf(card) : make('span', 'vacant')));
        return { cards, element: make('div', `page ${colourOf(index)}`, ...slots) };
      }),
    );
    find('pages').replaceChildren(...this.#pages.flat().map((page) => page.element));
  }

  /**
   * @param {Card} card
   * @returns {HTMLElement}
   */
  #faceOf(card) {
    let face = this.#faces.get(card);
    if (!face) {
      face = makeCard(this.#battle, card);
      this.#faces.set(card, face);
      this.#tooltip.attach(face.element, card);
      face.element.addEventListener('click', () => {
        const offer = this.#battle.match.cards.find(({ id }) => id === card.id);
        if (offer) this.#press(offer);
      });
    }
    return face.element;
  }

  /** @param {Offer} offer */
  #press(offer) {
    const battle = this.#battle;
    if (battle.isCutOff || battle.pending.has(offer.id)) return;
    const { demolishes } = offer;
    const works = demolishes && battle.match.you.idle.every((idle) => idle.building !== demolishes);
    if (!battle.isReady(offer)) {
      complain(tr('web-card-refused', { card: offer.name, reason: whyLocked(battle, offer) }));
    } else if (works && performance.now() - this.#warnedAt > CONFIRM_MS) {
      this.#warnedAt = performance.now();
      complain(tr('web-card-confirm-demolish', { name: battle.nameOf(demolishes) }));
    } else {
      this.#warnedAt = -Infinity;
      this.#targets.aimAndPlay(offer);
    }
  }

  /** @param {number} group Choosing the open one again turns its page. */
  #turnTo(group) {
    this.#page = group === this.group ? (this.#page + 1) % this.#pages[group].length : 0;
    this.group = group;
    this.#battle.changed();
  }

  #followTheLesson() {
    const { lesson } = this.#battle.match;
    if (!lesson || lesson.number === this.#lesson) return;
    this.#lesson = lesson.number;
    [this.group, this.#page] = [0, 0];
    for (const [group, pages] of this.#pages.entries()) {
      const page = pages.findIndex(({ cards }) => cards.some((card) => card?.id === lesson.card));
      if (page >= 0) [this.group, this.#page] = [group, page];
    }
  }

  #showTabs() {
    const battle = this.#battle;
    const ready = battle.match.cards.filter(
      (offer) => battle.isUnlocked(offer) && !battle.cards.get(offer.id)?.demolish,
    );
    for (const [index, { button, label, name }] of this.#tabs.entries()) {
      const [isOpen, pages] = [index === this.group, this.#pages[index].length];
      const { id } = battle.catalog.groups[index];
      const page =
        isOpen && pages > 1 ? tr('web-hand-page', { page: this.#page + 1, pages }) : null;
      redraw(label, page, () => {
        const words = fitted(make('span', 'name', page ?? name));
        return page ? [spoken(`${name}, `), words] : [words];
      });
      setAttribute(button, 'aria-pressed', isOpen);
      button.classList.toggle(
        'has-ready',
        ready.some((offer) => offer.group === id),
      );
    }
  }
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpHand(battle) {
  const hand = new Hand(battle);
  const lists = [setUpLocked(battle), setUpRules(battle)];
  return () => {
    if (battle.match.result || battle.match.watched || battle.draft) return;
    hand.show();
    const { id } = battle.catalog.groups[hand.group];
    const offers = battle.match.cards.filter((offer) => offer.group === id);
    lists.forEach((show) => show(offers));
  };
}
