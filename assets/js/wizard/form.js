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

/**
 * Whether the chosen saved credentials have a secret.
 * @param {string | undefined} field
 */
export function isSaved(field) {
  const option = form.querySelector("#saved :checked");
  return (
    option
      ?.getAttribute("data-fields")
      ?.split(" ")
      .includes(field ?? "") ?? false
  );
}

/** Shows the fieldsets that apply to the choices made, and takes the others out of the request. */
export function applyChoices() {
  for (const fieldset of findAll("[data-when], [data-unless-saved]", HTMLFieldSetElement, form)) {
    const { when, unlessSaved } = fieldset.dataset;
    const [name, values] = when?.split(":") ?? [];
    const applies = (!when || values.split(" ").includes(chosen(name))) && !isSaved(unlessSaved);
    fieldset.hidden = !applies;
    fieldset.disabled = !applies;
  }
}

/** The domain that the request asks for, as the service will write it. */
export function domain() {
  const { sovereignSubdomain, sovereignPoolDomain, sovereignFQDN } = request();
  const typed = sovereignSubdomain ? `${sovereignSubdomain}.${sovereignPoolDomain}` : sovereignFQDN;
  return typed?.toLowerCase().replace(/\.$/, "") ?? "";
}
