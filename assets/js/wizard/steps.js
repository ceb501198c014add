/** Moving between steps, by the buttons, the list of steps or the browser's history. */
import { asProblem } from "../api.js";
import { find, findAll } from "../dom.js";
import { ownFaults, placeFaults, showFaults } from "../faults.js";
import { form } from "./form.js";

/**
 * @import { Fault } from "../faults.js"
 * @typedef {() => Promise<Fault[]>} Check It may also throw the service's refusal.
 */

const QUIET_MILLIS = 2000;

const steps = findAll(".step", HTMLElement);
const tabs = findAll(".stepper button", HTMLButtonElement);
const next = find("#next", HTMLButtonElement);
const back = find("#back", HTMLButtonElement);
const waiting = find("#waiting", HTMLElement);
const last = steps.length - 1;
let current = 0;
/**
 * The move forward that is under way. Going back aborts it.
 * @type {AbortController | null}
 */
let move = null;

/** @param {Check[]} checks One for each step. The last one launches. */
export function runSteps(checks) {
  /** @param {number} target One past the last step is the launch. */
  const goTo = async (target) => {
    // A launch cannot be called back, so its answer has to be waited for.
    const isLaunching = move && current === last;
    if (target < current && !isLaunching) {
      move?.abort();
      show(target);
    } else if (!move) {
      await advance(target, checks);
    }
    if (history.state !== current) history.pushState(current, "");
  };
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
 * @param {number} target
 * @param {Check[]} checks
 */
async function advance(target, checks) {
  const own = beginMove();
  try {
    while (current < target) {
      const faults = await faultsOf(checks[current]);
      if (own.signal.aborted) return;
      const [first] = faults.sort((a, b) => stepOf(a) - stepOf(b));
      if (first && stepOf(first) < current) show(stepOf(first));
      showFaults(form, faults);
      first?.place?.focus();
      if (first || current === last) return;
      show(current + 1);
    }
  } finally {
    own.abort();
  }
}

/** Shows that the form is busy, and after a while why, until the move is aborted. */
function beginMove() {
  move = new AbortController();
  next.ariaBusy = "true";
  back.disabled = current === last;
  const timer = setTimeout(() => waiting.removeAttribute("hidden"), QUIET_MILLIS);
  move.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    waiting.hidden = true;
    next.ariaBusy = null;
    back.disabled = false;
    move = null;
  });
  return move;
}

/** @param {Check} check */
async function faultsOf(check) {
  const own = ownFaults(steps[current]);
  if (own.length > 0) return own;
  return soFar(await check().catch((error) => placeFaults(form, asProblem(error))));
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

export function stepsSoFar() {
  return steps.slice(0, current + 1);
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
  find(".refusal", HTMLElement, form).hidden = true;
  find("h2", HTMLElement, steps[index]).focus();
}
