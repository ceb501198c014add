-- Browsers that have signed in. A session is worth what its key is worth at each request.

CREATE TABLE sessions (
    hash bytea PRIMARY KEY,
    tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
    api_key_id uuid NOT NULL REFERENCES api_keys ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sessions (api_key_id);
CALL confine_to_tenant('sessions');
