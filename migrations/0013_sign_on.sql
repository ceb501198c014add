-- Single sign-on, and what each entry of the audit log has changed.

-- The issuer's groups that the operator has given to a tenant. A tenant cannot write them.
CREATE TABLE tenant_groups (
    name text PRIMARY KEY,
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    role text NOT NULL
);
CREATE INDEX ON tenant_groups (tenant_id);
CALL confine_to_tenant('tenant_groups');
REVOKE INSERT, UPDATE, DELETE ON tenant_groups FROM landfall_tenant;

-- A session stands either for an API key or for a user of the issuer.
ALTER TABLE sessions
    ALTER api_key_id DROP NOT NULL,
    ADD subject text,
    ADD user_name text,
    -- Without a role from the token's own claims, the groups decide at each request.
    ADD claimed_role text,
    ADD groups text[] NOT NULL DEFAULT '{}',
    ADD CHECK ((api_key_id IS NULL) <> (subject IS NULL));

ALTER TABLE audit ADD detail text;
