// Creates, applies, bills and deletes a deployment through a client whose types are generated.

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
const secrets = { hetznerToken: body.hetznerToken };
const named = { params: { path: { name: "main" } } };
await api.POST("/v1/saved-credentials", { body: { name: "main", ...secrets } });
const exported = await api.GET("/v1/deployments/{id}/request", { params: { path: { id } } });
if (!exported.data) throw new Error(exported.error.detail);
const same = await api.POST("/v1/apply", { body: exported.data });
const other = await api.POST("/v1/apply", { body: { ...exported.data, credentials: "main" } });
await settled(id);
const rotation = await api.PUT("/v1/saved-credentials/{name}", { ...named, body: secrets });
const tenant = await api.GET("/v1/tenant");
const versions = await api.GET("/v1/versions");
await api.DELETE("/v1/deployments/{id}", {
  params: { path: { id }, query: { purgeBucket: true } },
});
const gone = await settled(id);
const usage = await api.GET("/v1/usage");
const before = await api.GET("/v1/saved-credentials");
await api.DELETE("/v1/saved-credentials/{name}", named);
const after = await api.GET("/v1/saved-credentials");

console.log(
  JSON.stringify({
    faults: refused.error?.errors?.map((fault) => fault.pointer),
    statuses: [created.data.status, ready.status, gone.status],
    nodes: ready.regions.map((region) => region.nodes.length),
    actions: [same.data?.action, other.data?.action],
    rotated: rotation.data?.deployments.map((deployment) => deployment.rotated),
    billed: (usage.data as Schemas["DeploymentUsageList"]).items[0].resources.length,
    inUse: tenant.data?.used.deployments,
    hasCharts: Boolean(versions.data?.charts.length),
    saved: [before.data?.items.length, after.data?.items.length],
  }),
);
