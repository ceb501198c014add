-- Tenants, their keys, and the role that confines a transaction to one of them.
--
-- The database's owner sees every row, and only the queue, authentication and the admin API act as
-- it. All other work first becomes `landfall_tenant` and names its tenant in `landfall.tenant`.

DO $$
BEGIN
    -- Roles belong to the server, so another database may have made this one, even just now.
    BEGIN
        IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'landfall_tenant') THEN
            CREATE ROLE landfall_tenant NOLOGIN;
        END IF;
    EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
    END;
    BEGIN
        IF NOT pg_has_role('landfall_tenant', 'USAGE') THEN
            GRANT landfall_tenant TO CURRENT_USER;
        END IF;
    EXCEPTION WHEN unique_violation THEN NULL;
    END;
    EXECUTE format('GRANT USAGE ON SCHEMA %I TO landfall_tenant', current_schema());
EXCEPTION WHEN insufficient_privilege THEN
    RAISE EXCEPTION 'Landfall needs a role of its own. As a superuser, run: '
        'CREATE ROLE landfall_tenant NOLOGIN; GRANT landfall_tenant TO %;', quote_ident(current_user);
END $$;

CREATE FUNCTION current_tenant() RETURNS uuid LANGUAGE sql STABLE
    RETURN nullif(current_setting('landfall.tenant', true), '')::uuid;

-- Every table with a `tenant_id` goes through this.
CREATE PROCEDURE confine_to_tenant(target regclass) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', target);
    EXECUTE format('CREATE POLICY own_rows ON %s USING (tenant_id = current_tenant())', target);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO landfall_tenant', target);
END $$;

CREATE TABLE tenants (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    quota jsonb NOT NULL,
    suspended boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE tenants ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON tenants USING (id = current_tenant());
GRANT SELECT ON tenants TO landfall_tenant;

CREATE TABLE api_keys (
    id uuid PRIMARY KEY,
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz,
    revoked_at timestamptz
);
CREATE INDEX ON api_keys (tenant_id, id);
CALL confine_to_tenant('api_keys');

CREATE TABLE audit (
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    id uuid NOT NULL,
    time timestamptz NOT NULL DEFAULT now(),
    actor text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    request_id text NOT NULL,
    PRIMARY KEY (tenant_id, id)
);
CALL confine_to_tenant('audit');
REVOKE UPDATE, DELETE ON audit FROM landfall_tenant;

-- Every sealed value is here, so that resealing and erasing each have one place to look.
CREATE TABLE secrets (
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    key_id text NOT NULL,
    sealed bytea NOT NULL,
    PRIMARY KEY (owner_id, name)
);
CREATE INDEX ON secrets (key_id);
CALL confine_to_tenant('secrets');
