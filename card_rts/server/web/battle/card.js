// The face of a card, and its rules in words.

import { tr } from '../api/language.js';
import { make, redraw, setAttribute, setText, spoken } from '../ui/dom.js';
import { fitted } from '../ui/fit.js';
import { figure, picture } from '../ui/pictures.js';
import { sentence, wait } from '../ui/words.js';
import { entry } from './battle.js';
import { gist } from './gist.js';

/** @import {Card, Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** The codes of the reasons that no amount of goods will mend. */
const OCCASIONS = new Map([
  ['card-rule-unmet', 'web-card-unmet'],
  ['card-rule-no-target', 'web-card-no-target'],
]);

/**
 * @param {Battle} battle
 * @param {Offer} offer
 * @returns {string}
 */
function price(battle, { cost }) {
  return (
    cost.map(({ id, amount }) => battle.amountInWords(id, amount)).join(', ') ||
    tr('web-price-nothing')
  );
}

/**
 * The first building or upgrade that a card lacks. Waiting will not bring it.
 * @param {Battle} battle
 * @param {Offer} offer
 * @returns {{amount: number, name: string} | undefined}
 */
export function lackedBuilding(battle, { missing }) {
  const lack = missing.find(({ id }) => entry(battle.match.you.exact, id) === undefined);
  return lack && { amount: lack.need - lack.have, name: battle.nameOf(lack.id) };
}

/**
 * @param {Offer} offer
 * @returns {string | undefined} In a word or two, if only a condition or a target is lacking.
 */
export function lackedOccasion({ phrase }) {
  const key = OCCASIONS.get(phrase?.code ?? '');
  return key && tr(key);
}

/**
 * @param {Card} card
 * @returns {string} A number keeps a unit of one letter, such as that of seconds, on its line.
 */
export function rulesOf(card) {
  return card.text.join(' ').replace(/(\d) (?=\p{L}(?!\p{L}))/gu, '$1\u{a0}');
}

/**
 * Why a card cannot be played, and when it can.
 * @param {Battle} battle
 * @param {Offer} offer
 * @returns {string}
 */
export function whyLocked(battle, offer) {
  if (battle.isUnlocked(offer)) return '';
  if (offer.missing.length === 0) return sentence(offer.reason ?? '');
  const lacks = offer.missing
    .map(({ id, need, have }) =>
      tr('web-amount-more', { amount: need - have, name: battle.nameOf(id) }),
    )
    .join(', ');
  return offer.ready_in
    ? tr('web-card-needs-time', { lacks, time: wait(offer.ready_in) })
    : tr('web-card-needs', { lacks });
}

/**
 * A card's name, rules and present state.
 * @param {Battle} battle
 * @param {Card} card
 * @returns {{element: HTMLElement, show: (offer: Offer) => void}}
 */
export function makeRules(battle, card) {
  const [now, why] = [make('p', 'gold'), make('p', 'danger')];
  const text = [make('p', '', rulesOf(card)), make('p', 'muted about', card.about)];
  /** @type {(offer: Offer) => void} */
  const show = (offer) => {
    const costs = tr('web-card-costs', { price: price(battle, offer) });
    const takes =
      offer.demolishes && tr('web-card-takes', { name: battle.nameOf(offer.demolishes) });
    setText(now, takes ? `${costs} ${takes}` : costs);
    setText(why, whyLocked(battle, offer));
  };
  return { element: make('div', 'words', make('h3', '', card.name), why, now, ...text), show };
}

/**
 * @param {Battle} battle
 * @param {Offer} offer
 * @param {HTMLElement} strip
 */
function showPrice(battle, offer, strip) {
  const building = lackedBuilding(battle, offer);
  const lacked = building ? tr('web-card-lacks', building) : lackedOccasion(offer);
  const isShort = offer.cost.map(({ id, amount }) => battle.amount(battle.match.you, id) < amount);
  strip.classList.toggle('tight', !lacked && offer.cost.length > 2);
  redraw(strip, [lacked, offer.cost, isShort], () => {
    if (lacked) return [fitted(make('span', 'danger lacked', lacked))];
    const costs = offer.cost.map(({ id, amount }, index) =>
      figure(battle.artOf(id), amount, '', isShort[index] ? 'danger' : ''),
    );
    return costs.length > 0 ? costs : [make('span', 'muted', tr('web-free'))];
  });
}

/**
 * @param {Battle} battle
 * @param {Card} card
 * @returns {{element: HTMLButtonElement, show: (offer: Offer, key: string) => void}}
 */
export function makeCard(battle, card) {
  const [effects, strip, timer] = ['effects', 'price', 'timer'].map((name) => make('span', name));
  const art = make('span', 'art', picture(card.art, ''), picture('icons/lock', 'lock'), timer);
  const kind = battle.kinds.get(card.attack ?? '');
  if (kind) art.append(picture(kind.art, 'kind'));
  else if (card.trap.length > 0) art.append(picture('icons/fog', 'kind'));
  const keycap = make('kbd');
  const face = make(
    'span',
    'face',
    fitted(make('b', 'name', card.name)),
    keycap,
    art,
    effects,
    strip,
  );
  face.setAttribute('aria-hidden', 'true');
  const rules = Object.assign(make('span', '', card.text.join(' ')), { hidden: true });
  rules.id = `rules-of-${card.id}`;
  const label = spoken('');
  const element = make('button', card.demolish ? 'card demolish' : 'card', face, label, rules);
  element.setAttribute('aria-describedby', rules.id);

  /** @type {(offer: Offer, key: string) => void} */
  const show = (offer, key) => {
    const isUnlocked = battle.isUnlocked(offer);
    // Without what it has and how long it takes, which would be read out anew every second.
    const lacks = offer.missing.map(({ id, need }) => battle.amountInWords(id, need)).join(', ');
    const locked = lacks ? 'web-card-spoken-locked' : 'web-card-spoken-resting';
    const words = {
      card: card.name,
      price: price(battle, offer),
      lacks,
      reason: offer.reason ?? '',
    };
    const state = lackedOccasion(offer) ? 'web-card-spoken-unmet' : locked;
    setText(label, tr(isUnlocked ? 'web-card-spoken' : state, words));
    setAttribute(element, 'aria-disabled', !battle.isReady(offer));
    setAttribute(element, 'aria-keyshortcuts', key);
    element.classList.toggle('pending', battle.pending.has(offer.id));
    element.classList.toggle('barred', !isUnlocked && offer.ready_in === null);
    element.classList.toggle('wanted', battle.match.lesson?.card === offer.id);
    setText(keycap, key);
    setText(timer, !isUnlocked && offer.ready_in ? wait(offer.ready_in - battle.age) : '');
    const times = card.per && battle.amount(battle.match.you, card.per);
    redraw(effects, [offer.demolishes, times], () => gist(battle, card, offer));
    showPrice(battle, offer, strip);
  };
  return { element, show };
}
