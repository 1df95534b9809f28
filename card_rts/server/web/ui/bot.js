// Choosing a bot.

import { tr } from '../api/language.js';
import { memory } from '../api/memory.js';
import { make, redraw } from './dom.js';

/** @import {BotChoice, Catalog, Named} from '../api/types.js' */

/**
 * The remembered bot, as far as this catalogue has it.
 * @param {Catalog} catalog
 * @returns {BotChoice}
 */
export function chosenBot({ strengths, styles }) {
  const last = memory.bot.read();
  return {
    strength: (strengths.find(({ id }) => id === last?.strength) ?? strengths[0]).id,
    style: styles.find(({ id }) => id === last?.style)?.id ?? null,
  };
}

/**
 * Fills a form with a row of strengths and a row of styles.
 * @param {HTMLElement} form
 * @param {Catalog} catalog
 */
export function showBotChoices(form, catalog) {
  /** @type {(field: keyof BotChoice, legend: string, choices: Named[]) => HTMLElement} */
  const row = (field, legend, choices) => {
    const labels = choices.map(({ id, name }) => {
      const checked = id === (chosenBot(catalog)[field] ?? '');
      const radio = Object.assign(make('input'), { type: 'radio', name: field, checked });
      radio.addEventListener('change', () => {
        memory.bot.write({ ...chosenBot(catalog), [field]: id || null });
      });
      return make('label', '', radio, make('span', '', name));
    });
    return make('fieldset', '', make('legend', '', legend), make('div', 'choices', ...labels));
  };
  redraw(form, catalog.id, () => [
    row('strength', tr('web-bot-strength'), catalog.strengths),
    row('style', tr('web-bot-style'), [
      { id: '', name: tr('web-bot-any-style') },
      ...catalog.styles,
    ]),
  ]);
}
