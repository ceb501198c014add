/** Keeps the page's `#live` part current, by asking the server for the page again. */

import { readPage } from "./api.js";
import { find } from "./dom.js";
import { localize } from "./format.js";
import { morph } from "./morph.js";

const BUSY_MILLIS = 1000;
const IDLE_MILLIS = 10_000;

export const live = find("#live", HTMLElement);
let latest = 0;
let timer = 0;

/** Updates the page, fires `refreshed` on {@link live}, and arranges the next time. */
export async function refresh() {
  const turn = ++latest;
  const read = await readPage();
  if (turn !== latest) return;
  if (read && !read.isSignedIn) return location.reload();
  const fresh = read?.page.querySelector("#live") ?? null;
  find("#offline", HTMLElement).hidden = fresh !== null;
  if (fresh) {
    localize(fresh);
    morph(live, fresh);
    live.dispatchEvent(new Event("refreshed"));
  }
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (document.hidden) return;
  timer = setTimeout(refresh, document.querySelector("[data-running]") ? BUSY_MILLIS : IDLE_MILLIS);
}

export function keepCurrent() {
  schedule();
  document.addEventListener("visibilitychange", () => (document.hidden ? schedule() : refresh()));
}
