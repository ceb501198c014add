/** The dialogs that delete or abandon the deployment, once its domain has been typed. */
import { send } from "../api.js";
import { findAll } from "../dom.js";
import { isConfirmed, onSubmit, submitButton } from "../forms.js";
import { refresh } from "../live.js";
import { path } from "./subject.js";

/**
 * @param {HTMLFormElement} form
 * @param {string[]} flags Those that it sets besides the ticked ones.
 */
export function enableDeleting(form, flags = []) {
  form.addEventListener("input", () => {
    submitButton(form).disabled = !isConfirmed(form);
  });
  onSubmit(form, () => {
    const ticked = findAll(":checked", HTMLInputElement, form).map((box) => box.name);
    const query = new URLSearchParams([...flags, ...ticked].map((flag) => [flag, "true"]));
    return send("DELETE", `${path}?${query}`).then(refresh);
  });
}
