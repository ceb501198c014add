/** The dialog that scales workers. Only a change that has been previewed can be applied. */

import { asProblem, call, send } from "../api.js";
import { find, findAll, make } from "../dom.js";
import { ownFaults, placeFaults, showFaults } from "../faults.js";
import { money } from "../format.js";
import { onSubmit, submitButton } from "../forms.js";
import { refresh } from "../live.js";
import { changeList, warningList } from "../plan.js";
import { readForm } from "../request.js";
import { afterTyping } from "../typing.js";
import { path } from "./subject.js";

/** @import { Schemas } from "../api.js" */

export function enableScaling() {
  const form = find("#scale form", HTMLFormElement);
  const preview = find(".preview", HTMLElement, form);
  const consent = find("#data-loss", HTMLElement, form);
  const acceptsLoss = find("input", HTMLInputElement, consent);
  const isChanged = () =>
    findAll("[type=number]", HTMLInputElement, form).some((it) => it.value !== it.defaultValue);

  form.addEventListener("input", ({ target }) => {
    // Consent is given for one plan, so another number takes it back.
    if (target !== acceptsLoss) {
      acceptsLoss.checked = false;
      consent.hidden = true;
    }
    submitButton(form).disabled = true;
    const text = isChanged()
      ? "Working out the plan…"
      : "Change a number to see the plan and the price.";
    preview.replaceChildren(make("p", { class: "muted" }, text));
    preview.hidden = false;
  });
  afterTyping(form, async (outdated) => {
    let faults = ownFaults(form);
    try {
      if (faults.length === 0 && isChanged()) {
        const plan = await call("POST", `${path}/plan`, readForm(form));
        if (outdated.aborted) return;
        preview.replaceChildren(...describe(plan, preview.dataset.monthly ?? ""));
        consent.hidden = plan.lostClaims.length === 0;
        submitButton(form).disabled = !consent.hidden && !acceptsLoss.checked;
      }
    } catch (error) {
      faults = placeFaults(form, asProblem(error));
    }
    if (outdated.aborted) return;
    preview.hidden = faults.length > 0;
    showFaults(form, faults);
  });
  onSubmit(form, () => send("PATCH", path, readForm(form)).then(refresh));
}

/**
 * @param {Schemas["Plan"]} plan
 * @param {string} monthlyNow
 */
function describe(plan, monthlyNow) {
  const { monthly, currency } = plan.cost;
  const now = make("span", { class: "muted" }, ` instead of ${money(monthlyNow, currency)}`);
  const price = make("p", {}, make("b", {}, `${money(monthly, currency)} a month`), now);
  return [price, changeList(plan), ...warningList(plan)];
}
