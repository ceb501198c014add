/** Sending the request. However often that is tried, one request makes one deployment. */

import { asProblem, call } from "../api.js";
import { find } from "../dom.js";
import { handOverName } from "./domain.js";
import { request } from "./form.js";

/**
 * @import { Schemas } from "../api.js"
 * @import { Fault } from "../faults.js"
 */

let attempt = { body: "", key: "" };

/** @returns {Promise<Fault[]>} */
export async function launch() {
  const body = request();
  if (attempt.body !== JSON.stringify(body)) {
    attempt = {
      body: JSON.stringify(body),
      key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    };
  }
  try {
    const headers = { "Idempotency-Key": attempt.key };
    /** @type {Schemas["Deployment"]} */
    const deployment = await call("POST", "/v1/deployments", body, { headers });
    handOverName();
    location.assign(`/deployments/${deployment.id}`);
    return [];
  } catch (error) {
    if (asProblem(error).code !== "subdomain-conflict") throw error;
    return [
      { place: find("#subdomain", HTMLElement), text: "Someone has taken this name meanwhile." },
    ];
  }
}
