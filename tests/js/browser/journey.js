// From sign-in through the wizard to ready; then the kubeconfig, handover, scaling and deletion.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  applyPreview,
  audit,
  button,
  configure,
  field,
  follow,
  given,
  page,
  scenario,
  sees,
  signIn,
  simulate,
  statusIs,
} from "./browser.js";
import { continueTo, introduce } from "./wizard.js";

const region = (name) => page.getByRole("group", { name });
const price = page.locator("#price");

await scenario(["status of 422"], async () => {
  await signIn("/");
  await sees("No deployments yet");
  await follow("New deployment");

  await introduce(given.orgName);
  await field("Subdomain").fill("www");
  await sees("Not available");
  await field("Subdomain").fill(" Harbour ");
  await sees("harbour.pool.example is available");
  await audit();
  await continueTo("Where should it run?");
  await field("Hetzner API token").fill(given.project);
  await sees("The token can read and write");
  await field("SSH public key").fill(`${given.sshPublicKey}\n`);
  await audit();
  await continueTo("Regions and sizes");

  const ofOneRegion = await price.filter({ hasText: /^€\d/ }).innerText();
  await button("Add a region").click();
  await region("Region 2").getByLabel("Location").selectOption("ash");
  await region("Region 2").getByLabel("Workers").fill("0");
  await price.filter({ hasNotText: ofOneRegion }).waitFor();
  await audit();

  await page.goBack();
  await page.getByRole("heading", { name: "Where should it run?" }).waitFor();
  await button("Back").click();
  await sees("Held for you until");
  assert.equal(await field("Subdomain").inputValue(), " Harbour ");
  await button("Regions").click();
  assert.equal(await region("Region 2").getByLabel("Location").inputValue(), "ash");
  await continueTo("Review and launch");
  await page.locator("#review").getByText(given.orgName).waitFor();
  await audit();

  const quoted = await price.innerText();
  await configure({ boot: false });
  await button("Launch").dblclick();
  await statusIs("Bootstrapping");
  await page.getByRole("progressbar").waitFor();
  await audit();
  await configure({ boot: true });
  await statusIs("Ready");
  await sees(given.orgName);
  await page.locator("#figures").getByText(quoted).waitFor();
  assert.equal(await page.locator(".node[data-state=ready]").count(), 4);
  await page.locator("summary", { hasText: "primary" }).last().click();
  await sees("Region primary is ready");
  await audit();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button("Kubeconfig").click(),
  ]);
  assert.equal(download.suggestedFilename(), "harbour.pool.example.kubeconfig");
  assert.match(
    await readFile(await download.path(), "utf8"),
    /name: harbour\.pool\.example-primary\b.*name: harbour\.pool\.example-ash-1\b/s,
  );

  await button("Scale").click();
  await field("Workers in ash (ash-1)").fill("1");
  await sees(`a month instead of ${quoted}`);
  await page
    .locator("#scale .preview")
    .getByText(/-ash-1-w1$/)
    .waitFor();
  await audit();
  await applyPreview();
  await page.locator("#figures").getByText("5 of 5").waitFor();
  await statusIs("Ready");

  await button("Check for drift").click();
  await sees("All is as planned");
  const { servers } = await simulate("GET", "/hetzner/v1/servers");
  const lost = servers.find(({ name }) => name.endsWith("-primary-w2"));
  await simulate("DELETE", `/hetzner/v1/servers/${lost.id}`);
  await button("Check for drift").click();
  await page.locator("#drift").getByText(lost.name).waitFor();
  await button("Repair").click();
  await page.locator(".operation").nth(2).waitFor();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await statusIs("Ready");

  const handover = /^https:\/\/console\.harbour\.pool\.example\/auth\/handover\?token=ey/;
  await page.route(handover, (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await button("Open console").click();
  await page.waitForURL(handover);

  await page.goto("/");
  await sees(given.orgName);
  await audit();
  await follow("harbour.pool.example");
  await button("Delete…").click();
  await field("Type harbour.pool.example to confirm").fill("harbour");
  assert.ok(await button("Delete deployment").isDisabled());
  await page.keyboard.type(".pool.example\n");
  await statusIs("Deleted");
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
