/** The dialog that rebuilds a region, once its snapshots are listed. */
import { asProblem, call, send } from "../api.js";
import { find } from "../dom.js";
import { readForm } from "../request.js";
import { withPreview } from "./preview.js";
import { path } from "./subject.js";

/** @import { Schemas } from "../api.js" */

/** @param {HTMLFormElement} form */
export function enableRebuilding(form) {
  const region = find("#rebuild-region", HTMLSelectElement);
  const snapshot = find("#rebuild-snapshot", HTMLSelectElement);
  const trouble = find("#snapshot-trouble", HTMLElement);

  const offerSnapshots = async () => {
    const key = region.value;
    snapshot.replaceChildren();
    trouble.replaceChildren();
    /** @type {HTMLOptionElement[]} */
    let options = [];
    try {
      if ("hasBucket" in snapshot.dataset) options = await snapshotsOf(key);
    } catch (error) {
      trouble.textContent = `The snapshots cannot be listed. ${asProblem(error).message}`;
    }
    if (key !== region.value) return;
    snapshot.replaceChildren(...options, new Option("An empty cluster", ""));
    form.dispatchEvent(new Event("input"));
  };
  // The event comes before the region is reset.
  form.addEventListener("reset", () => setTimeout(offerSnapshots));
  region.addEventListener("change", offerSnapshots);

  withPreview(form, () => {
    if (snapshot.length === 0) return null;
    const [route, request] = [`${path}/regions/${region.value}/rebuild`, readForm(form)];
    return {
      plan: () => call("POST", `${route}/plan`, request),
      apply: () => send("POST", route, request),
    };
  });
}

/** @param {string} key */
async function snapshotsOf(key) {
  /** @type {{items: Schemas["Snapshot"][]}} */
  const { items } = await call("GET", `${path}/regions/${key}/snapshots`);
  return items.map(
    (it) => new Option(`${new Date(it.createdAt).toLocaleString()}: ${it.name}`, it.name),
  );
}
