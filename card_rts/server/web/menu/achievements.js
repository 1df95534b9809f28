// Every player, with their medals, record and rating. It needs no login.

import { api, login } from '../api/client.js';
import { listen } from '../api/events.js';
import { installControls } from '../ui/controls.js';
import { find, make, setAttribute, setText, showIf, spoken } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { figure, loadCatalog, medal, renewCatalog } from '../ui/pictures.js';
import { followMatch } from './summons.js';

/** @import {Achievement, Player} from '../api/types.js' */

const RETRY_MS = 2000;
/** A server may have more players than a page can list. The player's own row is always there. */
const SHOWN_PLAYERS = 100;

/**
 * @param {Player | undefined} player
 * @param {Achievement[]} known
 */
function showMedals(player, known) {
  const earned = player?.medals ?? [];
  const all = [...earned, ...known.filter(({ id }) => earned.every((other) => other.id !== id))];
  const tally = player ? [make('bdi', '', player.name), `: ${earned.length} of ${all.length}`] : [];
  find('medals-heading').replaceChildren(...(player ? tally : ['Medals']));
  const rows = all.map((achievement, index) => {
    const isEarned = index < earned.length;
    const state = spoken(`, ${achievement.medal}, ${isEarned ? 'earned' : 'not earned yet'}`);
    const name = make('h3', '', achievement.name, state);
    const words = make('div', 'words', name, make('p', 'muted', achievement.about));
    return make('li', isEarned ? 'row' : 'row unearned', medal(achievement), words);
  });
  find('medals').replaceChildren(...rows);
}

/**
 * @param {Player} player
 * @param {number} place From 0.
 * @returns {HTMLButtonElement}
 */
function playerButton({ name, medals, rating, wins, losses, draws }, place) {
  const counts = ['gold', 'silver', 'bronze'].map((metal) => {
    const count = medals.filter((earned) => earned.medal === metal).length;
    return figure(`art/medal_${metal}`, count, metal);
  });
  return make(
    'button',
    'row player',
    make('span', 'place', String(place + 1)),
    make('bdi', name === login?.name ? 'name own' : 'name', name),
    make('span', 'counts', ...counts),
    make('span', 'record muted', `Rating ${rating} · won ${wins}, lost ${losses}, drew ${draws}`),
  );
}

/**
 * @param {Player[]} players
 * @param {Achievement[]} known
 */
function showPlayers(players, known) {
  const own = players.find((player) => player.name === login?.name);
  const rows = [...players.entries()]
    .filter(([place, player]) => place < SHOWN_PLAYERS || player === own)
    .map(([place, player]) => ({ player, button: playerButton(player, place) }));
  /** @type {(chosen: Player | undefined) => void} */
  const choose = (chosen) => {
    for (const { player, button } of rows) setAttribute(button, 'aria-pressed', player === chosen);
    showMedals(chosen, known);
  };
  for (const { player, button } of rows) button.addEventListener('click', () => choose(player));
  find('players').replaceChildren(...rows.map(({ button }) => make('li', '', button)));
  setText(find('no-players'), 'Nobody has played here yet.');
  showIf(find('no-players'), players.length === 0);
  choose(own ?? players[0]);
}

/** Fetches the records, and goes on trying until they come. */
async function load() {
  const answers = await Promise.all([api.leaderboard(), loadCatalog()]).catch(() => null);
  showOutage(!answers);
  if (answers) showPlayers(answers[0], answers[1].achievements);
  else setTimeout(load, RETRY_MS);
}

installControls();
load();
// The stream keeps the player's seat, and brings the match that starts there.
if (login) listen({ match: followMatch, content: () => renewCatalog().then(load) });
