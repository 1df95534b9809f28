// The server's rooms, each with its way in.

import { api } from '../api/client.js';
import { onPress } from '../ui/controls.js';
import { find, keyedList, make, redraw, setAttribute, setText, showIf } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { seatState, seatsOf } from '../ui/seats.js';

/** @import {Room} from '../api/types.js' */

/**
 * @param {Room} room
 * @returns {boolean} Whether joining it would start a match.
 */
function hasRivalWaiting({ seats }) {
  return seats.length === 1 && seats[0].ready && !seats[0].away;
}

/**
 * @param {Room} room
 * @returns {(Node | string)[]}
 */
function describe(room) {
  const { seats, playing } = room;
  const [first, second] = seats.map((seat) => make('bdi', '', seat.name));
  if (!first) return ['Empty'];
  if (second) return [first, playing ? ' against ' : ' and ', second];
  return [first, ' ', hasRivalWaiting(room) ? 'is waiting' : seatState(seats[0])];
}

/**
 * @param {Room} room
 * @returns {{element: HTMLElement, show: (room: Room) => void}}
 */
function makeRow({ id, name }) {
  const emblems = [0, 1].map((seat) => picture(`art/emblem_${seat}`, 'emblem'));
  const [detail, join] = [make('p', 'muted'), make('button')];
  const words = make('div', 'words', make('h3', '', name), detail);
  const element = make('li', 'row room', make('span', 'seats', ...emblems), words, join);
  onPress(join, () => api.join(id));
  /** @type {(room: Room) => void} */
  const show = (room) => {
    const isOwn = seatsOf(room).own !== undefined;
    const obstacle = isOwn ? 'Joined' : room.players >= 2 && 'Full';
    emblems.forEach((emblem, seat) => emblem.classList.toggle('faded', seat >= room.players));
    redraw(detail, room, () => describe(room));
    setText(join, obstacle || 'Join');
    setAttribute(join, 'aria-label', obstacle ? `${obstacle}: ${name}` : `Join ${name}`);
    setAttribute(join, 'aria-disabled', Boolean(obstacle));
    join.classList.toggle('primary', !obstacle && hasRivalWaiting(room));
    element.classList.toggle('chosen', isOwn);
  };
  return { element, show };
}

const showRows = keyedList(find('room-list'), makeRow);

/**
 * The rooms in which somebody waited when the page opened. They come first, and the order then
 * holds, so that no row moves away from under a finger.
 * @type {Set<number> | undefined}
 */
let inviting;

/** @param {Room[]} rooms */
export function showRooms(rooms) {
  const first = (inviting ??= new Set(rooms.filter(hasRivalWaiting).map(({ id }) => id)));
  showRows(
    [...rooms].sort((one, other) => Number(first.has(other.id)) - Number(first.has(one.id))),
  );
  setText(find('no-rooms'), 'There are no rooms. Make one.');
  showIf(find('no-rooms'), rooms.length === 0);
}
