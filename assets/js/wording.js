/** The service's refusals, in the form's own words. */
import { findAll } from "./dom.js";
import { capitalize } from "./format.js";

/**
 * The service leaves out a sentence's subject where that is the field.
 * @param {HTMLElement | null} place
 * @param {string} detail
 * @param {string} field The API's name for it, in case it has no label.
 */
export function phrase(place, detail, field = "") {
  const subject = (place && labelOf(place)) ?? field;
  const sentence = /^(is|must|has|would|cannot|needs) /.test(detail)
    ? `${subject} ${detail}`
    : detail;
  const worded = sentence.replaceAll("`", "").replace(/\b[a-z]+[A-Z][A-Za-z]+\b/g, inLabelsWords);
  return capitalize(worded.trim())
    .replace(/([!?])\./g, "$1")
    .replace(/[^.!?]$/, "$&.");
}

/** @param {string} word One that looks like the name of a field in the API. */
function inLabelsWords(word) {
  const [label] = findAll(`[name$="/${word}"]`, HTMLElement).flatMap((it) => labelOf(it) ?? []);
  return label ? `“${label}”` : word;
}

/** @param {HTMLElement} control */
function labelOf(control) {
  const label = control.closest(".field")?.firstElementChild ?? control.closest(".check");
  return label?.textContent?.trim() ?? null;
}
