// Scaling one pool of a region that has two.

import { audit, button, field, given, page, scenario, sees, signIn } from "./browser.js";

await scenario([], async () => {
  await signIn(`/deployments/${given.id}`);
  await page.locator("#figures").getByText("at most").waitFor();
  await sees("Pool db");
  await audit();

  await button("Scale").click();
  await field("Pool db in fsn1 (primary)").fill("2");
  await page.locator("#scale button.primary:enabled").click();
  await page.locator("#figures").getByText("4 of 4").waitFor();
  await page.locator(".node[title$=db-2]").waitFor();
});
