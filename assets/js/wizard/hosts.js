/** The list of existing hosts, which the request keys by name. */

import { find } from "../dom.js";
import { escapeKey } from "../request.js";
import { form } from "./form.js";
import { nameRow, Rows } from "./rows.js";

export function enableHosts() {
  const rows = new Rows("host", (row, index) => {
    find("[data-field=role]", HTMLSelectElement, row).value =
      index === 0 ? "control-plane" : "worker";
  });
  form.addEventListener("input", () => {
    const seen = new Set();
    for (const [index, row] of rows.all().entries()) {
      const key = find("[data-key]", HTMLInputElement, row);
      const name = key.value.trim().toLowerCase();
      key.setCustomValidity(seen.has(name) ? "Another host has this name." : "");
      seen.add(name);
      key.dataset.pointer = `/regions/0/hosts/nodes/${escapeKey(name)}`;
      nameRow(row, `Host ${index + 1}`, key.dataset.pointer);
    }
  });
  rows.add();
}
