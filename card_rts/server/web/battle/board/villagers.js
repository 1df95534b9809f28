// People in the streets, more of them as a town grows.

import { setVariables, showIf } from '../../ui/dom.js';
import { stand } from './layout.js';

/** @import {Tile} from '../../api/types.js' */
/** @import {Battle} from '../battle.js' */
/** @import {Layout} from './layout.js' */

const BUILDINGS_A_VILLAGER = 4;
const SECONDS_A_TILE = 2.2;

/**
 * The straight stretches of road in a town, from end to end.
 * @param {string[]} town
 * @returns {[Tile, Tile][]}
 */
function streetsOf(town) {
  const columns = [...town[0]].map((_, col) => town.map((line) => line[col]).join(''));
  /** @type {(lines: string[], tile: (line: number, at: number) => Tile) => [Tile, Tile][]} */
  const stretches = (lines, tile) =>
    lines.flatMap((text, line) =>
      [...text.matchAll(/={3,}/g)].map(
        ({ 0: road, index }) =>
          /** @type {[Tile, Tile]} */ ([tile(line, index), tile(line, index + road.length - 1)]),
      ),
    );
  return [
    ...stretches(columns, (col, row) => [row, col]),
    ...stretches(town, (row, col) => [row, col]),
  ];
}

/**
 * Each walks up and down one street, which the style sheet can do alone.
 * @param {HTMLElement} board
 * @param {Layout} layout
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {() => void}
 */
export function setUpVillagers(board, layout, battle, index) {
  const villagers = streetsOf(layout.town).map((ends, number) => {
    const [from, to] = ends.map((tile) => layout.place(index, tile));
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const villager = stand(`art/villager_${(number + index) % 2}`, [from[0] - 0.3, from[1]], 0.7);
    villager.classList.add('villager');
    const time = Math.abs(down + across) * SECONDS_A_TILE * 2;
    // They set out at different points of their rounds.
    const start = -time * ((0.15 + number * 0.38 + index * 0.21) % 1);
    const facing = across < 0 ? -1 : 1;
    return setVariables(villager, { down, across, facing, time: `${time}s`, start: `${start}s` });
  });
  board.append(...villagers);
  return () => {
    const buildings = battle.sides[index].town.length;
    villagers.forEach((one, number) => showIf(one, number * BUILDINGS_A_VILLAGER < buildings));
  };
}
