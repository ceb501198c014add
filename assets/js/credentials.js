/** The page of saved credentials. */
import { call, send } from "./api.js";
import { find, notice } from "./dom.js";
import { onSubmit, subjectOf } from "./forms.js";
import { refresh } from "./live.js";
import { readForm } from "./request.js";

/** @import { Schemas } from "./api.js" */

const PATH = "/v1/saved-credentials";
const save = find("#save form", HTMLFormElement);
const remove = find("#remove form", HTMLFormElement);

// The same dialog rotates those that it is opened for, which keep their name.
save.addEventListener("input", () => {
  const naming = find("#naming", HTMLFieldSetElement);
  naming.disabled = subjectOf(save) !== "";
  naming.hidden = naming.disabled;
});

onSubmit(save, async () => {
  if (subjectOf(save)) showOutcome(await call("PUT", `${PATH}/${subjectOf(save)}`, readForm(save)));
  else await send("POST", PATH, readForm(save));
  await refresh();
});
onSubmit(remove, () => send("DELETE", `${PATH}/${subjectOf(remove)}`).then(refresh));

/** @param {Schemas["Rotation"]} rotation */
function showOutcome({ deployments }) {
  const refused = deployments.filter((it) => !it.rotated);
  const outcome = find("#outcome", HTMLElement);
  outcome.replaceChildren(
    notice(
      "ready",
      `Rotated in ${deployments.length - refused.length} of ${deployments.length} deployments.`,
    ),
    ...refused.map((it) =>
      notice("failed", `${it.sovereignFQDN} keeps its old secrets. ${it.detail}`),
    ),
  );
  outcome.hidden = false;
}
