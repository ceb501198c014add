/** The buttons that act at once. */

import { asProblem, call, download, send } from "../api.js";
import { find, make, notice, onClick, whileBusy } from "../dom.js";
import { moment } from "../format.js";
import { openDialog } from "../forms.js";
import { live, refresh } from "../live.js";
import { kindName } from "../plan.js";
import { name, path } from "./subject.js";

/** @import { Schemas } from "../api.js" */

/** @type {Record<string, (button: HTMLElement) => Promise<unknown>>} */
const ACTIONS = {
  kubeconfig: () => download(`${path}/kubeconfig?fullNames=true`, `${name}.kubeconfig`),
  recovery: () => download(`${path}/recovery`, `${name}.recovery.json`),
  unprotect: () => send("PATCH", path, { deleteProtection: false }).then(refresh),
  handover: openConsole,
  enrol: showEnrolment,
  drift: checkDrift,
  repair,
  retry: () => send("POST", `${path}/retry`).then(refresh),
  cancel: () => send("POST", `${path}/cancel`).then(refresh),
};

export function enableActions() {
  // A report from before a change says nothing of what is there now.
  let revision = live.dataset.revision;
  live.addEventListener("refreshed", () => {
    if (revision !== live.dataset.revision)
      document.querySelector("#drift-report")?.replaceChildren();
    revision = live.dataset.revision;
  });

  onClick("[data-action]", (button) =>
    whileBusy(button, async () => {
      const trouble =
        button.closest("dialog")?.querySelector("p.refusal") ?? find("#trouble", HTMLElement);
      trouble.setAttribute("hidden", "");
      try {
        await ACTIONS[button.dataset.action ?? ""](button);
      } catch (error) {
        trouble.textContent = asProblem(error).message;
        trouble.removeAttribute("hidden");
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

  find("#enrolment-command", HTMLElement).textContent = command;
  openDialog("#enrolment", { name: node });
}

async function checkDrift() {
  const report = find("#drift-report", HTMLElement);
  report.replaceChildren();
  /** @type {Schemas["DriftReport"]} */
  const { items } = await call("GET", `${path}/drift`);
  const findings = items.map(({ kind, name, problem }) =>
    notice("warn", `${kindName(kind)} ${name} ${problem}.`),
  );
  report.replaceChildren(
    make("p", { class: "hint" }, `Checked ${moment(Date.now())}`),
    ...findings,
  );
  if (items.length === 0 && "unfinished" in live.dataset) {
    report.append(
      notice("warn", "What exists is as Landfall left it, but the last update is unfinished."),
    );
  } else if (items.length === 0) {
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
