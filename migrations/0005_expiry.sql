-- A deployment's `expiresAt`, where it can be searched, and what has been done about it.

ALTER TABLE deployments
    ADD expires_at timestamptz,
    -- The values of `expires_at` that were warned of and acted on. A new value starts over.
    ADD expiry_warned_of timestamptz,
    ADD expiry_acted_on timestamptz;
CREATE INDEX ON deployments (expires_at)
    WHERE ended_at IS NULL AND expires_at IS NOT NULL AND expires_at IS DISTINCT FROM expiry_acted_on;
