// The room in which the player waits.

import { login } from '../api/client.js';
import { announce } from '../ui/announcer.js';
import { find, make, redraw, setText, showIf } from '../ui/dom.js';

/** @import {Room, Seat} from '../api/types.js' */

/**
 * @param {HTMLElement} element
 * @param {Seat | undefined} seat
 */
function showOccupant(element, seat) {
  redraw(element, seat ?? null, () =>
    seat
      ? [make('bdi', '', seat.name), seat.ready ? ' is ready' : ' is not ready yet']
      : [make('span', 'waiting', 'Waiting for a rival…')],
  );
}

/** @param {Room | undefined} room */
export function showSeat(room) {
  const [panel, heading] = [find('seat'), find('seat-name')];
  const [wasSeated, hadFocus] = [!panel.hidden, panel.contains(document.activeElement)];
  showIf(panel, room);
  showIf(find('solo'), !room);
  if (!room) {
    if (hadFocus) find('rooms-heading').focus();
    return;
  }
  const own = room.seats.find((seat) => !seat.bot && seat.name === login?.name);
  const rival = room.seats.find((seat) => seat !== own);
  setText(heading, room.name);
  showOccupant(find('own-seat'), own);
  showOccupant(find('rival-seat'), rival);
  showIf(find('ready'), !own?.ready);
  showIf(find('add-bot'), !rival || rival.bot);
  if (!wasSeated) {
    heading.focus();
    scrollTo(0, 0);
    if (!rival) announce('You have a seat. The match starts when a second player joins.');
  }
}
