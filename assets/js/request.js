/** A form as a request's body. A control whose name is a JSON pointer gives the value there. */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * The controls that count: those not in a disabled fieldset.
 * @param {ParentNode} within
 * @returns {Control[]}
 */
export function controls(within) {
  return /** @type {Control[]} */ ([
    ...within.querySelectorAll(":is(input, select, textarea):enabled"),
  ]);
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown[]>} lists The body's fields that are lists, each empty.
 * @returns {Record<string, any>}
 */
export function readForm(form, lists = {}) {
  const body = Object.assign(Object.create(null), lists);
  for (const control of controls(form)) {
    const value = valueIn(control);
    if (!control.name.startsWith("/") || value === "") continue;
    const keys = control.name.split("/").slice(1).map(unescapeKey);
    const last = keys.pop() ?? "";
    let parent = body;
    for (const key of keys) {
      parent[key] ??= Object.create(null);
      parent = parent[key];
    }
    parent[last] = value;
  }
  return body;
}

/** @param {Control} control */
function valueIn(control) {
  const text = control.value.trim();
  if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox") return control.checked;
    if (control.type === "radio" && !control.checked) return "";
  }
  if (text === "") return "";
  if (control.type === "number" || "number" in control.dataset) return Number(text);
  return "list" in control.dataset ? text.split(/[\s,;]+/).filter(Boolean) : text;
}

/** @param {string} key */
export function escapeKey(key) {
  return key.replaceAll("~", "~0").replaceAll("/", "~1");
}

/** @param {string} key */
function unescapeKey(key) {
  return key.replaceAll("~1", "/").replaceAll("~0", "~");
}
