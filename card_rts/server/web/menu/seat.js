// The room in which the player waits.

import { tr, trNodes } from '../api/language.js';
import { memory } from '../api/memory.js';
import { announce } from '../ui/announcer.js';
import { find, make, redraw, setText, showIf } from '../ui/dom.js';
import { seatState, seatsOf } from '../ui/seats.js';
import { setupInWords } from '../ui/setup.js';
import { isolated } from '../ui/words.js';
import { showNotice } from './notice.js';

/** @import {Catalog, Room, Seat} from '../api/types.js' */

/**
 * @param {HTMLElement} element
 * @param {Seat | undefined} seat
 * @param {boolean} [isAwaited] Whether the player has asked for someone to fill it.
 */
function showOccupant(element, seat, isAwaited) {
  redraw(element, [seat, isAwaited], () => {
    if (!seat && isAwaited) return [make('span', 'waiting', tr('web-seat-awaited'))];
    if (!seat) return [make('span', 'muted', tr('web-seat-free'))];
    const tone = seat.away ? 'gold' : seat.ready ? 'good' : 'muted';
    return [make('span', tone, ...trNodes(seatState(seat), { name: make('bdi', '', seat.name) }))];
  });
}

/**
 * What the match waits for.
 * @param {Seat | undefined} own
 * @param {Seat | undefined} rival
 * @returns {string}
 */
function nextStep(own, rival) {
  if (!own?.ready) return tr('web-step-ask');
  if (!rival) return tr('web-step-no-rival');
  if (!rival.ready) return tr('web-step-rival-not-ready');
  return tr(rival.away ? 'web-step-rival-away' : 'web-step-starting');
}

/**
 * Says so if the seat went while the page had no connection.
 * @param {Room | undefined} room The player's, as the first list on a connection has it.
 */
export function tellOfLostSeat(room) {
  const name = memory.seat.read();
  if (room || name === null) return;
  showNotice(tr('web-seat-lost', { room: isolated(name) }));
}

/**
 * @param {Room | undefined} room
 * @param {Catalog | undefined} catalog
 */
export function showSeat(room, catalog) {
  const [panel, heading] = [find('seat'), find('seat-name')];
  const [wasSeated, hadFocus] = [!panel.hidden, panel.contains(document.activeElement)];
  memory.seat.write(room && !room.playing ? room.name : null);
  showIf(panel, room);
  showIf(find('solo'), !room);
  if (!room) {
    if (hadFocus) find('rooms-heading').focus();
    return;
  }
  const { own, rival } = seatsOf(room);
  const step = nextStep(own, rival);
  if (!room.playing && (!wasSeated || step !== find('next-step').textContent)) {
    announce(wasSeated ? step : tr('web-seat-taken', { step }));
  }
  setText(heading, room.name);
  const terms = setupInWords(room, catalog);
  redraw(find('seat-setup'), terms, () => terms.map((words) => make('span', 'tag', words)));
  setText(find('next-step'), step);
  showOccupant(find('own-seat'), own);
  showOccupant(find('rival-seat'), rival, own?.ready);
  showIf(find('ready'), !own?.ready);
  showIf(find('add-bot'), !rival || rival.bot);
  if (!wasSeated) {
    heading.focus();
    scrollTo(0, 0);
  }
}
