/** Showing each fault beside its field. */

import { find, findAll, make } from "./dom.js";
import { capitalize } from "./format.js";
import { controls } from "./request.js";
import { phrase } from "./wording.js";

/**
 * @import { Problem } from "./api.js"
 * @typedef {{place: HTMLElement | null, text: string}} Fault Without a place it is the whole form's.
 */

const LONGEST_UNFOLDED = 200;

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
  if (problem.faults.length === 0) return [{ place: null, text: phrase(null, problem.message) }];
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
 * Of a long fault only the first clause is shown, and the rest is folded away.
 * @param {string} text
 */
function noteFor(text) {
  const attributes = { class: "fault", id: `fault-${count++}`, role: "alert" };
  const [, gist, rest] =
    (text.length > LONGEST_UNFOLDED && text.match(/^(.{20,}?)[.:;] (.+)$/s)) || [];
  if (!rest) return make("p", attributes, text);
  return make(
    "div",
    attributes,
    `${gist}.`,
    make("details", {}, make("summary", {}, "Why"), capitalize(rest)),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {Fault[]} faults
 */
export function showFaults(form, faults) {
  clearFaults(form);
  for (const { place, text } of faults) {
    if (!place) continue;
    const note = noteFor(text);
    const field = place.closest(".field");
    if (field) {
      field.insertBefore(note, field.querySelector(":scope > .hint"));
      place.ariaInvalid = "true";
    } else if (place.closest(".check")) {
      place.closest(".check")?.after(note);
    } else {
      // A group can be taller than the screen, so its fault goes at its top and can take the focus.
      place.prepend(note);
      place.tabIndex = -1;
    }
    place.setAttribute("aria-errormessage", note.id);
    place.closest("details")?.setAttribute("open", "");
  }
  const general = faults.filter((fault) => !fault.place).map((fault) => fault.text);
  const refusal = find(".refusal", HTMLElement, form);
  refusal.textContent = general.join("\n");
  refusal.hidden = general.length === 0;
  refusal.scrollIntoView({ block: "nearest" });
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
