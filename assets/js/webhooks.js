/** The page of webhooks. */
import { call, send } from "./api.js";
import { find } from "./dom.js";
import { onSubmit, showSecret, subjectOf } from "./forms.js";
import { keepCurrent, refresh } from "./live.js";
import { readForm } from "./request.js";

/** @import { Schemas } from "./api.js" */

const create = find("#create form", HTMLFormElement);
const remove = find("#remove form", HTMLFormElement);

onSubmit(create, async () => {
  /** @type {Schemas["NewWebhook"]} */
  const webhook = await call("POST", "/v1/webhooks", readForm(create));
  showSecret(webhook.secret);
  refresh();
});
onSubmit(remove, () => send("DELETE", `/v1/webhooks/${subjectOf(remove)}`).then(refresh));
keepCurrent();
