// What a match's creator chooses: its preset, and whether the cards are drafted.

import { tr } from '../api/language.js';
import { memory } from '../api/memory.js';
import { choiceRow } from './choices.js';
import { make, setText } from './dom.js';

/** @import {Catalog, Setup} from '../api/types.js' */

/**
 * The remembered choices, as far as this catalogue has them.
 * @param {Catalog | undefined} catalog
 * @returns {Setup}
 */
export function chosenSetup(catalog) {
  const [last, presets] = [memory.setup.read(), catalog?.presets ?? []];
  const preset = presets.find(({ id }) => id === last?.preset) ?? presets.at(0);
  return { preset: preset?.id ?? null, draft: last?.draft === true };
}

/**
 * Fills a part of a form with the choices. Forms share them, so call it as its dialog opens.
 * @param {HTMLElement} part
 * @param {Catalog | undefined} catalog
 * @param {boolean} [canDraft]
 */
export function showSetupChoices(part, catalog, canDraft = true) {
  const presets = catalog?.presets ?? [];
  const [aboutPreset, aboutCards] = [0, 1].map(() => make('p', 'hint muted explanation'));
  const explain = () => {
    const { preset, draft } = chosenSetup(catalog);
    setText(aboutPreset, presets.find(({ id }) => id === preset)?.about ?? '');
    setText(aboutCards, tr(draft ? 'web-setup-draft-about' : 'web-setup-draw-about'));
  };
  /** @type {(change: Partial<Setup>) => void} */
  const choose = (change) => {
    memory.setup.write({ ...chosenSetup(catalog), ...change });
    explain();
  };
  const { preset, draft } = chosenSetup(catalog);
  const kinds = choiceRow('preset', tr('web-setup-preset'), presets, preset ?? '', (id) =>
    choose({ preset: id }),
  );
  const ways = [
    { id: 'draw', name: tr('web-setup-draw') },
    { id: 'draft', name: tr('web-setup-draft') },
  ];
  const cards = choiceRow('cards', tr('web-setup-cards'), ways, draft ? 'draft' : 'draw', (id) =>
    choose({ draft: id === 'draft' }),
  );
  kinds.append(aboutPreset);
  cards.append(aboutCards);
  explain();
  part.replaceChildren(...(presets.length > 0 ? [kinds] : []), ...(canDraft ? [cards] : []));
}

/**
 * @param {Setup} setup
 * @param {Catalog | undefined} catalog
 * @returns {string[]} Such as "Blitz" and "Draft". The usual terms need no words.
 */
export function setupInWords({ preset, draft }, catalog) {
  const name = catalog?.presets.find(({ id }) => id === preset)?.name;
  return [...(name ? [name] : []), ...(draft ? [tr('web-setup-draft')] : [])];
}
