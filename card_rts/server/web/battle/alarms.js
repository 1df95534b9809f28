// What needs the player's attention now: attacks, defences, effects, the lesson, and who is away.

import { tr, trList } from '../api/language.js';
import { announce } from '../ui/announcer.js';
import { find, keyedList, make, redraw, setAttribute, setText, showIf, spoken } from '../ui/dom.js';
import { fitted } from '../ui/fit.js';
import { figure, picture } from '../ui/pictures.js';
import { isolated, wait } from '../ui/words.js';
import { POWER, SIDES, entry } from './battle.js';
import { effectsOf } from './effects.js';

/** @import {Attack, Card, Offer} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** For how long the last lesson stays, in seconds. */
const LAST_LESSON = 20;

/**
 * The ready card that is printed with the most against an attack. Among equals, the earlier.
 * One that is paid for with a building is the last resort.
 * @param {Battle} battle
 * @param {Attack} attack
 * @returns {Offer | undefined}
 */
function bestDefence(battle, { kind, blocked }) {
  /** @type {(offer: Offer) => number} */
  const strength = ({ id }) =>
    Math.min(entry(battle.cards.get(id)?.blocks ?? {}, kind) ?? 0, 100 - blocked);
  /** @type {(offer: Offer) => number} */
  const sacrifice = ({ cost }) =>
    Number(cost.some(({ id }) => entry(battle.match.you.buildings, id)));
  return battle.match.cards
    .filter((offer) => battle.isUnlocked(offer) && strength(offer) > 0)
    .sort((one, other) => sacrifice(one) - sacrifice(other) || strength(other) - strength(one))[0];
}

/**
 * @param {Battle} battle
 * @param {Attack} attack
 * @returns {{element: HTMLElement, show: (attack: Attack) => void}}
 */
function makeAttack(battle, { id, name, art, kind, changes, lasts, lands_in, fatal }) {
  const { name: kindName = kind, art: kindArt = art } = battle.kinds.get(kind) ?? {};
  const [time, shield] = [make('span'), make('span')];
  const skull = figure('icons/skull', tr('web-attack-fatal'), '', 'danger fatal');
  const { watched } = battle.match;
  if (!watched) skull.title = tr('web-attack-fatal-about', { power: battle.nameOf(POWER) });
  const harm = changes.map((change) => battle.asFigure(change));
  if (lasts) harm.push(figure('icons/clock', tr('web-attack-lasts', { time: wait(lasts) }), ''));
  const title = make('b', 'title', fitted(make('span', 'name', name)), time, skull);
  const details = make('span', 'details', figure(kindArt, '', kindName), shield, ...harm);
  const element = make('li', 'banner attack', picture(art, ''), title, details);
  const warning = {
    name,
    kind: kindName,
    seconds: Math.ceil(lands_in),
    changes: battle.harmOf({ changes, lasts }).join(', '),
  };
  const words = tr(fatal ? 'web-attack-spoken-fatal' : 'web-attack-spoken', warning);
  if (watched) {
    const index = battle.sides.findIndex((side) => side.incoming.some((one) => one.id === id));
    const target = tr('web-attack-target', { name: isolated(battle.sides[index].name) });
    title.prepend(Object.assign(picture(`art/emblem_${index}`), { alt: target, title: target }));
    element.classList.add(`at-${SIDES[index]}`);
    announce(`${words} ${target}`);
  } else {
    announce(words, true);
  }
  /** @type {(attack: Attack) => void} */
  const show = (attack) => {
    setText(time, `\u{a0}${tr('web-attack-time', { time: wait(battle.timeLeft(attack)) })}`);
    showIf(skull, attack.fatal);
    element.classList.toggle('stopped', attack.blocked >= 100);
    redraw(shield, attack.blocked, () =>
      attack.blocked > 0
        ? [figure('icons/shield', `${attack.blocked}%`, tr('web-attack-blocked'), 'good')]
        : [],
    );
  };
  return { element, show };
}

/**
 * @param {Battle} battle
 * @param {Card} card
 * @param {Offer} offer
 * @returns {HTMLElement[]}
 */
