/** A list with filters, which stays current. */
import { find } from "./dom.js";
import { keepCurrent, refresh } from "./live.js";
import { afterTyping } from "./typing.js";

const filters = find("#filters", HTMLFormElement);

afterTyping(filters, () => {
  const chosen = [...new FormData(filters)].map(([name, value]) => [name, String(value).trim()]);
  history.replaceState(null, "", `?${new URLSearchParams(chosen.filter(([, value]) => value))}`);
  refresh();
});
keepCurrent();
