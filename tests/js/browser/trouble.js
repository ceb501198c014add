// Mistakes in the wizard, a node that fails to boot, a cancelled update, keys and the audit log.

import assert from "node:assert/strict";
import {
  applyPreview,
  audit,
  button,
  choose,
  configure,
  field,
  follow,
  given,
  page,
  scenario,
  sees,
  signIn,
  statusIs,
} from "./browser.js";
import { continueTo, introduce, stopsAt } from "./wizard.js";

await scenario(["status of 401", "status of 422"], async () => {
  await page.goto("/");
  await field("API key").fill("lfk_wrong");
  await button("Sign in").click();
  await sees("That is not an API key");
  await audit();
  await signIn("/deployments/new");

  await stopsAt(field("Organisation"), "Organisation is required");
  await audit();
  await field("Organisation").fill("Acme Freight");
  await field("Contact email").fill("ops@beta");
  await stopsAt(field("Contact email"));
  await introduce("Acme Freight");
  await choose("My own domain");
  await field("Domain name").fill("https://k8s.acme.example/");
  await stopsAt(field("Domain name"));
  await field("Domain name").fill("K8s.Acme.example.");
  await continueTo("Where should it run?");
  await field("Hetzner API token").fill("readonly-token");
  await field("SSH public key").fill("ssh-ed25519 nonsense");
  await stopsAt(field("Hetzner API token"), /read/);
  await field("Hetzner API token").fill(given.project);
  await stopsAt(field("SSH public key"));
  await field("SSH public key").fill(given.sshPublicKey);
  await page.getByText("Backups, GitOps and SSH access").click();
  await field("Backup bucket").selectOption("fsn1");
  await field("Access key").fill(given.project);
  await field("Secret key").fill("secret");
  await sees("The object storage accepts the keys");
  await field("GitOps repository").fill("https://git.acme.example/platform.git");
  await page.getByRole("radio", { name: /^Token/ }).check();
  await field("Git user").fill("deploy");
  await stopsAt(field("Git token"), /required/);
  await field("Git token").fill("a-git-token");
  await configure({ gitSecret: "a-git-token" });
  await audit();
  await continueTo("Regions and sizes");
  await field("Workers").fill("97");
  await stopsAt(field("Workers"), "96");
  await field("Workers").fill("0");
  await continueTo("Review and launch");

  const failStep = { step: "install", log: "<b>no space left</b> on device" };
  await configure({ failStep });
  await button("Launch").click();
  await statusIs("Failed");
  await sees("It tries again every minute");
  const log = page.getByText(failStep.log).filter({ visible: true });
  assert.equal(await log.count(), 0);
  await page.getByText("The end of its log").click();
  assert.equal(await log.count(), 1);
  await sees("DNS records to set");
  await sees("*.k8s.acme.example");
  await audit();
  await button("Retry").click();
  await statusIs("Bootstrapping");
  await configure({ failStep: null });
  await statusIs("Ready");
  await sees("traefik");
  assert.equal(await button(/console/i).count(), 0);

  await configure({ boot: false });
  await button("Scale").click();
  await field("Workers in fsn1 (primary)").fill("1");
  await applyPreview();
  await button("Cancel update").click();
  await sees("The update was cancelled");
  await sees("Unfinished nodes: 1 to come");
  await audit();
  await configure({ boot: null });
  await button("Resume").click();
  await page.locator("#figures").getByText("2 of 2").waitFor();

  await follow("API keys");
  await button("New key").click();
  await field("Name").fill("<i>deploys</i>");
  await choose("Viewer");
  await audit();
  await button("Create key").click();
  await page.locator("#new-secret").getByText(/^lfk_/).waitFor();
  const headers = { authorization: `Bearer ${await page.locator("#new-secret").innerText()}` };
  const statusOfList = async () => (await fetch(`${given.url}/v1/deployments`, { headers })).status;
  await button("Done").click();
  assert.equal(await statusOfList(), 200);
  await button("Revoke <i>deploys</i>").click();
  await button("Revoke key").click();
  await sees("Revoked");
  assert.equal(await statusOfList(), 401);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await audit();

  await follow("Usage");
  await sees("Total, before VAT");
  await audit();
  const [report] = await Promise.all([page.waitForEvent("download"), button("CSV").click()]);
  assert.equal(report.suggestedFilename(), "usage.csv");

  await follow("Audit log");
  await sees("api-key.revoke");
  await audit();
  await button("Sign out").click();
  await page.waitForURL("/sign-in");
  await page.goto("/keys");
  await field("API key").waitFor();
});
