// What the browser keeps between pages.

/** @import {BotChoice, Login, DisplayInfo, Setup} from './types.js' */
/** @typedef {{match: number, notifications: DisplayInfo[]}} Journal */

/**
 * One value in a storage. Where the browser refuses storage, it reads as never written.
 * @template T
 */
class Kept {
  #storage;
  #key;

  /**
   * @param {'localStorage' | 'sessionStorage'} storage
   * @param {string} key
   */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = `card_rts.${key}`;
  }

  /** @returns {T | null} */
  read() {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }

  /**
   * @param {T | null} value
   * @returns {boolean} Whether the browser took it.
   */
  write(value) {
    try {
      window[this.#storage].setItem(this.#key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

export const memory = {
  /**
   * It outlives the tab, which a phone may discard in the middle of a match.
   * @type {Kept<Login>}
   */
  login: new Kept('localStorage', 'login'),
  /**
   * Logins that were refused here. On a LAN, different servers take turns at one address.
   * @type {Kept<Login[]>}
   */
  refusedLogins: new Kept('localStorage', 'refused'),
  /** @type {Kept<string>} */
  lastName: new Kept('localStorage', 'name'),
  /** @type {Kept<boolean>} */
  muted: new Kept('localStorage', 'muted'),
  /**
   * The code that the player has picked. Until they do, the browser's language is used.
   * @type {Kept<string>}
   */
  language: new Kept('localStorage', 'language'),
  /** @type {Kept<BotChoice>} */
  bot: new Kept('localStorage', 'bot'),
  /** @type {Kept<Setup>} */
  setup: new Kept('localStorage', 'setup'),
  /**
   * The room that this tab watches, so that the page which Back leads to can leave it.
   * @type {Kept<number>}
   */
  watching: new Kept('sessionStorage', 'watching'),
  /**
   * Whether the shared screen has sent this tab to log in, and is to have it back.
   * @type {Kept<boolean>}
   */
  wantsScreen: new Kept('sessionStorage', 'screen'),
  /**
   * Chat that was being typed when a match began.
   * @type {Kept<string>}
   */
  draft: new Kept('sessionStorage', 'draft'),
  /**
   * The last line of chat that the player has seen.
   * @type {Kept<{room: number, id: number}>}
   */
  lastRead: new Kept('sessionStorage', 'read'),
  /**
   * The name of the room in which the player waits, to tell them if the seat goes.
   * @type {Kept<string>}
   */
  seat: new Kept('sessionStorage', 'seat'),
  /**
   * The server hands out each notification once, so a reload would lose them.
   * @type {Kept<Journal>}
   */
  journal: new Kept('sessionStorage', 'journal'),
};
