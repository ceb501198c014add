// Single sign-on through `oidc-provider`, a certified OpenID Connect issuer, on loopback.
import assert from "node:assert/strict";
import Provider from "oidc-provider";
import { api, audit, button, context, follow, given, page, scenario, sees } from "./browser.js";

const GROUPS = { operator: ["ops", "unmapped"], stranger: ["unmapped"], both: ["ops", "guests"] };
const [acme, other] = given.tenants;
const map = (tenant, groups) =>
  api("PATCH", `/v1/admin/tenants/${tenant}`, { groups }, given.adminToken);

const issuer = new Provider(given.issuer, {
  clients: [
    {
      client_id: "landfall pages",
      client_secret: "a+secret:with%signs",
      redirect_uris: [`${given.url}/sign-in/callback`],
    },
  ],
  claims: { email: ["email"], groups: ["groups"] },
  pkce: { required: () => true },
  findAccount: (_, sub) => ({
    accountId: sub,
    claims: () => ({ sub, email: `${sub}@acme.example`, groups: GROUPS[sub] }),
  }),
});

async function atTheIssuer(path) {
  await context.clearCookies();
  await page.goto(path);
  await follow("Use single sign-on");
}

async function signOn(user, path) {
  await atTheIssuer(path);
  await page.locator("[name=login]").fill(user);
  await page.locator("[name=password]").fill("any");
  await button("Sign-in").click();
  await button("Continue").click();
}

await scenario(
  ["status of 401", "status of 403", "status of 404", "status of 503", "ERR_"],
  async () => {
    await atTheIssuer("/");
    await sees("The OIDC issuer does not answer");
    await audit();
    const server = issuer.listen(new URL(given.issuer).port, "127.0.0.1").unref();
    await map(acme, { ops: "operator" });
    await map(other, { guests: "admin" });
    // The issuer's pages would load a font from elsewhere.
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    while ((await fetch(`${given.url}/sign-in/issuer`, { redirect: "manual" })).status !== 303);

    const callback = page.waitForRequest(/sign-in\/callback/);
    await signOn("operator", "/usage");
    await page.waitForURL("/usage");
    await page.getByTitle("Signed in as operator@acme.example").getByText("operator").waitFor();
    const [entry] = (await api("GET", "/v1/audit")).items;
    assert.deepEqual([entry.action, entry.actor], ["session.create", "oidc:operator"]);

    // The mapping holds at each request, and not only at sign-in.
    await map(acme, { ops: "admin" });
    await page.goto("/webhooks");
    await button("New webhook").click();
    await page.getByLabel("URL").fill(given.simulator);
    await button("Add webhook").click();
    await sees("Its signing secret");
    await page.goto("/audit?action=webhook");
    await page.locator("td[data-label=By]").getByText("operator@acme.example").waitFor();
    await map(acme, { ops: null });
    await page.goto("/");
    await page.waitForURL(/sign-in/);
    await map(acme, { ops: "operator" });

    // An answer counts once, and only in the browser that has asked for it.
    await atTheIssuer("/");
    await page.goto((await callback).url());
    await sees("was not begun in this browser");

    await atTheIssuer("/");
    await follow("[ Cancel ]");
    await sees("access_denied");

    await signOn("stranger", "/");
    await sees("none of your groups has a role here");

    await signOn("both", "/keys");
    await sees("Go on as operator");
    await audit();
    await follow("Go on as admin");
    await page.waitForURL("/keys");
    assert.equal(await page.locator("meta[name=csrf-token]").getAttribute("data-tenant"), other);
    server.closeAllConnections();
  },
);
