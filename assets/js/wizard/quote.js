/** The running price. It is always the service's own plan of the form as it is now. */
import { asProblem, call, Problem } from "../api.js";
import { find, findAll } from "../dom.js";
import { ownFaults, placeFaults, showFaults } from "../faults.js";
import { money } from "../format.js";
import { readForm } from "../request.js";
import { afterTyping } from "../typing.js";
import { phrase } from "../wording.js";
import { nameTaken } from "./domain.js";
import { chosen, form, request } from "./form.js";
import { showReview, showSummary } from "./review.js";
import { soFar, stepsSoFar } from "./steps.js";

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
    else if (!regionStep.hidden) find("#price", HTMLElement).textContent = "…";
  });
  afterTyping(form, async (outdated) => {
    if (regionStep.hidden) return;
    const own = ownFaults(regionStep);
    if (own.length > 0) showPrice(null);
    // A field that is only empty so far is no fault yet.
    const faults =
      own.length > 0
        ? own.filter(({ place }) => place && "value" in place && place.value !== "")
        : await quote(outdated);
    if (!outdated.aborted && !regionStep.hidden) showFaults(form, soFar(faults));
  });
}

/**
 * What the service finds wrong with the entries of the steps so far. What they still lack is no fault.
 * @returns {Promise<Fault[]>}
 */
export async function checkEntries() {
  const body = { regions: [] };
  for (const step of stepsSoFar()) readForm(step, body);
  const outcome = await call("POST", "/v1/plans", body).catch(asProblem);
  if (!(outcome instanceof Problem)) return [];
  if (outcome.faults.length === 0) throw outcome;
  return placeFaults(form, outcome).filter(({ place }) => place);
}

/**
 * @param {AbortSignal} [outdated] Set if a later call takes over when the form is edited.
 * @returns {Promise<Fault[]>}
 */
export async function quote(outdated) {
  const asked = request();
  /** @type {Schemas["Plan"] | Problem} */
  const outcome = await call("POST", "/v1/plans", asked).catch(asProblem);
  if (outdated?.aborted) return [];
  if (JSON.stringify(asked) !== JSON.stringify(request())) return quote(outdated);
  if (outcome instanceof Problem) {
    showPrice(null);
    return placeFaults(form, outcome);
  }
  showPrice(outcome.cost);
  showReview(outcome);
  return outcome.refusals.flatMap(faultFor);
}

/**
 * A refusal that no field can mend stays in the review.
 * @param {Schemas["Plan"]["refusals"][number]} refusal
 * @returns {Fault[]}
 */
function faultFor({ code, detail }) {
  if (code === "subdomain-conflict") return [nameTaken()];
  if (code !== "quota-exceeded") return [];
  const counts = findAll("[name$='/workerCount']:enabled, #hosts:enabled", HTMLElement, regionStep);
  return [{ place: counts.at(-1) ?? null, text: phrase(null, detail) }];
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
