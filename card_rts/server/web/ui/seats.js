// Who sits where in a room.

import { login } from '../api/client.js';

/** @import {Room, Seat} from '../api/types.js' */

/**
 * @param {Room} room
 * @returns {{own: Seat | undefined, rival: Seat | undefined}}
 */
export function seatsOf({ seats }) {
  const own = seats.find((seat) => !seat.bot && seat.name === login?.name);
  return { own, rival: seats.find((seat) => seat !== own) };
}

/**
 * The room in which the player has a seat.
 * @param {Room[]} rooms
 * @returns {Room | undefined}
 */
export function ownRoom(rooms) {
  return rooms.find((room) => seatsOf(room).own);
}

/**
 * @param {Seat} seat
 * @returns {string} The key of a message about the one who sits there.
 */
export function seatState({ away, ready }) {
  if (away) return 'web-seat-away';
  return ready ? 'web-seat-ready' : 'web-seat-not-ready';
}
