// The game's art, with the server's mods applied.

import { api } from '../api/client.js';
import { make, setAttribute, spoken } from './dom.js';

/** @import {Achievement, Catalog} from '../api/types.js' */

/** @type {Set<string>} */
let modded = new Set();
/** Counts changes of content. Under its old address, a page would go on showing the old picture. */
let reloads = 0;

/**
 * Points an image, or another element's background, at its file.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} art `art/NAME` or `icons/NAME`.
 * @returns {T}
 */
export function hang(element, art) {
  const name = art.toLowerCase();
  const file = modded.has(`${name}.png`) ? `${name}.png` : `${name}.svg`;
  const path = file.split('/').map(encodeURIComponent).join('/');
  const url = `/api/pictures/${path}${reloads ? `?v=${reloads}` : ''}`;
  element.dataset.art = art;
  if (element instanceof HTMLImageElement) setAttribute(element, 'src', url);
  else element.style.backgroundImage = `url("${url}")`;
  return element;
}

/**
 * Hangs everything that names a picture with `data-art`.
 * @param {ParentNode} root
 */
export function hangPictures(root) {
  for (const element of root.querySelectorAll('[data-art]')) {
    if (element instanceof HTMLElement) hang(element, element.dataset.art ?? '');
  }
}

/**
 * Fetches what new matches are played with, which also says which pictures are PNG.
 * @returns {Promise<Catalog>}
 */
export async function loadCatalog() {
  const catalog = await api.catalog();
  modded = new Set(catalog.pictures);
  hangPictures(document);
  return catalog;
}

/**
 * The same when the server's mods have changed, and any picture may have.
 * @returns {Promise<Catalog>}
 */
export function reloadCatalog() {
  reloads++;
  return loadCatalog();
}

/**
 * A picture that screen readers pass over.
 * @param {string} art
 * @param {string} [classes]
 * @returns {HTMLImageElement}
 */
export function picture(art, classes = 'icon') {
  return hang(Object.assign(make('img', classes), { alt: '', draggable: false }), art);
}

/**
 * A number with its icon.
 * @param {string} art
 * @param {string | number} text
 * @param {string} meaning What the icon stands for, if the text does not say.
 * @param {string} [tone]
 * @returns {HTMLElement}
 */
export function figure(art, text, meaning, tone = '') {
  const element = make('span', `figure ${tone}`, picture(art), String(text));
  if (meaning) element.append(spoken(` ${meaning} `));
  return Object.assign(element, { title: meaning });
}

/**
 * An achievement's picture in its medal.
 * @param {Achievement} achievement
 * @returns {HTMLElement}
 */
export function medal({ medal: metal, art }) {
  return make('span', 'medal', picture(`art/medal_${metal}`, ''), picture(art, ''));
}
