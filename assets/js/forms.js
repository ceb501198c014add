/** Forms in dialogs. */
import { asProblem } from "./api.js";
import { find, findAll, whileBusy } from "./dom.js";
import { clearFaults, ownFaults, placeFaults, showFaults } from "./faults.js";

/**
 * Opens it with its form as new.
 * @param {string} selector
 * @param {{id?: string, name?: string, warning?: string}} subject What it is opened for.
 */
export function openDialog(selector, { id = "", name = "", warning = "" } = {}) {
  const dialog = find(selector, HTMLDialogElement);
  const form = dialog.querySelector("form");
  dialog.dataset.id = id;
  dialog.querySelector("[data-subject]")?.replaceChildren(name);
  for (const note of findAll("[data-warns]", HTMLElement, dialog)) {
    note.textContent = warning;
    note.hidden = warning === "";
  }
  form?.reset();
  clearFaults(dialog);
  dialog.showModal();
  form?.dispatchEvent(new Event("input"));
}

/**
 * The id of what the form's dialog was opened for, fit for a path.
 * @param {HTMLFormElement} form
 */
export function subjectOf(form) {
  return encodeURIComponent(form.closest("dialog")?.dataset.id ?? "");
}

/** @param {Element} dialog */
export function forgetSecrets(dialog) {
  for (const control of dialog.querySelectorAll("[type=password], [data-secret]")) {
    if ("value" in control) control.value = "";
  }
  dialog.querySelector("#new-secret")?.replaceChildren();
}

/** @param {string} secret */
export function showSecret(secret) {
  find("#new-secret", HTMLElement).textContent = secret;
  openDialog("#created");
}

/**
 * The dialog closes once `submit` has succeeded, and otherwise shows why it has not.
 * @param {HTMLFormElement} form
 * @param {() => Promise<unknown>} submit
 */
export function onSubmit(form, submit) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(submitButton(form), async () => {
      let faults = ownFaults(form);
      try {
        if (faults.length === 0) await submit();
      } catch (error) {
        faults = placeFaults(form, asProblem(error));
      }
      showFaults(form, faults);
      if (faults.length === 0) form.closest("dialog")?.close();
      else faults[0].place?.focus();
    });
  });
}

/** @param {HTMLFormElement} form */
export function submitButton(form) {
  return find("footer button:last-child", HTMLButtonElement, form);
}

/**
 * Whether the domain has been typed, if the form asks for that.
 * @param {HTMLFormElement} form
 */
export function isConfirmed(form) {
  return findAll("[data-confirms]", HTMLInputElement, form).every(
    ({ value, dataset }) => value.trim().toLowerCase().replace(/\.$/, "") === dataset.confirms,
  );
}
