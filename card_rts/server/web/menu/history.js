// The player's finished matches, each with its replay to download.

import { api } from '../api/client.js';
import { language, tr, trNodes } from '../api/language.js';
import { onPress, openDialog } from '../ui/controls.js';
import { find, keyedList, make, showIf } from '../ui/dom.js';
import { picture } from '../ui/pictures.js';
import { setupInWords } from '../ui/setup.js';
import { clock } from '../ui/words.js';

/** @import {Catalog, PastMatch} from '../api/types.js' */

const PAGE_SIZE = 100;
/** A browser may ask where to save a file before it reads it. */
const FILE_KEPT_MS = 60_000;
const TITLES = { won: 'web-history-won', lost: 'web-history-lost', drawn: 'web-history-drawn' };
const SIGNS = { won: 'icons/trophy', lost: 'icons/skull', drawn: 'art/truce' };

/**
 * A plain link could not send the token.
 * @param {number} match
 */
async function download(match) {
  const href = URL.createObjectURL(await api.replay(match));
  Object.assign(make('a'), { href, download: `match-${match}.replay` }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}

/**
 * @param {PastMatch} match
 * @param {Catalog | undefined} catalog
 * @returns {HTMLElement}
 */
function makeRow(match, catalog) {
  const { id, opponent, outcome, seconds, finished_at } = match;
  const when = new Date(finished_at * 1000).toLocaleString(language, {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const facts = [
    when,
    tr('web-result-time', { time: clock(seconds) }),
    ...setupInWords(match, catalog),
  ];
  const title = trNodes(TITLES[outcome], { name: make('bdi', '', opponent) });
  const words = make(
    'div',
    'words',
    make('h3', '', ...title),
    make('p', 'muted', facts.join(' · ')),
  );
  const button = make('button', '', tr('web-history-replay'));
  button.setAttribute('aria-label', tr('web-history-replay-spoken', { name: opponent, when }));
  onPress(button, () => download(id), find('history-problem'));
  return make('li', 'row past', picture(SIGNS[outcome], ''), words, button);
}

/** @param {() => Catalog | undefined} catalog */
export function setUpHistory(catalog) {
  const showRows = keyedList(find('past-matches'), (/** @type {PastMatch} */ match) => ({
    element: makeRow(match, catalog()),
  }));
  /** @type {PastMatch[]} */
  let matches = [];
  /** @type {(known: PastMatch[]) => Promise<void>} */
  const loadAfter = async (known) => {
    const page = await api.history(known.length);
    // A match that has ended since the last page moves the others down by one.
    matches = [...known, ...page.filter(({ id }) => known.every((other) => other.id !== id))];
    showRows(matches);
    showIf(find('no-history'), matches.length === 0);
    showIf(find('more-history'), page.length === PAGE_SIZE);
  };
  onPress(find('history-button'), () => loadAfter([]).then(() => openDialog('history')));
  onPress(find('more-history'), () => loadAfter(matches), find('history-problem'));
}
