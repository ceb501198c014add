// A wizard hosted elsewhere: a page of a listed origin creates and follows; another is shut out.

import assert from "node:assert/strict";
import { given, page, scenario } from "./browser.js";

async function createAndFollow({ url, key, request }) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const created = await fetch(`${url}/v1/deployments`, {
    method: "POST",
    headers: { ...headers, "idempotency-key": "once" },
    body: JSON.stringify(request),
  });
  const { streamURL } = await created.json();
  const log = await fetch(url + streamURL, { headers: { ...headers, "last-event-id": "1" } });
  return { location: created.headers.get("location"), streamURL, log: await log.text() };
}

await scenario(["CORS policy", "net::ERR_FAILED"], async () => {
  await page.goto(given.unlisted);
  await assert.rejects(page.evaluate(createAndFollow, given), /Failed to fetch/);

  await page.goto(given.listed);
  const { location, streamURL, log } = await page.evaluate(createAndFollow, given);
  assert.equal(`${location}/logs`, streamURL);
  assert.match(log, /event: done\ndata: {"status":"ready"/);
});
