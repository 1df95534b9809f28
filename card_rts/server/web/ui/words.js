// How numbers, times and the server's phrases are written.

import { language, tr } from '../api/language.js';

/**
 * With a sign, and a true minus.
 * @param {number} number
 * @returns {string}
 */
export function signed(number) {
  const whole = Math.round(number);
  return `${whole < 0 ? '−' : '+'}${Math.abs(whole)}`;
}

/**
 * The class that colours a rate.
 * @param {number} rate
 * @returns {string}
 */
export function toneOf(rate) {
  return ['danger', 'muted', 'good'][Math.sign(Math.round(rate)) + 1];
}

/**
 * Minutes and seconds.
 * @param {number} seconds
 * @returns {string}
 */
export function clock(seconds) {
  const whole = Math.ceil(Math.max(seconds, 0));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/**
 * A wait, rounded up.
 * @param {number} seconds
 * @returns {string}
 */
export function wait(seconds) {
  return seconds < 99
    ? tr('web-seconds', { seconds: Math.max(Math.ceil(seconds), 1) })
    : clock(seconds);
}

/**
 * With a capital and a full stop.
 * @param {unknown} phrase A string or an error.
 * @returns {string}
 */
export function sentence(phrase) {
  const text = phrase instanceof Error ? phrase.message : String(phrase);
  return (
    text.charAt(0).toLocaleUpperCase(language) +
    text.slice(1) +
    (/[\p{STerm}…]$/u.test(text) ? '' : '.')
  );
}

/**
 * Keeps a name in another direction of writing from reordering the sentence around it.
 * @param {string} name
 * @returns {string}
 */
export function isolated(name) {
  return `\u{2068}${name}\u{2069}`;
}
