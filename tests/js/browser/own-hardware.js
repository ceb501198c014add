// The wizard for Proxmox, for existing hosts and for a running cluster, each to ready.

import assert from "node:assert/strict";
import {
  audit,
  button,
  choose,
  field,
  given,
  page,
  scenario,
  sees,
  signIn,
  simulate,
  statusIs,
} from "./browser.js";
import { beginWizard, continueTo, stopsAt } from "./wizard.js";

async function launch(...shown) {
  await audit();
  await continueTo("Review and launch");
  for (const text of shown) await page.locator("#review").getByText(text).first().waitFor();
  await audit();
  await button("Launch").click();
  await page.waitForURL(/deployments\/[0-9a-f-]{36}/);
}

await scenario(["status of 422"], async () => {
  await signIn("/deployments/new");
  await beginWizard("lab.acme.example");
  await choose("Proxmox VE");
  await field("API address").fill(`${given.simulator}/proxmox`);
  await field("Token id").fill("landfall@pve!wizard");
  await field("Token secret").fill("invalid-secret");
  await field("SSH public key").fill(given.sshPublicKey);
  await stopsAt(field("Token secret"));
  await field("Token secret").fill(given.project);
  await continueTo("Regions and sizes");
  await field("Region name").fill("My Lab");
  await stopsAt(field("Region name"));
  assert.equal(await page.getByRole("alert").filter({ visible: true }).count(), 1);
  await field("Region name").fill("lab");
  await field("Workers").fill("1");
  await field("Memory, MiB").last().fill("900000");
  await button("Continue").click();
  await page.locator("fieldset:focus > .fault").waitFor();
  await audit();
  await field("Memory, MiB").last().fill("8192");
  await launch("Control plane", /^on pve/, /4 vCPU/, "address by DHCP");
  await statusIs("Ready");

  await page.goto("/deployments/new");
  await beginWizard("rack.acme.example");
  await choose("Existing hosts");
  await page.getByText("Backups, GitOps and SSH access").click();
  await field("Backup bucket").selectOption("fsn1");
  await field("Access key").fill("invalid-key");
  await field("Secret key").fill("secret");
  await stopsAt(field("Access key"));
  await field("Backup bucket").selectOption("");
  await continueTo("Regions and sizes");
  await button("Add a host").click();
  const hosts = {};
  for (const [index, name] of ["cp-a", "gpu-a"].entries()) {
    hosts[name] = (await simulate("POST", "/_sim/addresses")).ip;
    await field("Name").nth(index).fill(name);
    await field("IP address")
      .nth(index)
      .fill(index === 0 ? hosts[name] : "1.2.3");
  }
  await stopsAt(field("IP address").nth(1));
  await field("IP address").nth(1).fill(hosts["gpu-a"]);
  await button("Add a host").click();
  await field("Name").last().fill("one-too-many");
  await field("IP address")
    .last()
    .fill((await simulate("POST", "/_sim/addresses")).ip);
  await button("Continue").click();
  await sees("The quota of servers is 4");
  await button("Remove").last().click();
  await launch("gpu-a", "Worker", hosts["gpu-a"]);
  await sees("Waiting for you");
  await button("Command for cp-a").waitFor();
  await audit();
  for (const [name, ip] of Object.entries(hosts)) {
    await button(`Enrol ${name}`).click();
    await page.getByRole("dialog", { name: `Enrol ${name}` }).waitFor();
    const command = await page.locator("#enrolment-command").innerText();
    await simulate("POST", "/_sim/hosts", { ip, command });
    await button("Done").click();
  }
  await statusIs("Ready");

  const headers = { authorization: `Bearer ${given.key}` };
  const running = await fetch(`${given.url}/v1${new URL(page.url()).pathname}/kubeconfig`, {
    headers,
  });
  await page.goto("/deployments/new");
  await beginWizard("adopted.acme.example");
  await choose("Existing hosts");
  await choose("Yes, adopt the cluster");
  await field("Kubeconfig").fill(await running.text());
  await continueTo("Regions and sizes");
  await stopsAt(field("Ingress address"), "is required");
  await field("Ingress address").fill(hosts["cp-a"]);
  await launch();
  await statusIs("Ready");
});
