/** Moving between steps, by the buttons, the list of steps or the browser's history. */

import { asProblem } from "../api.js";
import { find, findAll, whileBusy } from "../dom.js";
import { ownFaults, placeFaults, showFaults } from "../faults.js";
import { form } from "./form.js";

/**
 * @import { Fault } from "../faults.js"
 * @typedef {() => Promise<Fault[]>} Check It may also throw the service's refusal.
 */

const steps = findAll(".step", HTMLElement);
const tabs = findAll(".stepper button", HTMLButtonElement);
const next = find("#next", HTMLButtonElement);
const back = find("#back", HTMLButtonElement);
const last = steps.length - 1;
let current = 0;

/**
 * @param {Check[]} checks One for each step but the last.
 * @param {Check} finish
 */
export function runSteps(checks, finish) {
  /** @param {number} target One past the last step is the launch. */
  const goTo = (target) =>
    whileBusy(next, async () => {
      if (target < current) show(target);
      while (current < target && (await passes(checks[current] ?? finish)) && current < last) {
        show(current + 1);
      }
      if (history.state !== current) history.pushState(current, "");
    });

  history.replaceState(0, "");
  addEventListener("popstate", ({ state }) => typeof state === "number" && goTo(state));
  back.addEventListener("click", () => goTo(current - 1));
  for (const [index, tab] of tabs.entries()) tab.addEventListener("click", () => goTo(index));
  // The second half of a double click on Continue must not land on Launch.
  next.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    goTo(current + 1);
  });
}

/**
 * The step that a fault is in.
 * @param {Fault} fault
 */
function stepOf({ place }) {
  return place ? steps.findIndex((step) => step.contains(place)) : current;
}

/**
 * The faults but for those in steps that are yet to come.
 * @param {Fault[]} faults
 */
export function soFar(faults) {
  return faults.filter((fault) => stepOf(fault) <= current);
}

/** @param {Check} check */
async function passes(check) {
  let faults = ownFaults(steps[current]);
  if (faults.length === 0) {
    faults = soFar(await check().catch((error) => placeFaults(form, asProblem(error))));
  }
  const [first] = faults.sort((a, b) => stepOf(a) - stepOf(b));
  if (first && stepOf(first) < current) show(stepOf(first));
  showFaults(form, faults);
  first?.place?.focus();
  return !first;
}

/** @param {number} index */
function show(index) {
  current = index;
  for (const [position, step] of steps.entries()) {
    step.hidden = position !== index;
    tabs[position].ariaCurrent = position === index ? "step" : null;
  }
  tabs[index].disabled = false;
  back.hidden = index === 0;
  next.textContent = index === last ? "Launch" : "Continue";
  find("h2", HTMLElement, steps[index]).focus();
}
