/** A line under a field that says, as one types, whether its value will do. */

import { asProblem } from "../api.js";
import { afterTyping } from "../typing.js";
import { phrase } from "../wording.js";

/** @import { Schemas } from "../api.js" */

/**
 * @param {Element} source
 * @param {HTMLElement} line
 * @param {() => Promise<Schemas["Verdict"] | null>} ask Gives `null` if there is nothing to check.
 */
export function showVerdicts(source, line, ask) {
  source.addEventListener("input", () => {
    line.replaceChildren();
    delete line.dataset.state;
  });
  afterTyping(source, async (outdated) => {
    const verdict = await ask().catch((error) => {
      const { faults, message } = asProblem(error);
      return { valid: false, message: faults.length > 0 ? `It ${faults[0].detail}.` : message };
    });
    if (outdated.aborted || !verdict) return;
    line.dataset.state = verdict.valid ? "ready" : "failed";
    line.textContent = phrase(null, verdict.message);
  });
}
