/** The list of existing hosts. */
import { find } from "../dom.js";
import { form } from "./form.js";
import { addRow, nameKeyedRows, rowsOf } from "./rows.js";

export function enableHosts() {
  const list = find("#hosts", HTMLElement);
  list.addEventListener("added", () => {
    const [, ...others] = rowsOf(list);
    const row = others.at(-1);
    if (row) find("[data-field=role]", HTMLSelectElement, row).value = "worker";
  });
  form.addEventListener("input", () => nameKeyedRows(list, "Host", "/regions/0/hosts/nodes"));
  addRow(list);
}
