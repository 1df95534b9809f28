// The page's language, and its messages: the server's Fluent files, with its mods applied.

import { FluentBundle, FluentNumber, FluentResource } from '../vendor/fluent/index.js';
import { memory } from './memory.js';

/** @import {Languages} from './types.js' */

const PATIENCE_MS = 10_000;
/** On both sides of an element's number, it holds the element's place in a message. */
const MARK = '\u{ffff}';

/** The code that every request asks for, so that the server's words agree with the page's. */
export let language = 'en';
/**
 * The language, and then English.
 * @type {FluentBundle[]}
 */
let bundles = [];

/** @returns {Promise<Languages>} In the player's choice if there is one, or the browser's. */
export async function fetchLanguages() {
  const chosen = memory.language.read();
  const isCode = typeof chosen === 'string' && /^[\w-]+$/.test(chosen);
  const headers = new Headers();
  if (isCode) headers.set('Accept-Language', [chosen, ...navigator.languages].join());
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch('/api/languages', { headers, signal });
  if (!response.ok) throw new Error(`the languages came with status ${response.status}`);
  return response.json();
}

/**
 * @param {string} code
 * @param {string[]} sources Later ones win.
 * @returns {FluentBundle}
 */
function makeBundle(code, sources) {
  // Only players' names need isolating, and `isolated` or a `bdi` does that.
  const bundle = new FluentBundle(code, { useIsolating: false });
  for (const source of sources) {
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }
  return bundle;
}

/** @param {Languages} languages */
export function useLanguage({ language: code, sources, fallback }) {
  language = code;
  bundles = [makeBundle(code, sources), makeBundle('en', fallback)];
}

/**
 * A message, in English if the language lacks it or has a faulty one.
 * @param {string} key
 * @param {Record<string, string | number>} [args] A number can choose a plural.
 * @returns {string}
 */
export function tr(key, args = {}) {
  const values = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      // As in the window, and as the numbers outside messages are.
      typeof value === 'number' ? new FluentNumber(value, { useGrouping: false }) : value,
    ]),
  );
  for (const bundle of bundles) {
    const pattern = bundle.getMessage(key)?.value;
    /** @type {Error[]} */
    const errors = [];
    const text = pattern ? bundle.formatPattern(pattern, values, errors) : null;
    if (text !== null && errors.length === 0) return text;
  }
  return key;
}

/**
 * A message with copies of elements in it, wherever the language puts them. The rest is text.
 * @param {string} key
 * @param {Record<string, Node | number>} args
 * @returns {(Node | string)[]}
 */
export function trNodes(key, args) {
  const values = Object.values(args);
  const marks = Object.entries(args).map(([name, value], index) => [
    name,
    value instanceof Node ? MARK + index + MARK : value,
  ]);
  return tr(key, Object.fromEntries(marks))
    .split(MARK)
    .map((part, index) => {
      const value = index % 2 === 1 && values[Number(part)];
      return value instanceof Node ? value.cloneNode(true) : part;
    });
}

/**
 * @param {string[]} items
 * @returns {string} Such as "a, b and c".
 */
export function trList(items) {
  if (items.length < 2) return items.join('');
  return tr('list-and', { others: items.slice(0, -1).join(', '), last: items[items.length - 1] });
}
