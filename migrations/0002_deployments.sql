-- Deployments and what belongs to them. Whoever writes any of it first locks the deployment's row.

CREATE TABLE deployments (
    id uuid PRIMARY KEY,
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    fqdn text NOT NULL,
    status text NOT NULL,
    spec jsonb NOT NULL,
    version integer NOT NULL,
    regions jsonb NOT NULL,
    servers integer NOT NULL,
    dns text NOT NULL,
    cost jsonb NOT NULL,
    warnings jsonb NOT NULL,
    operation_id uuid NOT NULL,
    created_at timestamptz NOT NULL,
    -- Changes with every write to this row's record or to its operation. Polls rely on that.
    updated_at timestamptz NOT NULL,
    ended_at timestamptz,
    -- The target of foreign keys that tie a row to its deployment's tenant.
    UNIQUE (tenant_id, id)
);
CREATE INDEX ON deployments (tenant_id, id) WHERE status <> 'deleted';
CREATE INDEX ON deployments (tenant_id, status, id);
CREATE INDEX ON deployments (tenant_id, fqdn);
CALL confine_to_tenant('deployments');

CREATE TABLE operations (
    id uuid PRIMARY KEY,
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    phase text NOT NULL,
    options jsonb NOT NULL,
    steps_done integer NOT NULL,
    steps_total integer NOT NULL,
    error jsonb,
    created_at timestamptz NOT NULL,
    phase_started_at timestamptz NOT NULL,
    finished_at timestamptz,
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON operations (deployment_id, id);
CREATE UNIQUE INDEX one_running_operation ON operations (deployment_id) WHERE state = 'running';
CALL confine_to_tenant('operations');

-- The ledger.
CREATE TABLE resources (
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    region text,
    shape jsonb NOT NULL,
    state text NOT NULL,
    facts jsonb NOT NULL,
    PRIMARY KEY (deployment_id, kind, name),
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CALL confine_to_tenant('resources');

CREATE TABLE events (
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    id bigint NOT NULL,
    operation_id uuid NOT NULL,
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    level text NOT NULL,
    phase text NOT NULL,
    region text,
    message text NOT NULL,
    PRIMARY KEY (deployment_id, id),
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON events (time);
CALL confine_to_tenant('events');

CREATE TABLE node_tokens (
    hash bytea PRIMARY KEY,
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    region text NOT NULL,
    node text NOT NULL,
    expires_at timestamptz NOT NULL,
    UNIQUE (deployment_id, region, node),
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CALL confine_to_tenant('node_tokens');

-- The primary key is what gives a pool name to one tenant only.
CREATE TABLE reservations (
    fqdn text PRIMARY KEY,
    id uuid NOT NULL UNIQUE,
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    pool text NOT NULL,
    deployment_id uuid UNIQUE,
    expires_at timestamptz,
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id)
        DEFERRABLE INITIALLY DEFERRED,
    -- A bare hold expires; a deployment's hold never does.
    CHECK ((deployment_id IS NULL) <> (expires_at IS NULL))
);
CREATE INDEX ON reservations (tenant_id, id);
CALL confine_to_tenant('reservations');

CREATE TABLE idempotency_keys (
    tenant_id uuid NOT NULL,
    key text NOT NULL,
    body_hash bytea NOT NULL,
    deployment_id uuid NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, key),
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CALL confine_to_tenant('idempotency_keys');

-- Status polling is most of the traffic. This is many tenants' reads in one round trip, each under
-- the role and the policies of its own tenant's transaction. A deployment whose `updated_at` is the
-- one in `seen` comes back as nulls.
CREATE FUNCTION poll_deployments(tenants uuid[], ids uuid[], seen timestamptz[])
    RETURNS TABLE (ordinality bigint, deployment deployments, operation json)
    LANGUAGE plpgsql SET role = landfall_tenant SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    tenant uuid;
BEGIN
    FOR tenant IN SELECT DISTINCT unnest(tenants) LOOP
        PERFORM set_config('landfall.tenant', tenant::text, true);
        -- The limit keeps this one index lookup for each id, however few rows the planner expects.
        RETURN QUERY SELECT poll.ordinality, hit.*
            FROM unnest(tenants, ids, seen) WITH ORDINALITY AS poll (tenant_id, id, updated_at), LATERAL (
                SELECT CASE WHEN d.updated_at IS DISTINCT FROM poll.updated_at THEN d END,
                    CASE WHEN d.updated_at IS DISTINCT FROM poll.updated_at
                        THEN (SELECT row_to_json(o) FROM operations o WHERE o.id = d.operation_id) END
                FROM deployments d WHERE d.tenant_id = tenant AND d.id = poll.id LIMIT 1
            ) hit
            WHERE poll.tenant_id = tenant;
    END LOOP;
END $$;
