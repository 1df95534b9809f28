// The stream of events, kept open for as long as the page is.
// `EventSource` cannot send a header, so its address has a ticket, which is good once.

import { ApiError, api } from './client.js';
import { language } from './language.js';

/** @import {Cup, Match, Message, Problem, Room, RoomChanges} from './types.js' */

/**
 * Each call is awaited before the next. One that fails makes the stream start again.
 * @typedef {object} Listener
 * @property {() => unknown} [connected]
 * @property {() => unknown} [lost]
 * @property {(rooms: Room[]) => unknown} [rooms] All of them. An unchanged one is the same object.
 * @property {(match: Match) => unknown} [match]
 * @property {(match: Match) => unknown} [watched] That of the room which the user watches.
 * @property {(cup: Cup | null) => unknown} [cup] It does not come if there has never been one.
 * @property {(message: Message) => unknown} [chat]
 * @property {(notice: Problem) => unknown} [notice]
 * @property {() => unknown} [notifications]
 * @property {() => unknown} [content] The server's mods have changed.
 */

/** @typedef {(event: MessageEvent) => unknown} Handler */

const RETRY_MS = 700;
/** The server sends something every 3 s, so a longer silence is a connection that died unseen. */
const SILENCE_MS = 8000;

/**
 * @param {Room[]} rooms
 * @param {RoomChanges} changes
 * @returns {Room[]} By id.
 */
function withChanges(rooms, { changed, closed }) {
  const byId = new Map([...rooms, ...changed].map((room) => [room.id, room]));
  for (const id of closed) byId.delete(id);
  return [...byId.values()].sort((one, other) => one.id - other.id);
}

/**
 * @param {Listener} listener
 * @returns {Map<string, Handler>} By the event's name.
 */
function handlersFor(listener) {
  /** @type {Room[]} */
  let rooms = [];
  /** @type {(all: Room[]) => unknown} */
  const takeRooms = (all) => listener.rooms?.((rooms = all));
  /** @type {[string, Handler][]} */
  const handlers = [
    ['open', () => listener.connected?.()],
    ['alive', () => {}],
    ['rooms', ({ data }) => takeRooms(JSON.parse(data))],
    ['room_changes', ({ data }) => takeRooms(withChanges(rooms, JSON.parse(data)))],
    ['match', ({ data }) => listener.match?.(JSON.parse(data))],
    ['watched', ({ data }) => listener.watched?.(JSON.parse(data))],
    ['cup', ({ data }) => listener.cup?.(JSON.parse(data))],
    ['chat', ({ data }) => listener.chat?.(JSON.parse(data))],
    ['notice', ({ data }) => listener.notice?.(JSON.parse(data))],
    ['notifications', () => listener.notifications?.()],
    ['content', () => listener.content?.()],
  ];
  return new Map(handlers);
}

/**
 * Opens a stream, whose events wait to be read in turn. It ends when it breaks or is aborted.
 * @param {string[]} names Of the events.
 * @param {string} lastId
 * @param {AbortController} connection
 * @returns {Promise<ReadableStreamDefaultReader<MessageEvent>>}
 */
async function connect(names, lastId, connection) {
  const { signal } = connection;
  const { ticket } = await api.ticket(signal);
  signal.throwIfAborted();
  const query = new URLSearchParams({ ticket, rooms: 'changes', lang: language });
  if (lastId) query.set('last_event_id', lastId);
  const source = new EventSource(`/api/events?${query}`);
  // Left to itself, it would try again with the used ticket.
  source.addEventListener('error', () => connection.abort());
  signal.addEventListener('abort', () => source.close());
  return new ReadableStream({
    start(queue) {
      for (const name of names) source.addEventListener(name, (event) => queue.enqueue(event));
      signal.addEventListener('abort', () => queue.close());
    },
  }).getReader();
}

/**
 * Tells `listener` of every event, and mends the connection whenever it breaks.
 * @param {Listener} listener
 */
export async function listen(listener) {
  const handlers = handlersFor(listener);
  let connection = new AbortController();
  let [lastId, heardAt, isShown] = ['', 0, true];

  // By the wall clock, since the others stand still while a phone sleeps.
  const dropIfSilent = () => Date.now() - heardAt > SILENCE_MS && connection.abort();
  setInterval(dropIfSilent, 1000);
  document.addEventListener('visibilitychange', dropIfSilent);
  addEventListener('offline', () => connection.abort());
  // A page that is kept for the Back button must not hold one of the browser's few connections.
  addEventListener('pagehide', () => {
    isShown = false;
    connection.abort();
  });
  addEventListener('pageshow', () => (isShown = true));

  for (;;) {
    [connection, heardAt] = [new AbortController(), Date.now()];
    try {
      const events = await connect([...handlers.keys()], lastId, connection);
      for (let next = await events.read(); !next.done; next = await events.read()) {
        heardAt = Date.now();
        await handlers.get(next.value.type)?.(next.value);
        lastId = next.value.lastEventId || lastId;
      }
    } catch (error) {
      if (!(error instanceof ApiError || error === connection.signal.reason)) reportError(error);
    }
    connection.abort();
    if (isShown) listener.lost?.();
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    while (!isShown);
  }
}
