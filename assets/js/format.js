/** Money, times and durations as the reader's locale writes them. */

import { findAll } from "./dom.js";

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string | number} amount
 * @param {string} currency
 */
export function money(amount, currency) {
  return new Intl.NumberFormat(undefined, { style: "currency", currency }).format(Number(amount));
}

/** @param {string | number} time */
export function moment(time) {
  return MOMENT.format(new Date(time));
}

/** @param {number} millis */
export function duration(millis) {
  const seconds = Math.round(millis / 1000);
  if (seconds < 10) return `${(millis / 1000).toFixed(1)} s`;
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Rewrites the times and prices that the server wrote in UTC and plain digits.
 * @param {ParentNode} root
 */
export function localize(root) {
  for (const time of findAll("time", HTMLTimeElement, root)) {
    time.textContent = moment(time.dateTime);
  }
  for (const price of findAll("data[data-currency]", HTMLDataElement, root)) {
    price.textContent = money(price.value, price.dataset.currency ?? "");
  }
}
