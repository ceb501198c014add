/** The Hetzner regions, with the locations and sizes that the tenant's project is offered. */

import { call } from "../api.js";
import { find } from "../dom.js";
import { money } from "../format.js";
import { form } from "./form.js";
import { nameRow, Rows } from "./rows.js";

/** @import { Schemas } from "../api.js" */

const rows = new Rows("region", fill);
/** @type {Schemas["Catalog"]} */
let catalog;

export function enableRegions() {
  rows.list.addEventListener("input", ({ target }) => {
    const row = rows.all().find((it) => select(it, "cloudRegion") === target);
    if (row) offerSizes(row);
  });
  form.addEventListener("input", () => {
    const all = rows.all();
    for (const [index, row] of all.entries()) {
      nameRow(row, index === 0 ? "Primary region" : `Region ${index + 1}`, `/regions/${index}`);
    }
    rows.adder.disabled = all.length >= Number(rows.list.dataset.most);
    const topology = find("#topology", HTMLFieldSetElement);
    topology.hidden = all.length < 2;
    topology.disabled = all.length < 2;
  });
}

/** @param {string} token */
export async function loadCatalog(token) {
  catalog = await call("POST", "/v1/catalog", { provider: "hetzner", token });
  rows.all().forEach(fill);
  if (rows.all().length === 0) rows.add();
}

/**
 * @param {HTMLElement} row
 * @param {string} field
 */
function select(row, field) {
  return find(`[data-field=${field}]`, HTMLSelectElement, row);
}

/**
 * A new row starts at a location that no other has.
 * @param {HTMLElement} row
 */
function fill(row) {
  const place = select(row, "cloudRegion");
  const used = rows.all().map((it) => select(it, "cloudRegion").value);
  const wanted = place.value || catalog.locations.find(({ name }) => !used.includes(name))?.name;
  place.replaceChildren(
    ...catalog.locations.map(
      ({ name, city, country }) =>
        new Option(`${city}, ${country} (${name})`, name, false, name === wanted),
    ),
  );
  offerSizes(row);
}

/** @param {HTMLElement} row */
function offerSizes(row) {
  const { controlPlane = "", worker = "" } = rows.list.dataset;
  const location = select(row, "cloudRegion").value;
  offer(select(row, "controlPlaneSize"), location, controlPlane);
  offer(select(row, "workerSize"), location, worker);
}

/**
 * Keeps the chosen size where it is sold, and otherwise takes the cheapest that is no smaller.
 * @param {HTMLSelectElement} list
 * @param {string} location
 * @param {string} usual
 */
function offer(list, location, usual) {
  const sold = catalog.sizes
    .flatMap((size) =>
      size.prices.filter((it) => it.location === location).map((it) => ({ ...size, ...it })),
    )
    .sort((a, b) => Number(a.price.monthly) - Number(b.price.monthly));
  const wanted = catalog.sizes.find(({ name }) => name === (list.value || usual));
  const enough = sold.filter(
    (it) =>
      it.architecture === wanted?.architecture &&
      it.cores >= wanted.cores &&
      it.memoryGiB >= wanted.memoryGiB,
  );
  const picked = enough.find(({ name }) => name === wanted?.name) ?? enough[0];
  const options = sold.map((size) => {
    const price = size.inStock ? money(size.price.monthly, catalog.currency) : "out of stock";
    const text = `${size.name} · ${size.cores} vCPU · ${size.memoryGiB} GB · ${price}`;
    return new Option(text, size.name, false, size === picked);
  });
  list.replaceChildren(...options);
}
