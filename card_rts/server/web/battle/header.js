// Both towns' Power, and the clock.

import { tr } from '../api/language.js';
import { find, make, setText, setVariables, spoken } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { clock, signed, toneOf } from '../ui/words.js';
import { POWER } from './battle.js';

/** @import {Battle} from './battle.js' */

/** A bar pulses within this share of either end. */
const NEAR_AN_END = 0.1;

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {() => void}
 */
function setUpPower(battle, index) {
  const { name = '', art = '', max = 1, text = '' } = battle.goods.get(POWER) ?? {};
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
  bar.title = text;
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
  const powers = [setUpPower(battle, 0), setUpPower(battle, 1)];
  find('clock').title = tr(battle.match.rated ? 'web-clock-rated' : 'web-clock-unrated');
  return () => {
    powers.forEach((show) => show());
    const left = battle.match.time_limit - battle.match.seconds - battle.marchAge;
    setText(find('time-left'), clock(left));
    find('clock').classList.toggle('danger', left < 60);
  };
}
