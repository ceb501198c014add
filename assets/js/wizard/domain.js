/** The domain step: whether a subdomain is free, and a hold on it until the launch. */

import { asProblem, call, send } from "../api.js";
import { find } from "../dom.js";
import { chosen } from "./form.js";
import { showVerdicts } from "./verdict.js";

/**
 * @import { Schemas } from "../api.js"
 * @import { Fault } from "../faults.js"
 * @typedef {{reservation: Schemas["Reservation"], pool: string}} Hold
 */

const subdomain = find("#subdomain", HTMLInputElement);
const pool = find("#pool", HTMLSelectElement);
const line = find("#availability", HTMLElement);
/** @type {Hold | null} */
let held = null;
let expiry = 0;

export function watchDomain() {
  showVerdicts(find(".joined", HTMLElement), line, async () =>
    subdomain.value.trim() ? check() : null,
  );
  addEventListener("pagehide", release);
  // Once the session has ended, it is too late to give the name back.
  const signOut = find(".account", HTMLFormElement);
  signOut.addEventListener("submit", (event) => {
    event.preventDefault();
    release().then(() => signOut.submit());
  });
}

async function check() {
  const query = { subdomain: subdomain.value, poolDomain: pool.value };
  /** @type {Schemas["Availability"]} */
  const { available, fqdn, detail } = await call("POST", "/v1/subdomains/check", query);
  if (available) return { valid: true, isHeld: false, message: `The name ${fqdn} is available.` };
  if (held && held.reservation.fqdn === fqdn)
    return { valid: true, isHeld: true, message: heldText() };
  return { valid: false, isHeld: false, message: `Not available: ${detail}.` };
}

function heldText() {
  const end = new Date(held?.reservation.expiresAt ?? 0);
  return `Held for you until ${end.toLocaleTimeString(undefined, { timeStyle: "short" })}.`;
}

/** @returns {Promise<Fault[]>} */
export async function holdName() {
  if (chosen("/sovereignDomainMode") !== "pool") return release().then(() => []);
  const { valid, isHeld, message } = await check();
  if (!valid) return [{ place: subdomain, text: message }];
  if (isHeld) return [];
  await release();
  try {
    const body = { subdomain: subdomain.value };
    hold({
      reservation: await call("POST", `/v1/pools/${pool.value}/reservations`, body),
      pool: pool.value,
    });
    line.dataset.state = "ready";
    line.textContent = heldText();
  } catch (error) {
    // A launch needs no hold, so a tenant that may have no more of them goes on without.
    const { code, message } = asProblem(error);
    if (code !== "quota-exceeded") return [{ place: subdomain, text: message }];
  }
  return [];
}

/** @param {Hold | null} value */
function hold(value) {
  held = value;
  find("#reservation", HTMLInputElement).value = value?.reservation.id ?? "";
  clearTimeout(expiry);
  if (value)
    expiry = setTimeout(expire, Date.parse(value.reservation.expiresAt ?? "") - Date.now());
}

/** Asks again whose the name is. */
function expire() {
  hold(null);
  subdomain.dispatchEvent(new Event("input", { bubbles: true }));
}

async function release() {
  const was = held;
  hold(null);
  // A hold that has run out may be a colleague's by now.
  if (!was || Date.parse(was.reservation.expiresAt ?? "") < Date.now()) return;
  const path = `/v1/pools/${was.pool}/reservations/${was.reservation.fqdn.split(".")[0]}`;
  await send("DELETE", path, undefined, { keepalive: true }).catch(asProblem);
}

/** The deployment has the name now, so leaving the page must not give it up. */
export function handOverName() {
  held = null;
  clearTimeout(expiry);
}

/** @returns {Fault} */
export function nameTaken() {
  return { place: subdomain, text: "Someone has taken this name meanwhile." };
}
