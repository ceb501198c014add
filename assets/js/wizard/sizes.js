/** The sizes that a location sells. */
import { money } from "../format.js";

/** @import { Schemas } from "../api.js" */

/**
 * A size that the reader has chosen stays, and is a fault where it is not sold. Until then the list
 * has the cheapest size in stock that is no smaller than the usual one.
 * @param {HTMLSelectElement} list
 * @param {Schemas["Catalog"]} catalog
 * @param {string} location
 */
export function offerSizes(list, catalog, location) {
  const sold = catalog.sizes
    .flatMap((size) =>
      size.prices.filter((it) => it.location === location).map((it) => ({ ...size, ...it })),
    )
    .sort((a, b) => Number(a.price.monthly) - Number(b.price.monthly));
  const inStock = sold.filter((it) => it.inStock);
  const usual = catalog.sizes.find(({ name }) => name === list.dataset.usual);
  const enough = inStock.filter(
    (it) =>
      it.architecture === usual?.architecture &&
      it.cores >= usual.cores &&
      it.memoryGiB >= usual.memoryGiB,
  );
  const suggested = enough.find(({ name }) => name === usual?.name) ?? enough[0] ?? inStock[0];
  const picked = list.dataset.chosen ?? suggested?.name;

  const options = sold.map((size) => {
    const price = size.inStock ? money(size.price.monthly, catalog.currency) : "out of stock";
    const text = `${size.name} · ${size.cores} vCPU · ${size.memoryGiB} GB · ${price}`;
    return new Option(text, size.name, false, size.name === picked);
  });
  const isSold = !picked || sold.some(({ name }) => name === picked);
  if (!isSold) options.unshift(new Option(`${picked} · not sold here`, picked, false, true));
  list.replaceChildren(...options);
  const city = catalog.locations.find(({ name }) => name === location)?.city;
  list.setCustomValidity(
    isSold ? "" : `${picked} is not sold in ${city}. Choose another size or location.`,
  );
}
