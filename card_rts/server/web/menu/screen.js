// The page for a screen that a whole room looks at. It asks for the overview once a second.
// It never goes to a match: that would show the room the hand of whoever has logged it in.

import { ApiError, api, login, showLogin } from '../api/client.js';
import { tr, trNodes } from '../api/language.js';
import { memory } from '../api/memory.js';
import { cupState, cupTable, cupTags, pairingInWords, standingsTable } from '../ui/cup.js';
import { find, keyedList, make, redraw, setText, setVariables, showIf } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { figure, loadCatalog, picture } from '../ui/pictures.js';
import { translatePage } from '../ui/translate.js';
import { clock } from '../ui/words.js';

/** @import {Catalog, MatchSummary, Overview} from '../api/types.js' */

const POLL_MS = 1000;
/** The least share of its size that the type keeps when there is much to show. */
const SMALLEST = 0.4;

/** @type {Catalog | undefined} */
let catalog;

/**
 * @param {number} seat
 * @returns {{element: HTMLElement, show: (match: MatchSummary) => void}}
 */
function makeSide(seat) {
  const [name, facts, amount] = [make('bdi', 'name'), make('span', 'tallies'), make('span')];
  const bar = make(
    'p',
    'bar',
    make('span', 'trail'),
    make('span', 'fill'),
    make('span', 'reading', picture('art/power'), amount),
  );
  const who = make('p', 'contender', picture(`art/emblem_${seat}`), name, facts);
  /** @type {(match: MatchSummary) => void} */
  const show = ({ players, power, power_max, buildings, incoming }) => {
    setText(name, players[seat]);
    setText(amount, `${power[seat]} / ${power_max}`);
    setVariables(bar, { share: power[seat] / power_max });
    redraw(facts, [buildings[seat], incoming[seat]], () => [
      ...(incoming[seat] > 0
        ? [figure('icons/sword', incoming[seat], tr('web-attacks'), 'danger')]
        : []),
      figure('icons/tower', buildings[seat], tr('web-buildings'), 'muted'),
    ]);
  };
  return { element: make('div', seat === 0 ? 'own' : 'rival', who, bar), show };
}

const showMatches = keyedList(find('matches'), () => {
  const [sides, room, time] = [[0, 1].map(makeSide), make('h3', 'muted'), make('b')];
  const element = make(
    'li',
    'duel',
    make('div', 'heading', room, time),
    ...sides.map((side) => side.element),
  );
  /** @type {(match: MatchSummary & {id: number}) => void} */
  const show = (match) => {
    setText(room, match.name);
    setText(time, match.drafting ? tr('web-setup-draft') : clock(match.seconds_left));
    sides.forEach((side) => side.show(match));
  };
  return { element, show };
});

/** Nobody scrolls this page, so its type shrinks until everything is in sight. */
function fit() {
  const panels = [...document.querySelectorAll('.panel')];
  for (let share = 1; share >= SMALLEST; share -= 0.05) {
    setVariables(document.documentElement, { zoom: share });
    if (panels.every((panel) => panel.scrollHeight <= panel.clientHeight)) return;
  }
}

/** @param {Overview} overview */
function showStandings({ cup, leaders }) {
  redraw(find('standings-heading'), cup && [cup.id, cup.stage, cup.round, cup.table], () =>
    cup
      ? [picture('icons/crown'), make('span', '', ...cupState(cup))]
      : [picture('icons/trophy'), tr('web-screen-leaders')],
  );
  redraw(find('standings'), cup ?? leaders, () => {
    if (cup) return [make('p', 'tags', ...cupTags(cup, catalog)), cupTable(cup)];
    const standings = leaders.map(({ name, wins, draws, losses, rating }) => ({
      who: [make('bdi', '', name)],
      numbers: [wins, draws, losses, rating],
    }));
    return [standingsTable(standings, tr('web-table-rating'))];
  });
}

/** What the type's size was last chosen for. */
let fittedFor = '';

/** @param {Overview} overview */
function showOverview(overview) {
  const { matches, cup } = overview;
  showMatches(matches.map((match) => ({ ...match, id: match.room })));
  showIf(find('no-matches'), matches.length === 0);
  showStandings(overview);
  const pairings = cup?.pairings.filter(({ round }) => round === cup.round) ?? [];
  showIf(find('round'), pairings.length > 0);
  setText(find('round-heading'), tr('web-cup-round', { round: cup?.round ?? 0 }));
  redraw(find('pairings'), pairings, () =>
    pairings.map((pairing) => make('li', 'row', pairingInWords(pairing))),
  );
  const isCalled = pairings.some(
    ({ stage, players }) => stage === 'running' && players.includes(login?.name ?? ''),
  );
  showIf(find('call'), isCalled);
  const shape = JSON.stringify([matches.map(({ players }) => players), cup ?? overview.leaders]);
  if (shape !== fittedFor) fit();
  fittedFor = shape;
}

/** Goes on for as long as the page is open, whatever becomes of the server. */
async function poll() {
  try {
    catalog ??= await loadCatalog();
    showOverview(await api.overview());
    memory.wantsScreen.write(null);
    showOutage(false);
  } catch (error) {
    if (!(error instanceof ApiError)) reportError(error);
    // The server may come back with other mods.
    catalog = undefined;
    showOutage(true);
  }
  setTimeout(poll, POLL_MS);
}

/** Sets the page going. */
function start() {
  // Such an address would lead a phone to itself.
  const isLoopback = isSecureContext && location.protocol === 'http:';
  const address = make('b', 'gold', location.host);
  if (!isLoopback) find('address').append(...trNodes('web-screen-address', { address }));
  find('call').append(...trNodes('web-screen-call', { name: make('bdi', '', login?.name ?? '') }));
  addEventListener('resize', fit);
  poll();
}

memory.wantsScreen.write(true);
if (login) translatePage('web-title-screen').then(start);
else showLogin();
