// A row of buttons, of which one is chosen.

import { make } from './dom.js';

/** @import {Named} from '../api/types.js' */

/**
 * @param {string} field Its name in its form.
 * @param {string} legend
 * @param {Named[]} choices
 * @param {string} chosen An id.
 * @param {(id: string) => void} [choose]
 * @returns {HTMLElement}
 */
export function choiceRow(field, legend, choices, chosen, choose) {
  const labels = choices.map(({ id, name }) => {
    const radio = Object.assign(make('input'), {
      type: 'radio',
      name: field,
      value: id,
      checked: id === chosen,
    });
    radio.addEventListener('change', () => choose?.(id));
    return make('label', '', radio, make('span', '', name));
  });
  return make('fieldset', '', make('legend', '', legend), make('div', 'choices', ...labels));
}
