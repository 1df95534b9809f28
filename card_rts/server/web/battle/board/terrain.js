// Meadow, roads, river and woods.

import { make, setVariables } from '../../ui/dom.js';
import { hang, picture } from '../../ui/pictures.js';
import { RIVER, put, stand } from './layout.js';

/** @import {Tile} from '../../api/types.js' */
/** @import {Layout} from './layout.js' */

/** Tiles of woods around the towns. */
const MARGIN = 5;
/** What repeats over a whole area, by its class. */
const SHEETS = {
  meadow: 'art/grass_0',
  river: 'art/water_0',
  'bank west': 'art/bank_west',
  'bank east': 'art/bank_east',
};
const WAYS = Object.entries({ north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] });

/**
 * A number below `bound` that is always the same for one tile.
 * @param {Tile} place
 * @param {number} salt
 * @param {number} bound
 * @returns {number}
 */
function vary([row, col], salt, bound) {
  const mixed = Math.imul(row * 7919 + col * 104_729 + salt * 611_953, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12) % bound;
}

/**
 * What lies flat on a tile, over the grass and the water.
 * @param {Layout} layout
 * @param {Tile} place
 * @returns {string[]}
 */
function floors(layout, place) {
  const [row, col] = place;
  /** @type {(place: Tile) => boolean} */
  const isPaved = (other) =>
    /[=KG]/.test(layout.at(other) ?? '') || (isWater(layout, other) && other[0] === bridge);
  const bridge = layout.find(0, 'G')[0];
  const letter = layout.at(place);
  if (isWater(layout, place)) {
    if (row === bridge) return ['bridge'];
    return vary(place, 7, 4) === 0 ? ['ripple'] : [];
  }
  if (isPaved(place)) {
    const ways = WAYS.filter(([, [down, across]]) => isPaved([row + down, col + across]));
    return [
      'road_centre',
      ...ways.map(([way]) => `road_${way}`),
      ...(letter === 'G' ? ['gate'] : []),
    ];
  }
  if (letter === '.') return ['plot'];
  if (letter === '#') return ['palisade'];
  return vary(place, 5, 6) === 0 ? [`decor_${vary(place, 6, 4)}`] : [];
}

/**
 * @param {Layout} layout
 * @param {Tile} place
 * @param {number} [reach] How far from the water still counts.
 * @returns {boolean}
 */
function isWater({ townCols }, [, col], reach = 0) {
  return col >= townCols - reach && col < townCols + RIVER + reach;
}

/**
 * The woods thicken away from the towns, and leave the banks clear.
 * @param {Layout} layout
 * @param {Tile} place
 * @returns {boolean}
 */
function hasTree(layout, place) {
  const [row, col] = place;
  if (layout.at(place)) return layout.at(place) === 'T';
  const distance = Math.max(-row, row - layout.rows, -col, col + 1 - layout.cols);
  return !isWater(layout, place, 1) && vary(place, 4, 10) < Math.min(1 + distance * 2, 6);
}

/**
 * @param {HTMLElement} board
 * @param {Layout} layout
 */
export function layTerrain(board, layout) {
  // Grass and water repeat as backgrounds: a picture for each of their tiles would be a thousand.
  const [meadow, river, ...banks] = Object.entries(SHEETS).map(([name, art]) =>
    hang(make('div', name), art),
  );
  setVariables(river, { col: layout.townCols, size: RIVER }).append(...banks);
  /** @type {HTMLElement[]} */
  const pieces = [0, 1].map((side) => stand(`art/keep_${side}`, layout.find(side, 'K'), 1.9));
  for (let row = -MARGIN; row < layout.rows + MARGIN; row++) {
    for (let col = -MARGIN; col < layout.cols + MARGIN; col++) {
      /** @type {Tile} */
      const place = [row, col];
      if (hasTree(layout, place)) {
        const [down, across] = [2, 3].map((salt) => (vary(place, salt, 9) - 4) * 0.05);
        pieces.push(stand(`art/tree_${vary(place, 1, 3)}`, [row + down, col + across], 1.3));
        continue;
      }
      for (const name of floors(layout, place)) {
        const isMirrored = name === 'gate' && col > layout.townCols;
        pieces.push(put(picture(`art/${name}`, isMirrored ? 'floor mirrored' : 'floor'), place));
      }
    }
  }
  board.append(meadow, river, ...pieces);
}
