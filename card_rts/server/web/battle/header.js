// Both towns' Power, how near each is to any other goal, and the clock.

import { tr } from '../api/language.js';
import { find, make, setText, setVariables, spoken } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { clock, signed, toneOf } from '../ui/words.js';
import { POWER } from './battle.js';

/** @import {Change} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** A bar pulses within this share of either end. */
const NEAR_AN_END = 0.1;

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @param {Change} goal
 * @returns {() => void}
 */
function setUpGoal(battle, index, { id, amount: goal }) {
  const [name, amount] = [battle.nameOf(id), make('span')];
  const reading = make(
    'span',
    'reading',
    picture(battle.artOf(id)),
    make('span', 'wide-words', `${name} `),
    amount,
  );
  const bar = make('p', 'bar goal', make('span', 'fill'), reading);
  bar.title = battle.match.aim;
  find(`power-${index}`).append(bar);
  return () => {
    const held = battle.amount(battle.sides[index], id);
    setText(amount, `${held} / ${goal}`);
    setVariables(bar, { share: Math.min(held / goal, 1) });
    const isNear = held > 0 && goal - held <= Math.max(goal * NEAR_AN_END, 1);
    bar.classList.toggle('high', !battle.match.result && isNear);
  };
}

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {() => void}
 */
function setUpPower(battle, index) {
  const { name = '', art = '' } = battle.goods.get(POWER) ?? {};
  const { power_max: max, aim } = battle.match;
  const [rate, amount] = [make('span'), make('span')];
  const rates = make(
    'span',
    '',
    spoken(`${name} `),
    rate,
    make('span', 'wide-words', ` ${tr('web-rate-unit')}`),
  );
  const label = make('span', 'wide-words', `${name} `);
  const reading = make('span', 'reading', picture(art), label, amount);
  const bar = make('p', 'bar', make('span', 'trail'), make('span', 'fill'), reading);
  bar.title = aim;
  setVariables(rates, { goals: battle.match.goals.length });
  const who = make('p', 'who', make('bdi', 'name', battle.sides[index].name), ' ', rates);
  find(`power-${index}`).append(picture(`art/emblem_${index}`, 'emblem'), who, bar);
  return () => {
    const side = battle.sides[index];
    const share = battle.amount(side, POWER) / max;
    setText(rate, signed(side.rates[POWER]));
    rates.className = toneOf(side.rates[POWER]);
    setText(amount, `${battle.amount(side, POWER)} / ${max}`);
    setVariables(bar, { share });
    bar.classList.toggle('low', !battle.match.result && share < NEAR_AN_END);
    bar.classList.toggle('high', !battle.match.result && share > 1 - NEAR_AN_END);
  };
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpHeader(battle) {
  const bars = [0, 1].flatMap((index) => [
    setUpPower(battle, index),
    ...battle.match.goals.map((goal) => setUpGoal(battle, index, goal)),
  ]);
  find('clock').title = tr(battle.match.rated ? 'web-clock-rated' : 'web-clock-unrated');
  return () => {
    bars.forEach((show) => show());
    const left = battle.match.time_limit - battle.match.seconds - battle.marchAge;
    setText(find('time-left'), clock(left));
    find('clock').classList.toggle('danger', left < 60);
  };
}
