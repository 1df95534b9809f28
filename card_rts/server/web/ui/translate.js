// Putting a page into its language, and the picker that changes it.
//
// The HTML has keys in place of words. `data-text` names the message that is added to an element,
// and those in `ATTRIBUTES` the messages for its attributes. The style sheet hides the page until
// `<html>` has its `lang`.

import { fetchLanguages, tr, useLanguage } from '../api/language.js';
import { memory } from '../api/memory.js';
import { make } from './dom.js';

/** @import {Languages} from '../api/types.js' */

const RETRY_MS = 700;
const ATTRIBUTES = {
  'data-alt': 'alt',
  'data-label': 'aria-label',
  'data-placeholder': 'placeholder',
  'data-title': 'title',
};

/** @type {Languages | undefined} */
let shown;

/** @param {ParentNode} root */
function translate(root) {
  for (const element of root.querySelectorAll('[data-text]')) {
    element.append(tr(element.getAttribute('data-text') ?? ''));
  }
  for (const [source, target] of Object.entries(ATTRIBUTES)) {
    for (const element of root.querySelectorAll(`[${source}]`)) {
      element.setAttribute(target, tr(element.getAttribute(source) ?? ''));
    }
  }
  for (const template of root.querySelectorAll('template')) translate(template.content);
}

/** @param {Languages} languages */
function fillPickers({ language, available }) {
  for (const picker of document.querySelectorAll('select.language')) {
    if (!(picker instanceof HTMLSelectElement)) continue;
    for (const { code, name } of available) {
      const option = Object.assign(make('option', '', name), { value: code, lang: code });
      picker.append(option);
    }
    picker.value = language;
    picker.addEventListener('change', () => {
      memory.language.write(picker.value);
      location.reload();
    });
  }
}

/** @returns {Promise<Languages>} It goes on trying until they come. */
async function waitForLanguages() {
  // The server has every translation, so these words cannot have one.
  const banner = make('p', 'banner bad wordless', 'The server does not answer. Trying again…');
  Object.assign(banner, { lang: 'en', role: 'alert' });
  for (;;) {
    const languages = await fetchLanguages().catch(() => null);
    if (languages) {
      banner.remove();
      return languages;
    }
    if (!banner.isConnected) document.body.append(banner);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Each page waits for this before it does anything else.
 * @param {string} [title] The key of the page's title.
 */
export async function translatePage(title) {
  const chosen = memory.language.read();
  // The Back button may bring the page out of the browser's cache, from before a change.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && memory.language.read() !== chosen) location.reload();
  });
  shown = await waitForLanguages();
  useLanguage(shown);
  translate(document);
  fillPickers(shown);
  if (title) document.title = tr(title);
  document.documentElement.lang = shown.language;
}

/** When the server's mods have changed, loads the page again if its words have too. */
export async function followLanguageFiles() {
  const languages = await fetchLanguages().catch(() => shown);
  if (JSON.stringify(languages) !== JSON.stringify(shown)) location.reload();
}
