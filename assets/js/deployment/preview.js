/** Dialogs that change something. Only what has been previewed, as things are now, can be applied. */
import { asProblem, Problem } from "../api.js";
import { find, findAll, make, notice } from "../dom.js";
import { ownFaults, placeFaults, showFaults } from "../faults.js";
import { money } from "../format.js";
import { isConfirmed, onSubmit, submitButton } from "../forms.js";
import { live, refresh } from "../live.js";
import { changeList, warningList } from "../plan.js";
import { afterTyping } from "../typing.js";
import { phrase } from "../wording.js";

/**
 * @import { Schemas } from "../api.js"
 * @typedef {object} Change
 * @property {() => Promise<Schemas["Plan"]>} plan
 * @property {() => Promise<unknown>} apply
 */

const OVERTAKEN = "The deployment has changed meanwhile, so this preview is new.";

/**
 * @param {HTMLFormElement} form
 * @param {() => Change | null} read What the form asks for now, if anything.
 */
export function withPreview(form, read) {
  const preview = find(".preview", HTMLElement, form);
  const consent = find(".consent", HTMLElement, form);
  const acceptsLoss = find("input", HTMLInputElement, consent);
  /** @type {Change | null} */
  let approved = null;
  let revision = live.dataset.revision;
  let wasOvertaken = false;

  const allowSubmit = () => {
    submitButton(form).disabled = !approved || !isConfirmed(form);
  };
  /** @param {string} text */
  const say = (text) => preview.replaceChildren(make("p", { class: "muted" }, text));

  form.addEventListener("input", ({ target }) => {
    // Consent is given for one plan, so any other change takes it back.
    if (target !== acceptsLoss) {
      acceptsLoss.checked = false;
      consent.hidden = true;
    }
    approved = null;
    revision = live.dataset.revision;
    allowSubmit();
    say("Working out the plan…");
    preview.hidden = false;
  });
  for (const confirmation of findAll("[data-confirms]", HTMLElement, form)) {
    confirmation.addEventListener("input", (event) => {
      event.stopPropagation();
      allowSubmit();
    });
  }
  form.addEventListener("reset", () => {
    wasOvertaken = false;
  });
  live.addEventListener("refreshed", () => {
    if (!form.closest("dialog")?.open || revision === live.dataset.revision) return;
    wasOvertaken = true;
    form.dispatchEvent(new Event("input"));
  });

  afterTyping(form, async (outdated) => {
    let faults = ownFaults(form);
    try {
      const change = faults.length === 0 ? read() : null;
      if (!change) say("Make a change to see the plan and the price.");
      const plan = await change?.plan();
      if (plan && !outdated.aborted) {
        preview.replaceChildren(
          ...(wasOvertaken ? [notice("warn", OVERTAKEN)] : []),
          ...describe(plan),
        );
        consent.hidden =
          !acceptsLoss.checked && !plan.refusals.some(({ code }) => code === "data-loss");
        approved = plan.refusals.length === 0 ? change : null;
        allowSubmit();
      }
    } catch (error) {
      faults = placeFaults(form, await explain(error));
    }
    if (outdated.aborted) return;
    preview.hidden = faults.length > 0;
    showFaults(form, faults);
  });

  onSubmit(form, async () => {
    try {
      await approved?.apply();
    } catch (error) {
      throw await explain(error);
    }
    form.closest("dialog")?.close();
    await refresh();
  });
}

/**
 * Where someone else has come first, a refresh of the page leads to a new preview.
 * @param {unknown} error
 */
async function explain(error) {
  const problem = asProblem(error);
  if (!["version-conflict", "operation-in-progress"].includes(problem.code)) return problem;
  await refresh();
  const detail = "Another change has come first. A new preview follows once it has ended.";
  return new Problem({ code: problem.code, detail });
}

/** @param {Schemas["Plan"]} plan */
function describe(plan) {
  const { monthly, currency } = plan.cost;
  const now = Number(live.dataset.monthly);
  const comparison = now === Number(monthly) ? ", as now" : ` instead of ${money(now, currency)}`;
  const price = make("b", {}, `${money(monthly, currency)} a month`);
  const refusals = plan.refusals.map(({ detail }) =>
    // The form's own box stands for the API's flag.
    notice("failed", phrase(null, detail.replace(/ To go ahead anyway.*/, ""))),
  );
  return [
    make("p", {}, price, make("span", { class: "muted" }, now > 0 ? comparison : "")),
    ...refusals,
    plan.resources.length > 0
      ? changeList(plan)
      : make("p", { class: "muted" }, "No machine changes."),
    ...warningList(plan),
  ];
}
