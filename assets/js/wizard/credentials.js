/** Trying the Hetzner token and the storage keys. */

import { call } from "../api.js";
import { find } from "../dom.js";
import { phrase } from "../wording.js";
import { chosen, isSaved, request } from "./form.js";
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

/** The token as it was typed, or the name of the saved credentials that have it. */
export function hetznerAccess() {
  return isSaved("hetznerToken")
    ? { token: "", credentials: chosen("/credentials") }
    : { token: token.value.trim() };
}

/** @returns {Promise<Schemas["Verdict"] | null>} */
async function checkToken() {
  const access = hetznerAccess();
  if (!access.token && !access.credentials) return null;
  /** @type {Schemas["Verdict"]} */
  const verdict = await call("POST", "/v1/credentials/validate", access);
  if (verdict.valid) passed = JSON.stringify(access);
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
  if (chosen("provider") !== "hetzner" || JSON.stringify(hetznerAccess()) === passed) return [];
  const verdict = await checkToken();
  const place = isSaved("hetznerToken") ? find("#saved", HTMLElement) : token;
  return verdict?.valid ? [] : [{ place, text: phrase(place, verdict?.message ?? "is required") }];
}
