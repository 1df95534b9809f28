// A room's chat.

import { api, login } from '../api/client.js';
import { memory } from '../api/memory.js';
import { announce } from './announcer.js';
import { attempt } from './controls.js';
import { find, keyedList, make, setText, showIf } from './dom.js';
import { sentence } from './words.js';

/** @import {Message, Room} from '../api/types.js' */

const KEPT_LINES = 100;

/**
 * The room in which the player has a seat.
 * @param {Room[]} rooms
 * @returns {Room | undefined}
 */
export function ownRoom(rooms) {
  return rooms.find((room) => room.seats.some((seat) => !seat.bot && seat.name === login?.name));
}

/**
 * @param {Message} message
 * @returns {HTMLElement}
 */
export function chatLine({ user, text }) {
  const name = make('bdi', `speaker ${user === login?.name ? 'own' : 'rival'}`, user);
  return make('p', 'line', name, ' ', make('bdi', '', text));
}

/** The log and the field that the page's HTML has. */
export class Chat {
  /** @type {number | undefined} */
  #room;
  /** @type {Message[]} */
  #messages = [];
  #field = find('chat-text', HTMLInputElement);
  #showLines = keyedList(find('chat-lines'), (/** @type {Message} */ message) => ({
    element: chatLine(message),
  }));

  /** @param {() => void} [said] Called when a line has gone out, or there was none to send. */
  constructor(said) {
    const problem = find('chat-problem');
    this.#field.value = memory.draft.read() ?? '';
    memory.draft.write(null);
    find('chat-form').addEventListener('submit', (event) => {
      event.preventDefault();
      setText(problem, '');
      const send = () => this.#send().then(said);
      attempt(find('chat-send'), send, (error) => setText(problem, sentence(error)));
    });
  }

  /** @returns {boolean} */
  hasDraft() {
    return this.#field.value !== '';
  }

  /** Hands an unfinished line to the next page, which would take the rest of it for card keys. */
  keepDraft() {
    if (document.activeElement === this.#field) memory.draft.write(this.#field.value);
  }

  /** @param {Room | undefined} room The player's. */
  async enter(room) {
    if (room?.id === this.#room) return;
    const messages = room ? await api.messages(room.id) : [];
    [this.#room, this.#messages] = [room?.id, messages];
    this.#show();
  }

  /** @param {Message} message */
  hear(message) {
    if (message.room !== this.#room || this.#messages.some(({ id }) => id === message.id)) return;
    this.#messages = [...this.#messages, message].slice(-KEPT_LINES);
    this.#show();
    if (message.user !== login?.name) announce(`${message.user} says: ${message.text}`);
  }

  async #send() {
    const text = this.#field.value;
    if (this.#room === undefined || !text.trim()) return;
    await api.say(this.#room, text);
    // More may have been typed in the meantime.
    if (this.#field.value.startsWith(text))
      this.#field.value = this.#field.value.slice(text.length);
  }

  #show() {
    this.#showLines(this.#messages);
    showIf(find('chat-empty'), this.#messages.length === 0);
  }
}
