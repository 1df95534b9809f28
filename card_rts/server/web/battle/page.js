// The page of a match. It holds no rules: it shows what the server sends, and asks it for the rest.
// With `?watch=ROOM` it shows that room's matches to a spectator.

import { api, login, showLogin } from '../api/client.js';
import { listen } from '../api/events.js';
import { followMatch } from '../menu/follow_match.js';
import { Chat, chatLine } from '../ui/chat.js';
import { addKeycaps, closeDialogs, installControls, openDialog } from '../ui/controls.js';
import { find } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { hangPictures, loadCatalog, reloadCatalog } from '../ui/pictures.js';
import { ownRoom } from '../ui/seats.js';
import { forgetSounds, showMute } from '../ui/sound.js';
import { followLanguageFiles, translatePage } from '../ui/translate.js';
import { setUpAlarms } from './alarms.js';
import { Battle } from './battle.js';
import { setUpDraft } from './draft.js';
import {
  enterGallery,
  installGallery,
  setUpGallery,
  showAudience,
  watchedRoom,
} from './gallery.js';
import { setUpHand } from './hand.js';
import { setUpHeader } from './header.js';
import { setUpHeadline } from './headline.js';
import { setUpJournal } from './journal.js';
import { setUpHoldings } from './holdings.js';
import { installMenu, setUpMenu } from './menu.js';
import { setUpNews, toast } from './news.js';
import { setUpResult } from './result.js';
import { setUpSounds } from './sounds.js';
import { setUpBoard } from './board/board.js';
import { setUpTowns } from './towns.js';
import { setUpUnread } from './unread.js';

/** @import {Match, Room} from '../api/types.js' */

/** How often clocks and amounts move on between the server's updates. Marchers glide as long. */
const BEAT_MS = 200;

/**
 * Each fills its part of a fresh screen, and returns what brings that part up to date.
 * @type {((battle: Battle, chat: Chat) => () => void)[]}
 */
const PARTS = [
  setUpHeader,
  setUpHoldings,
  setUpBoard,
  setUpHeadline,
  setUpAlarms,
  setUpDraft,
  setUpGallery,
  setUpHand,
  setUpNews,
  setUpJournal,
  setUpTowns,
  setUpMenu,
  setUpUnread,
  setUpResult,
  setUpSounds,
];

/** @type {Battle | undefined} */
let battle;
/** @type {Room | undefined} */
let room;

/**
 * Makes the screen for a match that has not been shown yet.
 * @param {Match} match
 * @param {Chat} chat
 * @returns {Promise<Battle>}
 */
async function begin(match, chat) {
  const begun = new Battle(match, await api.catalog(match.catalog));
  const screen = find('screen');
  screen.replaceChildren(find('match', HTMLTemplateElement).content.cloneNode(true));
  hangPictures(screen);
  addKeycaps(screen);
  showMute();
  closeDialogs();
  begun.room = room;
  const parts = PARTS.map((setUp) => setUp(begun, chat));
  // A timer or an answer may outlast its match, and must not draw it over the next one.
  begun.addEventListener('change', () => begun === battle && parts.forEach((show) => show()));
  if (room && !match.watched && chat.hasDraft()) openDialog('chat');
  return begun;
}

/** The stream says nothing of a match to one who has none, or none that could be resumed. */
async function requireMatch() {
  await api.match().catch((error) => {
    if (error.status !== 404) throw error;
    location.replace('/rooms');
  });
}

/** Sets the page going. */
function start() {
  const chat = new Chat(closeDialogs);
  installControls();
  installMenu(() => battle);
  if (watchedRoom !== null) installGallery();
  /** @type {(match: Match) => Promise<void>} */
  const show = async (match) => {
    if (battle?.match.id !== match.id) battle = await begin(match, chat);
    battle.take(match);
  };
  // A clicked card must not keep the focus, or Space would play it again instead of defending.
  find('screen').addEventListener('mousedown', (event) => event.preventDefault());
  setInterval(() => battle?.match.result || document.hidden || battle?.changed(), BEAT_MS);
  listen({
    async connected() {
      await Promise.all([
        watchedRoom === null ? requireMatch() : enterGallery(watchedRoom),
        loadCatalog(),
      ]);
      showOutage(false);
    },
    // The match keeps the catalogue that it began with: only pictures and sounds change.
    content() {
      forgetSounds();
      return followLanguageFiles().then(reloadCatalog);
    },
    lost() {
      showOutage(true);
      if (battle) Object.assign(battle, { isCutOff: true }).changed();
    },
    async rooms(rooms) {
      room = watchedRoom === null ? ownRoom(rooms) : rooms.find(({ id }) => id === watchedRoom);
      showAudience(room);
      if (battle) Object.assign(battle, { room }).changed();
      await chat.enter(room);
      battle?.changed();
    },
    // A cup may start a spectator's own match.
    match: (match) =>
      watchedRoom === null ? show(match) : followMatch(match, () => chat.keepDraft()),
    watched: (match) => match.room === watchedRoom && watchedRoom !== null && show(match),
    notifications: async () => battle?.match.watched || battle?.notify(await api.notifications()),
    chat(message) {
      chat.hear(message);
      if (battle && message.room === room?.id && find('gallery').hidden)
        toast('', chatLine(message));
      battle?.changed();
    },
  });
}

if (login) translatePage('web-title-battle').then(start);
else showLogin();
