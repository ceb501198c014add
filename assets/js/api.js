/** Calls to the JSON API, as the session that this page belongs to. */

import { find, make } from "./dom.js";

/** @typedef {import("#openapi").components["schemas"]} Schemas */

const session = find("meta[name=csrf-token]", HTMLMetaElement);
export const tenant = session.dataset.tenant ?? "";
/** Longer than the service waits for a provider. */
const PATIENCE_MILLIS = 90_000;

/** The service's refusal, or its silence. */
export class Problem extends Error {
  /** @param {Pick<Schemas["Problem"], "code" | "detail" | "errors">} problem */
  constructor({ code, detail, errors }) {
    super(detail);
    this.code = code;
    this.faults = errors ?? [];
  }
}

const SILENCE = { code: "unavailable", detail: "Landfall does not answer. Try again in a moment." };
const SIGNED_OUT = {
  code: "unauthorized",
  detail: "Your session has ended. Sign in again in another tab, and then try again here.",
};

/**
 * A successful response. Anything else is thrown as a {@link Problem}.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestInit & {headers?: Record<string, string>}} options
 */
export async function send(method, path, body, options = {}) {
  const attempt = () =>
    fetch(path, {
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
      ...options,
      method,
      headers: {
        "X-CSRF-Token": session.content,
        "Content-Type": "application/json",
        ...options.headers,
      },
      body: JSON.stringify(body),
    }).catch(() => null);
  const sentToken = session.content;
  let response = await attempt();
  if (response?.status === 403) {
    await readPage();
    if (session.content !== sentToken) response = await attempt();
  }
  if (response?.ok) return response;
  if (response?.status === 401) throw new Problem(SIGNED_OUT);
  throw new Problem((await response?.json().catch(() => null)) ?? SILENCE);
}

/**
 * This page as the server has it now, or `null` if it does not answer. If the reader has signed in to
 * the same tenant again in another tab, later calls go on in that session.
 */
export async function readPage() {
  const html = await fetch(location.href, { signal: AbortSignal.timeout(10_000) })
    .then((response) => (response.status < 429 ? response.text() : null))
    .catch(() => null);
  if (html === null) return null;
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.querySelector(`meta[name=csrf-token][data-tenant="${tenant}"]`);
  if (fresh instanceof HTMLMetaElement) session.content = fresh.content;
  return { page, isSignedIn: fresh !== null };
}

/**
 * As {@link send}, for the reply's JSON.
 * @param {Parameters<typeof send>} request
 */
export async function call(...request) {
  return (await send(...request)).json();
}

/** `crypto.randomUUID` would need HTTPS. */
export function newIdempotencyKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Saves a reply as a file.
 * @param {string} path
 * @param {string} fileName
 */
export async function download(path, fileName) {
  const response = await send("GET", path);
  const href = URL.createObjectURL(new Blob([await response.blob()]));
  make("a", { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

/**
 * For a `catch` block, where anything but a refusal is a bug.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
