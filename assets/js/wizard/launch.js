/** Sending the request. However often that is tried, and whatever is edited between, it makes one deployment. */
import { asProblem, call, newIdempotencyKey, tenant } from "../api.js";
import { find } from "../dom.js";
import { handOverName, nameTaken } from "./domain.js";
import { dropDraft } from "./draft.js";
import { domain, request } from "./form.js";

/**
 * @import { Schemas } from "../api.js"
 * @import { Fault } from "../faults.js"
 * @typedef {{domain: string, known: string[]}} Attempt With the ids that had its domain before it.
 */

const KEY = `launch:${tenant}`;
const NO_ANSWER =
  "No answer came, so the launch may have gone through. Launch again to find out: that cannot make a second deployment.";

const DELETED_SINCE =
  "An earlier launch went through, and that deployment has been deleted since. Launch again for a new one.";

/** @type {{key: string, unanswered: Attempt[]}} */
const launches = JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? {
  key: newIdempotencyKey(),
  unanswered: [],
};
const remember = () => sessionStorage.setItem(KEY, JSON.stringify(launches));

/** @returns {Promise<Fault[]>} */
export async function launch() {
  launches.unanswered.push({ domain: domain(), known: await idsAt(domain()) });
  remember();
  try {
    const headers = { "Idempotency-Key": launches.key };
    /** @type {Schemas["Deployment"]} */
    const deployment = await call("POST", "/v1/deployments", request(), { headers });
    finish();
    location.assign(`/deployments/${deployment.id}`);
    return [];
  } catch (error) {
    const { code } = asProblem(error);
    if (["unavailable", "internal"].includes(code)) return [{ place: null, text: NO_ANSWER }];
    launches.unanswered.pop();
    remember();
    if (await hasLaunched()) return [];
    if (code === "subdomain-conflict") return [nameTaken()];
    if (code !== "idempotency-conflict") throw error;
    Object.assign(launches, { key: newIdempotencyKey(), unanswered: [] });
    remember();
    return [{ place: null, text: DELETED_SINCE }];
  }
}

/** Looks whether a launch without an answer has gone through, and then says so in place of the form. */
export async function hasLaunched() {
  for (const { domain, known } of launches.unanswered) {
    const id = (await idsAt(domain)).find((it) => !known.includes(it));
    if (!id) continue;
    finish();
    find("#launched a", HTMLAnchorElement).href = `/deployments/${id}`;
    find("#launched", HTMLElement).hidden = false;
    find("#restored", HTMLElement).hidden = true;
    find(".wizard", HTMLElement).hidden = true;
    return true;
  }
  return false;
}

/** @param {string} fqdn */
async function idsAt(fqdn) {
  /** @type {{items: Schemas["Deployment"][]}} */
  const { items } = await call("GET", `/v1/deployments?${new URLSearchParams({ fqdn })}`);
  return items.map(({ id }) => id);
}

function finish() {
  handOverName();
  dropDraft();
  sessionStorage.removeItem(KEY);
}
