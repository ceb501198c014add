/** The Hetzner regions, with the locations that the tenant's project is offered, and all node pools. */
import { call } from "../api.js";
import { find, findAll } from "../dom.js";
import { hetznerAccess } from "./credentials.js";
import { announceChange, form } from "./form.js";
import { addRow, nameKeyedRows, nameRow, rowsOf } from "./rows.js";
import { offerSizes } from "./sizes.js";

/** @import { Schemas } from "../api.js" */

const list = find("#regions", HTMLElement);
/** @type {Schemas["Catalog"] | null} */
let catalog = null;

export function enableRegions() {
  list.addEventListener("added", fillRows);
  list.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    if (target.dataset.usual) target.dataset.chosen = target.value;
    fillRows();
  });
  form.addEventListener("input", () => {
    const rows = rowsOf(list);
    for (const [index, row] of rows.entries()) {
      nameRow(row, index === 0 ? "Primary region" : `Region ${index + 1}`, `/regions/${index}`);
    }
    for (const pools of findAll("[data-rows=node-pool]", HTMLElement, form)) {
      const region = pools.closest(".group")?.getAttribute("data-pointer") ?? "/regions/0";
      nameKeyedRows(pools, "Pool", `${region}/nodePools`);
    }
    find("#add-region", HTMLButtonElement).disabled = rows.length >= Number(list.dataset.most);
    const topology = find("#topology", HTMLFieldSetElement);
    topology.hidden = rows.length < 2;
    topology.disabled = rows.length < 2;
  });
}

export async function loadCatalog() {
  catalog = await call("POST", "/v1/catalog", hetznerAccess());
  if (rowsOf(list).length === 0) addRow(list);
  fillRows();
  announceChange();
}

/** A new row starts at a location that no other has. */
function fillRows() {
  if (!catalog) return;
  const places = findAll("[data-field=cloudRegion]", HTMLSelectElement, list);
  for (const [index, row] of rowsOf(list).entries()) {
    const used = places.map((place) => place.value);
    const wanted = used[index] || catalog.locations.find(({ name }) => !used.includes(name))?.name;
    places[index].replaceChildren(
      ...catalog.locations.map(
        ({ name, city, country }) =>
          new Option(`${city}, ${country} (${name})`, name, false, name === wanted),
      ),
    );
    for (const sizes of findAll("[data-usual]", HTMLSelectElement, row)) {
      offerSizes(sizes, catalog, places[index].value);
    }
  }
}
