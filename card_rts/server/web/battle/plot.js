// How one figure of both towns went over a match.

import { tr } from '../api/language.js';
import { make, setVariables } from '../ui/dom.js';
import { clock } from '../ui/words.js';
import { SIDES } from './battle.js';

/** @import {Mark, Sample} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** Keeps the lines clear of the number at the top. */
const HEADROOM = 1.25;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Battle} battle
 * @param {string} title
 * @param {(sample: Sample) => number[]} values The player's, then the opponent's.
 * @param {(mark: Mark) => number} [heightOf] By default, an attack is marked on its target's line.
 * @returns {HTMLElement}
 */
export function plot({ match, sides }, title, values, heightOf) {
  const { history = [], attacks = [] } = match.result ?? {};
  const last = history.at(-1);
  const length = last?.seconds || 1;
  const all = history.flatMap(values);
  const top = Math.ceil((Math.max(1, ...all) * HEADROOM) / 5) * 5;
  const bottom = Math.min(0, ...all);
  /** @type {(seconds: number, value: number) => number[]} */
  const point = (seconds, value) => [
    (seconds / length) * 100,
    ((top - value) / (top - bottom)) * 100,
  ];
  const [own, rival] = (last ? values(last) : [0, 0]).map(Math.floor);
  const words = { title, own, rival, first: sides[0].name, second: sides[1].name };
  const chart = shape('svg', {
    viewBox: '0 0 100 100',
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': tr(match.watched ? 'web-plot-spoken-seen' : 'web-plot-spoken', words),
  });
  chart.append(shape('path', { class: 'grid', d: 'M0 25H100M0 50H100M0 75H100' }));
  for (const [index, side] of SIDES.entries()) {
    const points = history.map((sample) => point(sample.seconds, values(sample)[index])).join(' ');
    const area = shape('polygon', { class: side, points: `0,100 ${points} 100,100` });
    if (index === 0) chart.append(area);
    chart.append(shape('polyline', { class: side, points }));
  }
  const marks = attacks.map((mark) => {
    const { seconds, name, at_you, blocked } = mark;
    const index = at_you ? 0 : 1;
    const after = history.find((sample) => sample.seconds >= seconds) ?? last;
    const [x, y] = point(seconds, heightOf?.(mark) ?? (after ? values(after)[index] : 0));
    const about = { time: clock(seconds), name, target: sides[index].name, blocked };
    const element = make('i', `mark ${SIDES[index]}`);
    element.title = tr('web-plot-attack', about);
    return setVariables(element, { x: `${x}%`, y: `${y}%` });
  });
  const scale = [make('span', '', String(top)), make('span', 'end', clock(match.seconds))];
  return make(
    'figure',
    'plot',
    make('figcaption', '', make('b', '', title)),
    make('div', 'chart', chart, ...scale, ...marks),
  );
}

/**
 * @param {Battle} battle
 * @returns {HTMLElement}
 */
export function legend({ match, sides }) {
  const names = match.watched
    ? sides.map(({ name }) => name)
    : [tr('web-plot-you'), tr('web-plot-rival')];
  const lines = ['— ', '- - '].map((line, index) =>
    make('span', SIDES[index], line, make('bdi', '', names[index])),
  );
  return make(
    'p',
    'legend',
    ...lines,
    make('span', 'muted', make('i', 'mark'), tr('web-plot-attacks')),
  );
}
