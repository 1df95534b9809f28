// Where each card lies. A card keeps its place, and so its key, for the whole match.

/** @import {Card, DisplayInfo} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** As they lie on the keyboard. There is one for each place of a page. */
export const CARD_KEYS = [...'QWERTYASDFGH'];

const GROUP_COLOURS = 5;

/**
 * @param {number} group Its place in the catalogue.
 * @returns {string} The class that colours its cards.
 */
export function colourOf(group) {
  return `colour-${group % GROUP_COLOURS}`;
}

/**
 * A group's cards in their places, a page at a time, as the game's window has them. Demolishing is
 * on the last key, and in the tutorial the others are where a duel will have them.
 * @param {Battle} battle
 * @param {DisplayInfo} group
 * @returns {(Card | undefined)[][]}
 */
export function pagesOf({ match, cards, catalog }, group) {
  const offered = match.cards.flatMap(({ id }) => cards.get(id) ?? []);
  const last = offered.filter((card) => card.group === group.id && card.demolish);
  const slots = (match.mode === 'tutorial' ? catalog.cards : offered)
    .filter((card) => card.group === group.id)
    .map((card) => (offered.includes(card) && !card.demolish ? card : undefined))
    .filter((card) => card || match.mode === 'tutorial');
  while (slots.length > 0 && !slots.at(-1)) slots.pop();

  const size = CARD_KEYS.length;
  const length = Math.max(Math.ceil((slots.length + last.length) / size), 1);
  while (slots.length + last.length < length * size) slots.push(undefined);
  slots.push(...last);
  return Array.from({ length }, (_, page) => slots.slice(page * size, (page + 1) * size));
}
