// Steps through the wizard.

import assert from "node:assert/strict";
import { button, choose, field, page } from "./browser.js";

export async function continueTo(heading) {
  await button("Continue").click();
  await page.getByRole("heading", { name: heading }).waitFor();
}

/** The first step. */
export async function introduce(organisation) {
  await field("Organisation").fill(organisation);
  await field("Contact email").fill("ops@acme.example");
  await continueTo("Choose a domain");
}

/** The first two steps, for a domain of one's own. */
export async function beginWizard(domain) {
  await introduce("Acme Freight");
  await choose("My own domain");
  await field("Domain name").fill(domain);
  await continueTo("Where should it run?");
}

/** Tries to continue, and waits for the fault beside a field, which must have the focus. */
export async function stopsAt(control, text = /./) {
  await button("Continue").click();
  await control
    .locator("xpath=ancestor::*[@class='field']")
    .getByRole("alert")
    .getByText(text)
    .waitFor();
  assert.ok(await control.evaluate((it) => it.ariaInvalid && it === document.activeElement));
}
