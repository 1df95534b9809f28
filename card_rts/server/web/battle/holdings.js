// Each town's resources, buildings and upgrades at a glance.

import { tr } from '../api/language.js';
import { find, make, redraw, setText, spoken } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { signed, toneOf } from '../ui/words.js';
import { POWER } from './battle.js';
import { holdingNotes } from './towns.js';

/** @import {Good, Side} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/**
 * @param {Battle} battle
 * @param {Good} resource
 * @returns {{element: HTMLElement, show: (side: Side) => void}}
 */
function makeResource(battle, { id, name, art, about, text }) {
  const [amount, rate] = [make('b', 'amount'), make('span')];
  const words = [
    make('span', 'name', name),
    ' ',
    amount,
    ' ',
    rate,
    spoken(` ${tr('web-rate-unit')}`),
  ];
  const element = make('li', 'resource', picture(art), ...words);
  element.title = `${name}. ${about} ${text}`;
  /** @type {(side: Side) => void} */
  const show = (side) => {
    setText(amount, battle.amount(side, id));
    setText(rate, signed(side.rates[id]));
    rate.className = `rate ${toneOf(side.rates[id])}`;
  };
  return { element, show };
}

/**
 * @param {Battle} battle
 * @param {Side} side
 * @param {Good[]} goods
 * @returns {HTMLElement[]}
 */
function counts(battle, side, goods) {
  const held = goods.filter(({ id }) => battle.amount(side, id) > 0);
  if (held.length === 0) return [make('li', 'muted none', tr('web-town-none'))];
  return held.map((good) => {
    const idles = side.idle.some(({ building }) => building === good.id);
    const count = make('b', '', String(battle.amount(side, good.id)));
    const name = spoken(` ${idles ? tr('web-town-idle-spoken', { name: good.name }) : good.name}`);
    const item = make('li', idles ? 'count idle' : 'count', picture(good.art, ''), count, name);
    const notes = holdingNotes(battle, side, good).map((note) => note.textContent);
    return Object.assign(item, { title: [good.name, ...notes].join('\n') });
  });
}

/**
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {() => void}
 */
function setUpSide(battle, index) {
  const { resources, buildings, upgrades } = battle.catalog;
  const rows = resources.filter(({ id }) => id !== POWER).map((good) => makeResource(battle, good));
  const built = make('div', 'built');
  find(`holdings-${index}`).append(
    picture(`art/emblem_${index}`, 'emblem'),
    make('ul', 'resources', ...rows.map((row) => row.element)),
    built,
  );
  return () => {
    const side = battle.sides[index];
    rows.forEach((row) => row.show(side));
    redraw(built, [side.buildings, side.upgrades, side.idle, side.output], () => [
      make('h2', '', tr('web-buildings')),
      make('ul', '', ...counts(battle, side, buildings)),
      make('h2', '', tr('web-upgrades')),
      make('ul', '', ...counts(battle, side, upgrades)),
    ]);
  };
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpHoldings(battle) {
  const sides = [setUpSide(battle, 0), setUpSide(battle, 1)];
  return () => sides.forEach((show) => show());
}
