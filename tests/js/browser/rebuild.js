// A deployment whose only control plane is switched off, with one snapshot in its bucket.

import assert from "node:assert/strict";
import { audit, button, field, given, page, scenario, sees, signIn } from "./browser.js";

await scenario(["409", "503"], async () => {
  await signIn(`/deployments/${given.id}`);
  await sees("The cluster of primary cannot be asked");
  await audit();

  await button("Rebuild…").click();
  await field("Start from")
    .locator("option", { hasText: "on-demand" })
    .waitFor({ state: "attached" });
  assert.equal(await button("Rebuild region").isEnabled(), false);
  await page.locator("#rebuild-confirmation").fill(given.name);
  await button("Rebuild region").click();
  await page.locator("#rebuild .refusal:visible").waitFor();
  await audit();

  await field("Delete the data on the machines that are left").check();
  await button("Rebuild region").click();
  await page.locator("#health").getByText("Healthy").waitFor();
  assert.equal(await page.locator("#problems").count(), 0);
});
