// The page of the cup: opening one, entering it, and following its table and pairings.

import { api, login, showLogin } from '../api/client.js';
import { listen } from '../api/events.js';
import { tr, trNodes } from '../api/language.js';
import { announce } from '../ui/announcer.js';
import { chosenBot } from '../ui/bot.js';
import { choiceRow } from '../ui/choices.js';
import { closeDialogs, installControls, onPress, onSubmit, openDialog } from '../ui/controls.js';
import { FORMATS, cupState, cupTable, cupTags, pairingInWords } from '../ui/cup.js';
import { find, keyedList, make, redraw, setText, showIf } from '../ui/dom.js';
import { showOutage } from '../ui/notices.js';
import { loadCatalog, reloadCatalog } from '../ui/pictures.js';
import { chosenSetup, showSetupChoices } from '../ui/setup.js';
import { followLanguageFiles, translatePage } from '../ui/translate.js';
import { goAndWatch, stopWatching } from '../ui/watching.js';
import { followMatch } from './follow_match.js';

/** @import {Catalog, Cup, Entrant, Pairing} from '../api/types.js' */

const PLAYERS = { least: 3, most: 16, usual: 4 };

/** @type {Catalog | undefined} */
let catalog;
/** @type {Cup | null} */
let cup = null;

/**
 * @param {Pairing} pairing
 * @returns {{element: HTMLElement, show: (pairing: Pairing) => void}}
 */
function makePairing({ players: [first, second] }) {
  const [words, watch] = [make('div', 'words'), make('button', '', tr('web-watch'))];
  const isOwn = [first, second].includes(login?.name ?? '');
  watch.setAttribute(
    'aria-label',
    tr('web-watch-spoken', { room: tr('web-pairing', { first, second }) }),
  );
  /** @type {number | null} */
  let room = null;
  onPress(watch, async () => room !== null && goAndWatch(room));
  /** @type {(pairing: Pairing) => void} */
  const show = (pairing) => {
    room = pairing.room;
    redraw(words, pairing, () => [pairingInWords(pairing)]);
    showIf(watch, room !== null && !isOwn);
  };
  return { element: make('li', isOwn ? 'row room chosen' : 'row room', words, watch), show };
}

/** @typedef {{id: string, round: number, pairings: (Pairing & {id: number})[]}} Round */

const showRounds = keyedList(find('rounds'), (/** @type {Round} */ { round }) => {
  const list = make('ul', 'rows');
  const showPairings = keyedList(list, (/** @type {Round['pairings'][0]} */ one) =>
    makePairing(one),
  );
  return {
    element: make('div', 'rows', make('h3', '', tr('web-cup-round', { round })), list),
    show: (/** @type {Round} */ { pairings }) => showPairings(pairings),
  };
});

/**
 * @param {Cup} shown
 * @returns {Round[]} The latest first.
 */
function roundsOf({ id, round: last, pairings }) {
  const all = pairings.map((pairing, place) => ({ ...pairing, id: place }));
  return Array.from({ length: last }, (_, back) => last - back).map((round) => ({
    id: `${id}-${round}`,
    round,
    pairings: all.filter((pairing) => pairing.round === round),
  }));
}

/**
 * What the user can expect, or do.
 * @param {Cup} shown
 * @param {Entrant | undefined} own
 * @returns {(Node | string)[]}
 */
function nextStep({ stage, owner, format, pairings, round }, own) {
  if (stage === 'finished') return [];
  if (stage === 'waiting') {
    if (owner === login?.name) return [tr('web-cup-step-start')];
    return trNodes('web-cup-step-owner', { name: make('bdi', '', owner ?? '') });
  }
  if (!own) return [tr('web-cup-step-watch')];
  if (format === 'knockout' && own.losses > 0) return [tr('web-cup-step-out')];
  if (own.left) return [tr('web-cup-step-left')];
  const isDue = pairings.some(
    (one) => one.round === round && one.stage !== 'finished' && one.players.includes(own.name),
  );
  return [tr(isDue ? 'web-cup-step-due' : 'web-cup-step-wait')];
}

