/** The dialogs that patch the deployment, or replace one of its nodes. */
import { call, send } from "../api.js";
import { find } from "../dom.js";
import { onSubmit, subjectOf } from "../forms.js";
import { live, refresh } from "../live.js";
import { readChanges } from "../request.js";
import { withPreview } from "./preview.js";
import { path } from "./subject.js";

/** @param {HTMLFormElement} form */
export function enablePatching(form) {
  withPreview(form, () => {
    const changes = readChanges(form);
    if (Object.keys(changes).length === 0) return null;
    const patch = { ...changes, ifVersion: Number(live.dataset.version) };
    return {
      plan: () => call("POST", `${path}/plan`, patch),
      apply: () => send("PATCH", path, patch),
    };
  });
}

/**
 * New secrets change no machine and no price, so they get no preview.
 * @param {HTMLFormElement} form
 */
export function enableCredentials(form) {
  onSubmit(form, () => send("PATCH", path, readChanges(form)).then(refresh));
}

/** @param {HTMLFormElement} form */
export function enableReplacing(form) {
  withPreview(form, () => {
    const route = `${path}/nodes/${subjectOf(form)}/replace`;
    const query = `acceptDataLoss=${find(".consent input", HTMLInputElement, form).checked}`;
    return {
      plan: () => call("POST", `${route}/plan?${query}`),
      apply: () => send("POST", `${route}?${query}`),
    };
  });
}
