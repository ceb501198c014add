/** Showing each fault beside its field. */

import { find, findAll, make } from "./dom.js";
import { capitalize } from "./format.js";
import { controls } from "./request.js";

/**
 * @import { Problem } from "./api.js"
 * @typedef {{place: HTMLElement | null, text: string}} Fault Without a place it is the whole form's.
 */

let count = 0;

/**
 * What the browser itself finds wrong.
 * @param {ParentNode} within
 * @returns {Fault[]}
 */
export function ownFaults(within) {
  const invalid = controls(within).filter((control) => !control.checkValidity());
  return invalid.map((place) => ({
    place,
    text: place.validity.valueMissing ? phrase(place, "is required") : place.validationMessage,
  }));
}

/**
 * A refusal's faults, each at the field that its pointer names, or the nearest group around that.
 * @param {HTMLFormElement} form
 * @param {Problem} problem
 * @returns {Fault[]}
 */
export function placeFaults(form, problem) {
  if (problem.faults.length === 0) return [{ place: null, text: problem.message }];
  const named = findAll(
    ":is([name], [data-pointer]):enabled:not([type=hidden])",
    HTMLElement,
    form,
  );
  /** @param {HTMLElement} element */
  const pointerOf = (element) => element.dataset.pointer ?? element.getAttribute("name") ?? "";
  named.sort((a, b) => pointerOf(b).length - pointerOf(a).length);
  return problem.faults.map(({ pointer, detail }) => {
    const place = named.find((it) => `${pointer}/`.startsWith(`${pointerOf(it)}/`)) ?? null;
    return { place, text: phrase(place, detail, pointer.split("/").at(-1)) };
  });
}

/**
 * The service leaves out a sentence's subject where that is the field.
 * @param {HTMLElement | null} place
 * @param {string} detail
 * @param {string} unlabelled
 */
function phrase(place, detail, unlabelled = "") {
  const label = place?.closest(".field")?.firstElementChild?.textContent ?? unlabelled;
  const sentence = /^(is|must|has|would) /.test(detail) ? `${label} ${detail}` : detail;
  return capitalize(sentence.replaceAll("`", "").trim()).replace(/[^.?]$/, "$&.");
}

/**
 * @param {HTMLFormElement} form
 * @param {Fault[]} faults
 */
export function showFaults(form, faults) {
  clearFaults(form);
  for (const { place, text } of faults) {
    if (!place) continue;
    const note = make("p", { class: "fault", id: `fault-${count++}`, role: "alert" }, text);
    const field = place.closest(".field") ?? place;
    field.insertBefore(note, field.querySelector(":scope > .hint"));
    if (field !== place) place.ariaInvalid = "true";
    place.setAttribute("aria-errormessage", note.id);
    place.closest("details")?.setAttribute("open", "");
  }
  const general = faults.filter((fault) => !fault.place).map((fault) => fault.text);
  const refusal = find(".refusal", HTMLElement, form);
  refusal.textContent = general.join("\n");
  refusal.hidden = general.length === 0;
}

/** @param {ParentNode} within */
export function clearFaults(within) {
  for (const note of within.querySelectorAll(".fault")) note.remove();
  for (const place of within.querySelectorAll("[aria-errormessage]")) {
    place.removeAttribute("aria-errormessage");
    place.ariaInvalid = null;
  }
  within.querySelector(".refusal")?.setAttribute("hidden", "");
}
