// The page of rooms: finding a rival, or a bot.

import { api, login, showLogin } from '../api/client.js';
import { listen } from '../api/events.js';
import { chosenBot, showBotChoices } from '../ui/bot.js';
import { Chat, ownRoom } from '../ui/chat.js';
import { attempt, closeDialogs, installControls, onPress, openDialog } from '../ui/controls.js';
import { find, setText } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { loadCatalog, renewCatalog } from '../ui/pictures.js';
import { sentence } from '../ui/words.js';
import { showRooms } from './room_list.js';
import { showSeat } from './seat.js';
import { followMatch } from './summons.js';

/** @import {BotChoice, Catalog, Room} from '../api/types.js' */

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

/** Gives up the player's seat, if there is one. */
async function leave() {
  if (room) await api.leave(room.id);
}

/** Wires the dialog that asks for a room's name. */
function offerNewRoom() {
  const [name, problem] = [find('room-name', HTMLInputElement), find('room-problem')];
  find('new-room-button').addEventListener('click', () => {
    setText(problem, '');
    openDialog('new-room');
    name.select();
  });
  const create = async () => {
    const { id } = await api.createRoom(name.value);
    closeDialogs();
    await api.join(id);
  };
  find('new-room-form').addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(find('make-room'), create, (error) => setText(problem, sentence(error)));
  });
}

/** Wires the choice of a bot, which serves both a room and a match alone. */
function offerBots() {
  let mode = 'duel';
  for (const [id, heading] of [
    ['duel', 'Duel'],
    ['sandbox', 'Sandbox'],
    ['add-bot', 'Play a bot'],
  ]) {
    find(id).addEventListener('click', () => {
      mode = id;
      setText(find('bot-heading'), heading);
      setText(find('bot-problem'), '');
      openDialog('bot');
    });
  }
  const begin = () => (room ? api.addBot(room.id, bot()) : api.startSolo(mode, bot()));
  find('bot-form').addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(find('start'), begin, (error) => setText(find('bot-problem'), sentence(error)));
  });
  onPress(find('tutorial'), () => api.startSolo('tutorial', bot()));
}

/** @param {string} name The player's. */
function start(name) {
  const chat = new Chat();
  installControls();
  setText(find('user'), name);
  offerNewRoom();
  offerBots();
  onPress(find('leave'), leave);
  onPress(find('ready'), async () => room && api.join(room.id));
  onPress(find('log-out'), () => leave().then(api.logOut).finally(showLogin));
  find('to-chat').addEventListener('click', () => find('chat-text').focus());
  // The dialog may still be open when the Back button brings this page out of the cache.
  addEventListener('pagehide', closeDialogs);
  listen({
    async connected() {
      takeCatalog(await loadCatalog());
      showOutage(false);
    },
    content: () => renewCatalog().then(takeCatalog),
    lost: () => showOutage(true),
    rooms(rooms) {
      room = ownRoom(rooms);
      showRooms(rooms);
      showSeat(room);
      return chat.enter(room);
    },
    match: (match) => followMatch(match, () => chat.keepDraft()),
    chat: (message) => chat.hear(message),
  });
}

if (login) start(login.name);
else showLogin();
