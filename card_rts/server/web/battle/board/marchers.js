// Attacks on the road, and their landing.

import { tr } from '../../api/language.js';
import { keyedList, make, setVariables } from '../../ui/dom.js';
import { put, stand } from './layout.js';

/** @import {Attack, Tile} from '../../api/types.js' */
/** @import {Battle} from '../battle.js' */
/** @import {Layout} from './layout.js' */

/** Tiles that each marcher of an attack keeps behind the first. */
const RANKS = [0, 0.6, 1.2];
/** They stop this many tiles short, at the edge of what they aim at. */
const SHORT = 0.7;
const FLOAT_MS = 2600;

/**
 * Where a marcher is.
 * @param {Tile[]} way
 * @param {number} done The share of the march, from 0 to 1.
 * @param {number} behind
 * @returns {Tile}
 */
function along(way, done, behind) {
  const legs = way
    .slice(1)
    .map(([row, col], leg) => Math.hypot(row - way[leg][0], col - way[leg][1]));
  let left = Math.max((legs.reduce((sum, leg) => sum + leg, 0) - SHORT) * done - behind, 0);
  for (const [leg, length] of legs.entries()) {
    if (left < length) {
      const [from, to, share] = [way[leg], way[leg + 1], left / length];
      return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    }
    left -= length;
  }
  return way.at(-1) ?? [0, 0];
}

/**
 * @param {HTMLElement} board
 * @param {Layout} layout
 * @param {Battle} battle
 * @param {number} target The side that is attacked.
 * @returns {() => void}
 */
export function setUpMarchers(board, layout, battle, target) {
  const road = board.appendChild(make('div'));
  const showAttacks = keyedList(road, (/** @type {Attack} */ { name, kind, way_out, way_in }) => {
    const way = [
      ...way_out.map((tile) => layout.place(1 - target, tile)),
      ...way_in.map((tile) => layout.place(target, tile)),
    ];
    const art = battle.kinds.get(kind)?.marcher ?? 'art/march_troops';
    const marchers = RANKS.map(() => stand(art, [0, 0], 1.05));
    /** @type {(attack: Attack) => void} */
    const show = (attack) => {
      const done = 1 - battle.timeLeft(attack) / attack.delay;
      for (const [rank, marcher] of marchers.entries()) {
        const [row, col] = along(way, done, RANKS[rank]);
        // The two directions keep to their own sides of the road.
        put(marcher, [row - [0.3, 0.05][target], col]);
      }
    };
    const element = make('div', target === 0 ? 'march westward' : 'march', ...marchers);
    return { element: Object.assign(element, { title: name }), show };
  });
  return () => showAttacks(battle.match.result ? [] : battle.sides[target].incoming);
}

/**
 * @param {HTMLElement} board
 * @param {Layout} layout
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpLandings(board, layout, battle) {
  let shown = battle.match.landed.at(-1)?.number ?? 0;
  return () => {
    for (const { number, at_you, changes, lasts, blocked } of battle.match.landed) {
      if (number <= shown) continue;
      shown = number;
      const lines = battle.harmOf({ changes, lasts });
      if (blocked > 0) lines.push(tr('web-hit-blocked', { percent: blocked }));
      const isOwn = at_you && !battle.match.watched;
      const tone = isOwn ? 'danger' : 'gold';
      const floater = make('div', `floater ${tone}`, ...lines.map((line) => make('p', '', line)));
      // In the middle of the town, where the edge of the board does not cut it off.
      const place = layout.place(at_you ? 0 : 1, [layout.rows / 2, layout.townCols / 2]);
      // The outcome's banner lies there.
      if (!battle.match.result)
        board.append(setVariables(put(floater, place), { time: `${FLOAT_MS}ms` }));
      const [row, col] = layout.find(at_you ? 0 : 1, 'K');
      const burst = stand(blocked >= 100 ? 'art/spark' : 'art/puff', [row + 0.4, col], 2.4);
      board.appendChild(burst).classList.add('burst');
      const flash = make('div', 'flash');
      if (isOwn && (changes.length > 0 || lasts)) board.after(flash);
      setTimeout(() => [floater, burst, flash].forEach((effect) => effect.remove()), FLOAT_MS);
    }
  };
}
