/** Trying the Hetzner token and the storage keys. */

import { call } from "../api.js";
import { find } from "../dom.js";
import { capitalize } from "../format.js";
import { chosen, request } from "./form.js";
import { showVerdicts } from "./verdict.js";

/**
 * @import { Schemas } from "../api.js"
 * @import { Fault } from "../faults.js"
 */

const token = find("#token", HTMLInputElement);
/** The last token that passed, since each check draws on the project's rate limit. */
let passed = "";

export function watchCredentials() {
  showVerdicts(token, find("#token-verdict", HTMLElement), checkToken);
  showVerdicts(
    find("#storage-keys", HTMLElement),
    find("#storage-verdict", HTMLElement),
    checkKeys,
  );
}

/** @returns {Promise<Schemas["Verdict"] | null>} */
async function checkToken() {
  const typed = token.value.trim();
  if (typed === "") return null;
  /** @type {Schemas["Verdict"]} */
  const verdict = await call("POST", "/v1/credentials/validate", {
    provider: "hetzner",
    token: typed,
  });
  if (verdict.valid) passed = typed;
  return verdict;
}

/** @returns {Promise<Schemas["Verdict"] | null>} */
async function checkKeys() {
  const {
    objectStorageRegion: region,
    objectStorageAccessKey: accessKey,
    objectStorageSecretKey: secretKey,
  } = request();
  if (!accessKey || !secretKey) return null;
  return call("POST", "/v1/credentials/object-storage/validate", { region, accessKey, secretKey });
}

/**
 * A plan tries all other credentials, but cannot tell that a token is read-only.
 * @returns {Promise<Fault[]>}
 */
export async function checkCredentials() {
  if (chosen("provider") !== "hetzner" || (passed && token.value.trim() === passed)) return [];
  const verdict = await checkToken();
  return verdict?.valid
    ? []
    : [{ place: token, text: capitalize(verdict?.message ?? "Enter a token.") }];
}
