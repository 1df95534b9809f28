// The page of rooms: finding a rival, or a bot.

import { api, login, showLogin } from '../api/client.js';
import { listen } from '../api/events.js';
import { tr } from '../api/language.js';
import { chosenBot, showBotChoices } from '../ui/bot.js';
import { Chat } from '../ui/chat.js';
import { closeDialogs, installControls, onPress, onSubmit, openDialog } from '../ui/controls.js';
import { cupState } from '../ui/cup.js';
import { find, setText, showIf } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { loadCatalog, reloadCatalog } from '../ui/pictures.js';
import { ownRoom } from '../ui/seats.js';
import { chosenSetup, showSetupChoices } from '../ui/setup.js';
import { followLanguageFiles, translatePage } from '../ui/translate.js';
import { stopWatching } from '../ui/watching.js';
import { sentence } from '../ui/words.js';
import { setUpAccount } from './account.js';
import { setUpHistory } from './history.js';
import { clearNotice, showNotice } from './notice.js';
import { showRooms } from './room_list.js';
import { showSeat, tellOfLostSeat } from './seat.js';
import { followMatch } from './follow_match.js';

/** @import {BotChoice, Catalog, Cup, Room} from '../api/types.js' */

/** @type {Catalog | undefined} */
let catalog;
/** @type {Room | undefined} */
let room;

/** @returns {BotChoice} */
function bot() {
  return catalog ? chosenBot(catalog) : { strength: null, style: null };
}

/** @param {Catalog} fetched */
function takeCatalog(fetched) {
  catalog = fetched;
  showBotChoices(find('bot-choices'), catalog);
}

/** @param {Cup | null} cup */
function showCup(cup) {
  find('cup-state').replaceChildren(...(cup ? cupState(cup) : [tr('web-cup-invitation')]));
  find('cup-link').classList.toggle('inviting', cup?.stage === 'waiting');
}

/** Gives up the player's seat, unless that would resign a match that has just begun. */
async function leave() {
  if (room && !room.playing) await api.leave(room.id);
}

/** Wires the dialog that asks for a room's name. */
function offerNewRoom() {
  const name = find('room-name', HTMLInputElement);
  /**
   * One that was made but not joined. Trying again must not make its twin.
   * @type {{id: number, wanted: string} | undefined}
   */
  let made;
  find('new-room-button').addEventListener('click', () => {
    made = undefined;
    showSetupChoices(find('room-setup'), catalog);
    openDialog('new-room');
    name.select();
  });
  onSubmit(find('new-room-form'), async () => {
    const setup = chosenSetup(catalog);
    const wanted = JSON.stringify([name.value, setup]);
    if (made?.wanted !== wanted)
      made = { id: (await api.createRoom(name.value, setup)).id, wanted };
    await api.join(made.id);
    closeDialogs();
    find('seat-name').focus();
  });
}

/** Wires the choice of a bot, which serves both a room and a match alone. */
function offerBots() {
  const offers = [
    { id: 'duel', heading: 'web-duel', mode: 'duel', isInRoom: false },
    { id: 'sandbox', heading: 'web-sandbox', mode: 'sandbox', isInRoom: false },
    { id: 'add-bot', heading: 'web-bot-heading', mode: 'duel', isInRoom: true },
  ];
  let [chosen] = offers;
  for (const offer of offers) {
    find(offer.id).addEventListener('click', () => {
      chosen = offer;
      setText(find('bot-heading'), tr(offer.heading));
      showSetupChoices(find('solo-setup'), catalog, offer.mode === 'duel');
      // A room has its own.
      showIf(find('solo-setup'), !offer.isInRoom);
      openDialog('bot');
    });
  }
  // The seat may have gone while the dialog was open. The duel needs none.
  onSubmit(find('bot-form'), () => {
    if (chosen.isInRoom) return room ? api.addBot(room.id, bot()) : api.startSolo('duel', bot());
    const { preset, draft } = chosenSetup(catalog);
    return api.startSolo(chosen.mode, bot(), { preset, draft: draft && chosen.mode === 'duel' });
  });
  onPress(find('tutorial'), () => api.startSolo('tutorial', bot()));
}

/** @param {string} name The player's. */
function start(name) {
  const chat = new Chat();
  // One who joins a waiting rival is taken to the match before they can read anything.
  const markRead = () => room?.playing || document.hidden || chat.markRead();
  let isFirstList = true;
  installControls();
  setUpAccount(name);
  setUpHistory(() => catalog);
  showCup(null);
  offerNewRoom();
  offerBots();
  onPress(find('leave'), leave);
  onPress(find('ready'), async () => room && api.join(room.id));
  find('to-chat').addEventListener('click', () => find('chat-text').focus());
  document.addEventListener('visibilitychange', markRead);
  // The dialog may still be open when the Back button brings this page out of the cache.
  addEventListener('pagehide', closeDialogs);
  listen({
    async connected() {
      isFirstList = true;
      takeCatalog(await loadCatalog());
      showOutage(false);
    },
    content: () => followLanguageFiles().then(reloadCatalog).then(takeCatalog),
    lost: () => showOutage(true),
    async rooms(rooms) {
      const wasSeated = room !== undefined;
      room = ownRoom(rooms);
      if (isFirstList) stopWatching(rooms);
      if (isFirstList) tellOfLostSeat(room);
      else if (room && !wasSeated) clearNotice();
      isFirstList = false;
      showRooms(rooms, catalog);
      showSeat(room, catalog);
      await chat.enter(room);
      markRead();
    },
    match: (match) => followMatch(match, () => chat.keepDraft()),
    cup: showCup,
    chat(message) {
      chat.hear(message);
      markRead();
    },
    notice: ({ message }) => showNotice(sentence(message)),
  });
}

const user = login;
if (user) translatePage('web-title-rooms').then(() => start(user.name));
else showLogin();
