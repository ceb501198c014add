/** Keeps the entries for as long as the browser's tab lives. No secret is among them. */
import { tenant } from "../api.js";
import { find, findAll, onClick } from "../dom.js";
import { isChecked } from "../request.js";
import { announceChange, form } from "./form.js";
import { addRow, rowsOf } from "./rows.js";

/**
 * @import { Control } from "../request.js"
 * @typedef {{rows: number[], values: (string | boolean)[]}} Draft In the order of the page.
 */

const KEY = `draft:${tenant}`;
let isKept = true;

const lists = () => findAll("[data-rows]", HTMLElement, form);
const keptControls = () =>
  /** @type {Control[]} */ ([
    ...form.querySelectorAll(
      ":is(input, select, textarea):not([type=password], [type=hidden], [data-secret])",
    ),
  ]);
/** @param {Control} control */
const isToggle = (control) => control.type === "checkbox" || control.type === "radio";

export function keepDraft() {
  const stored = sessionStorage.getItem(KEY);
  if (stored) restore(JSON.parse(stored));
  announceChange();
  form.addEventListener("input", save);
  onClick("#start-over", () => {
    dropDraft();
    location.reload();
  });
}

export function dropDraft() {
  isKept = false;
  sessionStorage.removeItem(KEY);
}

function save() {
  /** @type {Draft} */
  const draft = {
    rows: lists().map((list) => rowsOf(list).length),
    values: keptControls().map((control) =>
      isToggle(control) ? isChecked(control) : withoutPassword(control.value),
    ),
  };
  if (isKept) sessionStorage.setItem(KEY, JSON.stringify(draft));
}

/** @param {string} text It may be a URL that was pasted with its login. */
function withoutPassword(text) {
  return text.replace(/(https?:\/\/)[^/]*@/i, "$1");
}

/** @param {Draft} draft */
function restore({ rows, values }) {
  // A new row may bring lists of its own, so they are looked up each time.
  for (const [index, count] of rows.entries()) {
    const list = lists().at(index);
    while (list && rowsOf(list).length < count) addRow(list);
  }
  const controls = keptControls();
  // The draft is of another form than this one.
  if (controls.length !== values.length) return;
  for (const [index, control] of controls.entries()) {
    const value = values[index];
    if (typeof value === "boolean") {
      if (control instanceof HTMLInputElement) control.checked = value;
      continue;
    }
    // The catalog comes only with the token.
    if (control instanceof HTMLSelectElement && control.length === 0 && value) {
      control.add(new Option(value));
      control.dataset.chosen = value;
    }
    control.value = value;
  }
  find("#restored", HTMLElement).hidden = false;
}
