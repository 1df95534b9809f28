// The stream of events, kept open for as long as the page is.
// It is read with `fetch`: `EventSource` cannot send a header, and would need the token in a URL.

import { ApiError, send } from './client.js';

/** @import {Match, Message, Room} from './types.js' */

/**
 * Each call is awaited before the next. One that fails makes the stream start again.
 * @typedef {object} Listener
 * @property {() => unknown} [connected]
 * @property {() => unknown} [lost]
 * @property {(rooms: Room[]) => unknown} [rooms]
 * @property {(match: Match) => unknown} [match]
 * @property {(message: Message) => unknown} [chat]
 * @property {() => unknown} [notifications]
 * @property {() => unknown} [content] The server's mods have changed.
 */

const RETRY_MS = 700;
/** The server sends something every 3 s, so a longer silence is a connection that died unseen. */
const SILENCE_MS = 8000;

/**
 * Calls `take` with the fields of each whole event, until the stream ends.
 * @param {ReadableStream<Uint8Array>} body
 * @param {(fields: Map<string, string>) => Promise<void>} take
 */
async function readEvents(body, take) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let [rest, fields] = ['', new Map()];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split(/\r?\n/);
    rest = lines.pop() ?? '';
    for (const line of lines) {
      if (line) {
        const colon = line.indexOf(':');
        fields.set(line.slice(0, colon), line.slice(colon + 1).trimStart());
      } else {
        await take(fields);
        fields = new Map();
      }
    }
  }
}

/**
 * @param {Listener} listener
 * @param {Map<string, string>} fields
 * @returns {unknown}
 */
function deliver(listener, fields) {
  const name = fields.get('event');
  if (name === 'notifications' || name === 'content') return listener[name]?.();
  if (name !== 'rooms' && name !== 'match' && name !== 'chat') return undefined;
  return listener[name]?.(JSON.parse(fields.get('data') ?? ''));
}

/**
 * Tells `listener` of every event, and mends the connection whenever it breaks.
 * @param {Listener} listener
 */
export async function listen(listener) {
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
      const headers = lastId ? { 'Last-Event-ID': lastId } : undefined;
      const { body } = await send('events', { headers, signal: connection.signal });
      await listener.connected?.();
      await readEvents(body ?? new ReadableStream(), async (fields) => {
        heardAt = Date.now();
        await deliver(listener, fields);
        lastId = fields.get('id') ?? lastId;
      });
    } catch (error) {
      // A broken read is a TypeError, and an aborted one a DOMException.
      const isExpected = [ApiError, DOMException, TypeError].some((kind) => error instanceof kind);
      if (!isExpected) reportError(error);
    }
    connection.abort();
    if (isShown) listener.lost?.();
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    while (!isShown);
  }
}
