/** The wizard: what each step must pass before the next is shown. */
import { asProblem } from "../api.js";
import { find } from "../dom.js";
import { clearFaults } from "../faults.js";
import { checkCredentials, watchCredentials } from "./credentials.js";
import { holdName, watchDomain } from "./domain.js";
import { keepDraft } from "./draft.js";
import { applyChoices, chosen, form } from "./form.js";
import { enableHosts } from "./hosts.js";
import { hasLaunched, launch } from "./launch.js";
import { checkEntries, quote, watchQuote } from "./quote.js";
import { enableRegions, loadCatalog } from "./regions.js";
import { enableRows } from "./rows.js";
import { runSteps } from "./steps.js";

/** @import { Check } from "./steps.js" */

/** @type {Check} */
async function checkDomain() {
  const faults = await holdName();
  return faults.length > 0 ? faults : checkEntries();
}

/** @type {Check} */
async function checkProvider() {
  const faults = await checkCredentials();
  if (faults.length > 0) return faults;
  // There is no request to plan until the hosts are listed.
  if (chosen("hosts") === "install") return checkEntries();
  if (chosen("provider") === "hetzner") await loadCatalog();
  return quote();
}

form.addEventListener("input", ({ target }) => {
  applyChoices();
  const field = target instanceof Element && target.closest(".field");
  if (field) clearFaults(field);
  find(".refusal", HTMLElement, form).hidden = true;
});
enableRows();
watchDomain();
watchCredentials();
enableRegions();
enableHosts();
watchQuote();
keepDraft();

const checks = [checkEntries, checkDomain, checkProvider, () => quote(), launch];
runSteps(checks.map((check) => async () => ((await hasLaunched()) ? [] : check())));
hasLaunched().catch(asProblem);
