// Creates, polls and deletes a deployment through a client whose types are generated.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/landfall.js";

type Schemas = components["schemas"];
declare const process: { argv: string[] };

const [baseUrl, key, requestText] = process.argv.slice(2);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${key}` } });

async function settled(id: string): Promise<Schemas["Deployment"]> {
  for (;;) {
    const { data, error } = await api.GET("/v1/deployments/{id}", { params: { path: { id } } });
    if (!data) throw new Error(error?.detail);
    if (data.operation.state !== "running") return data;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

const body: Schemas["CreateRequest"] = JSON.parse(requestText);
const refused = await api.POST("/v1/deployments", { body: { ...body, orgEmail: "nobody" } });
const created = await api.POST("/v1/deployments", {
  body,
  params: { header: { "Idempotency-Key": "once" } },
});
if (!created.data) throw new Error(created.error.detail);

const { id } = created.data;
const ready = await settled(id);
await api.DELETE("/v1/deployments/{id}", {
  params: { path: { id }, query: { purgeBucket: true } },
});
const gone = await settled(id);

console.log(
  JSON.stringify({
    faults: refused.error?.errors?.map((fault) => fault.pointer),
    statuses: [created.data.status, ready.status, gone.status],
    nodes: ready.regions.map((region) => region.nodes.length),
  }),
);
