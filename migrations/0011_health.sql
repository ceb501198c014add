-- How each deployment is now, and how replicas share the work of finding that out.

ALTER TABLE deployments
    ADD health jsonb NOT NULL DEFAULT '{}',
    -- A check that finds nothing new writes only these two, and leaves `updated_at` alone.
    ADD checked_at timestamptz,
    ADD stale_at timestamptz;

-- Deployments are checked in 64 groups. A replica claims a whole group, so no check needs a write
-- of its own, and the groups fall due one after another.
CREATE FUNCTION health_group(id uuid) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN get_byte(uuid_send(id), 15) % 64;

CREATE INDEX ON deployments (health_group(id)) WHERE status IN ('ready', 'updating');

CREATE TABLE health_groups (
    number integer PRIMARY KEY,
    due_at timestamptz NOT NULL DEFAULT now()
);
INSERT INTO health_groups (number) SELECT generate_series(0, 63);

CREATE FUNCTION health_state(health jsonb, stale_at timestamptz) RETURNS text LANGUAGE sql STABLE
RETURN coalesce(CASE WHEN stale_at > now() THEN health ->> 'state' END, 'unknown');

-- Its `updated_at` is what polls compare, so here it covers `checked_at` too.
CREATE OR REPLACE VIEW deployment_records WITH (security_invoker) AS
SELECT d.id, d.tenant_id, d.status, d.fqdn, d.spec, greatest(d.updated_at, d.checked_at) AS updated_at,
       json_build_object(
           'id', d.id, 'tenant_id', d.tenant_id, 'status', d.status, 'spec', d.spec,
           'version', d.version, 'regions', d.regions, 'dns', d.dns, 'cost', d.cost,
           'warnings', d.warnings, 'created_at', d.created_at, 'updated_at', d.updated_at,
           'ended_at', d.ended_at,
           'health', d.health, 'checked_at', d.checked_at, 'stale_at', d.stale_at,
           'operation', (SELECT row_to_json(o) FROM operations o WHERE o.id = d.operation_id)
       )::text AS record,
       (SELECT json_agg(json_build_array(n.region, n.record) ORDER BY n.position)
        FROM nodes n WHERE n.deployment_id = d.id)::text AS nodes,
       health_state(d.health, d.stale_at) AS health
FROM deployments d;
