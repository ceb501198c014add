/** Lists of like fieldsets, to which the reader adds and from which they remove. */
import { find, findAll, onClick } from "../dom.js";
import { escapeKey } from "../request.js";
import { announceChange } from "./form.js";

let controlCount = 0;

/** A list has `data-rows` with the id of its template, and its button follows it. */
export function enableRows() {
  onClick("[data-adds]", (button) => {
    const list = button.parentElement?.previousElementSibling;
    if (!(list instanceof HTMLElement)) return;
    const row = addRow(list);
    announceChange();
    find(".field > :last-child", HTMLElement, row).focus();
  });
  onClick("[data-rows] .remove", (button) => {
    const adder = button.closest("[data-rows]")?.nextElementSibling?.querySelector("button");
    button.closest(".group")?.remove();
    announceChange();
    adder?.focus();
  });
}

/** @param {HTMLElement} list */
export function rowsOf(list) {
  return findAll(":scope > .group", HTMLElement, list);
}

/**
 * The new row fires `added`, for whoever fills it in.
 * @param {HTMLElement} list
 */
export function addRow(list) {
  const template = find(`#${list.dataset.rows}`, HTMLTemplateElement);
  const row = document.importNode(find(".group", HTMLElement, template.content), true);
  for (const label of findAll(".field > label", HTMLLabelElement, row)) {
    label.htmlFor = `control-${controlCount++}`;
    label.nextElementSibling?.setAttribute("id", label.htmlFor);
  }
  list.append(row);
  row.dispatchEvent(new Event("added", { bubbles: true }));
  return row;
}

/**
 * Gives a row its heading, and its own controls their pointers.
 * @param {HTMLElement} row
 * @param {string} title
 * @param {string} pointer
 */
export function nameRow(row, title, pointer) {
  find("legend", HTMLElement, row).textContent = title;
  row.dataset.pointer = pointer;
  for (const control of findAll("[data-field]", HTMLElement, row)) {
    if (control.closest(".group") === row)
      control.setAttribute("name", `${pointer}/${control.dataset.field}`);
  }
}

/**
 * As {@link nameRow}, for rows that the request keys by a name which is typed into each.
 * @param {HTMLElement} list
 * @param {string} noun
 * @param {string} pointer
 */
export function nameKeyedRows(list, noun, pointer) {
  const seen = new Set();
  for (const [index, row] of rowsOf(list).entries()) {
    const key = find("[data-key]", HTMLInputElement, row);
    const name = key.value.trim().toLowerCase();
    key.setCustomValidity(
      name && seen.has(name) ? `Another ${noun.toLowerCase()} has this name.` : "",
    );
    seen.add(name);
    key.dataset.pointer = `${pointer}/${escapeKey(name)}`;
    nameRow(row, `${noun} ${index + 1}`, key.dataset.pointer);
    // A fault of the whole row is about its name.
    delete row.dataset.pointer;
  }
}
