/** A deployment's page. */
import { keepCurrent, live } from "../live.js";
import { enableActions } from "./actions.js";
import { enableCreatingAgain } from "./again.js";
import { enableCredentials, enablePatching, enableReplacing } from "./changes.js";
import { enableDeleting } from "./delete.js";
import { followEvents } from "./events.js";
import { enableRebuilding } from "./rebuild.js";
import { drawTimeline } from "./timeline.js";

/** @type {Record<string, (form: HTMLFormElement) => void>} */
const DIALOGS = {
  scale: enablePatching,
  edit: enablePatching,
  upgrade: enablePatching,
  credentials: enableCredentials,
  replace: enableReplacing,
  rebuild: enableRebuilding,
  again: enableCreatingAgain,
  delete: enableDeleting,
  abandon: (form) => enableDeleting(form, ["abandon"]),
};
const enabled = new WeakSet();

/** Which dialogs the page has depends on the reader's role, and changes with the status. */
function enableDialogs() {
  for (const [id, enable] of Object.entries(DIALOGS)) {
    const form = document.querySelector(`dialog#${id} form`);
    if (form instanceof HTMLFormElement && !enabled.has(form)) {
      enabled.add(form);
      enable(form);
    }
  }
}

keepCurrent();
followEvents(drawTimeline);
enableActions();
enableDialogs();
live.addEventListener("refreshed", enableDialogs);
