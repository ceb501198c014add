/** The buttons that act at once. */

import { asProblem, call, download, send } from "../api.js";
import { find, make, onClick, whileBusy } from "../dom.js";
import { openDialog } from "../forms.js";
import { refresh } from "../live.js";
import { kindName } from "../plan.js";
import { name, path } from "./subject.js";

/** @import { Schemas } from "../api.js" */

/** @type {Record<string, (button: HTMLElement) => Promise<unknown>>} */
const ACTIONS = {
  kubeconfig: () => download(`${path}/kubeconfig`, `${name}.kubeconfig`),
  handover: openConsole,
  enrol: showEnrolment,
  drift: checkDrift,
  repair,
  retry: () => send("POST", `${path}/retry`).then(refresh),
  cancel: () => send("POST", `${path}/cancel`).then(refresh),
};

export function enableActions() {
  const trouble = find("#trouble", HTMLElement);
  onClick("[data-action]", (button) =>
    whileBusy(button, async () => {
      trouble.hidden = true;
      try {
        await ACTIONS[button.dataset.action ?? ""](button);
      } catch (error) {
        trouble.textContent = asProblem(error).message;
        trouble.hidden = false;
        trouble.scrollIntoView({ block: "nearest" });
      }
    }),
  );
}

async function openConsole() {
  /** @type {Schemas["Handover"]} */
  const { redirectURL } = await call("POST", `${path}/handover-token`);
  location.assign(redirectURL);
}

/** @param {HTMLElement} button */
async function showEnrolment({ dataset: { node = "" } }) {
  /** @type {Schemas["Enrolment"]} */
  const { command } = await call("POST", `${path}/nodes/${encodeURIComponent(node)}/enrolment`);
  find("#enrolment-host", HTMLElement).textContent = node;
  find("#enrolment-command", HTMLElement).textContent = command;
  openDialog("#enrolment");
}

async function checkDrift() {
  const report = find("#drift-report", HTMLElement);
  /** @type {Schemas["DriftReport"]} */
  const { items } = await call("GET", `${path}/drift`);
  const findings = items.map(({ kind, name, problem }) =>
    make("p", { class: "notice", "data-state": "warn" }, `${kindName(kind)} ${name} ${problem}.`),
  );
  report.replaceChildren(...findings);
  if (items.length === 0) {
    report.append(make("p", { class: "verdict", "data-state": "ready" }, "All is as planned."));
  } else if ("mayRepair" in report.dataset && items.some((item) => item.repairable)) {
    report.append(make("button", { class: "primary", "data-action": "repair" }, "Repair"));
  }
}

async function repair() {
  await send("POST", `${path}/repair`);
  find("#drift-report", HTMLElement).replaceChildren();
  await refresh();
}
