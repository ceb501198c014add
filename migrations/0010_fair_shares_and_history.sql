-- What it takes to share replicas fairly, and to keep history out of running work's way.

-- When a deleted resource was looked for for the last time. Workers no longer read such a row.
ALTER TABLE resources ADD swept_at timestamptz;
CREATE INDEX ON resources (deployment_id) WHERE swept_at IS NULL;
CREATE INDEX ON resources (swept_at) WHERE swept_at IS NOT NULL;
CREATE INDEX ON deployments (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX ON operations (finished_at);
CREATE INDEX ON idempotency_keys (deployment_id);

-- When a request that has a share of the refill was last sent.
ALTER TABLE budgets ADD worked_at timestamptz NOT NULL DEFAULT 'epoch';

-- The seconds until a request may go: until more than `reserve` of the capacity is left, or until
-- one request is left and `share` of the refill has earned it. Without a share, only the first counts.
CREATE FUNCTION budget_wait(budget budgets, reserve double precision, share double precision)
RETURNS double precision LANGUAGE sql VOLATILE
RETURN least(
    (floor(budget.capacity * reserve) + 1 - budget_level(budget)) / budget.per_second,
    CASE WHEN share > 0 THEN greatest(
        (1 - budget_level(budget)) / budget.per_second,
        1 / (share * budget.per_second) - extract(epoch FROM clock_timestamp() - budget.worked_at)::float8
    ) END
);

-- Locks whose names begin alike can stand for the places in a line.
ALTER TABLE locks ADD taken_at timestamptz NOT NULL DEFAULT now();

-- How many addresses the other deployments in a pool publish, or will. A pool has many tenants, so
-- this runs as the database's owner.
CREATE FUNCTION addresses_in_pool(pool_domain text, except_deployment uuid) RETURNS bigint
LANGUAGE sql STABLE SECURITY DEFINER
BEGIN ATOMIC
    SELECT coalesce(sum(CASE d.spec ->> 'bcpTopology'
        WHEN 'active-active' THEN (
            -- A region that has no address yet will get one of its own.
            SELECT count(DISTINCT coalesce(region #>> '{addresses,ingress}', region ->> 'key'))
            FROM jsonb_array_elements(d.regions) AS region)
        ELSE 1
    END), 0)::bigint
    FROM reservations r JOIN deployments d ON d.id = r.deployment_id
    WHERE r.pool = pool_domain AND d.id <> except_deployment;
END;
REVOKE EXECUTE ON FUNCTION addresses_in_pool FROM PUBLIC;
GRANT EXECUTE ON FUNCTION addresses_in_pool TO landfall_tenant;
