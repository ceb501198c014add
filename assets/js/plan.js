/** The parts of a plan, as elements. */

import { make, notice } from "./dom.js";
import { capitalize } from "./format.js";
import { phrase } from "./wording.js";

/** @import { Schemas } from "./api.js" */

/** @param {string} kind */
export function kindName(kind) {
  return capitalize(
    kind.replaceAll("-", " ").replace(/\b(ssh|dns|ip|vm|iso)\b/, (it) => it.toUpperCase()),
  );
}

/** @param {Schemas["Plan"]} plan */
export function changeList(plan) {
  const rows = plan.resources.map(({ action, kind, name, size, host }) =>
    make(
      "li",
      { "data-state": action },
      make("b", {}, capitalize(action)),
      make("span", {}, kindName(kind)),
      make(
        "span",
        {},
        make("code", {}, name),
        " ",
        make("small", {}, [size, host && `on ${host}`].filter(Boolean).join(" ")),
      ),
    ),
  );
  return make("ul", { class: "changes" }, ...rows);
}

/**
 * The warnings, but for those that only repeat a refusal.
 * @param {Schemas["Plan"]} plan
 */
export function warningList({ warnings, refusals }) {
  const own = warnings.filter((text) => !refusals.some(({ detail }) => text.endsWith(detail)));
  return own.map((text) => notice("warn", phrase(null, text)));
}
