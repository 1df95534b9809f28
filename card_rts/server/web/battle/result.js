// The end of a match: the verdict, its plots, and what next.

import { api } from '../api/client.js';
import { tr } from '../api/language.js';
import { announce } from '../ui/announcer.js';
import { chosenBot } from '../ui/bot.js';
import { onPress } from '../ui/controls.js';
import { find, make, setAttribute, setText, showIf, spoken } from '../ui/dom.js';
import { figure, medal } from '../ui/pictures.js';
import { seatsOf } from '../ui/seats.js';
import { clock, isolated, signed } from '../ui/words.js';
import { POWER } from './battle.js';
import { leaveGallery } from './gallery.js';
import { OUTCOMES } from './headline.js';
import { legend, plot } from './plot.js';

/** @import {MatchResult} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** For so long, a key or tap that was meant for a card does nothing. */
const GRACE_MS = 1200;

/**
 * @param {Battle} battle
 * @param {MatchResult} verdict
 */
function showVerdict(battle, { outcome, text, counted, rating }) {
  const { mode, seconds, earned, watched } = battle.match;
  find('verdict').replaceChildren(watched ? '' : spoken(`${tr(OUTCOMES[outcome])}. `), text);
  find('tally').append(figure('icons/clock', tr('web-result-time', { time: clock(seconds) }), ''));
  if (rating) {
    const change = signed(rating[1] - rating[0]);
    find('tally').append(
      figure('icons/trophy', tr('web-result-rating', { rating: rating[1], change }), ''),
    );
  }
  showIf(find('uncounted'), mode === 'duel' && !counted);
  for (const achievement of earned) {
    const item = make('li', '', medal(achievement), achievement.name);
    find('earned').append(Object.assign(item, { title: achievement.about }));
  }
  find('plots').append(
    plot(
      battle,
      battle.nameOf(POWER),
      (sample) => sample.power,
      (mark) => mark.power,
    ),
    plot(battle, tr('web-plot-economy'), (sample) => sample.economy),
    legend(battle),
  );
  for (const part of document.querySelectorAll('[data-while-running]')) {
    part.toggleAttribute('hidden', true);
  }
  find('toasts').replaceChildren();
  showIf(find('result'), true);
  if (!document.querySelector('dialog[open]')) find('verdict').focus();
}

/** Replaces this page, so that Back does not return to a match that is over. */
function goToRooms() {
  location.replace('/rooms');
}

/**
 * The key of the first button's words, and its request unless it must wait.
 * @param {Battle} battle
 * @returns {[string, (() => Promise<unknown>)?]}
 */
function nextMatch({ match, room, catalog }) {
  const solo = (/** @type {string} */ mode) => () =>
    api.startSolo(mode, chosenBot(catalog), match.setup);
  if (match.cup) return ['web-next-cup', async () => location.replace('/cup')];
  if (match.mode === 'tutorial') return ['web-next-full-match', solo('duel')];
  if (match.room === null) return ['web-next-again', solo(match.mode)];
  if (!room) return ['web-next-find-room', async () => goToRooms()];
  if (room.players === 1) return ['web-next-wait', () => api.join(room.id).then(goToRooms)];
  const { own, rival } = seatsOf(room);
  if (own?.ready) return ['web-next-waiting'];
  const isNewcomer = !rival?.bot && rival?.name !== match.opponent.name;
  return [isNewcomer ? 'web-ask-for-match' : 'web-next-rematch', () => api.join(room.id)];
}

/**
 * @param {Battle} battle
 * @returns {string}
 */
function rivalState({ match, room }) {
  if (match.cup) return match.watched ? '' : tr('web-result-cup');
  if (match.watched) return tr('web-watch-next');
  if (match.room === null) return '';
  if (!room) return tr('web-result-no-seat');
  const { rival } = seatsOf(room);
  if (!rival) return match.opponent.bot ? '' : tr('web-rival-left');
  if (rival.bot) return '';
  const name = isolated(rival.name);
  if (rival.away) return tr('web-rival-away', { name });
  if (rival.name !== match.opponent.name) {
    return tr(rival.ready ? 'web-rival-new-ready' : 'web-rival-new', { name });
  }
  return tr(rival.ready ? 'web-rival-wants-rematch' : 'web-rival-here', { name });
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpResult(battle) {
  const [again, leave, state] = [find('again'), find('leave'), find('rival-state')];
  onPress(again, async () => nextMatch(battle)[1]?.());
  const { cup, watched } = battle.match;
  showIf(again, cup || !watched);
  showIf(leave, !cup);
  onPress(leave, async () => {
    if (watched) return leaveGallery();
    if (battle.room) await api.leave(battle.room.id);
    goToRooms();
  });
  let isArmed = false;
  const show = () => {
    const { result } = battle.match;
    if (!result) return;
    if (find('result').hidden) {
      showVerdict(battle, result);
      setTimeout(() => {
        isArmed = true;
        battle.changed();
      }, GRACE_MS);
    }
    const [label, request] = nextMatch(battle);
    setText(find('again-label'), tr(label));
    setAttribute(again, 'aria-disabled', !(isArmed && request));
    // The next match may have begun unseen, and leaving would resign it.
    const mayResign = !watched && (battle.isCutOff || !!battle.room?.playing);
    setAttribute(leave, 'aria-disabled', !isArmed || mayResign);
    const words = rivalState(battle);
    if (words && state.textContent && words !== state.textContent) announce(words);
    setText(state, words);
  };
  return show;
}
