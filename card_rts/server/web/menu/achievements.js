// Every player, with their medals, record and rating. It needs no login.

import { api, login } from '../api/client.js';
import { listen } from '../api/events.js';
import { tr, trNodes } from '../api/language.js';
import { installControls, onPress } from '../ui/controls.js';
import { find, make, setAttribute, setText, showIf, spoken } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { figure, loadCatalog, medal, reloadCatalog } from '../ui/pictures.js';
import { followLanguageFiles, translatePage } from '../ui/translate.js';
import { followMatch } from './follow_match.js';

/** @import {Achievement, Player} from '../api/types.js' */

const RETRY_MS = 2000;
const PAGE_SIZE = 100;
/** @type {Record<string, string>} */
const METALS = { gold: 'web-medal-gold', silver: 'web-medal-silver', bronze: 'web-medal-bronze' };

/**
 * @typedef {object} Records
 * @property {Player[]} players All pages so far.
 * @property {Player | undefined} own
 * @property {Achievement[]} known
 */

/** @type {Records} */
let records = { players: [], own: undefined, known: [] };
/**
 * The name of the player whose medals are shown.
 * @type {string | undefined}
 */
let chosenName = login?.name;

/**
 * @param {Player | undefined} player
 * @param {Achievement[]} known
 */
function showMedals(player, known) {
  const earned = player?.medals ?? [];
  const all = [...earned, ...known.filter(({ id }) => earned.every((other) => other.id !== id))];
  const tally = player && {
    name: make('bdi', '', player.name),
    earned: earned.length,
    all: all.length,
  };
  find('medals-heading').replaceChildren(
    ...(tally ? trNodes('web-medals-tally', tally) : [tr('web-medals')]),
  );
  const rows = all.map((achievement, index) => {
    const isEarned = index < earned.length;
    const metal = tr(METALS[achievement.medal]);
    const state = spoken(
      `, ${tr(isEarned ? 'web-medal-earned' : 'web-medal-unearned', { metal })}`,
    );
    const name = make('h3', '', achievement.name, state);
    const words = make('div', 'words', name, make('p', 'muted', achievement.about));
    return make('li', isEarned ? 'row' : 'row unearned', medal(achievement), words);
  });
  find('medals').replaceChildren(...rows);
}

/**
 * @param {Player} player
 * @returns {HTMLButtonElement}
 */
function playerButton({ name, rank, medals, rating, wins, losses, draws }) {
  const counts = Object.entries(METALS).map(([metal, key]) => {
    const count = medals.filter((earned) => earned.medal === metal).length;
    return figure(`art/medal_${metal}`, count, tr(key));
  });
  const facts = make(
    'span',
    'facts',
    make('bdi', name === login?.name ? 'name own' : 'name', name),
    make('span', 'counts', ...counts),
    make('span', 'record muted', tr('web-player-record', { rating, wins, losses, draws })),
  );
  return make('button', 'row player', make('span', 'place', String(rank)), facts);
}

/**
 * The player's own row is always among them, and the style sheet keeps it in sight.
 * @returns {{player: Player, button: HTMLElement}[]}
 */
function showPlayers() {
  const { players, own, known } = records;
  // Ranks move between one page and the next, so a player may have come twice.
  const byName = new Map([...players, ...(own ? [own] : [])].map((one) => [one.name, one]));
  const rows = [...byName.values()].map((player) => ({ player, button: playerButton(player) }));
  /** @type {(chosen: Player | undefined) => void} */
  const choose = (chosen) => {
    chosenName = chosen?.name;
    for (const { player, button } of rows) setAttribute(button, 'aria-pressed', player === chosen);
    showMedals(chosen, known);
  };
  for (const { player, button } of rows) button.addEventListener('click', () => choose(player));
  find('players').replaceChildren(
    ...rows.map(({ player, button }) => make('li', player === own ? 'pinned' : '', button)),
  );
  setText(find('no-players'), tr('web-players-none'));
  showIf(find('no-players'), rows.length === 0);
  choose(byName.get(chosenName ?? '') ?? rows.at(0)?.player);
  return rows;
}

/** Fetches the next page, and moves to its first row. */
async function loadMore() {
  const page = await api.leaderboard(records.players.length, PAGE_SIZE);
  records.players.push(...page);
  const rows = showPlayers();
  showIf(find('more'), page.length === PAGE_SIZE);
  (rows.find(({ player }) => player.name === page.at(0)?.name) ?? rows.at(-1))?.button.focus();
}

/** Fetches the first page, and goes on trying until it comes. */
async function load() {
  const requests = Promise.all([
    api.leaderboard(0, PAGE_SIZE),
    login && api.account(),
    loadCatalog(),
  ]);
  const answers = await requests.catch(() => null);
  showOutage(!answers);
  if (!answers) {
    setTimeout(load, RETRY_MS);
    return;
  }
  const [players, account, { achievements }] = answers;
  records = { players, own: account?.player, known: achievements };
  showPlayers();
  showIf(find('more'), players.length === PAGE_SIZE);
}

/** Sets the page going. */
function start() {
  installControls();
  onPress(find('more'), loadMore);
  load();
  // The stream keeps the player's seat, and brings the match that starts there.
  if (login)
    listen({
      match: followMatch,
      content: () => followLanguageFiles().then(reloadCatalog).then(load),
    });
}

translatePage('web-title-achievements').then(start);
