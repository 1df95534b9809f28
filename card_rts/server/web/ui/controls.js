// What all buttons have in common: keys, double taps, dialogs, and waiting for the server.
//
// A button names its keys in `aria-keyshortcuts`, and a key clicks it. `data-opens` names a dialog
// for it to open, and `data-closes` makes it close its own. While a field with `data-takes-typing`
// is shown, letters go into it wherever the focus is, and are no shortcuts.

import { tr } from '../api/language.js';
import { find, make, setText } from './dom.js';
import { complain } from './notices.js';
import { installSound } from './sound.js';
import { sentence } from './words.js';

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
  if (isByKey || (event.target instanceof Element && event.target.closest('label, input, select')))
    return;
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
 * Opens a dialog in place of any other. Beside a sheet, the page goes on working.
 * @param {string} id
 */
export function openDialog(id) {
  closeDialogs();
  const dialog = find(id, HTMLDialogElement);
  for (const problem of dialog.querySelectorAll('.problem')) setText(problem, '');
  if (dialog.matches('.sheet')) dialog.show();
  else dialog.showModal();
}

/** Closes whichever is open. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** @param {MouseEvent} event */
function workDialogs({ target }) {
  if (!(target instanceof Element)) return;
  const opens = target.closest('[data-opens]')?.getAttribute('data-opens');
  // A dialog's content fills it, so it is the target only of a click on its backdrop.
  const isOutside = target instanceof HTMLDialogElement || !target.closest('dialog, button');
  if (opens) openDialog(opens);
  else if (isOutside || target.closest('[data-closes]')) closeDialogs();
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

/**
 * The first match that keys can reach: in the open dialog, or else on the page if that is in use.
 * @param {string} selector
 * @returns {HTMLElement | undefined}
 */
function findInReach(selector) {
  const open = document.querySelector('dialog[open]');
  const shown = [...document.querySelectorAll(selector)]
    .filter((element) => element instanceof HTMLElement)
    .filter((element) => !element.closest('[hidden]'));
  /** @type {(dialog: Element | null) => HTMLElement | undefined} */
  const within = (dialog) => shown.find((element) => element.closest('dialog') === dialog);
  return within(open) ?? (open?.matches(':modal') ? undefined : within(null));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof Element)) return;
  // A dialog that has just closed keeps the focus until the next frame.
  const target = event.target.closest('dialog:not([open])') ? document.body : event.target;
  const key = nameOf(event);
  const closesDialog = key === 'Escape' && !event.isComposing && target.closest('dialog');
  if (target.matches('input:not([type=radio]), select') && !closesDialog) return;
  const field = /^([^\d ]|Dead)$/u.test(event.key) && findInReach('[data-takes-typing]');
  if (field) {
    field.focus();
    return;
  }
  if (['Enter', 'Space'].includes(key) && target.matches('button, a, input')) {
    if (event.repeat) event.preventDefault();
    return;
  }
  const button = findInReach(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  if (!button) return;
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
    const keycap = make(
      'kbd',
      '',
      key === 'Space' ? tr('web-key-space') : (KEY_NAMES.get(key) ?? key),
    );
    keycap.setAttribute('aria-hidden', 'true');
    button.append(keycap);
  }
}

/**
 * Runs a button's request, one at a time. The button shows that it waits, and keeps the focus.
 * @param {Element} button
 * @param {() => Promise<unknown>} request
 * @param {Element | null} [problem] Where a failure is told, if that is still in sight.
 */
async function attempt(button, request, problem) {
  if (button.matches('.busy, [aria-disabled=true]')) return;
  button.classList.add('busy');
  if (problem) setText(problem, '');
  await request().catch((error) => {
    if (!problem || problem.closest('[hidden], dialog:not([open])')) complain(error);
    else setText(problem, sentence(error));
  });
  button.classList.remove('busy');
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} request
 * @param {HTMLElement} [problem] Where a failure is told.
 */
export function onPress(button, request, problem) {
  button.addEventListener('click', () => attempt(button, request, problem));
}

/**
 * @param {HTMLElement} form A failure is told in its `.problem`.
 * @param {() => Promise<unknown>} request
 */
export function onSubmit(form, request) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(event.submitter ?? form, request, form.querySelector('.problem'));
  });
}

/** Each page calls this once. */
export function installControls() {
  addEventListener('click', dropSecondTap, { capture: true });
  addEventListener('click', workDialogs);
  addEventListener('keydown', pressKey);
  addKeycaps(document);
  installSound();
}
