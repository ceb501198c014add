// A deployment whose only control plane is switched off, with one snapshot in its bucket.

import assert from "node:assert/strict";
import {
  applyPreview,
  audit,
  button,
  field,
  given,
  page,
  scenario,
  sees,
  signIn,
} from "./browser.js";

await scenario(["409", "503"], async () => {
  await signIn(`/deployments/${given.id}`);
  await sees("The cluster of primary cannot be asked");
  await audit();

  await button("Rebuild…").click();
  await field("Start from")
    .locator("option", { hasText: "on-demand" })
    .waitFor({ state: "attached" });
  assert.equal(await button("Rebuild region").isEnabled(), false);
  await page.locator("#rebuild [data-confirms]").fill(given.domain);
  await sees("would be deleted unseen");
  await page.locator("#rebuild .changes").getByText("Delete").first().waitFor();
  assert.equal(await button("Rebuild region").isEnabled(), false);
  await audit();
  await field("Delete the data on these nodes").check();
  await applyPreview();
  await page.locator("#health").getByText("Healthy").waitFor();
  assert.equal(await page.locator("#problems").count(), 0);
});
