/** The running price. It is always the service's own plan, so it is what a launch would cost. */

import { asProblem, call } from "../api.js";
import { find } from "../dom.js";
import { ownFaults, placeFaults, showFaults } from "../faults.js";
import { money } from "../format.js";
import { afterTyping } from "../typing.js";
import { chosen, form, request } from "./form.js";
import { showReview, showSummary } from "./review.js";
import { soFar } from "./steps.js";

/**
 * @import { Schemas } from "../api.js"
 * @import { Fault } from "../faults.js"
 */

const regionStep = find(".step:has(#regions)", HTMLElement);

export function watchQuote() {
  showPrice(null);
  form.addEventListener("input", ({ target }) => {
    showSummary();
    if (target instanceof HTMLInputElement && target.name === "provider") showPrice(null);
  });
  afterTyping(form, async (outdated) => {
    if (regionStep.hidden) return;
    if (ownFaults(regionStep).length > 0) return showPrice(null);
    const faults = await quote(outdated);
    if (!outdated.aborted && !regionStep.hidden) showFaults(form, soFar(faults));
  });
}

/**
 * @param {AbortSignal} [outdated]
 * @returns {Promise<Fault[]>}
 */
export async function quote(outdated) {
  try {
    /** @type {Schemas["Plan"]} */
    const plan = await call("POST", "/v1/plans", request());
    if (outdated?.aborted) return [];
    showPrice(plan.cost);
    showReview(plan);
    return [];
  } catch (error) {
    if (!outdated?.aborted) showPrice(null);
    return placeFaults(form, asProblem(error));
  }
}

/** @param {Schemas["Cost"] | null} cost */
function showPrice(cost) {
  const [price, note] = [find("#price", HTMLElement), find("#price-note", HTMLElement)];
  price.textContent = cost ? money(cost.monthly, cost.currency) : "–";
  if (chosen("provider") !== "hetzner") {
    note.textContent = "The hardware is your own.";
  } else if (cost) {
    note.textContent = "Billed by Hetzner, before VAT. Traffic and storage are extra.";
  } else {
    note.textContent = "Shown once your regions are chosen.";
  }
}
