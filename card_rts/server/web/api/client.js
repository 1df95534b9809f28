// The REST API.

import { memory } from './memory.js';

/** @import {BotChoice, Catalog, Login, Look, Match, Message, Player, Room} from './types.js' */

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

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, 'unreachable', 'the server does not answer');
}

/**
 * Sends a request as the user.
 * @param {string} path Under `/api/`.
 * @param {RequestInit} init
 * @returns {Promise<Response>} A successful one.
 */
export async function send(path, init) {
  const headers = new Headers(init.headers);
  if (login) headers.set('Authorization', `Bearer ${login.token}`);
  const response = await fetch(`/api/${path}`, { ...init, headers }).catch(unreachable);
  if (response.ok) return response;
  // What is not JSON comes from a proxy whose server is down.
  const problem = await response.json().catch(unreachable);
  if (problem.error === 'unauthorized') showLogin();
  throw new ApiError(response.status, problem.error, problem.message);
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
async function ask(method, path, body) {
  const response = await send(path, {
    method,
    headers: body && { 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return response.status === 204 ? /** @type {T} */ (null) : response.json().catch(unreachable);
}

/**
 * Sends a play, again if need be: its id makes sure that it applies once.
 * @param {string} card
 * @returns {Promise<Match>}
 */
async function play(card) {
  // `randomUUID` needs a secure context, which plain HTTP on a LAN is not.
  const body = { card, request_id: crypto.getRandomValues(new Uint32Array(4)).join('-') };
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
  /** @type {(name: string, password: string) => Promise<Login>} */
  signUp: (name, password) => ask('POST', 'users', { name, password }),
  /** @type {(name: string, password: string) => Promise<Login>} */
  logIn: (name, password) => ask('POST', 'sessions', { name, password }),
  /** @type {() => Promise<null>} */
  logOut: () => ask('DELETE', 'sessions'),
  /** @type {(id?: string) => Promise<Catalog>} */
  catalog: (id) => ask('GET', id ? `catalog?id=${encodeURIComponent(id)}` : 'catalog'),
  /** @type {() => Promise<Player[]>} */
  leaderboard: () => ask('GET', 'leaderboard'),
  /** @type {(name: string) => Promise<Room>} */
  createRoom: (name) => ask('POST', 'rooms', { name }),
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
  /** @type {() => Promise<Match>} */
  match: () => ask('GET', 'match'),
  /** @type {(mode: string, bot: BotChoice) => Promise<Match>} */
  startSolo: (mode, bot) => ask('POST', 'match', { mode, ...bot }),
  /** @type {(paused: boolean) => Promise<Match>} */
  pause: (paused) => ask('POST', 'match/pause', { paused }),
  /** @type {() => Promise<Match>} */
  resign: () => ask('POST', 'match/resign'),
  /** @type {() => Promise<Look[]>} */
  notifications: () => ask('GET', 'notifications'),
  play,
};
