/** A deployment's page. */

import { keepCurrent } from "../live.js";
import { enableActions } from "./actions.js";
import { enableDeleting } from "./delete.js";
import { followEvents } from "./events.js";
import { enableRebuilding } from "./rebuild.js";
import { enableScaling } from "./scale.js";
import { drawTimeline } from "./timeline.js";

keepCurrent();
followEvents(drawTimeline);
enableActions();
// A viewer's page has no dialogs.
if (document.querySelector("dialog")) {
  enableScaling();
  enableRebuilding();
  enableDeleting();
}
