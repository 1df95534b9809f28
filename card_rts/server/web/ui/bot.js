// Choosing a bot.

import { tr } from '../api/language.js';
import { memory } from '../api/memory.js';
import { choiceRow } from './choices.js';
import { redraw } from './dom.js';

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
  const row = (field, legend, choices) =>
    choiceRow(field, legend, choices, chosenBot(catalog)[field] ?? '', (id) =>
      memory.bot.write({ ...chosenBot(catalog), [field]: id || null }),
    );
  redraw(form, catalog.id, () => [
    row('strength', tr('web-bot-strength'), catalog.strengths),
    row('style', tr('web-bot-style'), [
      { id: '', name: tr('web-bot-any-style') },
      ...catalog.styles,
    ]),
  ]);
}
