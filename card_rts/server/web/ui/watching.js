// The way to a room's match as a spectator, and the way back.

import { api } from '../api/client.js';
import { memory } from '../api/memory.js';
import { ownRoom } from './seats.js';

/** @import {Room} from '../api/types.js' */

/**
 * It asks before it goes, so that a refusal is told where the button was.
 * @param {number} room
 */
export async function goAndWatch(room) {
  await api.watch(room);
  memory.seat.write(null);
  location.assign(`/battle?watch=${room}`);
}

/**
 * Leaves the room that this tab watched. With a seat, the user watches none, and would resign.
 * @param {Room[]} rooms
 */
export function stopWatching(rooms) {
  const room = memory.watching.read();
  memory.watching.write(null);
  // If it fails, the user is only counted as a spectator for longer.
  if (room !== null && !ownRoom(rooms)) api.leave(room).catch(() => {});
}
