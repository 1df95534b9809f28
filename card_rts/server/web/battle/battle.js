// The match as it last came, and the little that the screen guesses until it comes again.

import { api } from '../api/client.js';
import { tr } from '../api/language.js';
import { memory } from '../api/memory.js';
import { announce } from '../ui/announcer.js';
import { complain } from '../ui/notices.js';
import { figure } from '../ui/pictures.js';
import { signed, wait } from '../ui/words.js';

/** @import {Attack, Catalog, Change, DisplayInfo, Draft, Match} from '../api/types.js' */
/** @import {Offer, Room, Side} from '../api/types.js' */

export const POWER = 'power';
/** The classes that colour the player's things, then the opponent's. */
export const SIDES = ['own', 'rival'];

/** A match arrives every second. If one is late, the screen waits rather than guess further. */
const MAX_GUESS = 1.5;
/** Covers a tick of the server's. */
const MARGIN = 0.15;

/**
 * A mod chooses the ids, so `constructor` must not find what every object inherits.
 * @param {Record<string, number>} amounts
 * @param {string} id
 * @returns {number | undefined}
 */
export function entry(amounts, id) {
  return Object.hasOwn(amounts, id) ? amounts[id] : undefined;
}

/**
 * One match. It sends `change` whenever the screen should show it again at once, and `played` when
 * the server has taken a card.
 */
export class Battle extends EventTarget {
  /**
   * Cards whose plays have no answer yet.
   * @type {Set<string>}
   */
  pending = new Set();
  /**
   * The one that the user sits in, or watches.
   * @type {Room | undefined}
   */
  room;
  /** Whether the stream has broken since the match last came. */
  isCutOff = false;
  #receivedAt = performance.now();

  /**
   * @param {Match} match
   * @param {Catalog} catalog The one that the match began with.
   */
  constructor(match, catalog) {
    super();
    this.match = match;
    this.catalog = catalog;
    const { resources, buildings, upgrades } = catalog;
    this.goods = new Map([...resources, ...buildings, ...upgrades].map((good) => [good.id, good]));
    this.cards = new Map(catalog.cards.map((card) => [card.id, card]));
    this.kinds = new Map(catalog.attack_kinds.map((kind) => [kind.id, kind]));
    const journal = memory.journal.read();
    const kept = journal?.match === match.id && !match.watched ? journal.notifications : [];
    // They may have been kept in another language.
    this.notifications = kept.map(
      (one) => catalog.notifications.find(({ id }) => id === one.id) ?? one,
    );
  }

  /** @param {Match} match */
  take(match) {
    [this.match, this.#receivedAt, this.isCutOff] = [match, performance.now(), false];
    this.changed();
  }

  /** @param {DisplayInfo[]} notifications */
  notify(notifications) {
    this.notifications.push(...notifications);
    memory.journal.write({ match: this.match.id, notifications: this.notifications });
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event('change'));
  }

  /** @returns {Draft | null} The draft, while it is under way. */
  get draft() {
    return this.match.result ? null : this.match.draft;
  }

  /** @returns {boolean} Whether the menu stops the clock. */
  get canPause() {
    return this.match.opponent.bot && !this.match.cup && !this.match.watched;
  }

  /** @returns {number} Seconds of the match since it came. The towns wait for a draft. */
  get age() {
    return this.draft ? 0 : this.draftAge;
  }

  /** @returns {number} The same for the clock of a pick. */
  get draftAge() {
    if (this.match.status !== 'running') return 0;
    return Math.min((performance.now() - this.#receivedAt) / 1000, MAX_GUESS);
  }

  /** @returns {number} The same for the time limit and attacks, which wait for a lesson. */
  get marchAge() {
    return this.match.lesson?.card ? 0 : this.age;
  }

  /** @returns {Side[]} The player's, then the opponent's. */
  get sides() {
    return [this.match.you, this.match.opponent];
  }

  /**
   * How much of a good a side has by now, in whole units.
   * @param {Side} side
   * @param {string} id
   * @returns {number}
   */
  amount(side, id) {
    const exact = entry(side.exact, id);
    if (exact === undefined) return entry(side.buildings, id) ?? entry(side.upgrades, id) ?? 0;
    const guess = exact + (side.rates[id] * this.age) / 60;
    // A preset may allow more than the catalogue does.
    const max = id === POWER ? this.match.power_max : (this.goods.get(id)?.max ?? guess);
    return Math.floor(Math.max(Math.min(guess, Math.max(max, exact)), 0));
  }

  /**
   * @param {Attack} attack
   * @returns {number}
   */
  timeLeft(attack) {
    return Math.max(attack.lands_in - this.marchAge, 0);
  }

  /**
   * @param {string} id A good's.
   * @returns {string}
   */
  nameOf(id) {
    return this.goods.get(id)?.name ?? id;
  }

  /**
   * @param {string} id A good's.
   * @returns {string}
   */
  artOf(id) {
    return this.goods.get(id)?.art ?? 'icons/scroll';
  }

  /**
   * @param {string} id A good's.
   * @param {number} amount
   * @returns {string} Such as "25 Food".
   */
  amountInWords(id, amount) {
    return tr('web-amount', { amount, name: this.nameOf(id) });
  }

  /**
   * @param {Change[]} changes
   * @returns {string} Such as "−8 Power, −1 Farm".
   */
  inWords(changes) {
    return changes
      .map(({ id, amount }) => tr('web-change', { change: signed(amount), name: this.nameOf(id) }))
      .join(', ');
  }

  /**
   * @param {{changes: Change[], lasts: number | null}} attack
   * @returns {string[]} What it does at once, and for how long it goes on.
   */
  harmOf({ changes, lasts }) {
    const lasting = lasts ? [tr('web-attack-lasts', { time: wait(lasts) })] : [];
    return [...changes.map((change) => this.inWords([change])), ...lasting];
  }

  /**
   * @param {Change} change
   * @param {string} [tone]
   * @param {string} [unit]
   * @returns {HTMLElement}
   */
  asFigure({ id, amount }, tone = '', unit = '') {
    return figure(this.artOf(id), signed(amount) + unit, this.nameOf(id), tone);
  }

  /**
   * Whether the server has said that a card is playable, or would be by now.
   * @param {Offer} offer
   * @returns {boolean}
   */
  isUnlocked(offer) {
    return offer.playable || (offer.ready_in !== null && offer.ready_in + MARGIN <= this.age);
  }

  /**
   * @param {Offer} offer
   * @returns {boolean}
   */
  isReady(offer) {
    return this.isUnlocked(offer) && !this.isCutOff && !this.pending.has(offer.id);
  }

  /**
   * @param {Offer} offer
   * @param {string} [target]
   */
  async play(offer, target) {
    this.pending.add(offer.id);
    this.changed();
    // The match in the answer is not used: it could overtake a newer one on the stream.
    await api.play(offer.id, target).then(() => {
      announce(tr('web-card-played', { card: offer.name }));
      this.dispatchEvent(new Event('played'));
    }, complain);
    this.pending.delete(offer.id);
    this.changed();
  }
}
