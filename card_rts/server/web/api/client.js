// The REST API.

import { language, tr } from './language.js';
import { memory } from './memory.js';

/** @import {Account, BotChoice, Catalog, Code, Login, DisplayInfo} from './types.js' */
/** @import {Cup, Match, Message, NewCup, Overview, PastMatch} from './types.js' */
/** @import {Player, Room, Setup} from './types.js' */

const PATIENCE_MS = 10_000;
const RETRY_MS = 700;
/** A play that arrived later than this would no longer be the one that the player meant. */
const PLAY_STALE_MS = 4000;
/** No answer, too many requests, and a database that cannot be written. */
const PASSING = [0, 429, 503];

/** The page stays with the user that it was opened for, whatever other tabs do. */
export const login = memory.login.read();

/** A request that was refused or, with status 0, not answered. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** Forgets the login, and goes to the first page. */
export function showLogin() {
  if (memory.login.read()?.token === login?.token) memory.login.write(null);
  location.replace('/');
}

/** Keeps the login for the server that gave it, which may come back to this address. */
function setLoginAside() {
  const others = (memory.refusedLogins.read() ?? []).filter(({ token }) => token !== login?.token);
  if (login) memory.refusedLogins.write([login, ...others]);
  showLogin();
}

/** @returns {Promise<Login | undefined>} A login that was set aside, if this server takes it. */
export async function findAcceptedLogin() {
  for (const earlier of memory.refusedLogins.read() ?? []) {
    const headers = { Authorization: `Bearer ${earlier.token}` };
    if ((await fetch('/api/account', { headers }).catch(() => null))?.ok) return earlier;
  }
  return undefined;
}

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, 'unreachable', tr('web-no-answer'));
}

/**
 * Sends a request as the user. A file to download comes as a `Blob`.
 * @template T
 * @param {string} method
 * @param {string} path Under `/api/`.
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function ask(method, path, body, signal = AbortSignal.timeout(PATIENCE_MS)) {
  const headers = new Headers(body && { 'Content-Type': 'application/json' });
  headers.set('Accept-Language', language);
  if (login) headers.set('Authorization', `Bearer ${login.token}`);
  const request = { method, headers, body: body && JSON.stringify(body), signal };
  const response = await fetch(`/api/${path}`, request).catch(unreachable);
  if (response.ok && response.headers.has('Content-Disposition')) {
    return /** @type {T} */ (await response.blob().catch(unreachable));
  }
  // What is not JSON comes from a proxy whose server is down.
  const answer = response.status === 204 ? null : await response.json().catch(unreachable);
  if (response.ok) return answer;
  if (answer.error === 'unauthorized') setLoginAside();
  throw new ApiError(response.status, answer.error, answer.message);
}

/**
 * Sends a play, again if need be: its id makes sure that it applies once.
 * @param {string} card
 * @param {string} [target]
 * @returns {Promise<Match>}
 */
async function play(card, target) {
  // `randomUUID` needs a secure context, which plain HTTP on a LAN is not.
  const body = { card, target, request_id: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  const staleAt = Date.now() + PLAY_STALE_MS;
  for (;;) {
    try {
      return await ask('POST', 'match/plays', body);
    } catch (error) {
      if (!(error instanceof ApiError && PASSING.includes(error.status))) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (Date.now() > staleAt) throw error;
    }
  }
}

export const api = {
  /** @type {(name: string) => Promise<Login>} */
  signUp: (name) => ask('POST', 'users', { name }),
  /** @type {(name: string, password: string) => Promise<Login>} */
  logIn: (name, password) => ask('POST', 'sessions', { name, password }),
  /** @type {(code: string) => Promise<Login>} */
  useCode: (code) => ask('POST', 'sessions/code', { code }),
  /** @type {() => Promise<null>} */
  logOut: () => ask('DELETE', 'sessions'),
  /** @type {() => Promise<Account>} */
  account: () => ask('GET', 'account'),
  /** @type {(password: string) => Promise<null>} */
  setPassword: (password) => ask('POST', 'account/password', { password }),
  /** @type {() => Promise<Code>} */
  newCode: () => ask('POST', 'account/codes'),
  /** @type {(signal: AbortSignal) => Promise<{ticket: string}>} */
  ticket: (signal) => ask('POST', 'events/tickets', undefined, signal),
  /** @type {(id?: string) => Promise<Catalog>} */
  catalog: (id) => ask('GET', id ? `catalog?id=${encodeURIComponent(id)}` : 'catalog'),
  /** @type {(offset: number, limit: number) => Promise<Player[]>} */
  leaderboard: (offset, limit) => ask('GET', `leaderboard?offset=${offset}&limit=${limit}`),
  /** @type {(name: string, setup: Setup) => Promise<Room>} */
  createRoom: (name, setup) => ask('POST', 'rooms', { name, ...setup }),
  /** @type {(room: number) => Promise<Room>} */
  watch: (room) => ask('POST', `rooms/${room}/watch`),
  /** @type {(room: number) => Promise<Room>} */
  join: (room) => ask('POST', `rooms/${room}/join`),
  /** @type {(room: number) => Promise<Room>} */
  leave: (room) => ask('POST', `rooms/${room}/leave`),
  /** @type {(room: number, bot: BotChoice) => Promise<Room>} */
  addBot: (room, bot) => ask('POST', `rooms/${room}/bot`, bot),
  /** @type {(room: number) => Promise<Message[]>} */
  messages: (room) => ask('GET', `rooms/${room}/messages`),
  /** @type {(room: number, text: string) => Promise<Message>} */
  say: (room, text) => ask('POST', `rooms/${room}/messages`, { text }),
  /** @type {() => Promise<string[]>} */
  mutes: () => ask('GET', 'mutes'),
  /** @type {(name: string, muted: boolean) => Promise<string[]>} */
  mute: (name, muted) => ask('POST', 'mutes', { name, muted }),
  /** @type {() => Promise<Match>} */
  match: () => ask('GET', 'match'),
  /** @type {(mode: string, bot: BotChoice, setup?: Setup) => Promise<Match>} */
  startSolo: (mode, bot, setup) => ask('POST', 'match', { mode, ...bot, ...setup }),
  /** @type {(card: string) => Promise<Match>} */
  pick: (card) => ask('POST', 'match/picks', { card }),
  /** @type {(paused: boolean) => Promise<Match>} */
  pause: (paused) => ask('POST', 'match/pause', { paused }),
  /** @type {() => Promise<Match>} */
  resign: () => ask('POST', 'match/resign'),
  /** @type {() => Promise<DisplayInfo[]>} */
  notifications: () => ask('GET', 'notifications'),
  /** @type {(offset: number) => Promise<PastMatch[]>} */
  history: (offset) => ask('GET', `history?offset=${offset}`),
  /** @type {(match: number) => Promise<Blob>} */
  replay: (match) => ask('GET', `history/${match}/replay`),
  /** @type {() => Promise<Cup | null>} */
  cup: () =>
    ask('GET', 'cup').catch((error) => (error.code === 'no_cup' ? null : Promise.reject(error))),
  /** @type {(cup: NewCup) => Promise<Cup>} */
  openCup: (cup) => ask('POST', 'cup', cup),
  /** @type {() => Promise<Cup>} */
  joinCup: () => ask('POST', 'cup/join'),
  /** @type {() => Promise<null>} */
  leaveCup: () => ask('POST', 'cup/leave'),
  /** @type {() => Promise<Cup>} */
  startCup: () => ask('POST', 'cup/start'),
  /** @type {() => Promise<Overview>} */
  overview: () => ask('GET', 'overview'),
  play,
};
