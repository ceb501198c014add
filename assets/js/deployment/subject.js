/** The deployment that this page is about. */

import { live } from "../live.js";

export const path = live.dataset.api ?? "";
export const name = live.dataset.name ?? "";
