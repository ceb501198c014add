// The wizard when its reader wanders off, the service is slow, or an answer is lost.
import assert from "node:assert/strict";
import {
  api,
  audit,
  button,
  configure,
  field,
  follow,
  given,
  holdRequests,
  page,
  scenario,
  sees,
  signIn,
} from "./browser.js";
import { continueTo, introduce, stopsAt } from "./wizard.js";

const HOLDS = "/v1/pools/pool.example/reservations";
const price = page.locator("#price");
const heading = (name) => page.getByRole("heading", { name });

async function holdsEndAndSaySo() {
  await page.clock.install();
  await signIn("/deployments/new");
  await introduce("Acme Freight");
  await field("Subdomain").fill("first");
  await continueTo("Where should it run?");
  await button("Back").click();
  await sees("Held for you until");
  await api("DELETE", `${HOLDS}/first`);
  await api("POST", HOLDS, { subdomain: "first" }, given.rivalKey);
  await page.clock.fastForward("11:00");
  await sees("Not available");
  await page.clock.setSystemTime(Date.now());

  await field("Subdomain").fill("second");
  await continueTo("Where should it run?");
  await button("Sign out").click();
  await page.waitForURL("/sign-in");
  assert.deepEqual((await api("GET", HOLDS)).items, []);
  await signIn("/deployments/new");
  assert.equal(await field("Organisation").inputValue(), "");
}

async function sizesAreKept() {
  await configure({ unavailable: ["cpx32"] });
  await introduce("Acme Freight");
  await field("Subdomain").fill("shop");
  await continueTo("Where should it run?");
  await field("Hetzner API token").fill(given.project);
  await field("SSH public key").fill(given.sshPublicKey);

  const release = await holdRequests("**/v1/catalog");
  await button("Continue").click();
  await sees("Still waiting for an answer");
  await button("Back").click();
  await heading("Choose a domain").waitFor();
  release();
  await continueTo("Where should it run?");
  await continueTo("Regions and sizes");

  await field("Location").selectOption("fsn1");
  assert.doesNotMatch(await field("Worker size").locator(":checked").innerText(), /out of stock/);
  await field("Worker size").selectOption("cax41");
  await field("Location").selectOption("ash");
  await sees("cax41 is not sold in Ashburn");
  await audit();
  await field("Location").selectOption("fsn1");
  assert.equal(await field("Worker size").inputValue(), "cax41");
}

async function aPhoneHasRoom() {
  await page.setViewportSize({ width: 360, height: 740 });
  await button("Continue").evaluate((it) => it.scrollIntoView({ block: "end" }));
  const [bar, next] = [
    await page.locator(".summary").boundingBox(),
    await button("Continue").boundingBox(),
  ];
  assert.ok(bar.y + bar.height < next.y);
  await button("Back").click();
  await button("Back").click();
  assert.ok((await field("Subdomain").boundingBox()).width > 200);
  await audit();
  await button("Regions").click();
}

async function entriesAreKeptButForSecrets() {
  await button("Add a pool").click();
  await field("Pool name").fill("DB");
  await field("Node labels").fill("tier = db");
  await field("Taints").fill("tier=db:NoSchedule");
  await follow("Credentials");
  await api("POST", "/v1/saved-credentials", { name: "main", hetznerToken: given.project });
  assert.doesNotMatch(
    await page.evaluate(() => JSON.stringify(sessionStorage)),
    new RegExp(given.project),
  );
  await page.goto("/deployments/new");
  await sees("Your earlier entries are back");
  await continueTo("Choose a domain");
  await continueTo("Where should it run?");
  await stopsAt(field("Hetzner API token"), "is required");
  await field("Saved credentials").selectOption("main");
  await continueTo("Regions and sizes");
  assert.equal(await field("Worker size").inputValue(), "cax41");
  assert.equal(await field("Pool name").inputValue(), "DB");
}

async function onlyThePresentFormIsReviewed() {
  await field("Workers").fill("9");
  await stopsAt(field("Workers"), "The quota of servers is 6");
  await audit();
  await field("Workers").fill("1");
  const ofOne = await price.filter({ hasText: /^€/ }).innerText();

  const release = await holdRequests("**/v1/plans");
  await Promise.all([page.waitForRequest("**/v1/plans"), button("Continue").click()]);
  await field("Workers").fill("3");
  release();
  await heading("Review and launch").waitFor();
  assert.equal(await page.locator(".machines li").count(), 5);
  assert.notEqual(await price.innerText(), ofOne);
  await audit();
}

async function aLostAnswerMakesNoSecondDeployment() {
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route("**/v1/deployments", loseAnswer, { times: 1 });
  await button("Launch").click();
  await sees("the launch may have gone through");
  await button("Back").click();
  await field("Workers").fill("0");
  await button("Continue").click();
  await sees("Your earlier launch went through");
  await audit();
  await follow("Go to the deployment");
  await heading("shop.pool.example").waitFor();
  await page.goto("/deployments/new");
  await sees("Your quota of deployments is 1, and none is left");
  assert.equal(await field("Organisation").inputValue(), "");
}

await scenario(["status of 422", "net::ERR_FAILED"], async () => {
  await holdsEndAndSaySo();
  await sizesAreKept();
  await aPhoneHasRoom();
  await entriesAreKeptButForSecrets();
  await onlyThePresentFormIsReviewed();
  await aLostAnswerMakesNoSecondDeployment();
});
