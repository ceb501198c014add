/** The page of API keys. */
import { call, send } from "./api.js";
import { find } from "./dom.js";
import { onSubmit, showSecret, subjectOf } from "./forms.js";
import { refresh } from "./live.js";
import { readForm } from "./request.js";

/** @import { Schemas } from "./api.js" */

const DAY_MILLIS = 24 * 3600 * 1000;
const create = find("#create form", HTMLFormElement);
const revoke = find("#revoke form", HTMLFormElement);

onSubmit(create, async () => {
  const days = Number(find("#days", HTMLSelectElement).value);
  const expiresAt = days ? new Date(Date.now() + days * DAY_MILLIS) : null;
  /** @type {Schemas["IssuedKey"]} */
  const key = await call("POST", "/v1/api-keys", { ...readForm(create), expiresAt });
  showSecret(key.apiKey);
  refresh();
});

onSubmit(revoke, () => {
  const withGrants = find("#revoke-grants", HTMLInputElement).checked;
  return send("DELETE", `/v1/api-keys/${subjectOf(revoke)}?revokeGrants=${withGrants}`).then(
    refresh,
  );
});
