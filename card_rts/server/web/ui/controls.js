// What all buttons have in common: keys, double taps, dialogs, and waiting for the server.
//
// A button names its keys in `aria-keyshortcuts`, and a key clicks it. `data-opens` names a dialog
// for it to open, and `data-closes` makes it close its own.

import { find, make } from './dom.js';
import { complain } from './notices.js';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;
const KEY_NAMES = new Map([['Escape', 'Esc']]);

/** @type {MouseEvent | null} */
let lastTap = null;

/**
 * Goes by place, not by button: the first tap may have put another button under the finger.
 * @param {MouseEvent} event
 */
function dropSecondTap(event) {
  const isByKey = event.detail === 0;
  if (isByKey || (event.target instanceof Element && event.target.closest('label, input'))) return;
  if (
    lastTap &&
    event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS
  ) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = event;
  }
}

/**
 * Opens a dialog in place of any other.
 * @param {string} id
 */
export function openDialog(id) {
  closeDialogs();
  find(id, HTMLDialogElement).showModal();
}

/** Closes whichever is open. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** @param {MouseEvent} event */
function workDialogs({ target }) {
  if (!(target instanceof Element)) return;
  const opens = target.closest('[data-opens]')?.getAttribute('data-opens');
  if (opens) openDialog(opens);
  // A dialog's content fills it, so it is the target only of a click on its backdrop.
  else if (target.closest('[data-closes]') || target instanceof HTMLDialogElement) closeDialogs();
}

/**
 * The letter on the key, or else its place, for layouts without Latin letters or plain digits.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (key === ' ' ? 'Space' : key);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof Element)) return;
  // A dialog that has just closed keeps the focus until the next frame.
  const target = event.target.closest('dialog:not([open])') ? document.body : event.target;
  if (target.matches('input:not([type=radio])')) return;
  const key = nameOf(event);
  if (['Enter', 'Space'].includes(key) && target.matches('button, a, input')) {
    if (event.repeat) event.preventDefault();
    return;
  }
  const dialog = document.querySelector('dialog[open]');
  const buttons = document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  const button = [...buttons].find(
    (other) => other.closest('dialog') === dialog && !other.closest('[hidden]'),
  );
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/**
 * Shows on each button its first key.
 * @param {ParentNode} root
 */
export function addKeycaps(root) {
  for (const button of root.querySelectorAll('[aria-keyshortcuts]:not(:has(kbd))')) {
    const [key] = (button.getAttribute('aria-keyshortcuts') ?? '').split(' ');
    const keycap = make('kbd', '', KEY_NAMES.get(key) ?? key);
    keycap.setAttribute('aria-hidden', 'true');
    button.append(keycap);
  }
}

/**
 * Runs a button's request, one at a time. The button shows that it waits, and keeps the focus.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} request
 * @param {(error: unknown) => void} [refused]
 */
export async function attempt(button, request, refused = complain) {
  if (button.matches('.busy, [aria-disabled=true]')) return;
  button.classList.add('busy');
  await request().catch(refused);
  button.classList.remove('busy');
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} request
 */
export function onPress(button, request) {
  button.addEventListener('click', () => attempt(button, request));
}

/** Each page calls this once. */
export function installControls() {
  addEventListener('click', dropSecondTap, { capture: true });
  addEventListener('click', workDialogs);
  addEventListener('keydown', pressKey);
  addKeycaps(document);
}
