// One page in headless Chromium, and the steps that the scenarios share.

import assert from "node:assert/strict";
import { basename } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const given = JSON.parse(process.argv[2]);

const browser = await chromium.launch({
  executablePath: given.chromium,
  chromiumSandbox: process.getuid() !== 0,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});
export const context = await browser.newContext({ baseURL: given.url, locale: "en-GB" });
export const page = await context.newPage();
page.setDefaultTimeout(90_000);

const errors = [];
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
page.on("pageerror", (error) => errors.push(error.stack));

export const button = (name) => page.getByRole("button", { name, exact: true });
export const field = (name) => page.getByLabel(name, { exact: true }).filter({ visible: true });
export const choose = (name) => page.getByRole("radio", { name }).check();
export const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const statusIs = (text) =>
  page
    .locator("#status")
    .getByText(text, { exact: true })
    .waitFor()
    .then(() => page.waitForLoadState());

/** Runs a scenario. Only the refusals that it provokes on purpose may show in the console. */
export async function scenario(provoked, steps) {
  try {
    await steps();
    const expected = (text) => provoked.some((words) => text.includes(words));
    assert.deepEqual(
      errors.filter((text) => !expected(text)),
      [],
    );
  } catch (error) {
    console.error(errors, await page.locator("body").innerText());
    throw error;
  } finally {
    await browser.close();
  }
}

/** Follows a link, and waits until the new page's scripts have run. */
export async function follow(name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name }).click()]);
}

export async function signIn(path) {
  await page.goto(path);
  await field("API key").fill(given.key);
  await field("API key").press("Enter");
  await page.waitForURL(path);
}

let audits = 0;

/**
 * No axe finding in light or in dark, and no sideways scrolling on a phone. If LANDFALL_SCREENSHOTS
 * names a folder, both looks are saved there.
 */
export async function audit() {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const looks = [
    ["dark", { width: 360, height: 740 }, { runOnly: ["color-contrast", "target-size"] }],
    ["light", { width: 1280, height: 900 }, {}],
  ];
  for (const [colorScheme, size, options] of looks) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(size);
    if (given.screenshots) {
      const name = `${basename(process.argv[1], ".js")}-${audits++ >> 1}-${size.width}.png`;
      await page.screenshot({
        path: `${given.screenshots}/${name}`,
        fullPage: true,
      });
    }
    const { violations } = await page.evaluate((it) => window.axe.run(it), options);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`),
    );
    assert.deepEqual(found, [], `${page.url()} in ${colorScheme}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), size.width);
  }
}

/** Calls the simulator, whose URL is on loopback. */
export async function simulate(method, path, body) {
  const headers = { authorization: `Bearer ${given.project}`, "content-type": "application/json" };
  const response = await fetch(given.simulator + path, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, `${path}: ${response.status}`);
  return response.json().catch(() => null);
}

/** Merges settings into those of the tenant's simulated project. */
export const configure = (settings) => simulate("PUT", `/_sim/projects/${given.project}`, settings);

/** Calls the API behind the page's back. */
export async function api(method, path, body, key = given.key) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const response = await fetch(given.url + path, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, `${path}: ${text}`);
  return text && JSON.parse(text);
}

/** Keeps the page's requests to `path` from the service, until the returned function is called. */
export async function holdRequests(path) {
  let resolve;
  const promise = new Promise((it) => {
    resolve = it;
  });
  const hold = (route) => promise.then(() => route.fallback());
  await page.route(path, hold);
  return resolve;
}

/** Waits until the dialog's preview has let its main button be pressed, and presses it. */
export async function applyPreview() {
  await page.locator("dialog[open] footer button:last-child:enabled").click();
  await page.locator("dialog[open]").waitFor({ state: "detached" });
}

/** Waits until the deployment has had this many operations, and the last one has ended. */
export async function operationsEnd(count) {
  await page
    .locator(".operation")
    .nth(count - 1)
    .waitFor();
  await page.locator("#progress").waitFor({ state: "detached" });
}
