/** The parts of a plan, as elements. */

import { make } from "./dom.js";
import { capitalize } from "./format.js";

/** @import { Schemas } from "./api.js" */

/** @param {string} kind */
export function kindName(kind) {
  return capitalize(
    kind.replaceAll("-", " ").replace(/\b(ssh|dns|ip|vm|iso)\b/, (it) => it.toUpperCase()),
  );
}

/** @param {Schemas["Plan"]} plan */
export function changeList(plan) {
  const rows = plan.resources.map(({ action, kind, name }) =>
    make(
      "li",
      { "data-state": action },
      make("b", {}, capitalize(action)),
      make("span", {}, kindName(kind)),
      make("code", {}, name),
    ),
  );
  return make("ul", { class: "changes" }, ...rows);
}

/** @param {Schemas["Plan"]} plan */
export function warningList(plan) {
  return plan.warnings.map((text) => make("p", { class: "notice", "data-state": "warn" }, text));
}
