/** The dialog that rebuilds a region, once its snapshots are listed and the name has been typed. */

import { asProblem, call, send } from "../api.js";
import { find, onClick } from "../dom.js";
import { placeFaults, showFaults } from "../faults.js";
import { onSubmit, submitButton } from "../forms.js";
import { refresh } from "../live.js";
import { name, path } from "./subject.js";

/** @import { Schemas } from "../api.js" */

export function enableRebuilding() {
  const form = find("#rebuild form", HTMLFormElement);
  const region = find("#rebuild-region", HTMLSelectElement);
  const snapshot = find("#rebuild-snapshot", HTMLSelectElement);
  const allowSubmit = () => {
    const typed = find("#rebuild-confirmation", HTMLInputElement).value;
    submitButton(form).disabled = typed.trim().toLowerCase() !== name || snapshot.length === 0;
  };
  const offerSnapshots = async () => {
    const key = region.value;
    snapshot.replaceChildren();
    allowSubmit();
    /** @type {HTMLOptionElement[]} */
    let options = [];
    try {
      if ("hasBucket" in snapshot.dataset) options = await snapshotsOf(key);
    } catch (error) {
      showFaults(form, placeFaults(form, asProblem(error)));
    }
    if (key !== region.value) return;
    snapshot.replaceChildren(...options, new Option("An empty cluster", ""));
    allowSubmit();
  };

  onClick("[data-opens=rebuild]", offerSnapshots);
  region.addEventListener("change", offerSnapshots);
  form.addEventListener("input", allowSubmit);
  onSubmit(form, () => {
    const acceptDataLoss = find("[type=checkbox]", HTMLInputElement, form).checked;
    const request = { snapshot: snapshot.value || null, acceptDataLoss };
    return send("POST", `${path}/regions/${region.value}/rebuild`, request).then(refresh);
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
