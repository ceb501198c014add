/** The wizard's one form. Every step stays in it, so going back loses nothing. */

import { find, findAll } from "../dom.js";
import { readForm } from "../request.js";

/** @import { Schemas } from "../api.js" */

export const form = find("#wizard", HTMLFormElement);

/** The create request as it stands, which may be incomplete. */
export function request() {
  return /** @type {Schemas["CreateRequest"]} */ (readForm(form, { regions: [] }));
}

/** @param {string} name */
export function chosen(name) {
  return String(new FormData(form).get(name) ?? "");
}

/** Tells whoever listens that a script has changed the request. */
export function announceChange() {
  form.dispatchEvent(new Event("input"));
}

/** Shows the fieldsets that apply to the choices made, and takes the others out of the request. */
export function applyChoices() {
  for (const fieldset of findAll("[data-when]", HTMLFieldSetElement, form)) {
    const [name, values] = (fieldset.dataset.when ?? "").split(":");
    const applies = values.split(" ").includes(chosen(name));
    fieldset.hidden = !applies;
    fieldset.disabled = !applies;
  }
}
