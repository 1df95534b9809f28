// What cards still do in a town, or will do.

import { tr } from '../api/language.js';

/** @import {Card, Effect} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

const TITLES = { own: 'web-effect-own', inflicted: 'web-effect-inflicted', due: 'web-effect-due' };

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {{card: Card, kind: Effect['kind'], title: string, seconds: number}[]}
 */
export function effectsOf({ match, sides, cards }, index) {
  return (match.result ? [] : sides[index].effects).flatMap(({ card: id, kind, seconds }) => {
    const card = cards.get(id);
    return card ? [{ card, kind, seconds, title: tr(TITLES[kind], { card: card.name }) }] : [];
  });
}
