// The server's rooms, each with its way in.

import { api } from '../api/client.js';
import { tr, trNodes } from '../api/language.js';
import { onPress } from '../ui/controls.js';
import { find, keyedList, make, redraw, setAttribute, setText, showIf } from '../ui/dom.js';
import { figure, picture } from '../ui/pictures.js';
import { seatState, seatsOf } from '../ui/seats.js';
import { setupInWords } from '../ui/setup.js';
import { goAndWatch } from '../ui/watching.js';

/** @import {Catalog, Room} from '../api/types.js' */

// What a room's button shows, and what a screen reader says for it.
const JOIN = { text: 'web-room-join', label: 'web-room-join-spoken' };
const JOINED = { text: 'web-room-joined', label: 'web-room-joined-spoken' };
const FULL = { text: 'web-room-full', label: 'web-room-full-spoken' };
const WATCH = { text: 'web-watch', label: 'web-watch-spoken' };

/**
 * It names the presets.
 * @type {Catalog | undefined}
 */
let catalog;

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
  if (!first) return [tr('web-room-empty')];
  if (second) return trNodes(playing ? 'web-room-playing' : 'web-room-pair', { first, second });
  return trNodes(hasRivalWaiting(room) ? 'web-seat-waiting' : seatState(seats[0]), { name: first });
}

/**
 * @param {Room} room
 * @returns {HTMLElement[]} What its creator chose, and how many watch.
 */
function tagsOf(room) {
  const tags = setupInWords(room, catalog).map((words) => make('span', 'tag', words));
  const audience = figure('icons/eye', room.spectators, tr('web-spectators'), 'muted');
  return room.spectators > 0 ? [...tags, audience] : tags;
}

/**
 * @param {Room} room
 * @returns {{element: HTMLElement, show: (room: Room) => void}}
 */
function makeRow({ id }) {
  const emblems = [0, 1].map((seat) => picture(`art/emblem_${seat}`, 'emblem'));
  const [detail, join] = [make('p', 'muted'), make('button')];
  const [heading, tags] = [make('h3'), make('p', 'tags')];
  const words = make('div', 'words', heading, detail);
  const element = make('li', 'row room', make('span', 'seats', ...emblems), words, join);
  let isToWatch = false;
  onPress(join, () => (isToWatch ? goAndWatch(id) : api.join(id)));
  /** @type {(room: Room) => void} */
  const show = (room) => {
    const isOwn = seatsOf(room).own !== undefined;
    isToWatch = room.playing && !isOwn;
    const obstacle = isOwn ? JOINED : room.players >= 2 && !isToWatch && FULL;
    const { text, label } = obstacle || (isToWatch ? WATCH : JOIN);
    setText(heading, room.name);
    redraw(tags, [room, catalog?.id], () => tagsOf(room));
    if (tags.hasChildNodes()) words.append(tags);
    else tags.remove();
    emblems.forEach((emblem, seat) => emblem.classList.toggle('faded', seat >= room.players));
    redraw(detail, room, () => describe(room));
    setText(join, tr(text));
    setAttribute(join, 'aria-label', tr(label, { room: room.name }));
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

/**
 * @param {Room[]} rooms
 * @param {Catalog | undefined} present
 */
export function showRooms(rooms, present) {
  catalog = present;
  const first = (inviting ??= new Set(rooms.filter(hasRivalWaiting).map(({ id }) => id)));
  showRows(
    [...rooms].sort((one, other) => Number(first.has(other.id)) - Number(first.has(one.id))),
  );
  setText(find('no-rooms'), tr('web-rooms-none'));
  showIf(find('no-rooms'), rooms.length === 0);
}
