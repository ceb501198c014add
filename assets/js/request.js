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
 * @param {ParentNode} within
 * @param {Record<string, any>} body What the values are added to. Its lists must be there already.
 * @returns {Record<string, any>}
 */
export function readForm(within, body = {}) {
  for (const control of controls(within)) {
    const isEmpty =
      control.value.trim() === "" || (control.type === "radio" && !isChecked(control));
    if (!isEmpty) setValue(body, control.name, valueIn(control));
  }
  return body;
}

/**
 * A patch with only what the reader has changed.
 * @param {ParentNode} within
 * @returns {Record<string, any>}
 */
export function readChanges(within) {
  const patch = {};
  for (const control of controls(within).filter(isChanged)) {
    let value = valueIn(control);
    if ("pairs" in control.dataset && "defaultValue" in control) value = changedPairs(control);
    setValue(patch, control.name, value === "" ? null : value);
  }
  return patch;
}

/**
 * The pairs that were added or changed, and `null` for those that were removed.
 * @param {{value: string, defaultValue: string}} control
 */
function changedPairs({ value, defaultValue }) {
  const [before, after] = [defaultValue, value].map(
    (text) => new Map(pairsIn(text).map(([name, it]) => [name, it])),
  );
  const changed = [...before.keys(), ...after.keys()].filter(
    (name) => before.get(name) !== after.get(name),
  );
  return Object.fromEntries(changed.map((name) => [name, after.get(name) ?? null]));
}

/** @param {Control} control */
export function isChecked(control) {
  return control instanceof HTMLInputElement && control.checked;
}

/** @param {Control} control */
function isChanged(control) {
  if (control instanceof HTMLSelectElement) {
    return (
      control.selectedIndex !==
      Math.max(
        [...control.options].findIndex((it) => it.defaultSelected),
        0,
      )
    );
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    return control.checked !== control.defaultChecked;
  }
  return control.value.trim() !== control.defaultValue;
}

/**
 * @param {Record<string, any>} body
 * @param {string} pointer Any other name gives no value.
 * @param {unknown} value
 */
function setValue(body, pointer, value) {
  if (!pointer.startsWith("/")) return;
  const keys = pointer.split("/").slice(1).map(unescapeKey);
  const last = keys.pop() ?? "";
  let parent = body;
  for (const key of keys) {
    // Without a prototype, a name such as `constructor` is a key like any other.
    parent[key] ??= Object.create(null);
    parent = parent[key];
  }
  parent[last] = value;
}

/** @param {Control} control */
function valueIn(control) {
  const text = control.value.trim();
  if (control.type === "checkbox") return isChecked(control);
  if (control.type === "number") return Number(text);
  if ("list" in control.dataset) return itemsIn(text);
  if ("pairs" in control.dataset) return Object.fromEntries(pairsIn(text));
  if ("taints" in control.dataset) return itemsIn(text).map(taintIn);
  return text;
}

/** @param {string} text */
function itemsIn(text) {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** @param {string} text Such as `env=prod, team = web`. */
function pairsIn(text) {
  const pairs = text.split(/[,;]/).filter((pair) => pair.trim());
  return pairs
    .map((pair) => pair.split("="))
    .map(([name, ...value]) => [name.trim(), value.join("=").trim()]);
}

/** @param {string} text As kubectl takes it: `key=value:Effect`. */
function taintIn(text) {
  const [pair, effect = "NoSchedule"] = text.split(":");
  const [key, value = ""] = pair.split("=");
  return { key, value, effect };
}

/** @param {string} key */
export function escapeKey(key) {
  return key.replaceAll("~", "~0").replaceAll("/", "~1");
}

/** @param {string} key */
function unescapeKey(key) {
  return key.replaceAll("~1", "/").replaceAll("~0", "~");
}
