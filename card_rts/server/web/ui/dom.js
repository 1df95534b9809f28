// Making elements, and changing them in place. Strings only ever become text nodes.

/** @typedef {Node | string} Child */

/**
 * An element that the page's HTML has.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [classes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * Words for screen readers alone.
 * @param {string} text
 * @returns {HTMLElement}
 */
export function spoken(text) {
  return make('span', 'spoken', text);
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not lose its place in it.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement} element
 * @param {unknown} isShown
 */
export function showIf(element, isShown) {
  element.toggleAttribute('hidden', !isShown);
}

/**
 * Hands numbers to the style sheets. The policy forbids style attributes, but not this.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, string | number>} variables
 * @returns {T}
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Makes an element's children afresh, but only if `state` differs from the last time.
 * @param {Element} element
 * @param {unknown} state
 * @param {() => Child[]} draw
 */
export function redraw(element, state, draw) {
  const json = JSON.stringify(state);
  if (drawnFrom.get(element) === json) return;
  drawnFrom.set(element, json);
  element.replaceChildren(...draw());
}

/**
 * A list whose rows last as long as their items do, and so keep their focus and animations.
 * @template {{id: string | number}} Item
 * @param {Element} parent
 * @param {(item: Item) => {element: Element, show?: (item: Item) => void}} makeRow
 * @returns {(items: Item[]) => void}
 */
export function keyedList(parent, makeRow) {
  /** @type {Map<string | number, ReturnType<typeof makeRow>>} */
  const rows = new Map();
  return (items) => {
    const ids = new Set(items.map((item) => item.id));
    for (const [id, row] of rows) {
      if (ids.has(id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    let next = parent.firstElementChild;
    for (const item of items) {
      const row = rows.get(item.id) ?? makeRow(item);
      rows.set(item.id, row);
      row.show?.(item);
      if (row.element === next) next = next.nextElementSibling;
      else parent.insertBefore(row.element, next);
    }
  };
}
