-- The guests that deployments have placed on one Proxmox cluster. Tenants may share a cluster, so
-- this runs as the database's owner. It gives out nothing but what the cluster itself will show.

CREATE INDEX deployments_on_proxmox ON deployments (id)
    WHERE ended_at IS NULL AND regions @> '[{"site": {"provider": "proxmox"}}]';

CREATE FUNCTION claims_on_cluster(origin text, fingerprints text[])
    RETURNS TABLE (deployment uuid, machine jsonb)
    LANGUAGE sql STABLE SECURITY DEFINER
BEGIN ATOMIC
    SELECT id, guest
    FROM deployments,
        jsonb_array_elements(regions) AS region,
        jsonb_array_elements(
            jsonb_path_query_array(region, '$.nodes[*].machine') || (region #> '{site,containers}')
        ) AS guest
    WHERE ended_at IS NULL AND regions @> '[{"site": {"provider": "proxmox"}}]'
        AND region #> '{site,cluster,fingerprints}' ?| fingerprints
        AND (tenant_id = current_tenant() OR region #>> '{site,cluster,origin}' = origin);
END;
REVOKE EXECUTE ON FUNCTION claims_on_cluster FROM PUBLIC;
GRANT EXECUTE ON FUNCTION claims_on_cluster TO landfall_tenant;
