/** The dialog that creates a new deployment from the settings of one that has ended. */
import { call, newIdempotencyKey, Problem } from "../api.js";
import { find } from "../dom.js";
import { readForm } from "../request.js";
import { withPreview } from "./preview.js";

/** @import { Schemas } from "../api.js" */

/** @param {HTMLFormElement} form */
export function enableCreatingAgain(form) {
  const headers = { "Idempotency-Key": newIdempotencyKey() };
  withPreview(form, () => {
    const { acceptDataLoss: _, ...request } = readForm(form, settingsIn(form));
    const apply = async () => {
      /** @type {Schemas["Deployment"]} */
      const deployment = await call("POST", "/v1/deployments", request, { headers });
      location.assign(`/deployments/${deployment.id}`);
    };
    return { plan: () => call("POST", "/v1/plans", request), apply };
  });
}

/** @param {HTMLFormElement} form */
function settingsIn(form) {
  try {
    // The form's own list says whether saved credentials are used.
    return {
      ...JSON.parse(find("#again-request", HTMLTextAreaElement, form).value),
      credentials: null,
    };
  } catch (error) {
    throw new Problem({ code: "malformed-request", detail: `The request is not JSON. ${error}` });
  }
}
