// The gist of a card as pictures and numbers, for its face.

import { figure } from '../ui/pictures.js';
import { signed, wait } from '../ui/words.js';
import { entry } from './battle.js';

/** @import {Amounts, Card, Change, Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/**
 * @param {Battle} battle
 * @param {Amounts} blocks
 * @returns {HTMLElement[]}
 */
function shields(battle, blocks) {
  return Object.entries(blocks).flatMap(([id, percent]) => {
    const kind = battle.kinds.get(id);
    return kind ? [figure(kind.art, `${percent}%`, kind.name, 'own')] : [];
  });
}

/**
 * A building or an upgrade is shown by what it does, and anything else as itself.
 * @param {Battle} battle
 * @param {Change} gain
 * @returns {HTMLElement[]}
 */
function workings(battle, gain) {
  const { rates = [], boosts = [], blocks = {}, drains = [] } = battle.goods.get(gain.id) ?? {};
  const lines = [
    ...rates.filter(({ amount }) => amount > 0).map((rate) => battle.asFigure(rate, 'good')),
    ...boosts.map((boost) => battle.asFigure(boost, 'good', '%')),
    ...shields(battle, blocks),
    ...drains.map(({ id, amount }) => battle.asFigure({ id, amount: -amount }, 'rival')),
    ...rates.filter(({ amount }) => amount < 0).map((rate) => battle.asFigure(rate, 'muted')),
  ];
  return lines.length > 0 ? lines : [battle.asFigure(gain, 'good')];
}

/**
 * What matters most comes first. What befalls the rival has the rival's colour.
 * @param {Battle} battle
 * @param {Card} card
 * @param {Offer} [offer] A card of the draft's pool has none.
 * @returns {HTMLElement[]}
 */
export function gist(battle, card, offer) {
  const { you } = battle.match;
  /** @type {(change: Change, tone: string) => HTMLElement} */
  const influence = (change, tone) =>
    battle.asFigure(change, tone, entry(you.exact, change.id) === undefined ? '%' : '');
  /** @type {(change: Change) => string} */
  const toneFor = ({ amount }) => (amount > 0 ? 'good' : 'danger');
  const lines = [
    ...shields(battle, card.blocks),
    ...card.trap.map((change) => battle.asFigure(change, 'rival')),
    ...card.influence.map((change) => influence(change, toneFor(change))),
    ...card.rival_influence.map((change) => influence(change, 'rival')),
  ];
  if (card.razes) lines.push(figure('icons/range', signed(-card.razes), '', 'rival'));
  if (card.halts) lines.push(figure('icons/range', `${signed(-card.halts)}%`, '', 'rival'));
  if (card.lasts) lines.push(figure('icons/clock', wait(card.lasts), '', 'muted'));
  lines.push(
    ...card.own.filter(({ amount }) => amount > 0).flatMap((gain) => workings(battle, gain)),
  );
  if (card.per) {
    const times = `×${battle.amount(you, card.per)}`;
    lines.push(figure(battle.artOf(card.per), times, battle.nameOf(card.per), 'good'));
  }
  lines.push(...card.opponent.map((change) => battle.asFigure(change, 'rival')));
  if (card.later.length > 0) {
    lines.push(figure('icons/clock', `${wait(card.after ?? 0)}:`, '', 'gold'));
    lines.push(...card.later.map((change) => battle.asFigure(change, toneFor(change))));
  }
  if (offer?.demolishes)
    lines.push(battle.asFigure({ id: offer.demolishes, amount: -1 }, 'danger'));
  return lines;
}
