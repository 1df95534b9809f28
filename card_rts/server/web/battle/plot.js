// How one figure of both towns went over a match.

import { tr } from '../api/language.js';
import { make } from '../ui/dom.js';
import { SIDES } from './battle.js';

/** @import {Sample} from '../api/types.js' */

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
 * @param {string} title
 * @param {Sample[]} history
 * @param {(sample: Sample) => number[]} values The player's, then the opponent's.
 * @returns {HTMLElement}
 */
export function plot(title, history, values) {
  const last = history.at(-1);
  const end = last?.seconds || 1;
  const top = Math.ceil((Math.max(1, ...history.flatMap(values)) * HEADROOM) / 5) * 5;
  const [own, rival] = (last ? values(last) : [0, 0]).map(Math.floor);
  const chart = shape('svg', {
    viewBox: '0 0 100 100',
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': tr('web-plot-spoken', { title, own, rival }),
  });
  chart.append(shape('path', { class: 'grid', d: 'M0 25H100M0 50H100M0 75H100' }));
  for (const [index, side] of SIDES.entries()) {
    const points = history.map(
      (sample) => `${(sample.seconds / end) * 100},${100 - (values(sample)[index] / top) * 100}`,
    );
    const area = shape('polygon', { class: side, points: `0,100 ${points.join(' ')} 100,100` });
    if (index === 0) chart.append(area);
    chart.append(shape('polyline', { class: side, points: points.join(' ') }));
  }
  const legend = [
    make('span', 'own', `— ${tr('web-plot-you')}`),
    ' ',
    make('span', 'rival', `- - ${tr('web-plot-rival')}`),
  ];
  return make(
    'figure',
    'plot',
    make('figcaption', '', make('b', '', title), ' ', ...legend),
    make('div', 'chart', chart, make('span', '', String(top))),
  );
}
