/** The page of usage. */

import { asProblem, download } from "./api.js";
import { find, onClick, whileBusy } from "./dom.js";

const trouble = find("#trouble", HTMLElement);

onClick("[data-download]", (button) =>
  whileBusy(button, async () => {
    try {
      await download(button.dataset.download ?? "", "usage.csv");
      trouble.hidden = true;
    } catch (error) {
      trouble.textContent = asProblem(error).message;
      trouble.hidden = false;
    }
  }),
);
