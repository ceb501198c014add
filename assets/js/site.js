/** What every page does: local times, dialogs and copying. */

import { find, onClick } from "./dom.js";
import { localize } from "./format.js";
import { forgetSecrets, openDialog } from "./forms.js";

localize(document);
// The next person at this browser must not find a draft.
find(".account", HTMLFormElement).addEventListener("submit", () => sessionStorage.clear());

onClick("[data-opens]", (button) => openDialog(`#${button.dataset.opens}`, button.dataset));
// The event does not bubble, so it is caught on its way down.
document.addEventListener(
  "close",
  ({ target }) => target instanceof Element && forgetSecrets(target),
  true,
);
onClick("[data-closes]", (button) => button.closest("dialog")?.close());

onClick("[data-copy]", async (button) => {
  const source = find(`#${button.dataset.copy}`, HTMLElement);
  getSelection()?.selectAllChildren(source);
  // Without HTTPS there is no clipboard, and the text is left selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(source.textContent ?? "");
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren("Copy"), 2000);
});
