// The two towns across the river. It is only a picture: all that it shows is also in words.

import { find, setVariables } from '../../ui/dom.js';
import { setUpBuildings } from './buildings.js';
import { Layout } from './layout.js';
import { setUpLandings, setUpMarchers } from './marchers.js';
import { layTerrain } from './terrain.js';
import { setUpVillagers } from './villagers.js';

/** @import {Battle} from '../battle.js' */

/** A viewport too low for tiles of this many pixels cuts off the top and bottom rows instead. */
const SMALLEST_TILE = 16;

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpBoard(battle) {
  const [board, layout] = [find('board'), new Layout(battle.catalog.town)];
  const { rows, cols } = layout;
  setVariables(board, { rows, cols });
  new ResizeObserver(([{ contentRect }]) => {
    const tall = Math.max(contentRect.height / (rows + 0.4), SMALLEST_TILE);
    // Whole pixels, or the tiles would show seams.
    setVariables(board, { tile: `${Math.round(Math.min(contentRect.width / cols, tall))}px` });
  }).observe(find('viewport'));
  layTerrain(board, layout);
  const parts = [0, 1].flatMap((side) => [
    setUpBuildings(board, layout, battle, side),
    setUpVillagers(board, layout, battle, side),
    setUpMarchers(board, layout, battle, side),
  ]);
  parts.push(setUpLandings(board, layout, battle));
  return () => parts.forEach((show) => show());
}
