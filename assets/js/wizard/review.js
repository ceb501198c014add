/** The choices so far beside the form, and the plan in the last step. */

import { find, make } from "../dom.js";
import { capitalize } from "../format.js";
import { changeList, kindName, warningList } from "../plan.js";
import { request } from "./form.js";

/** @import { Schemas } from "../api.js" */

/** @param {(string | null | undefined)[][]} pairs Those without a value are left out. */
function facts(pairs) {
  return pairs.flatMap(([term, value]) =>
    value ? [make("dt", {}, term ?? ""), make("dd", {}, value)] : [],
  );
}

/** @param {Schemas["CreateRequest"]} body */
function basics(body) {
  const pooled =
    body.sovereignSubdomain && `${body.sovereignSubdomain}.${body.sovereignPoolDomain}`;
  return [
    ["Organisation", body.orgName],
    ["Domain", (pooled || body.sovereignFQDN)?.toLowerCase().replace(/\.$/, "")],
  ];
}

export function showSummary() {
  const body = request();
  const places = body.regions?.map((region) => region.cloudRegion).join(", ");
  find("#summary", HTMLElement).replaceChildren(...facts([...basics(body), ["Regions", places]]));
}

/** @param {Schemas["RegionRequest"]} region */
function nodesOf({ haEnabled, controlPlaneSize, workerCount, workerSize, hosts }) {
  if (hosts) return hosts.nodes ? Object.keys(hosts.nodes).join(", ") : "An adopted cluster";
  /** @param {string | null | undefined} size */
  const sized = (size) => (size ? ` (${size})` : "");
  const planes = haEnabled ? "3 control planes" : "1 control plane";
  const workers = workerCount === 1 ? "1 worker" : `${workerCount} workers`;
  return `${planes}${sized(controlPlaneSize)}, ${workers}${sized(workerCount ? workerSize : null)}`;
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
    ...(body.regions ?? []).map((region) => [`Region ${region.cloudRegion}`, nodesOf(region)]),
    ["Backups", body.objectStorageRegion ? `A bucket in ${body.objectStorageRegion}` : "None"],
    ["Add-ons", addonsOf(body)],
    ["GitOps", body.gitopsRepoURL],
  ]);
  const review = find("#review", HTMLElement);
  review.replaceChildren(make("dl", { class: "facts" }, ...choices), ...warningList(plan));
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
