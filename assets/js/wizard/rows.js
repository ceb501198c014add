/** A list of like fieldsets, to which the reader adds and from which they remove. */

import { find, findAll, onClick } from "../dom.js";
import { announceChange } from "./form.js";

let controlCount = 0;

export class Rows {
  /**
   * @param {string} noun As in the ids `#region`, `#regions` and `#add-region`.
   * @param {(row: HTMLElement, index: number) => void} prepare Fills in a new row.
   */
  constructor(noun, prepare) {
    this.list = find(`#${noun}s`, HTMLElement);
    this.template = find(`#${noun}`, HTMLTemplateElement);
    this.adder = find(`#add-${noun}`, HTMLButtonElement);
    this.prepare = prepare;
    this.adder.addEventListener("click", () =>
      find(".field > :last-child", HTMLElement, this.add()).focus(),
    );
    onClick(`#${noun}s .remove`, (button) => {
      button.closest(".group")?.remove();
      announceChange();
      this.adder.focus();
    });
  }

  all() {
    return findAll(".group", HTMLElement, this.list);
  }

  add() {
    const row = document.importNode(find(".group", HTMLElement, this.template.content), true);
    for (const label of findAll(".field > label", HTMLLabelElement, row)) {
      label.htmlFor = `control-${controlCount++}`;
      label.nextElementSibling?.setAttribute("id", label.htmlFor);
    }
    this.prepare(row, this.all().length);
    this.list.append(row);
    announceChange();
    return row;
  }
}

/**
 * Gives a row its heading, and its controls their pointers.
 * @param {HTMLElement} row
 * @param {string} title
 * @param {string} pointer
 */
export function nameRow(row, title, pointer) {
  find("legend", HTMLElement, row).textContent = title;
  for (const control of findAll("[data-field]", HTMLElement, row)) {
    control.setAttribute("name", `${pointer}/${control.dataset.field}`);
  }
}
