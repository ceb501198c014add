-- Format 2: a row for each node, pools in the spec, and a format version that the database enforces.

-- Every change to a deployment begins with its row, so this waits for those that are under way.
LOCK TABLE deployments IN EXCLUSIVE MODE;

CREATE TABLE nodes (
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    region text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    -- Its place among the nodes of its region, from 0.
    position integer NOT NULL,
    record jsonb NOT NULL,
    PRIMARY KEY (deployment_id, region, name),
    FOREIGN KEY (tenant_id, deployment_id) REFERENCES deployments (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON nodes (deployment_id, region) WHERE role = 'control-plane';
CALL confine_to_tenant('nodes');

-- The conversion.

INSERT INTO nodes (tenant_id, deployment_id, region, name, role, position, record)
SELECT d.tenant_id, d.id, region ->> 'key', node ->> 'name', node ->> 'role', number - 1,
       node || jsonb_build_object(
           'pool', CASE node ->> 'role' WHEN 'worker' THEN 'default' ELSE 'control-plane' END,
           'is_optional', coalesce(node #> '{machine,ignore_unavailable}', 'false'),
           'machine', (node -> 'machine') - 'provider' - 'ignore_unavailable')
FROM deployments d,
     jsonb_array_elements(d.regions) AS region,
     jsonb_array_elements(region -> 'nodes') WITH ORDINALITY AS listed (node, number);

CREATE FUNCTION pg_temp.with_pools(spec jsonb) RETURNS jsonb LANGUAGE sql AS $$
SELECT jsonb_build_object(
    'key', spec -> 'key',
    'provider', spec -> 'provider',
    'location', spec -> 'cloudRegion',
    'clusterMeshName', spec -> 'clusterMeshName',
    'settings', spec -> (spec ->> 'provider'),
    'pools', jsonb_build_array(
        jsonb_build_object(
            'name', 'control-plane', 'role', 'control-plane', 'size', spec -> 'controlPlaneSize',
            'count', CASE
                WHEN spec ->> 'provider' = 'hosts' THEN jsonb_array_length(jsonb_path_query_array(
                    spec, '$.hosts.nodes.* ? (@.role == "control-plane" && @.managed == true)'))
                WHEN (spec -> 'haEnabled')::boolean THEN 3
                ELSE 1
            END),
        jsonb_build_object(
            'name', 'default', 'role', 'worker', 'size', spec -> 'workerSize',
            'count', spec -> 'workerCount')))
$$;

CREATE FUNCTION pg_temp.without_nodes(region jsonb) RETURNS jsonb LANGUAGE sql AS $$
SELECT (region - 'nodes') || jsonb_build_object(
    'provider', region #> '{site,provider}',
    'adopted_server', region #> '{site,adopted_server}',
    'site', (region -> 'site') - 'provider' - 'adopted_server',
    'change', coalesce(region -> 'change', '{}') || CASE
        WHEN jsonb_typeof(region #> '{change,last_spec}') = 'object'
            THEN jsonb_build_object('last_spec', pg_temp.with_pools(region #> '{change,last_spec}'))
        ELSE '{}'
    END)
$$;

DROP INDEX deployments_on_proxmox;

UPDATE deployments SET
    spec = jsonb_set(spec, '{regions}', (
        SELECT jsonb_agg(pg_temp.with_pools(region) ORDER BY number)
        FROM jsonb_array_elements(spec -> 'regions') WITH ORDINALITY AS listed (region, number))),
    regions = (
        SELECT jsonb_agg(pg_temp.without_nodes(region) ORDER BY number)
        FROM jsonb_array_elements(regions) WITH ORDINALITY AS listed (region, number));

-- A resource's spec stands under the name of its provider.
UPDATE resources SET shape = jsonb_build_object('hosts', shape -> 'node-labels')
WHERE shape ? 'node-labels';

UPDATE operations SET error = error || jsonb_build_object(
    'detail', split_part(error ->> 'detail', '. The rollback then failed: ', 1),
    'rollback_detail', substring(error ->> 'detail' FROM '\. The rollback then failed: (.*)$'))
WHERE error ->> 'detail' LIKE '%. The rollback then failed: %';

-- Reading.

-- Each deployment with its latest operation, and its nodes. A query pays only for what it selects.
CREATE VIEW deployment_records WITH (security_invoker) AS
SELECT d.id, d.tenant_id, d.status, d.fqdn, d.spec, d.updated_at,
       json_build_object(
           'id', d.id, 'tenant_id', d.tenant_id, 'status', d.status, 'spec', d.spec,
           'version', d.version, 'regions', d.regions, 'dns', d.dns, 'cost', d.cost,
           'warnings', d.warnings, 'created_at', d.created_at, 'updated_at', d.updated_at,
           'ended_at', d.ended_at,
           'operation', (SELECT row_to_json(o) FROM operations o WHERE o.id = d.operation_id)
       )::text AS record,
       (SELECT json_agg(json_build_array(n.region, n.record) ORDER BY n.position)
        FROM nodes n WHERE n.deployment_id = d.id)::text AS nodes
FROM deployments d;
GRANT SELECT ON deployment_records TO landfall_tenant;

-- Status polling is most of the traffic. This is many tenants' reads in one round trip, each under
-- the role and the policies of its own tenant's transaction. A deployment whose `updated_at` is the
-- one in `seen` comes back as nulls. `poll_deployments` is left for format 1 to be refused by.
CREATE FUNCTION poll_deployment_records(tenants uuid[], ids uuid[], seen timestamptz[])
RETURNS TABLE (ordinality bigint, record text, nodes text)
LANGUAGE plpgsql SET role = landfall_tenant SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    tenant uuid;
BEGIN
    FOR tenant IN SELECT DISTINCT unnest(tenants) LOOP
        PERFORM set_config('landfall.tenant', tenant::text, true);
        -- The limit keeps this one index lookup for each id, however few rows the planner expects.
        RETURN QUERY SELECT poll.ordinality, hit.*
        FROM unnest(tenants, ids, seen) WITH ORDINALITY AS poll (tenant_id, id, updated_at), LATERAL (
            SELECT CASE WHEN d.updated_at IS DISTINCT FROM poll.updated_at THEN d.record END,
                   CASE WHEN d.updated_at IS DISTINCT FROM poll.updated_at THEN d.nodes END
            FROM deployment_records d WHERE d.tenant_id = tenant AND d.id = poll.id LIMIT 1
        ) hit
        WHERE poll.tenant_id = tenant;
    END LOOP;
END $$;

CREATE INDEX deployments_on_shared_hosts ON deployments (id)
WHERE ended_at IS NULL AND regions @> '[{"site": {"cluster": {}}}]';

CREATE OR REPLACE FUNCTION claims_on_cluster(origin text, fingerprints text[])
RETURNS TABLE (deployment uuid, machine jsonb)
LANGUAGE sql STABLE SECURITY DEFINER
BEGIN ATOMIC
    SELECT d.id, placed.machine
    FROM deployments d, jsonb_array_elements(d.regions) AS listed (region), LATERAL (
        SELECT n.record -> 'machine' FROM nodes n
        WHERE n.deployment_id = d.id AND n.region = listed.region ->> 'key'
        UNION ALL
        SELECT jsonb_array_elements(listed.region #> '{site,containers}')
    ) AS placed (machine)
    WHERE d.ended_at IS NULL AND d.regions @> '[{"site": {"cluster": {}}}]'
      AND listed.region #> '{site,cluster,fingerprints}' ?| fingerprints
      AND (d.tenant_id = current_tenant() OR listed.region #>> '{site,cluster,origin}' = origin);
END;

-- The format version. A later migration raises it by replacing this function.

CREATE FUNCTION stored_format() RETURNS integer LANGUAGE sql STABLE RETURN 2;

-- A replica connects under the name `landfall/<format>`, and one of format 1 as `landfall`. Other
-- programs, such as psql and pg_restore, are not bound.
CREATE FUNCTION is_outdated_replica() RETURNS boolean LANGUAGE sql STABLE
RETURN CASE WHEN starts_with(current_setting('application_name'), 'landfall/')
            THEN split_part(current_setting('application_name'), '/', 2)::integer < stored_format()
            ELSE current_setting('application_name') = 'landfall' END;

-- Replicas take the class 57 for an outage, so they answer 503 and try again.
CREATE FUNCTION refuse_outdated_replica() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RAISE EXCEPTION 'the database has format %, and this replica is older; upgrade it', stored_format()
        USING ERRCODE = '57000';
END $$;

CREATE FUNCTION refuse_outdated_write() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse_outdated_replica();
    RETURN NULL;
END $$;

CREATE POLICY current_format ON deployments AS RESTRICTIVE
USING ((SELECT CASE WHEN is_outdated_replica() THEN refuse_outdated_replica() ELSE true END));

-- With the queue among these, an outdated worker can neither take a lease nor keep one.
DO $$
DECLARE
    target text;
BEGIN
    FOREACH target IN ARRAY '{deployments, nodes, operations, resources, secrets, queue}'::text[] LOOP
        EXECUTE format(
            'CREATE TRIGGER current_format BEFORE INSERT OR UPDATE OR DELETE ON %I FOR EACH STATEMENT
             WHEN (is_outdated_replica()) EXECUTE FUNCTION refuse_outdated_write()', target);
    END LOOP;
END $$;
