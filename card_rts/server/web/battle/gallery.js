// What a spectator has in place of a hand: the spectators' chat, and the way out.

import { api } from '../api/client.js';
import { tr } from '../api/language.js';
import { memory } from '../api/memory.js';
import { onPress, openDialog } from '../ui/controls.js';
import { find, setAttribute, setText, showIf } from '../ui/dom.js';

/** @import {Room} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

const asked = new URLSearchParams(location.search).get('watch') ?? '';
/** The room that this page watches. A player's page has none. */
export const watchedRoom = /^\d{1,15}$/.test(asked) ? Number(asked) : null;

/** Where a spectator goes on leaving. */
let exit = '/rooms';

/** The next page tells the server, so that leaving works without a connection too. */
export async function leaveGallery() {
  location.replace(exit);
}

/**
 * Asks to watch. A server forgets its spectators when it restarts, so each connection does.
 * @param {number} room
 */
export async function enterGallery(room) {
  await api.watch(room).then(
    () => {
      memory.watching.write(room);
      memory.seat.write(null);
    },
    (error) => {
      if (error.code === 'in_match') location.replace('/battle');
      else if (['no_such_room', 'room_full'].includes(error.code)) leaveGallery();
      else throw error;
    },
  );
}

/** @param {Room | undefined} room */
export function showAudience(room) {
  setText(find('gallery-name'), room?.name ?? tr('web-spectators'));
  // The list may be from before this page asked to watch.
  setText(find('audience'), Math.max(room?.spectators ?? 0, 1));
}

/**
 * The chat has the hand's place, unless a draft or the result needs that. Then it is in its sheet.
 * @param {boolean} isShown
 */
function showGallery(isShown) {
  const [gallery, field] = [find('gallery'), find('chat-text')];
  if (gallery.hidden !== isShown) return;
  const wasTyping = document.activeElement === field;
  // A field that is always in sight must not take the focus, or the letters of every other key.
  for (const name of ['autofocus', 'data-takes-typing']) field.toggleAttribute(name, !isShown);
  showIf(gallery, isShown);
  find(isShown ? 'gallery' : 'chat-sheet').append(
    find('chat-log'),
    find('chat-muted'),
    find('chat-form'),
  );
  if (isShown) find('chat', HTMLDialogElement).close();
  else if (wasTyping) openDialog('chat');
  if (wasTyping) field.focus();
}

/** Makes the page a spectator's, before any match has come. */
export function installGallery() {
  document.body.classList.add('watching');
  setText(find('finding'), tr('web-watch-waiting'));
  setText(find('chat-empty'), tr('web-watch-chat-empty'));
  showIf(find('resign-button'), false);
  showIf(find('stop-watching'), true);
  for (const id of ['gallery-leave', 'stop-watching']) onPress(find(id), leaveGallery);
  find('to-chat').addEventListener('click', () => find('chat-text').focus());
  find('chat-text').addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Escape' && !isComposing && !find('gallery').hidden) find('gallery-name').focus();
  });
  showAudience(undefined);
  showGallery(true);
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpGallery(battle) {
  if (!battle.match.watched) return () => {};
  if (battle.match.cup) exit = '/cup';
  for (const [index, { name }] of battle.sides.entries()) {
    setAttribute(find(`holdings-${index}`), 'aria-label', tr('web-town-seen', { name }));
    setAttribute(find(`defences-${index}`), 'aria-label', tr('web-defences-seen', { name }));
  }
  for (const id of ['defend', 'resume']) showIf(find(id), false);
  return () => showGallery(!battle.draft && !battle.match.result);
}
