/** The choices so far beside the form, and the plan in the last step. */

import { find, make, notice } from "../dom.js";
import { capitalize } from "../format.js";
import { changeList, kindName, warningList } from "../plan.js";
import { phrase } from "../wording.js";
import { domain, request } from "./form.js";

/** @import { Schemas } from "../api.js" */

/** @param {(string | null | undefined)[][]} pairs Those without a value are left out. */
function facts(pairs) {
  return pairs.flatMap(([term, value]) =>
    value ? [make("dt", {}, term ?? ""), make("dd", {}, value)] : [],
  );
}

/** @param {Schemas["CreateRequest"]} body */
function basics(body) {
  return [
    ["Organisation", body.orgName],
    ["Domain", domain()],
  ];
}

export function showSummary() {
  const body = request();
  const places = body.regions?.map((region) => region.cloudRegion).join(", ");
  find("#summary", HTMLElement).replaceChildren(...facts([...basics(body), ["Regions", places]]));
}

/**
 * Each machine with its role, its size, its host and its address, as far as it has those.
 * @param {Schemas["Plan"]} plan
 */
function machineList({ nodes, resources }) {
  const sizes = new Map(resources.filter((it) => it.size).map((it) => [it.name, it]));
  const rows = nodes.map(({ name, role, pool, address }) => {
    const { size, host } = sizes.get(name) ?? {};
    const kind =
      role === "control-plane" ? "Control plane" : pool === "default" ? "Worker" : `Pool ${pool}`;
    const details = [kind, size, host && `on ${host}`, address ?? "address by DHCP"].flatMap(
      (it) => it ?? [],
    );
    return make(
      "li",
      {},
      make("code", {}, name),
      make("span", { class: "tags" }, ...details.map((it) => make("span", { class: "tag" }, it))),
    );
  });
  const hasPlaceholder = nodes.some(({ name }) => name.includes("<id>"));
  const hint = hasPlaceholder
    ? "<id> stands for a part of the id that the deployment gets at its launch."
    : "";
  return [
    make("ul", { class: "machines", tabindex: "0", "aria-label": "Machines" }, ...rows),
    make("p", { class: "hint" }, hint),
  ];
}

/** @param {Schemas["CreateRequest"]} body */
function addonsOf({ addons }) {
  const chosen = Object.entries(addons ?? {}).filter(([, isOn]) => isOn);
  const words = chosen.map(([name]) => name.replace(/[A-Z]/, " $&").toLowerCase());
  return capitalize(words.join(", ")) || "None";
}

/** @param {Schemas["Plan"]} plan */
export function showReview(plan) {
  const body = request();
  const choices = facts([
    ...basics(body),
    ["Contact", body.orgEmail],
    [
      "Regions",
      body.regions
        ?.map((it) => `${it.cloudRegion}${it.hosts?.kubeconfig ? " (an adopted cluster)" : ""}`)
        .join(", "),
    ],
    ["Credentials", body.credentials],
    ["Backups", body.objectStorageRegion ? `A bucket in ${body.objectStorageRegion}` : "None"],
    ["Add-ons", addonsOf(body)],
    ["GitOps", body.gitopsRepoURL],
  ]);
  const review = find("#review", HTMLElement);
  const refusals = plan.refusals.map(({ detail }) => notice("failed", phrase(null, detail)));
  review.replaceChildren(
    make("dl", { class: "facts" }, ...choices),
    ...refusals,
    ...warningList(plan),
  );
  if (plan.nodes.length > 0) review.append(make("div", {}, ...machineList(plan)));
  if (plan.resources.length === 0) return;
  const counts = [...Map.groupBy(plan.resources, (resource) => resource.kind)].map(([kind, all]) =>
    make("li", {}, kindName(kind), make("b", {}, String(all.length))),
  );
  const summary = make("summary", {}, "Every resource by name");
  review.append(
    make("ul", { class: "counts" }, ...counts),
    make("details", { class: "more" }, summary, changeList(plan)),
  );
}
