// Both towns in full, for those who have no room for the holdings or no pointer for their tooltips.

import { tr } from '../api/language.js';
import { find, keyedList, make, redraw, setText } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { signed, toneOf, wait } from '../ui/words.js';
import { SIDES, entry } from './battle.js';
import { rulesOf } from './card.js';
import { effectsOf } from './effects.js';

/** @import {Good, Side} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/**
 * What a town's buildings or upgrades of one kind are doing.
 * @param {Battle} battle
 * @param {Side} side
 * @param {Good} good
 * @returns {HTMLElement[]}
 */
export function holdingNotes(battle, side, { id, text, about }) {
  const notes = [make('p', 'muted', `${text} ${about}`.trim())];
  const output = entry(side.output, id);
  if (output !== undefined)
    notes.push(make('p', 'good', tr('web-town-output', { percent: output })));
  for (const { count, lacks } of side.idle.filter(({ building }) => building === id)) {
    notes.push(make('p', 'danger', tr('web-town-idle', { count, name: battle.nameOf(lacks) })));
  }
  return notes;
}

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @param {HTMLElement} list
 */
function showEffects(battle, index, list) {
  const effects = effectsOf(battle, index);
  redraw(
    list,
    effects.map(({ title }) => title),
    () =>
      effects.map(({ card, title }) => {
        const words = make(
          'div',
          'words',
          make('b', '', title),
          make('p', 'gold'),
          make('p', 'muted', rulesOf(card)),
        );
        return make('li', 'row', picture(card.art, ''), words);
      }),
  );
  for (const [place, time] of list.querySelectorAll('.gold').entries()) {
    setText(time, tr('web-effect-time', { time: wait(effects[place].seconds - battle.age) }));
  }
}

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {{element: HTMLElement, show: () => void}}
 */
function makeTown(battle, index) {
  const [stocks, effects, holdings] = ['stocks', 'rows', 'rows'].map((kind) => make('ul', kind));
  const showStocks = keyedList(stocks, (/** @type {Good} */ { id, name, art }) => {
    const [amount, rate] = [make('b'), make('span')];
    const show = () => {
      const side = battle.sides[index];
      setText(amount, battle.amount(side, id));
      setText(rate, tr('web-rate', { rate: signed(side.rates[id]) }));
      rate.className = toneOf(side.rates[id]);
    };
    return { element: make('li', '', picture(art), make('span', '', name), amount, rate), show };
  });
  const showHoldings = keyedList(holdings, (/** @type {Good} */ good) => {
    const words = make('div', 'words');
    const show = () => {
      const side = battle.sides[index];
      const count = battle.amount(side, good.id);
      redraw(words, [count, side.idle, side.output], () => [
        make('b', '', `${good.name} × ${count}`),
        ...holdingNotes(battle, side, good),
      ]);
    };
    return { element: make('li', 'row', picture(good.art, ''), words), show };
  });
  const name = make('bdi', '', battle.sides[index].name);
  const heading = make('h3', SIDES[index], picture(`art/emblem_${index}`), name);
  const { resources, buildings, upgrades } = battle.catalog;
  const show = () => {
    showStocks(resources);
    showEffects(battle, index, effects);
    showHoldings(
      [...buildings, ...upgrades].filter(({ id }) => battle.amount(battle.sides[index], id)),
    );
  };
  return { element: make('div', 'town', heading, stocks, effects, holdings), show };
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpTowns(battle) {
  const towns = [makeTown(battle, 0), makeTown(battle, 1)];
  find('town-details').replaceChildren(...towns.map((town) => town.element));
  return () => {
    if (find('towns', HTMLDialogElement).open) towns.forEach((town) => town.show());
  };
}
