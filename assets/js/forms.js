/** Forms in dialogs. */

import { asProblem } from "./api.js";
import { find, whileBusy } from "./dom.js";
import { clearFaults, ownFaults, placeFaults, showFaults } from "./faults.js";

/**
 * Opens it with its form as new.
 * @param {string} selector
 */
export function openDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  const form = dialog.querySelector("form");
  form?.reset();
  clearFaults(dialog);
  dialog.showModal();
  form?.dispatchEvent(new Event("input"));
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
