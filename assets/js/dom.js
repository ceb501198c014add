/** Finding and making elements. Text only ever enters a page as a text node. */

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}`);
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T[]}
 */
export function findAll(selector, type, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((it) => (it instanceof type ? [it] : []));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} state It picks the colour.
 * @param {string} text
 */
export function notice(state, text) {
  return make("p", { class: "notice", "data-state": state }, text);
}

/**
 * Handles clicks on whatever matches, now or after the page has changed.
 * @param {string} selector
 * @param {(element: HTMLElement) => unknown} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) handle(element);
  });
}

/**
 * Runs `work` unless the button's last work is still under way, so a double click counts once.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(button, work) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await work();
  } finally {
    button.ariaBusy = null;
  }
}
