// A cup's state, table and pairings, as its own page and the shared screen show them.

import { tr, trNodes } from '../api/language.js';
import { make, spoken } from './dom.js';
import { picture } from './pictures.js';
import { setupInWords } from './setup.js';

/** @import {Catalog, Cup, Pairing} from '../api/types.js' */

export const FORMATS = { round_robin: 'web-cup-round-robin', knockout: 'web-cup-knockout' };
/** What is said of a pairing that has no winner. */
const UNDECIDED = {
  waiting: 'web-pairing-waiting',
  running: 'web-pairing-running',
  finished: 'web-outcome-drawn',
};
const RECORD = [
  ['web-table-wins-short', 'web-table-wins'],
  ['web-table-draws-short', 'web-table-draws'],
  ['web-table-losses-short', 'web-table-losses'],
];

/**
 * @param {Cup} cup
 * @returns {(Node | string)[]} Where it stands, in a few words.
 */
export function cupState({ stage, table, players, round, rounds }) {
  if (stage === 'waiting') return [tr('web-cup-entries', { count: table.length, players })];
  if (stage === 'running') return [tr('web-cup-round-of', { round, rounds })];
  return trNodes('web-cup-won', { name: make('bdi', '', table[0].name) });
}

/**
 * @param {Cup} cup
 * @param {Catalog | undefined} catalog
 * @returns {HTMLElement[]} How it is played.
 */
export function cupTags(cup, catalog) {
  const terms = [tr(FORMATS[cup.format]), ...setupInWords(cup, catalog)];
  return terms.map((words) => make('span', 'tag', words));
}

/**
 * @typedef {object} Standing
 * @property {(Node | string)[]} who
 * @property {number[]} numbers Wins, draws and losses, and then what ranks them.
 * @property {string} [classes]
 */

/**
 * @param {Standing[]} standings The best first.
 * @param {string} measure The heading of the last column.
 * @returns {HTMLElement}
 */
export function standingsTable(standings, measure) {
  const record = RECORD.map(([letter, word]) => {
    const [short, title] = [make('span', '', tr(letter)), tr(word)];
    short.setAttribute('aria-hidden', 'true');
    return Object.assign(make('th', '', short, spoken(title)), { title });
  });
  const place = make('th', '', spoken(tr('web-table-place')));
  const headings = [
    place,
    make('th', '', tr('web-table-player')),
    ...record,
    make('th', '', measure),
  ];
  const rows = standings.map(({ who, numbers, classes }, index) => {
    const name = Object.assign(make('th', '', ...who), { scope: 'row' });
    const cells = numbers.map((number) => make('td', '', String(number)));
    return make('tr', classes, make('td', '', String(index + 1)), name, ...cells);
  });
  return make(
    'table',
    'standings',
    make('thead', '', make('tr', '', ...headings)),
    make('tbody', '', ...rows),
  );
}

/**
 * @param {Cup} cup
 * @param {string} [ownName]
 * @returns {HTMLElement}
 */
export function cupTable({ table, stage }, ownName) {
  const standings = table.map(({ name, bot, left, wins, draws, losses, points }, place) => {
    const hasWon = stage === 'finished' && place === 0;
    /** @type {(Node | string)[]} */
    const who = [make('bdi', name === ownName && !bot ? 'own' : '', name)];
    if (hasWon || bot) who.unshift(picture(hasWon ? 'icons/crown' : 'icons/bot'));
    if (left) who.push(' ', make('span', 'tag', tr('web-cup-left')));
    return { who, numbers: [wins, draws, losses, points], classes: hasWon ? 'champion' : '' };
  });
  return standingsTable(standings, tr('web-table-points'));
}

/**
 * @param {Pairing} pairing
 * @returns {HTMLElement} Who meet, and how it went.
 */
export function pairingInWords({ players, stage, winner }) {
  const [first, second] = players.map((name) => make('bdi', name === winner ? 'gold' : '', name));
  const state = winner
    ? trNodes('web-pairing-won', { name: make('bdi', '', winner) })
    : [tr(UNDECIDED[stage])];
  return make(
    'div',
    'words',
    make('p', 'pair-names', ...trNodes('web-pairing', { first, second })),
    make('p', stage === 'running' ? 'good' : 'muted', ...state),
  );
}
