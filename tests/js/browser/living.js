// Two deployments with like names: a rollback, outages, a revoked token, the list, and their end.
import assert from "node:assert/strict";
import {
  api,
  applyPreview,
  audit,
  button,
  configure,
  context,
  field,
  follow,
  given,
  holdRequests,
  page,
  scenario,
  sees,
  signIn,
  statusIs,
} from "./browser.js";

const create = async (request) =>
  `/deployments/${(await api("POST", "/v1/deployments", request)).id}`;
const stage = (title) => page.locator(".stage", { has: page.getByText(title, { exact: true }) });
const count = (text) => page.locator(".count").getByText(text, { exact: true }).waitFor();

async function addAWebhook() {
  await signIn("/webhooks");
  await button("New webhook").click();
  await field("URL").fill(`${given.simulator}/_sim/addresses`);
  await button("Add webhook").click();
  await page
    .locator("#new-secret")
    .getByText(/^whsec_/)
    .waitFor();
  await button("Done").click();
}

async function rollBackAndCreateAgain() {
  await configure({ outOfStock: ["cpx22"] });
  await page.goto(await create(given.production));
  await statusIs("Rolled back");
  await stage("Rollback").waitFor();
  assert.equal(await stage("Infrastructure").getAttribute("data-state"), "error");
  assert.notEqual(await stage("Rollback").getAttribute("data-state"), "error");
  await sees("sovereignFQDN: k8s.prod.example");
  await audit();

  await configure({ outOfStock: null });
  await button("Create again…").click();
  await field("Hetzner API token").fill(`${given.project}~1`);
  await field("Access key").fill(given.production.objectStorageAccessKey);
  await field("Secret key").fill(given.production.objectStorageSecretKey);
  await page.locator("#again .changes").waitFor();
  await audit();
  await applyPreview();
  await statusIs("Ready");
  await page.locator("#health").getByText("Healthy").waitFor();
}

async function nothingStaleIsShown() {
  await button("Check for drift").click();
  await sees("All is as planned");
  await configure({ revoked: [`${given.project}~1`] });
  await button("Check for drift").click();
  await page.locator("#trouble:visible").waitFor();
  assert.equal(await page.getByText("All is as planned").count(), 0);
  await button("New credentials…").click();
  await field("Hetzner API token").fill(`${given.project}~2`);
  await audit();
  await button("Save").click();
  await page.locator("dialog[open]").waitFor({ state: "detached" });

  const release = await holdRequests(page.url());
  await sees("Landfall does not answer");
  release();
  await page.locator("#offline").waitFor({ state: "hidden" });

  const tab = await context.newPage();
  await tab.goto("/sign-in");
  await tab.getByLabel("API key").fill(given.key);
  await Promise.all([tab.waitForURL("/"), tab.getByLabel("API key").press("Enter")]);
  await tab.close();
  await button("Lift the protection").click();
  await button("Delete…").waitFor();
}

async function deleteTheRightOne() {
  await statusIs("Ready");
  await button("Delete…").click();
  await sees("stays, and is billed");
  const [tokens] = await Promise.all([
    page.waitForEvent("download"),
    button("Tokens for a restore").click(),
  ]);
  assert.equal(tokens.suggestedFilename(), "k8s.prod.example.recovery.json");
  const confirmation = field("Type k8s.prod.example to confirm");
  for (const wrong of ["k8s", "k8s.staging.example"]) {
    await confirmation.fill(wrong);
    assert.ok(await button("Delete deployment").isDisabled());
  }
  await confirmation.fill(" K8s.prod.example. ");
  await field("Also delete its volumes").check();
  await audit();
  await button("Delete deployment").click();
  await statusIs("Deleted");
}

async function abandonTheOther() {
  const regions = [
    { cloudRegion: "fsn1", workerCount: 0 },
    { cloudRegion: "hel1", workerCount: 0 },
  ];
  await configure({ revoked: null, failStep: { step: "start", server: "hel1", log: "no etcd" } });
  await page.goto(
    await create({
      ...given.staging,
      deleteProtection: false,
      regions,
      region: null,
      workerCount: null,
    }),
  );
  await statusIs("Failed");
  await sees("The kubeconfig lacks hel1-1");

  const staging = page.url();
  await follow("Deployments");
  await count("2 deployments");
  await audit();
  await field("Search").fill("STAG");
  await count("1 deployment");
  await field("Status").selectOption("deleted");
  await sees("No deployment matches");
  await field("Search").fill("");
  await sees("k8s.prod.example");

  await page.goto(staging);
  await button("Abandon…").click();
  await field("Type k8s.staging.example to confirm").fill("k8s.staging.example");
  await button("Abandon deployment").click();
  await statusIs("Deleted");
}

async function lookAfterTheTenant() {
  await follow("Usage");
  await page.locator(".chart rect[height^='100']").waitFor();
  await audit();

  await follow("Audit log");
  await field("Target").fill("k8s.prod");
  await page.getByText("k8s.staging.example").first().waitFor({ state: "detached" });
  await page
    .locator("tr", { hasText: "deployment.delete" })
    .getByRole("link", { name: "k8s.prod.example" })
    .waitFor();

  await sees("With its volumes");

  await follow("Webhooks");
  await sees("Delivered");
  await audit();
  await button(/^Remove http/).click();
  await button("Remove webhook").click();
  await sees("No webhooks yet");

  await follow("Credentials");
  await button("Save credentials").click();
  await field("Name").fill("main");
  await field("Hetzner API token").fill(given.project);
  await button("Save").click();
  await button("Rotate main").click();
  await field("Hetzner API token").fill(`${given.project}~2`);
  await button("Save").click();
  await sees("Rotated in 0 of 0 deployments");
  await audit();

  await follow("API keys");
  await button("Revoke first key").click();
  await sees("This is the only admin key");
}

await scenario(["status of 403", "status of 409", "status of 422"], async () => {
  await addAWebhook();
  await rollBackAndCreateAgain();
  await nothingStaleIsShown();
  await deleteTheRightOne();
  await abandonTheOther();
  await lookAfterTheTenant();
});
