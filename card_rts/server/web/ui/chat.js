// A room's chat, and muting those who speak in it.

import { api, login } from '../api/client.js';
import { tr, trNodes } from '../api/language.js';
import { memory } from '../api/memory.js';
import { announce } from './announcer.js';
import { onPress, onSubmit } from './controls.js';
import { find, keyedList, make, setText, showIf } from './dom.js';
import { picture } from './pictures.js';
import { playSound } from './sound.js';

/** @import {Message, Room} from '../api/types.js' */

const KEPT_LINES = 100;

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
  /** @type {Room | undefined} */
  #room;
  /** @type {Message[]} */
  #messages = [];
  /**
   * The names of those whose lines are hidden.
   * @type {string[]}
   */
  #muted = [];
  #field = find('chat-text', HTMLInputElement);
  #showLines = keyedList(find('chat-lines'), (/** @type {Message} */ message) => ({
    element: this.#makeLine(message),
  }));
  #showMuted = keyedList(find('chat-muted'), (/** @type {{id: string}} */ { id: name }) => {
    const button = make(
      'button',
      '',
      ...trNodes('web-chat-unmute', { name: make('bdi', '', name) }),
    );
    onPress(button, () => this.#mute(name, false), find('chat-problem'));
    return { element: button };
  });

  /** @param {() => void} [said] Called when a line has gone out, or there was none to send. */
  constructor(said) {
    this.#field.value = memory.draft.read() ?? '';
    memory.draft.write(null);
    onSubmit(find('chat-form'), () => this.#send().then(said));
    // A space in what is typed next would press the button again.
    find('chat-send').addEventListener('click', () => this.#field.focus());
  }

  /** @returns {boolean} */
  hasDraft() {
    return this.#field.value !== '';
  }

  /** Hands an unfinished line to the next page, which would take the rest of it for card keys. */
  keepDraft() {
    if (document.activeElement === this.#field) memory.draft.write(this.#field.value);
  }

  /**
   * Fetches the lines anew at any change of the room: the player may have left it and come back.
   * @param {Room | undefined} room The one that the user sits in, or watches.
   */
  async enter(room) {
    if (room === this.#room) return;
    if (room?.id !== this.#room?.id) {
      setText(find('chat-problem'), '');
      this.#messages = [];
      this.#show();
    }
    this.#room = room;
    await this.#fetch();
  }

  async #fetch() {
    const room = this.#room;
    if (!room) return;
    const lines = api.messages(room.id).catch((error) => {
      // The stream is about to say so.
      if (error.code === 'not_in_room') return [];
      throw error;
    });
    const known = new Set(this.#messages);
    const [messages, muted] = await Promise.all([lines, api.mutes()]);
    if (room.id !== this.#room?.id) return;
    const last = messages.at(-1)?.id ?? 0;
    const heardMeanwhile = this.#messages.filter((one) => !known.has(one) && one.id > last);
    [this.#messages, this.#muted] = [[...messages, ...heardMeanwhile], muted];
    this.#show();
  }

  /**
   * @param {Message} message
   * @returns {HTMLElement}
   */
  #makeLine(message) {
    const line = chatLine(message);
    if (message.user === login?.name) return line;
    const title = tr('web-chat-mute', { name: message.user });
    const button = Object.assign(make('button', 'hush', picture('icons/muted')), { title });
    button.setAttribute('aria-label', title);
    onPress(button, () => this.#mute(message.user, true), find('chat-problem'));
    line.prepend(button);
    return line;
  }

  /**
   * The server leaves out the lines of the muted, the earlier ones too.
   * @param {string} name
   * @param {boolean} isMuted
   */
  async #mute(name, isMuted) {
    await api.mute(name, isMuted);
    await this.#fetch();
    announce(tr(isMuted ? 'web-chat-muted' : 'web-chat-unmuted', { name }));
    // The button is gone. The field would bring up a phone's keyboard.
    find('chat-log').focus();
  }

  /** Notes that the player has the lines before them. */
  markRead() {
    const last = this.#messages.at(-1);
    if (last && this.countUnread() > 0) memory.lastRead.write({ room: last.room, id: last.id });
  }

  /** @returns {number} Of the lines that others said. */
  countUnread() {
    const read = memory.lastRead.read();
    return this.#messages.filter(
      ({ id, room, user }) => user !== login?.name && !(room === read?.room && id <= read.id),
    ).length;
  }

  /** @param {Message} message */
  hear(message) {
    if (message.room !== this.#room?.id) return;
    if (this.#messages.some(({ id }) => id === message.id)) return;
    this.#messages = [...this.#messages, message].slice(-KEPT_LINES);
    this.#show();
    if (message.user === login?.name) return;
    announce(tr('web-chat-said', { name: message.user, text: message.text }));
    playSound('chat');
  }

  async #send() {
    const text = this.#field.value;
    if (!this.#room || !text.trim()) return;
    await api.say(this.#room.id, text);
    // More may have been typed in the meantime.
    if (this.#field.value.startsWith(text))
      this.#field.value = this.#field.value.slice(text.length);
  }

  #show() {
    this.#showLines(this.#messages);
    this.#showMuted(this.#muted.map((id) => ({ id })));
    showIf(find('chat-empty'), this.#messages.length === 0);
  }
}
