// Labels of one line that shrink to fit. A name's length depends on its language and on the mods.

import { setVariables } from './dom.js';

/** The least share of its size that a label keeps. Beyond that it is cut off. */
const SMALLEST = 0.7;

/** @type {Set<HTMLElement>} */
const waiting = new Set();

/** Each step is done for all labels, so that the page is laid out once and not for each. */
function fitWaiting() {
  const labels = [...waiting];
  waiting.clear();
  for (const label of labels) setVariables(label, { fit: 1 });
  const shares = labels.map((label) => {
    const text = new Range();
    text.selectNodeContents(label);
    const needed = text.getBoundingClientRect().width;
    const room =
      label.getBoundingClientRect().width - parseFloat(getComputedStyle(label).paddingLeft);
    // The widths of letters are rounded, so some room is left over.
    return needed > room + 0.1 ? Math.max((room - 2) / needed, SMALLEST) : 1;
  });
  labels.forEach((label, index) => setVariables(label, { fit: shares[index] }));
}

const observer = new ResizeObserver((entries) => {
  // A label that changed its size in here would be reported as a loop.
  if (waiting.size === 0) requestAnimationFrame(fitWaiting);
  for (const { target } of entries) if (target instanceof HTMLElement) waiting.add(target);
});

/**
 * Keeps a label's text, which must not change, within its width.
 * @template {HTMLElement} T
 * @param {T} label
 * @returns {T}
 */
export function fitted(label) {
  label.classList.add('fitted');
  observer.observe(label);
  return label;
}
