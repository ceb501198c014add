/** Calls to the JSON API, as the session that this page belongs to. */

import { find, make } from "./dom.js";

/** @typedef {import("#openapi").components["schemas"]} Schemas */

const csrfToken = find("meta[name=csrf-token]", HTMLMetaElement).content;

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
  detail: "Your session has ended. Reload the page to sign in again.",
};

/**
 * A successful response. Anything else is thrown as a {@link Problem}.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestInit & {headers?: Record<string, string>}} options
 */
export async function send(method, path, body, options = {}) {
  const headers = { "X-CSRF-Token": csrfToken, "Content-Type": "application/json" };
  const response = await fetch(path, {
    ...options,
    method,
    headers: { ...headers, ...options.headers },
    body: JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 401) throw new Problem(SIGNED_OUT);
  throw new Problem((await response?.json().catch(() => null)) ?? SILENCE);
}

/**
 * As {@link send}, for the reply's JSON.
 * @param {Parameters<typeof send>} request
 */
export async function call(...request) {
  return (await send(...request)).json();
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
