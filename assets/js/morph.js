/** Making one element like another in place, so that focus, scrolling and animations survive. */

/** The reader or a script set these, not the server. */
const LOCAL = ["open", "aria-busy"];

/**
 * @param {Node} shown
 * @param {Node} fresh It is used up.
 */
export function morph(shown, fresh) {
  if (!(shown instanceof Element && fresh instanceof Element)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  if (shown.matches("[data-own]")) return;
  if (shown.matches("dialog[open]")) return followDefaults(shown, fresh);
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (LOCAL.includes(name) || value === shown.getAttribute(name)) continue;
    if (name === "style" && shown instanceof HTMLElement) shown.style.cssText = value ?? "";
    else if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  morphChildren(shown, [...fresh.childNodes]);
}

/**
 * An open dialog is the reader's, but for the inputs that they have left as they were.
 * @param {Element} shown
 * @param {Element} fresh
 */
function followDefaults(shown, fresh) {
  for (const input of shown.querySelectorAll("input")) {
    const twin = fresh.querySelector(`input[name="${CSS.escape(input.name)}"]`);
    if (!(twin instanceof HTMLInputElement)) continue;
    if (input.type === "checkbox" && input.checked === input.defaultChecked) {
      input.defaultChecked = twin.defaultChecked;
      input.checked = twin.defaultChecked;
    } else if (input.value === input.defaultValue && input.value !== twin.defaultValue) {
      input.defaultValue = twin.defaultValue;
      input.value = twin.defaultValue;
    }
  }
}

/**
 * Children are paired by id, or else by kind and order.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function morphChildren(parent, wanted) {
  /** @param {Node} node */
  const identity = (node) => `${node.nodeName}#${node instanceof Element ? node.id : ""}`;
  const spare = Map.groupBy(parent.childNodes, identity);
  const children = wanted.map((fresh) => {
    const shown = spare.get(identity(fresh))?.shift();
    if (shown) morph(shown, fresh);
    return shown ?? fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  // An element that is moved loses focus, so text goes around the elements that stay.
  let next = parent.firstChild;
  for (const child of children) {
    if (child instanceof Element && child.parentNode === parent) {
      while (next instanceof Text) next = next.nextSibling;
    }
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}