function defenceLabel(battle, card, { cost }) {
  const costs = cost.map(({ id, amount }) => figure(battle.artOf(id), amount, battle.nameOf(id)));
  return [
    picture(card.art),
    fitted(make('span', 'name', make('small', '', tr('web-defend')), ' ', card.name)),
    make(
      'span',
      'cost',
      spoken(` ${tr('web-defend-costs')} `),
      ...(costs.length > 0 ? costs : [tr('web-free')]),
    ),
  ];
}

/**
 * One button answers all attacks, the soonest first, so that it never moves.
 * @param {Battle} battle
 * @returns {() => void}
 */
function setUpAttacks(battle) {
  const showRows = keyedList(find('attacks'), (/** @type {Attack} */ one) =>
    makeAttack(battle, one),
  );
  const button = find('defend');
  /** @type {Offer | undefined} */
  let defence;
  button.addEventListener(
    'click',
    () => defence && battle.isReady(defence) && battle.play(defence),
  );
  return () => {
    const { result, watched, you } = battle.match;
    const attacks = result ? [] : (watched ? battle.sides : [you]).flatMap((side) => side.incoming);
    showRows(attacks.sort((one, other) => one.lands_in - other.lands_in));
    showIf(find('threat'), attacks.length > 0);
    defence = attacks.map((attack) => bestDefence(battle, attack)).find(Boolean);
    setAttribute(button, 'aria-disabled', !(defence && battle.isReady(defence)));
    const card = defence && battle.cards.get(defence.id);
    const isCovered = attacks.every((attack) => attack.blocked > 0);
    redraw(find('defend-label'), [card?.id, defence?.cost, isCovered], () =>
      card && defence
        ? defenceLabel(battle, card, defence)
        : [tr(isCovered ? 'web-defend-done' : 'web-defend-none')],
    );
  };
}

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 */
function showWhatLasts(battle, index) {
  const defences = battle.match.result ? [] : battle.sides[index].defences;
  const effects = effectsOf(battle, index);
  const list = find(`defences-${index}`);
  const badges = () =>
    effects.map(({ card, kind, title }) => {
      const signs = [picture(card.art), ...(kind === 'due' ? [picture('icons/clock')] : [])];
      const item = make('li', `banner effect ${kind}`, ...signs, spoken(`${title}. `), make('b'));
      return Object.assign(item, { title: `${title}. ${card.text.join(' ')}` });
    });
  redraw(list, [defences.map(({ name }) => name), effects.map(({ title }) => title)], () => [
    ...defences.map(({ name, art, blocks }) => {
      const kinds = Object.entries(blocks).map(([kind, percent]) =>
        tr('web-defence-share', { percent, kind: battle.kinds.get(kind)?.name ?? kind }),
      );
      const title = `${tr('web-defence-blocks', { name, shares: trList(kinds) })} `;
      const item = make('li', 'banner', picture(art), spoken(title), make('b'));
      return Object.assign(item, { title });
    }),
    ...badges(),
  ]);
  for (const [place, time] of list.querySelectorAll('b').entries()) {
    setText(time, wait([...defences, ...effects][place].seconds - battle.age));
  }
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
function setUpLesson(battle) {
  let [number, began] = [0, 0];
  return () => {
    const { lesson, seconds, result } = battle.match;
    if (lesson && lesson.number !== number) {
      [number, began] = [lesson.number, seconds];
      setText(find('lesson-number'), `${number}/${lesson.of}`);
      setText(find('lesson-text'), lesson.text);
      announce(tr('web-lesson-spoken', { number, all: lesson.of, text: lesson.text }), true);
    }
    showIf(find('lesson'), lesson && !result && (lesson.card || seconds - began < LAST_LESSON));
  };
}

/** @param {Battle} battle */
function showAbsence({ match }) {
  const { name, forfeits_in: seconds } =
    match.watched && match.you.forfeits_in !== null ? match.you : match.opponent;
  const text = seconds === null ? '' : tr('web-rival-forfeits', { name: isolated(name), seconds });
  if (seconds !== null && find('away').hidden) announce(text);
  showIf(find('away'), seconds !== null);
  setText(find('away-text'), text);
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpAlarms(battle) {
  const [showAttacks, showLesson] = [setUpAttacks(battle), setUpLesson(battle)];
  return () => {
    showAttacks();
    showLesson();
    showAbsence(battle);
    showWhatLasts(battle, 0);
    showWhatLasts(battle, 1);
  };
}
