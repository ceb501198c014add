/** The wizard: what each step must pass before the next is shown. */

import { find } from "../dom.js";
import { clearFaults } from "../faults.js";
import { checkCredentials, watchCredentials } from "./credentials.js";
import { holdName, watchDomain } from "./domain.js";
import { applyChoices, chosen, form } from "./form.js";
import { enableHosts } from "./hosts.js";
import { launch } from "./launch.js";
import { quote, watchQuote } from "./quote.js";
import { enableRegions, loadCatalog } from "./regions.js";
import { runSteps } from "./steps.js";

/** @import { Fault } from "../faults.js" */

/** @returns {Promise<Fault[]>} */
async function checkProvider() {
  const faults = await checkCredentials();
  // Hosts have no credentials to try, and no request until they are listed.
  if (faults.length > 0 || chosen("hosts") === "install") return faults;
  if (chosen("provider") === "hetzner") await loadCatalog(find("#token", HTMLInputElement).value);
  return quote();
}

form.addEventListener("input", ({ target }) => {
  applyChoices();
  const field = target instanceof Element && target.closest(".field");
  if (field) clearFaults(field);
});
applyChoices();
watchDomain();
watchCredentials();
enableRegions();
enableHosts();
watchQuote();
runSteps([async () => [], holdName, checkProvider, quote], launch);
