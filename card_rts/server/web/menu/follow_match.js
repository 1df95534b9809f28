// Takes a player whose match is running from any other page to the battle.

import { memory } from '../api/memory.js';

/** @import {Match} from '../api/types.js' */

let isLeaving = false;
addEventListener('pageshow', () => (isLeaving = false));

/**
 * @param {Match} match
 * @param {() => void} [leaving] Called before the page goes.
 */
export function followMatch(match, leaving) {
  // The match comes every second, and each new navigation would cancel a slow one.
  if (match.result || isLeaving) return;
  isLeaving = true;
  // A cup may have moved the player out of the seat that they waited in.
  memory.seat.write(null);
  leaving?.();
  // This page stays in the history, so that Back comes here and is sent on again.
  location.assign('/battle');
}
