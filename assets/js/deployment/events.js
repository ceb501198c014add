/** The deployment's events, read from its stream. `EventSource` could not send the CSRF token. */

import { send } from "../api.js";
import { live } from "../live.js";
import { path } from "./subject.js";

/** @import { Schemas } from "../api.js" */

/** @type {Schemas["Event"][]} */
const events = [];

/** @param {(all: Schemas["Event"][]) => void} onNews */
export function followEvents(onNews) {
  /** @type {AbortController | null} */
  let connection = null;
  const connect = async () => {
    if (connection) return;
    connection = new AbortController();
    // The page's own refresh reports an outage, and its end brings us here again.
    await read(connection.signal, () => onNews(events)).catch(() => {});
    connection = null;
  };
  connect();
  live.addEventListener("refreshed", connect);
  // A browser has only six connections to a host, for all of its tabs.
  document.addEventListener("visibilitychange", () => document.hidden && connection?.abort());
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} onNews
 */
async function read(signal, onNews) {
  const headers = { "Last-Event-ID": String(events.at(-1)?.id ?? "") };
  const response = await send("GET", `${path}/logs`, undefined, { headers, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const messages = (unfinished + chunk.value).split("\n\n");
    unfinished = messages.pop() ?? "";
    for (const lines of messages.map((message) => message.split("\n"))) {
      const data = lines.find((line) => line.startsWith("data:"))?.slice("data:".length);
      if (data && !lines.includes("event: done")) events.push(JSON.parse(data));
    }
    onNews();
  }
}
