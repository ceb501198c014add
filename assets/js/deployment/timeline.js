/** The events as a timeline: a bar for each phase of an operation, and below it for each region. */

import { call } from "../api.js";
import { find, make } from "../dom.js";
import { capitalize, duration, moment } from "../format.js";
import { live } from "../live.js";
import { morphChildren } from "../morph.js";
import { path } from "./subject.js";

/**
 * @import { Schemas } from "../api.js"
 * @typedef {Schemas["Event"]} Entry
 * @typedef {{start: number, end: number}} Period
 */

/** @type {Record<string, string>} */
const TITLES = {
  provision: "Infrastructure",
  bootstrap: "Nodes and platform",
  "wind-down": "Winding down",
  rollback: "Rollback",
  delete: "Removal",
};
const timeline = find("#timeline", HTMLElement);
/** An operation's last event is written a moment after its end. */
const GRACE_MILLIS = 1000;
/**
 * When each operation has ended. Later events, such as changes of health, still carry its id.
 * @type {Map<string, number>}
 */
const ends = new Map();
let frame = 0;
/** @type {string | undefined} */
let revision;

/** @param {Entry[]} events */
export function drawTimeline(events) {
  timeline.onclick = () => drawTimeline(events);
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    const operations = [...Map.groupBy(events, (event) => event.operationId).values()];
    morphChildren(timeline, operations.reverse().map(operation));
  });
  if (revision === live.dataset.revision) return;
  revision = live.dataset.revision;
  readEnds().then(
    () => drawTimeline(events),
    () => {
      revision = undefined;
    },
  );
}

async function readEnds() {
  /** @type {{items: Schemas["Operation"][]}} */
  const { items } = await call("GET", `${path}/operations?limit=200`);
  for (const { id, finishedAt } of items) if (finishedAt) ends.set(id, Date.parse(finishedAt));
}

/** @param {Entry[]} events */
function periodOf(events) {
  return {
    start: Date.parse(events[0].time),
    end: Date.parse(events[events.length - 1].time),
  };
}

/** @param {Entry[]} all */
function operation(all) {
  const lastTime = (ends.get(all[0].operationId) ?? Number.POSITIVE_INFINITY) + GRACE_MILLIS;
  const events = all.filter((event, index) => index === 0 || Date.parse(event.time) <= lastTime);
  const whole = periodOf(events);
  const stages = [];
  // A step is reported when it ends, so a phase began where the one before it ended.
  let start = whole.start;
  for (const inPhase of Map.groupBy(events, (event) => event.phase).values()) {
    const end = periodOf(inPhase).end;
    const { phase, id } = inPhase[0];
    // An error in one region is the whole phase's too.
    const shared = inPhase.filter((event) => !event.region || event.level === "error");
    const title = make("b", {}, TITLES[phase] ?? capitalize(phase));
    stages.push(
      stage(`phase-${id}`, title, shared.length > 0 ? shared : inPhase, { start, end }, whole),
    );
    const regions = [...Map.groupBy(inPhase, (event) => event.region ?? "")];
    regions.sort(
      ([a], [b]) => Number(b === "primary") - Number(a === "primary") || a.localeCompare(b),
    );
    for (const [region, own] of regions.filter(([region]) => region)) {
      const label = make("span", { class: "in-region" }, region);
      stages.push(stage(`part-${own[0].id}`, label, own, { start, end: periodOf(own).end }, whole));
    }
    start = end;
  }
  if (all.length > events.length) stages.push(afterwards(all.slice(events.length)));
  const took = make("span", {}, duration(whole.end - whole.start));
  const id = `operation-${events[0].operationId}`;
  return make(
    "div",
    { class: "operation", id },
    make("h3", { class: "caption" }, moment(whole.start), took),
    ...stages,
  );
}

/**
 * @param {string} id
 * @param {HTMLElement} label
 * @param {Entry[]} events
 * @param {Period} own
 * @param {Period} whole
 */
function stage(id, label, events, own, whole) {
  /** @param {number} millis */
  const share = (millis) => `${(100 * millis) / Math.max(whole.end - whole.start, 1)}%`;
  const span = make("span", { class: "span" });
  span.style.marginLeft = share(own.start - whole.start);
  span.style.width = share(own.end - own.start);
  const worst = ["error", "warn"].find((level) => events.some((event) => event.level === level));
  const remark = worst ? make("small", {}, worst === "warn" ? "with warnings" : "with errors") : "";
  const summary = make(
    "summary",
    {},
    make("span", {}, label, " ", remark),
    make("span", {}, span),
    make("span", { class: "took" }, duration(own.end - own.start)),
  );
  // A large deployment has thousands of events, so only those that can be seen are drawn.
  const lines = (document.querySelector(`#${id}[open]`) ? events : []).map(
    ({ level, message, time }) => {
      const after = make("span", { class: "took" }, duration(Date.parse(time) - own.start));
      return make("li", { "data-state": level }, make("span", {}, message.split("\n")[0]), after);
    },
  );
  const attributes = { class: "stage", id, "data-state": worst ?? "info" };
  return make("details", attributes, summary, make("ol", {}, ...lines));
}

/** @param {Entry[]} events Those between the end of one operation and the next. */
function afterwards(events) {
  const summary = make("summary", {}, make("span", { class: "muted" }, "Afterwards"));
  const lines = events.map(({ level, message, time }) =>
    make(
      "li",
      { "data-state": level },
      make("span", {}, message),
      make("span", { class: "took" }, moment(time)),
    ),
  );
  return make(
    "details",
    { class: "stage", id: `after-${events[0].id}` },
    summary,
    make("ol", {}, ...lines),
  );
}