/** @param {Cup | null} latest */
function showCup(latest) {
  const shown = (cup = latest);
  const own = shown?.table.find(({ name, bot }) => !bot && name === login?.name);
  const [isOn, isIn] = [shown && shown.stage !== 'finished', own && !own.left];
  const hasRoom = shown?.stage === 'waiting' && shown.table.length < shown.players;
  const [state, focused] = [find('cup-state'), document.activeElement];
  const before = state.textContent;
  state.replaceChildren(...(shown ? cupState(shown) : [tr('web-cup-none')]));
  if (before !== state.textContent) announce(state.textContent ?? '');
  find('cup-terms').replaceChildren(...(shown ? cupTags(shown, catalog) : []));
  find('cup-step').replaceChildren(...(shown ? nextStep(shown, own) : [tr('web-cup-about')]));
  find('table').replaceChildren(...(shown ? [cupTable(shown, login?.name)] : []));
  showIf(find('table'), shown);
  // One that everybody has left may be replaced.
  showIf(find('new-cup-button'), !isOn || !shown?.owner);
  showIf(find('enter'), isOn && !isIn && (own || hasRoom));
  setText(find('enter-label'), tr(own ? 'web-cup-return' : 'web-cup-enter'));
  showIf(find('start'), shown?.stage === 'waiting' && shown.owner === login?.name);
  showIf(find('withdraw'), isOn && isIn);
  showRounds(shown ? roundsOf(shown) : []);
  showIf(find('no-pairings'), !shown?.pairings.length);
  if (focused?.closest('[hidden]')) state.focus();
  if (isOn && shown?.owner && find('new-cup', HTMLDialogElement).open) closeDialogs();
}

/** Wires the dialog that opens a cup. */
function offerNewCup() {
  const [form, size] = [find('new-cup-form', HTMLFormElement), find('cup-size', HTMLSelectElement)];
  for (let count = PLAYERS.least; count <= PLAYERS.most; count++)
    size.add(new Option(String(count)));
  size.value = String(PLAYERS.usual);
  find('new-cup-button').addEventListener('click', () => {
    if (!catalog) return;
    const formats = Object.entries(FORMATS).map(([id, key]) => ({ id, name: tr(key) }));
    find('cup-choices').replaceChildren(
      choiceRow('format', tr('web-cup-format'), formats, formats[0].id),
      choiceRow(
        'strength',
        tr('web-cup-strength'),
        catalog.strengths,
        chosenBot(catalog).strength ?? '',
      ),
    );
    showSetupChoices(find('cup-setup'), catalog);
    openDialog('new-cup');
  });
  onSubmit(form, async () => {
    const [format, strength] = ['format', 'strength'].map((name) =>
      String(new FormData(form).get(name)),
    );
    await api.openCup({ format, strength, players: Number(size.value), ...chosenSetup(catalog) });
    closeDialogs();
  });
}

/** Sets the page going. */
function start() {
  installControls();
  offerNewCup();
  onPress(find('enter'), api.joinCup);
  onPress(find('start'), api.startCup);
  onPress(find('withdraw'), async () =>
    cup?.stage === 'running' ? openDialog('last-word') : api.leaveCup(),
  );
  onPress(
    find('withdraw-anyway'),
    () => api.leaveCup().then(closeDialogs),
    find('withdraw-problem'),
  );
  addEventListener('pagehide', closeDialogs);
  listen({
    async connected() {
      const [present, latest] = await Promise.all([loadCatalog(), api.cup()]);
      catalog = present;
      showCup(latest);
      showOutage(false);
    },
    async content() {
      catalog = await followLanguageFiles().then(reloadCatalog);
    },
    lost: () => showOutage(true),
    rooms: stopWatching,
    cup: showCup,
    match: followMatch,
  });
}

if (login) translatePage('web-title-cup').then(start);
else showLogin();
