/** The page of API keys. */

import { call, send } from "./api.js";
import { find, onClick } from "./dom.js";
import { onSubmit, openDialog } from "./forms.js";
import { refresh } from "./live.js";
import { readForm } from "./request.js";

/** @import { Schemas } from "./api.js" */

const DAY_MILLIS = 24 * 3600 * 1000;
const create = find("#create form", HTMLFormElement);
const shownKey = find("#new-key", HTMLElement);
let chosenId = "";

onSubmit(create, async () => {
  const days = Number(find("#days", HTMLSelectElement).value);
  const expiresAt = days ? new Date(Date.now() + days * DAY_MILLIS) : null;
  /** @type {Schemas["IssuedKey"]} */
  const key = await call("POST", "/v1/api-keys", { ...readForm(create), expiresAt });
  shownKey.textContent = key.apiKey;
  openDialog("#created");
  refresh();
});
find("#created", HTMLDialogElement).addEventListener("close", () => shownKey.replaceChildren());

onClick("[data-action=revoke]", ({ dataset }) => {
  chosenId = dataset.id ?? "";
  find("#revoke-name", HTMLElement).textContent = dataset.name ?? "";
  openDialog("#revoke");
});
onSubmit(find("#revoke form", HTMLFormElement), async () => {
  const withGrants = find("#revoke-grants", HTMLInputElement).checked;
  await send("DELETE", `/v1/api-keys/${chosenId}?revokeGrants=${withGrants}`);
  await refresh();
});
