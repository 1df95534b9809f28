// Where things are on the board: the player's town, the river, and the rival's town mirrored.
//
//     column  0 …… townCols − 1 │ river │ …… cols − 1
//             keep          gate│~~~~~~~│gate      keep

import { setVariables } from '../../ui/dom.js';
import { picture } from '../../ui/pictures.js';

/** @import {Tile} from '../../api/types.js' */

/** Columns of water. */
export const RIVER = 3;

/** The board of one match. */
export class Layout {
  /** @param {string[]} town The catalogue's rows of one town. */
  constructor(town) {
    this.town = town;
    this.rows = town.length;
    this.townCols = town[0].length;
    this.cols = this.townCols * 2 + RIVER;
  }

  /**
   * A tile of a town on the board.
   * @param {number} side 0 is the player's.
   * @param {Tile} tile
   * @returns {Tile}
   */
  place(side, [row, col]) {
    return [row, side === 0 ? col : this.cols - 1 - col];
  }

  /**
   * What a town has at a place on the board, in the catalogue's letters.
   * @param {Tile} place
   * @returns {string | undefined}
   */
  at([row, col]) {
    return this.town[row]?.[Math.min(col, this.cols - 1 - col)];
  }

  /**
   * @param {number} side
   * @param {string} letter One that a town has once.
   * @returns {Tile}
   */
  find(side, letter) {
    const row = this.town.findIndex((line) => line.includes(letter));
    return this.place(side, [row, this.town[row].indexOf(letter)]);
  }
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Tile} place It may lie between tiles.
 * @returns {T}
 */
export function put(element, [row, col]) {
  return setVariables(element, { row, col, depth: Math.round(row) });
}

/**
 * A picture that stands on a tile.
 * @param {string} art
 * @param {Tile} place
 * @param {number} size In tiles.
 * @returns {HTMLElement}
 */
export function stand(art, place, size) {
  return setVariables(put(picture(art, 'standing'), place), { size });
}
