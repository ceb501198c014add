// Scaling a region of two workers, of which the older holds a claim.

import assert from "node:assert/strict";
import { audit, button, field, given, page, scenario, sees, signIn } from "./browser.js";

await scenario([], async () => {
  await signIn(`/deployments/${given.id}`);
  await button("Scale").click();
  const workers = field("Workers in fsn1 (primary)");
  const consent = field("Delete the data on these nodes");
  const applies = page.locator("#scale button.primary:enabled");

  await workers.fill("0");
  await sees("default/db");
  assert.equal(await applies.count(), 0);
  await audit();
  await consent.check();
  await applies.waitFor();

  // Consent to one plan does not carry over to another.
  await workers.fill("1");
  await applies.waitFor();
  assert.equal(await consent.count(), 0);
  await workers.fill("0");
  await consent.waitFor();
  assert.equal(await consent.isChecked(), false);

  await consent.check();
  await applies.click();
  await page.locator("#figures").getByText("1 of 1").waitFor();
});
