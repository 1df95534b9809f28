// What screen readers are told without asking. Nothing that ticks comes through here.

import { make } from './dom.js';

/** News that comes sooner than this after the last is gathered into one announcement. */
const PAUSE_MS = 1500;
const MOST_AT_ONCE = 4;

// A modal dialog silences everything outside it, so each needs a region of its own.
for (const parent of [document.body, ...document.querySelectorAll('dialog')]) {
  const region = make('div', 'spoken announcer');
  region.setAttribute('aria-live', 'polite');
  parent.append(region);
}

/** @type {{text: string, isUrgent: boolean}[]} */
let waiting = [];
let isPausing = false;

/** Says what has gathered, the urgent first. */
function speak() {
  isPausing = waiting.length > 0;
  if (!isPausing) return;
  waiting.sort((one, other) => Number(other.isUrgent) - Number(one.isUrgent));
  const text = waiting
    .slice(0, MOST_AT_ONCE)
    .map((news) => news.text)
    .join(' ');
  waiting = [];
  const parent = document.querySelector('dialog[open]') ?? document.body;
  parent.querySelector(':scope > .announcer')?.replaceChildren(make('p', '', text));
  setTimeout(speak, PAUSE_MS);
}

/**
 * @param {string} text
 * @param {boolean} [isUrgent] Whether it is the last to be dropped from a flood.
 */
export function announce(text, isUrgent = false) {
  if (waiting.every((news) => news.text !== text)) waiting.push({ text, isUrgent });
  if (isPausing) return;
  isPausing = true;
  setTimeout(speak);
}
