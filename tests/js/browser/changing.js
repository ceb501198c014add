// Editing, upgrading, replacing and scaling one deployment, while someone else changes it too.
import assert from "node:assert/strict";
import {
  api,
  applyPreview,
  audit,
  button,
  configure,
  field,
  follow,
  given,
  operationsEnd,
  page,
  scenario,
  sees,
  signIn,
  statusIs,
} from "./browser.js";

const path = `/deployments/${given.id}`;
const preview = page.locator("dialog[open] .preview");

async function editUpgradeAndReplace() {
  // What comes within a second of an operation's end counts as part of it.
  await page.waitForTimeout(1000);
  await button("Edit").click();
  await field("Labels").fill("env=prod, team=db");
  await sees("No machine changes");
  // A colleague's change stays, and shows where the reader has changed nothing.
  await api("PATCH", `/v1${path}`, { labels: { team: "web" }, deleteProtection: true });
  await sees("The deployment has changed meanwhile");
  assert.ok(await field("Delete protection").isChecked());
  await audit();
  await applyPreview();
  await page.locator("#details").getByText("env=prod", { exact: true }).waitFor();

  await page.getByText("Afterwards").click();
  await sees("Accepted a patch");

  await button("Upgrade").click();
  await field("k3s version").fill("v1.34.1+k3s1");
  await page.locator("#upgrade .fault").waitFor();
  await field("k3s version").fill("v1.35.2+k3s1");
  await preview.getByText("K3s").waitFor();
  await applyPreview();
  await operationsEnd(2);

  await button(/^Replace .*-w1$/).click();
  await preview.getByText(/-w2$/).waitFor();
  await audit();
  await applyPreview();
  await operationsEnd(3);
  await page.locator(".node[title$=w2][data-state=ready]").waitFor();
}

async function scaleAfterSomeoneElse() {
  await button("Scale").click();
  await field("Workers in fsn1 (primary)").fill("40");
  await sees("The quota of servers is 10");
  assert.ok(await button("Apply").isDisabled());
  await field("Workers in fsn1 (primary)").fill("2");
  await preview.getByText(/-w3$/).waitFor();
  await api("PATCH", `/v1${path}`, { autoRepair: true });
  await page.evaluate(() => document.querySelector("#scale form").requestSubmit());
  await sees("The deployment has changed meanwhile");
  await configure({ failStep: { step: "install", log: "no space left" } });
  await applyPreview();
}

async function failAndRecover() {
  await statusIs("Update failed");
  await sees("Unfinished nodes: 1 to come");
  await button("Check for drift").click();
  await sees("the last update is unfinished");
  await audit();
  await follow("Deployments");
  await sees("Update failed");
  await page.goto(path);
  await configure({ failStep: null });
  await page.locator(".node[title$=w3][data-state=ready]").waitFor();
}

async function readTheAuditLog() {
  await follow("Audit log");
  await sees("regions/primary/nodePools/default/count: 1 → 2");
  assert.equal(await page.getByText("boot-script.download").count(), 0);
  await audit();
  await field("With nodes’ entries").check();
  await sees("boot-script.download");
  await field("Action").fill("node");
  await page.getByText("boot-script.download").first().waitFor({ state: "detached" });
  assert.match(
    await page.locator("tbody").innerText(),
    /^node.replace\s+Asked to replace \S+-w1\s/,
  );
}

await scenario(["status of 409", "status of 422"], async () => {
  await signIn(path);
  await editUpgradeAndReplace();
  await scaleAfterSomeoneElse();
  await failAndRecover();
  await readTheAuditLog();
});
