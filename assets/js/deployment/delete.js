/** The dialog that deletes the deployment, once its name has been typed. */

import { send } from "../api.js";
import { find, findAll } from "../dom.js";
import { onSubmit, submitButton } from "../forms.js";
import { refresh } from "../live.js";
import { name, path } from "./subject.js";

export function enableDeleting() {
  const form = find("#delete form", HTMLFormElement);
  form.addEventListener("input", () => {
    const typed = find("#confirmation", HTMLInputElement).value;
    submitButton(form).disabled = typed.trim().toLowerCase() !== name;
  });
  onSubmit(form, () => {
    const purged = findAll(":checked", HTMLInputElement, form).map((box) => [box.name, "true"]);
    return send("DELETE", `${path}?${new URLSearchParams(purged)}`).then(refresh);
  });
}
