--
-- PostgreSQL database dump
--

\restrict EF0ChCri9kQTozCXCit3ZS5dVsYMTPK9i4D5V7MZiHNCKAZCvnosaM7aaXYTDXp

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: budgets; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.budgets (
    account bytea NOT NULL,
    capacity double precision NOT NULL,
    per_second double precision NOT NULL,
    tokens double precision NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: budget_level(public.budgets); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.budget_level(budget public.budgets) RETURNS double precision
    LANGUAGE sql
    RETURN LEAST((budget).capacity, ((budget).tokens + ((budget).per_second * (EXTRACT(epoch FROM (clock_timestamp() - (budget).updated_at)))::double precision)));


--
-- Name: current_tenant(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.current_tenant() RETURNS uuid
    LANGUAGE sql STABLE
    RETURN (NULLIF(current_setting('landfall.tenant'::text, true), ''::text))::uuid;


--
-- Name: deployments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deployments (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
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
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    expires_at timestamp with time zone,
    expiry_warned_of timestamp with time zone,
    expiry_acted_on timestamp with time zone
);


--
-- Name: claims_on_cluster(text, text[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.claims_on_cluster(origin text, fingerprints text[]) RETURNS TABLE(deployment uuid, machine jsonb)
    LANGUAGE sql STABLE SECURITY DEFINER
    BEGIN ATOMIC
 SELECT deployments.id,
     guest.value AS guest
    FROM public.deployments,
     LATERAL jsonb_array_elements(deployments.regions) region(value),
     LATERAL jsonb_array_elements((jsonb_path_query_array(region.value, '$."nodes"[*]."machine"'::jsonpath) || (region.value #> '{site,containers}'::text[]))) guest(value)
   WHERE ((deployments.ended_at IS NULL) AND (deployments.regions @> '[{"site": {"provider": "proxmox"}}]'::jsonb) AND ((region.value #> '{site,cluster,fingerprints}'::text[]) ?| claims_on_cluster.fingerprints) AND ((deployments.tenant_id = public.current_tenant()) OR ((region.value #>> '{site,cluster,origin}'::text[]) = claims_on_cluster.origin)));
END;


--
-- Name: confine_to_tenant(regclass); Type: PROCEDURE; Schema: public; Owner: -
--

CREATE PROCEDURE public.confine_to_tenant(IN target regclass)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', target);
    EXECUTE format('CREATE POLICY own_rows ON %s USING (tenant_id = current_tenant())', target);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO landfall_tenant', target);
END $$;


--
-- Name: poll_deployments(uuid[], uuid[], timestamp with time zone[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.poll_deployments(tenants uuid[], ids uuid[], seen timestamp with time zone[]) RETURNS TABLE(ordinality bigint, deployment public.deployments, operation json)
    LANGUAGE plpgsql
    SET role TO 'landfall_tenant'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: api_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.api_keys (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    tenant_id uuid NOT NULL,
    id uuid NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    request_id text NOT NULL
);


--
-- Name: deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deliveries (
    tenant_id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    id uuid NOT NULL,
    message jsonb NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_result text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now(),
    CONSTRAINT deliveries_check CHECK (((state = 'pending'::text) = (next_attempt_at IS NOT NULL)))
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    id bigint NOT NULL,
    operation_id uuid NOT NULL,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    level text NOT NULL,
    phase text NOT NULL,
    region text,
    message text NOT NULL
);


--
-- Name: grants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grants (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    region text NOT NULL,
    role text NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    issued boolean DEFAULT false NOT NULL,
    cleared boolean DEFAULT false NOT NULL
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    tenant_id uuid NOT NULL,
    key text NOT NULL,
    body_hash bytea NOT NULL,
    deployment_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: locks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.locks (
    name text NOT NULL,
    holder uuid NOT NULL,
    held_until timestamp with time zone NOT NULL
);


--
-- Name: node_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.node_tokens (
    hash bytea NOT NULL,
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    region text NOT NULL,
    node text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: operations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operations (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    phase text NOT NULL,
    options jsonb NOT NULL,
    steps_done integer NOT NULL,
    steps_total integer NOT NULL,
    error jsonb,
    created_at timestamp with time zone NOT NULL,
    phase_started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone
);


--
-- Name: queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queue (
    deployment_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    run_at timestamp with time zone,
    lease_until timestamp with time zone,
    epoch bigint DEFAULT 0 NOT NULL,
    interrupted boolean DEFAULT false NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone GENERATED ALWAYS AS (COALESCE(lease_until, run_at)) STORED
);


--
-- Name: reservations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reservations (
    fqdn text NOT NULL,
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    pool text NOT NULL,
    deployment_id uuid,
    expires_at timestamp with time zone,
    CONSTRAINT reservations_check CHECK (((deployment_id IS NULL) <> (expires_at IS NULL)))
);


--
-- Name: resources; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.resources (
    tenant_id uuid NOT NULL,
    deployment_id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    region text,
    shape jsonb NOT NULL,
    state text NOT NULL,
    facts jsonb NOT NULL
);


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    tenant_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    key_id text NOT NULL,
    sealed bytea NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    hash bytea NOT NULL,
    tenant_id uuid NOT NULL,
    api_key_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: tenants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tenants (
    id uuid NOT NULL,
    name text NOT NULL,
    quota jsonb NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    url text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    disabled_at timestamp with time zone,
    busy_until timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	tenants	2026-12-26 13:08:50.712784+00	t	\\x1a1aa18606106178a17742a28fb3c1844b89f77982f4c67cbc3d522798a4ea304e39090b817417e7e05a8eeb3aed9e30	63709348
2	deployments	2026-12-26 13:08:50.780854+00	t	\\x12a3c8187c85bab46db555f1a5b28124edbf8d4b063f6c21cadc8b66d7f6030e2a771ed5278c499fb4a787473878191d	92348251
3	queue	2026-12-26 13:08:50.873953+00	t	\\xb9c9fd131c491e178e9dd3a603462005135f69870f1b86bc5ec5c0fe1aa0e28239f76dd9a50bfb0dc19ed77922dee920	18740733
4	webhooks	2026-12-26 13:08:50.893284+00	t	\\xdcc91f2b623f017e0f6056feb28688995c9231425807b34a4a9b13dc534a6ef45c890b32c67b5cb4443d548e6cd29cbd	24415693
5	expiry	2026-12-26 13:08:50.918276+00	t	\\x58894370134b3072a920293ac470b171d9c305396a69f40307dec2d039d5b45bc6cb33d5b821c5c71deef728cd4be0cd	5102699
6	claims	2026-12-26 13:08:50.923849+00	t	\\x3044b7044cbb824c94dccc936ffe244410a2d51e3b64abb8395017626a65d2172488d61220bc8ab5959a74f84c0d18a4	9576121
7	grants	2026-12-26 13:08:50.933944+00	t	\\x197f3f13d4971c89010e4d5706f1cc243f8650722abef612e1f4635aa1f2859d1bc94f70959ce24eec4c044be97ad76c	10807222
8	sessions	2026-12-26 13:08:50.947183+00	t	\\xbef97c4e0675a8bd68e07fc0ba625596be8cf50e04817bd6390eac22a749bcdfa9374c8b7cb7f01609b8806fcdc5328e	12196026
\.


--
-- Data for Name: api_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.api_keys (id, tenant_id, name, role, hash, created_at, expires_at, revoked_at) FROM stdin;
01a2b277-e62e-7093-805b-1907dceb4e90	01a2b277-e5f8-77fb-adc0-f338250ac524	first key	admin	\\xbab67b5f2e7b3ec83ba298ad43effbf199516196ec5a7c54c2fb839e32a3be07	2026-12-26 13:08:51.867267+00	\N	\N
01a2b277-fa08-7160-9943-0a5af096f2cb	01a2b277-fa02-7546-beeb-f28c217a18b4	first key	admin	\\x650cab7c2e606519c9fbc0793700c8a73d4d24435e4442660da39e5148e45a19	2026-12-26 13:08:56.96238+00	\N	\N
01a2b277-faaa-757f-bc2e-8f4dc4659fc0	01a2b277-faa6-705d-af79-eb2c2ae078b8	first key	admin	\\x137c43b544c9e94cd6c35e6cea850d9622aa682c29d01f274e27da6b5a0fedbb	2026-12-26 13:08:57.126799+00	\N	\N
01a2b277-fef9-73e3-8398-802b25e96988	01a2b277-fef5-7442-9127-dbf4c03e6376	first key	admin	\\xba1a390eb39a3b0880ff8d62a89bc6929c8223b1b48124792a9c529f0af301da	2026-12-26 13:08:58.232621+00	\N	\N
01a2b278-0470-77d0-bb49-5aca0f7b31ef	01a2b278-046d-719f-96a4-2cc8595cf1fd	first key	admin	\\xe4f36527d62bfdf2f99a2b7cbec6eaf6e73f8812cf5b5cdedb4ca9a9af31233c	2026-12-26 13:08:59.629679+00	\N	\N
01a2b278-08d9-7760-8446-7e5d7e051f16	01a2b278-08d6-7570-b76a-ba77714a03fd	first key	admin	\\xc4a8a9c930e8514114763bb73feae595be6509f107a34e885bab6c7a2221bc25	2026-12-26 13:09:00.7584+00	\N	\N
01a2b278-0dd0-7746-91c7-5cd3e0134b5c	01a2b278-0dcf-74fe-a6fc-9f2d672b4736	first key	admin	\\x90c874949172d9b4bc3bd2894207760b00b7c5678a5adabd77106e0b16f0e39b	2026-12-26 13:09:02.031588+00	\N	\N
01a2b278-1810-740e-a14d-7be50759119c	01a2b278-180b-7431-9c6b-9379745ee467	first key	admin	\\xf5d534e6c83e48f0e11c889ad04f17de0a45fb8e16cb9a9cc04f65afc95bb91d	2026-12-26 13:09:04.651595+00	\N	\N
01a2b278-2098-7210-a60b-0385599926d6	01a2b278-2091-760d-827d-5abc781423d7	first key	admin	\\x5ddfb78367139196d67411d9e3aa00e4f505afc0024f87521b45a374053cc843	2026-12-26 13:09:06.833968+00	\N	\N
01a2b278-2b1a-714f-acf0-db33cf76dfa0	01a2b278-2b12-7226-933d-ba154275cd0d	first key	admin	\\x24e9029ff052ec63b0e51a7dce95bc7d5a12d4eafef749b823eeba529ff29505	2026-12-26 13:09:09.523032+00	\N	\N
01a2b278-39e1-70dd-9be6-1d42947f1f02	01a2b278-39cf-7717-bf12-376b21e49e30	first key	admin	\\x3a938298422254e6a397f6cc8707fd01391ab59a891cbd8fd28e322261078704	2026-12-26 13:09:13.295575+00	\N	\N
01a2b278-53b1-7490-a62c-4834afd92a0a	01a2b278-53ac-76dc-8287-5efb56d0f964	first key	admin	\\xc91293ba10b055d203a9e642b7b635926828d3852a0bd0d619467fcc98eb59e9	2026-12-26 13:09:19.91704+00	\N	\N
01a2b278-7b7b-765d-a976-439fb21e1edf	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	first key	admin	\\xf85367107f4db8f493f4ad1aff41c2548f358de3a97546709a6d6ffa8e75106a	2026-12-26 13:09:30.083354+00	\N	\N
01a2b278-9546-7430-b25e-64d101df757b	01a2b278-9515-70dc-bc35-16f0541b3eea	first key	admin	\\x4be248cb86ad106c8dba721310af54dadae5fa608f4e31d45dfe34eef9cc24d8	2026-12-26 13:09:36.687105+00	\N	\N
01a2b278-ac81-73a0-8e76-2bac8b47649e	01a2b278-ac56-7662-9372-abaaab9a4d33	first key	admin	\\x45ad4ebec745fa6976103727a7446d32bf3a8ad8bb279292a9087e555d0d319d	2026-12-26 13:09:42.61422+00	\N	\N
01a2b278-c663-727d-a5e2-0b14378302cd	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	first key	admin	\\xc683b7933c0b816a7c54254fa68a957db2f58ca079690e33201c39c85ef78f82	2026-12-26 13:09:49.271578+00	\N	\N
01a2b279-283e-7022-9137-d68baf00203a	01a2b279-283d-77c6-875a-b81b5eb679fa	first key	admin	\\xd70315629836571e8f3c3af889fdaafe7be7d07487bc93fb9438b5c499720319	2026-12-26 13:10:14.333655+00	\N	\N
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit (tenant_id, id, "time", actor, action, target, request_id) FROM stdin;
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e62b-738e-8593-14001ab761b8	2026-12-26 13:08:51.867267+00	admin	tenant.create	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e5dd-741b-a159-5fb0d0100339
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e649-737b-b7ed-e193589ad84c	2026-12-26 13:08:51.867267+00	admin	api-key.create	01a2b277-e62e-7093-805b-1907dceb4e90	01a2b277-e5dd-741b-a159-5fb0d0100339
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e8bd-75ac-ae04-f49382c9b15f	2026-12-26 13:08:52.46462+00	key:01a2b277-e62e-7093-805b-1907dceb4e90	deployment.create	01a2b277-e82b-7710-8e9a-196aaa761b34	01a2b277-e668-73f1-ba98-d4dbd7546293
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-edf5-7678-ae36-9cd3169ff941	2026-12-26 13:08:53.868237+00	node:site1-aa761b34-primary-w2	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/primary	01a2b277-ede1-75cd-a5ca-359548187862
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-ee39-747f-bb4d-41d9be3c4b7e	2026-12-26 13:08:53.927733+00	node:site1-aa761b34-nbg1-1-w1	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/nbg1-1	01a2b277-ee17-73e0-9c61-305d22b9d557
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-ee62-7437-a326-5ae4aad4938f	2026-12-26 13:08:53.931411+00	node:site1-aa761b34-primary-w1	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/primary	01a2b277-ee0a-7166-8b11-23fb7e422b66
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-ee9b-7265-b2de-d1780f715708	2026-12-26 13:08:53.97556+00	node:site1-aa761b34-primary-cp1	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/primary	01a2b277-ee17-73e0-9c61-305c83bcc0c3
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-eed6-71df-9918-7f3c47d9e042	2026-12-26 13:08:53.979074+00	node:site1-aa761b34-nbg1-1-cp1	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/nbg1-1	01a2b277-ee48-7635-a26c-d2abeadeb107
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-ef16-748f-9d21-dffd6980a9fe	2026-12-26 13:08:54.064763+00	node:site1-aa761b34-hel1-2-cp1	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/hel1-2	01a2b277-ee99-7429-b666-e95c51223623
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f2ce-7216-95b2-a0b12ef900eb	2026-12-26 13:08:55.076842+00	node:site1-aa761b34-primary-cp2	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/primary	01a2b277-f291-7162-96e2-adde3669b56f
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f3b7-7764-a3fa-f782aa91c742	2026-12-26 13:08:55.301642+00	node:site1-aa761b34-primary-cp1	kubeconfig.upload	01a2b277-e82b-7710-8e9a-196aaa761b34/primary	01a2b277-f384-752f-af98-91a4185b8621
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f3df-7728-b539-d11421ef653d	2026-12-26 13:08:55.325797+00	node:site1-aa761b34-hel1-2-cp1	kubeconfig.upload	01a2b277-e82b-7710-8e9a-196aaa761b34/hel1-2	01a2b277-f39c-73bf-951b-460bd3acaa68
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f458-7520-809c-6219e398f095	2026-12-26 13:08:55.400255+00	node:site1-aa761b34-nbg1-1-cp1	kubeconfig.upload	01a2b277-e82b-7710-8e9a-196aaa761b34/nbg1-1	01a2b277-f3e4-71aa-ae2b-2a9c44b49546
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f675-73c1-8224-ce293a308730	2026-12-26 13:08:56.025624+00	node:site1-aa761b34-primary-cp3	boot-script.download	01a2b277-e82b-7710-8e9a-196aaa761b34/primary	01a2b277-f64a-7353-b4e7-31e2cf757405
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f969-70f1-9780-4bcd9dd190af	2026-12-26 13:08:56.805182+00	key:01a2b277-e62e-7093-805b-1907dceb4e90	webhook.create	01a2b277-f966-7260-b3b0-eca3613f96bf	01a2b277-f961-7031-97a0-a95ff2763bdb
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f97c-72fa-bdbb-5b9c8e4fd776	2026-12-26 13:08:56.822082+00	key:01a2b277-e62e-7093-805b-1907dceb4e90	reservation.create	held.pool.example	01a2b277-f970-72ff-818c-1b3dae10d688
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f9f6-7230-99e4-c601c1e0e668	2026-12-26 13:08:56.939378+00	key:01a2b277-e62e-7093-805b-1907dceb4e90	access.grant	01a2b277-e82b-7710-8e9a-196aaa761b34/01a2b277-f98f-715c-baa4-dffca10fe15a	01a2b277-f983-7416-ba98-4937a4546600
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa03-7648-9b90-1c82f21ef31f	2026-12-26 13:08:56.96238+00	admin	tenant.create	01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa01-772d-8dd9-1af372e41098
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa0a-7288-ae22-c52d36be6481	2026-12-26 13:08:56.96238+00	admin	api-key.create	01a2b277-fa08-7160-9943-0a5af096f2cb	01a2b277-fa01-772d-8dd9-1af372e41098
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa8d-7437-9886-5f66f72cfeb3	2026-12-26 13:08:57.088893+00	key:01a2b277-fa08-7160-9943-0a5af096f2cb	deployment.create	01a2b277-fa6a-75c9-b277-1658f171ac92	01a2b277-fa1e-72f3-98b1-72a1a8997f26
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-faa9-706c-a3cc-6674c8e8ce9f	2026-12-26 13:08:57.126799+00	admin	tenant.create	01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-faa6-705d-af79-eb2b2cd85fd8
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-faaa-757f-bc2e-8f4e586995d9	2026-12-26 13:08:57.126799+00	admin	api-key.create	01a2b277-faaa-757f-bc2e-8f4dc4659fc0	01a2b277-faa6-705d-af79-eb2b2cd85fd8
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb75-72f2-9921-ce328370a9c7	2026-12-26 13:08:57.317166+00	key:01a2b277-faaa-757f-bc2e-8f4dc4659fc0	deployment.create	01a2b277-fb47-777f-8f62-7a85cea56456	01a2b277-fac4-72b7-9dda-0b0ede2d453c
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-fef9-73e3-8398-802ad192b62b	2026-12-26 13:08:58.232621+00	admin	tenant.create	01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-fef4-766a-9649-d5b7bec12e59
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-fefa-7488-8c7a-6813a12326d1	2026-12-26 13:08:58.232621+00	admin	api-key.create	01a2b277-fef9-73e3-8398-802b25e96988	01a2b277-fef4-766a-9649-d5b7bec12e59
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff5c-72bc-898c-8b749d48993b	2026-12-26 13:08:58.323345+00	key:01a2b277-fef9-73e3-8398-802b25e96988	deployment.create	01a2b277-ff46-7030-a0e3-9a846c32491a	01a2b277-ff07-7150-a5e5-ca8996d57df3
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b278-02cf-73a2-8bdf-fd1134d4ad62	2026-12-26 13:08:59.198157+00	node:site4-6c32491a-primary-w1	boot-script.download	01a2b277-ff46-7030-a0e3-9a846c32491a/primary	01a2b278-02b3-71bc-a9de-4a779caf4a3a
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b278-02e2-72a8-b744-dfdb3ce637c5	2026-12-26 13:08:59.213851+00	node:site4-6c32491a-primary-cp1	boot-script.download	01a2b277-ff46-7030-a0e3-9a846c32491a/primary	01a2b278-02be-7496-971f-24e9b6d0fa3b
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0470-77d0-bb49-5ac9abb766b1	2026-12-26 13:08:59.629679+00	admin	tenant.create	01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-046d-719f-96a4-2cc7d7aca9b0
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0474-7218-a3ae-baf118d3dd33	2026-12-26 13:08:59.629679+00	admin	api-key.create	01a2b278-0470-77d0-bb49-5aca0f7b31ef	01a2b278-046d-719f-96a4-2cc7d7aca9b0
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-056a-70f2-b24e-c3b3a45b7e54	2026-12-26 13:08:59.85357+00	key:01a2b278-0470-77d0-bb49-5aca0f7b31ef	deployment.create	01a2b278-0520-75f8-9568-b05cbda50ce1	01a2b278-0490-774e-b69f-ffa692a9c95e
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-08d8-775f-92f4-a23ee64ebc16	2026-12-26 13:09:00.7584+00	admin	tenant.create	01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-08d5-76fe-b9f1-5ce95e25475b
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-08dd-77ae-84d6-d88aa31883bd	2026-12-26 13:09:00.7584+00	admin	api-key.create	01a2b278-08d9-7760-8446-7e5d7e051f16	01a2b278-08d5-76fe-b9f1-5ce95e25475b
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09e0-737e-8f6d-1c71a3e26c13	2026-12-26 13:09:00.997347+00	key:01a2b278-08d9-7760-8446-7e5d7e051f16	deployment.create	01a2b278-09a3-7370-8183-8072efc0741f	01a2b278-08f2-7698-b664-912fdaf11594
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0dd0-7746-91c7-5cd208a92b7f	2026-12-26 13:09:02.031588+00	admin	tenant.create	01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0dcf-74fe-a6fc-9f2c5f81e4c1
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0dd1-76d5-9a3c-a34710adf97d	2026-12-26 13:09:02.031588+00	admin	api-key.create	01a2b278-0dd0-7746-91c7-5cd3e0134b5c	01a2b278-0dcf-74fe-a6fc-9f2c5f81e4c1
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e78-7110-aa39-edc3d4992c92	2026-12-26 13:09:02.182787+00	key:01a2b278-0dd0-7746-91c7-5cd3e0134b5c	deployment.create	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	01a2b278-0dd9-77bf-83a4-19f2afee4693
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-1224-72c9-8330-80761a085ece	2026-12-26 13:09:03.122726+00	node:site7-033f1bcc-primary-w1	boot-script.download	01a2b278-0e51-7384-8bcd-f0e1033f1bcc/primary	01a2b278-120d-711f-901f-5c384cf00787
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-127d-7788-bb0f-dd4bffe037a5	2026-12-26 13:09:03.206198+00	node:site7-033f1bcc-primary-cp1	boot-script.download	01a2b278-0e51-7384-8bcd-f0e1033f1bcc/primary	01a2b278-125d-71f3-8d04-52b80ca446ea
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-12a1-777a-84a9-5b85606df6d4	2026-12-26 13:09:03.234812+00	node:site7-033f1bcc-primary-w2	boot-script.download	01a2b278-0e51-7384-8bcd-f0e1033f1bcc/primary	01a2b278-127a-75d6-80c6-1de83153fe11
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-14f4-7515-8aa2-3c40c7b6bdfe	2026-12-26 13:09:03.822719+00	node:site7-033f1bcc-primary-cp1	kubeconfig.upload	01a2b278-0e51-7384-8bcd-f0e1033f1bcc/primary	01a2b278-14c5-70c1-87cc-b09cbc6747dd
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-161c-70ed-a99a-26642c805943	2026-12-26 13:09:04.126888+00	key:01a2b278-0dd0-7746-91c7-5cd3e0134b5c	deployment.delete	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	01a2b278-15fd-76a4-bcec-f395808d3299
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-180d-71ff-8423-6522052f9cd9	2026-12-26 13:09:04.651595+00	admin	tenant.create	01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-180b-7431-9c6b-9378cad69a63
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-1814-710b-aae4-3cdca6e45321	2026-12-26 13:09:04.651595+00	admin	api-key.create	01a2b278-1810-740e-a14d-7be50759119c	01a2b278-180b-7431-9c6b-9378cad69a63
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-1c6c-70b5-9ef8-277b80d93927	2026-12-26 13:09:05.759946+00	node:site8-a600fcad-primary-cp1	boot-script.download	01a2b278-188f-7000-9aa0-413ca600fcad/primary	01a2b278-1c53-739a-b341-e9eae9e8b09b
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-1cb2-71dc-bcd8-436f7b1c0a16	2026-12-26 13:09:05.824679+00	node:site8-a600fcad-primary-w2	boot-script.download	01a2b278-188f-7000-9aa0-413ca600fcad/primary	01a2b278-1c94-7082-82b6-c18164682499
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2190-7230-a7d7-05e6a8231e79	2026-12-26 13:09:07.041725+00	key:01a2b278-2098-7210-a60b-0385599926d6	deployment.create	01a2b278-2119-71e0-a592-ebda06e70ca9	01a2b278-20ad-70b5-b46d-06ba51857304
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-25f4-7520-97e3-9c50c215d4b4	2026-12-26 13:09:08.190165+00	node:site9-06e70ca9-primary-cp1	boot-script.download	01a2b278-2119-71e0-a592-ebda06e70ca9/primary	01a2b278-25d2-70b4-810b-4174d7c364cb
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-39e0-7600-9922-6523be94eee5	2026-12-26 13:09:13.295575+00	admin	tenant.create	01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-39ce-7372-b20c-99286088cabd
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-39e2-71d4-a18f-4366997b7ddf	2026-12-26 13:09:13.295575+00	admin	api-key.create	01a2b278-39e1-70dd-9be6-1d42947f1f02	01a2b278-39ce-7372-b20c-99286088cabd
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-53b0-72c2-a960-0f0a2ecfe194	2026-12-26 13:09:19.91704+00	admin	tenant.create	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-53a6-719d-96b7-6ee6eb1b86d4
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-53b2-720d-a334-8275dc102754	2026-12-26 13:09:19.91704+00	admin	api-key.create	01a2b278-53b1-7490-a62c-4834afd92a0a	01a2b278-53a6-719d-96b7-6ee6eb1b86d4
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-643c-75ff-9a61-5b916f5e3d9d	2026-12-26 13:09:24.099033+00	node:site12-29c1fc12-primary-cp1	kubeconfig.upload	01a2b278-54d1-72bd-904c-cb8729c1fc12/primary	01a2b278-63f8-7323-a0fb-c6b9d070677d
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-66df-772d-8d15-3864e009c4fa	2026-12-26 13:09:24.720084+00	key:01a2b278-53b1-7490-a62c-4834afd92a0a	deployment.update	01a2b278-54d1-72bd-904c-cb8729c1fc12	01a2b278-6652-72c7-b8f4-6dcf5194405b
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-6cd3-72d9-a927-d39e388af064	2026-12-26 13:09:26.241269+00	node:site12-29c1fc12-nbg1-1-w1	boot-script.download	01a2b278-54d1-72bd-904c-cb8729c1fc12/nbg1-1	01a2b278-6c3b-74c7-972a-0d7330427189
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-18b0-7220-bfbc-aae6ec47897e	2026-12-26 13:09:04.803634+00	key:01a2b278-1810-740e-a14d-7be50759119c	deployment.create	01a2b278-188f-7000-9aa0-413ca600fcad	01a2b278-1821-7259-95b1-b34e5f1accd2
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-1f2d-76bc-be64-0a8908a95033	2026-12-26 13:09:06.451694+00	node:site8-a600fcad-primary-cp1	kubeconfig.upload	01a2b278-188f-7000-9aa0-413ca600fcad/primary	01a2b278-1f12-7416-9cb0-a97591ff4261
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2094-7434-928e-a2d8ff867eff	2026-12-26 13:09:06.833968+00	admin	tenant.create	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2091-760d-827d-5abb47bbd795
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-209a-71c9-97c4-0d7064ea607c	2026-12-26 13:09:06.833968+00	admin	api-key.create	01a2b278-2098-7210-a60b-0385599926d6	01a2b278-2091-760d-827d-5abb47bbd795
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-30f2-74d8-83c6-7250b98bc551	2026-12-26 13:09:10.943741+00	node:site10-1f1a4a2f-primary-w1	boot-script.download	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f/primary	01a2b278-308a-7327-bcad-721b14cedd87
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-4331-7401-b16f-b85083537bc8	2026-12-26 13:09:15.477798+00	node:site11-0f5aedec-primary-cp1	boot-script.download	01a2b278-3ac9-7057-b72a-5fa70f5aedec/primary	01a2b278-41fd-7398-b16e-22f15a00bf66
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-4aa5-7760-b66a-ffb42095cef2	2026-12-26 13:09:17.512515+00	node:site11-0f5aedec-primary-cp1	kubeconfig.upload	01a2b278-3ac9-7057-b72a-5fa70f5aedec/primary	01a2b278-4a15-749f-8a83-c30ddd304243
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-8699-75b9-8901-ce148223d490	2026-12-26 13:09:32.828215+00	node:site13-a609430a-primary-w2	boot-script.download	01a2b278-7cf8-75f1-8aaf-6c2ea609430a/primary	01a2b278-8614-74e0-9cc5-285df4a57ab7
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-b623-717d-8ea9-b6085c44ebc3	2026-12-26 13:09:45.096379+00	node:kub-dev-w01	boot-script.download	01a2b278-ad73-738a-8a91-8a65c787385f/primary	01a2b278-b5f3-7499-b706-aeddf09047b1
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-1cd7-7232-8ea8-daaa098f25c6	2026-12-26 13:09:05.849014+00	node:site8-a600fcad-primary-w1	boot-script.download	01a2b278-188f-7000-9aa0-413ca600fcad/primary	01a2b278-1cac-70f5-a95a-19564a683d12
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-25df-74aa-888e-e131e65ff6a4	2026-12-26 13:09:08.185422+00	node:site9-06e70ca9-primary-w1	boot-script.download	01a2b278-2119-71e0-a592-ebda06e70ca9/primary	01a2b278-25c9-723e-9212-9dbac0dcf45e
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2b19-73b2-8a20-758aae91b735	2026-12-26 13:09:09.523032+00	admin	tenant.create	01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2b12-7226-933d-ba1428a56c54
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2b1b-7642-951d-34aa6691bcbe	2026-12-26 13:09:09.523032+00	admin	api-key.create	01a2b278-2b1a-714f-acf0-db33cf76dfa0	01a2b278-2b12-7226-933d-ba1428a56c54
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-30bb-7616-b230-5028550b373f	2026-12-26 13:09:10.942703+00	node:site10-1f1a4a2f-primary-w2	boot-script.download	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f/primary	01a2b278-308b-728f-8cbd-322d667d633a
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-5d07-74e0-a7d0-74733d71d064	2026-12-26 13:09:22.111226+00	node:site12-29c1fc12-primary-w1	boot-script.download	01a2b278-54d1-72bd-904c-cb8729c1fc12/primary	01a2b278-5bf9-739c-afd4-ea23af21d405
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-74fe-7364-8dc4-55ff61751c55	2026-12-26 13:09:28.386374+00	node:site12-29c1fc12-nbg1-1-cp1	kubeconfig.upload	01a2b278-54d1-72bd-904c-cb8729c1fc12/nbg1-1	01a2b278-74bc-7168-a2f3-b031e21c6418
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-8818-746c-94de-8b35696c9fe6	2026-12-26 13:09:33.189526+00	node:site13-a609430a-primary-w1	boot-script.download	01a2b278-7cf8-75f1-8aaf-6c2ea609430a/primary	01a2b278-86e2-761b-acee-006f59e8c52f
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-953e-70e3-9ebc-55bc200f7c5c	2026-12-26 13:09:36.687105+00	admin	tenant.create	01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-9515-70dc-bc35-16ef5b33d4dd
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-955a-7324-b4a9-7c6c52ae3136	2026-12-26 13:09:36.687105+00	admin	api-key.create	01a2b278-9546-7430-b25e-64d101df757b	01a2b278-9515-70dc-bc35-16ef5b33d4dd
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-b5cb-71a8-925a-4be60083a2f2	2026-12-26 13:09:44.982317+00	node:kub-dev-m01	boot-script.download	01a2b278-ad73-738a-8a91-8a65c787385f/primary	01a2b278-b575-71ca-aa10-381e9872f176
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-bcd5-7636-a78a-9f30ca4f11bc	2026-12-26 13:09:46.665984+00	node:kub-dev-m01	kubeconfig.upload	01a2b278-ad73-738a-8a91-8a65c787385f/primary	01a2b278-bc18-7688-90e2-0cc4a29373f0
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-206a-71d0-ad8b-e74cca190d19	2026-12-26 13:09:06.780792+00	key:01a2b278-1810-740e-a14d-7be50759119c	deployment.delete	01a2b278-188f-7000-9aa0-413ca600fcad	01a2b278-2050-77f8-83fa-ab042cbdb4b3
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-25c3-7247-bdec-d5f00768262c	2026-12-26 13:09:08.148223+00	node:site9-06e70ca9-primary-w2	boot-script.download	01a2b278-2119-71e0-a592-ebda06e70ca9/primary	01a2b278-25ac-71f2-a846-f5705ee18168
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bdf-732b-9a00-2b77edc0ecd5	2026-12-26 13:09:09.713666+00	key:01a2b278-2b1a-714f-acf0-db33cf76dfa0	deployment.create	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	01a2b278-2b31-726a-9930-72a0c9b0a8a2
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-3054-72f6-82c4-97a64d571313	2026-12-26 13:09:10.838936+00	node:site10-1f1a4a2f-primary-cp1	boot-script.download	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f/primary	01a2b278-3025-73a3-945d-3081442af428
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-3532-7726-a51c-e122269c1e3a	2026-12-26 13:09:12.067036+00	node:site10-1f1a4a2f-primary-cp1	kubeconfig.upload	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f/primary	01a2b278-34ff-73a7-ba6c-549c6990b3a5
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-3899-7211-80f0-9675cec4df41	2026-12-26 13:09:12.934607+00	key:01a2b278-2b1a-714f-acf0-db33cf76dfa0	deployment.cancel	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	01a2b278-3857-72e2-a2d5-444f4306c417
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3b26-7292-a5ee-3a2b29331316	2026-12-26 13:09:13.590226+00	key:01a2b278-39e1-70dd-9be6-1d42947f1f02	deployment.create	01a2b278-3ac9-7057-b72a-5fa70f5aedec	01a2b278-3a06-771f-a9a9-81081038803a
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-41ab-76b0-a614-d8a5d2bdbc4f	2026-12-26 13:09:15.288364+00	node:site11-0f5aedec-primary-w2	boot-script.download	01a2b278-3ac9-7057-b72a-5fa70f5aedec/primary	01a2b278-4166-73bc-960f-e66493b8d4e6
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-5c89-70dd-8d0d-f6679228ebed	2026-12-26 13:09:22.043343+00	node:site12-29c1fc12-primary-cp1	boot-script.download	01a2b278-54d1-72bd-904c-cb8729c1fc12/primary	01a2b278-5bcd-7006-bcf6-bb0932a5533c
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7da1-7305-833e-545286767a7c	2026-12-26 13:09:30.539572+00	key:01a2b278-7b7b-765d-a976-439fb21e1edf	deployment.create	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	01a2b278-7bd5-732a-8d93-70f32634ca0c
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ac74-722f-9db6-f4499836a7f6	2026-12-26 13:09:42.61422+00	admin	tenant.create	01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ac55-7046-8209-b0ad87727d66
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ac82-76d0-b8b8-b43185e1b97f	2026-12-26 13:09:42.61422+00	admin	api-key.create	01a2b278-ac81-73a0-8e76-2bac8b47649e	01a2b278-ac55-7046-8209-b0ad87727d66
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ae4c-71e7-8de8-8c8472815f62	2026-12-26 13:09:43.021958+00	key:01a2b278-ac81-73a0-8e76-2bac8b47649e	deployment.create	01a2b278-ad73-738a-8a91-8a65c787385f	01a2b278-ac9d-7118-ad61-ea6b7d7d895c
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c80a-73ba-9167-0b7880b7b4a1	2026-12-26 13:09:49.656267+00	key:01a2b278-c663-727d-a5e2-0b14378302cd	node.enrol	01a2b278-c6e3-72db-8c4b-7734dfaec4d7/cp-a	01a2b278-c7c8-73a1-91c2-4963c55b61fc
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c8f7-7227-ab87-3d715f4792f3	2026-12-26 13:09:49.783918+00	key:01a2b278-c663-727d-a5e2-0b14378302cd	node.enrol	01a2b278-c6e3-72db-8c4b-7734dfaec4d7/gpu-a	01a2b278-c84b-7170-b0df-b049c7f675c0
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-cb42-70ae-ba9e-ae2881240e47	2026-12-26 13:09:50.409325+00	node:gpu-a	boot-script.download	01a2b278-c6e3-72db-8c4b-7734dfaec4d7/primary	01a2b278-ca96-7784-92df-b410faba84a1
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-d137-7766-ab80-6fbc2e9a8dc5	2026-12-26 13:09:51.957117+00	node:cp-a	kubeconfig.upload	01a2b278-c6e3-72db-8c4b-7734dfaec4d7/primary	01a2b278-d0cd-7099-bf07-ef832c6febaf
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-28c8-709d-ac00-38fb7c355080	2026-12-26 13:09:08.910463+00	node:site9-06e70ca9-primary-cp1	kubeconfig.upload	01a2b278-2119-71e0-a592-ebda06e70ca9/primary	01a2b278-28aa-77d8-b875-7f72896b0f73
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2aa2-70ee-af46-68125e389660	2026-12-26 13:09:09.360928+00	key:01a2b278-2098-7210-a60b-0385599926d6	deployment.update	01a2b278-2119-71e0-a592-ebda06e70ca9	01a2b278-2a47-7008-8dd9-c79629fabbc3
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-37a9-76ca-bfdb-be6a6bfed881	2026-12-26 13:09:12.59581+00	key:01a2b278-2b1a-714f-acf0-db33cf76dfa0	deployment.update	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	01a2b278-36f9-70ac-8673-279bd0030a40
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-4df6-7772-8091-c61e236addaf	2026-12-26 13:09:18.27804+00	key:01a2b278-39e1-70dd-9be6-1d42947f1f02	deployment.update	01a2b278-3ac9-7057-b72a-5fa70f5aedec	01a2b278-4d21-771c-84c8-9a4401320c6d
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-5542-761a-83cb-e80542360406	2026-12-26 13:09:20.26987+00	key:01a2b278-53b1-7490-a62c-4834afd92a0a	deployment.create	01a2b278-54d1-72bd-904c-cb8729c1fc12	01a2b278-53d2-711f-86db-a5479ca7d80d
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-6d5a-7559-919e-ddab761ae498	2026-12-26 13:09:26.265684+00	node:site12-29c1fc12-nbg1-1-w2	boot-script.download	01a2b278-54d1-72bd-904c-cb8729c1fc12/nbg1-1	01a2b278-6c6f-7333-9717-ec9283ddf980
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-7afb-757b-bc53-3040e675863e	2026-12-26 13:09:29.829983+00	key:01a2b278-53b1-7490-a62c-4834afd92a0a	deployment.update	01a2b278-54d1-72bd-904c-cb8729c1fc12	01a2b278-7a3c-77ed-95e5-03eff88b2eca
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-982e-72ce-83a9-1641c31eda9b	2026-12-26 13:09:37.397329+00	key:01a2b278-9546-7430-b25e-64d101df757b	deployment.create	01a2b278-96f9-745f-bde8-05f0f09b2ea0	01a2b278-9594-777f-a165-4b6422e5c52e
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-c5ea-754c-b916-5cd8baee390a	2026-12-26 13:09:49.07204+00	key:01a2b278-ac81-73a0-8e76-2bac8b47649e	node.migrate	01a2b278-ad73-738a-8a91-8a65c787385f	01a2b278-c444-71d5-aad8-016bb0806472
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c662-7781-a686-2856a048a59d	2026-12-26 13:09:49.271578+00	admin	tenant.create	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c655-75a7-a7b9-9b0ec45a221a
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c664-777a-9c68-3e516dfcf13b	2026-12-26 13:09:49.271578+00	admin	api-key.create	01a2b278-c663-727d-a5e2-0b14378302cd	01a2b278-c655-75a7-a7b9-9b0ec45a221a
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-4145-7689-b657-5deba3fd115e	2026-12-26 13:09:15.166592+00	node:site11-0f5aedec-primary-w1	boot-script.download	01a2b278-3ac9-7057-b72a-5fa70f5aedec/primary	01a2b278-4103-74a8-9fdb-715708761937
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-5bba-7536-b6e7-76917ce3810a	2026-12-26 13:09:21.92959+00	node:site12-29c1fc12-primary-w2	boot-script.download	01a2b278-54d1-72bd-904c-cb8729c1fc12/primary	01a2b278-5b6f-7140-a4f2-2af803d65f84
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-6c86-70d4-8e96-aace7581d4cb	2026-12-26 13:09:26.187385+00	node:site12-29c1fc12-nbg1-1-cp1	boot-script.download	01a2b278-54d1-72bd-904c-cb8729c1fc12/nbg1-1	01a2b278-6c0c-74f3-a61e-f8aa32f4fa86
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7b7a-778f-ae5f-dbaf82ec0400	2026-12-26 13:09:30.083354+00	admin	tenant.create	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7b2e-779e-ad0f-f2dc3bd6d7a2
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7b80-75f6-bccb-5b9cf1010abf	2026-12-26 13:09:30.083354+00	admin	api-key.create	01a2b278-7b7b-765d-a976-439fb21e1edf	01a2b278-7b2e-779e-ad0f-f2dc3bd6d7a2
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-87f1-71ef-b147-bb7f218b6588	2026-12-26 13:09:33.189481+00	node:site13-a609430a-primary-cp1	boot-script.download	01a2b278-7cf8-75f1-8aaf-6c2ea609430a/primary	01a2b278-871d-735f-a7f5-bc9692ad4e7c
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-9168-7590-8e32-52803312d52e	2026-12-26 13:09:35.562028+00	node:site13-a609430a-primary-cp1	kubeconfig.upload	01a2b278-7cf8-75f1-8aaf-6c2ea609430a/primary	01a2b278-9094-73b7-9bc8-b848ebf43685
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-94c0-762a-a61e-0ab1c084e913	2026-12-26 13:09:36.460299+00	key:01a2b278-7b7b-765d-a976-439fb21e1edf	deployment.update	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	01a2b278-9432-73b3-a810-052a50fb421e
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-9ec1-712f-a6ce-c370daa97e56	2026-12-26 13:09:39.109046+00	node:kub-dev-m01	boot-script.download	01a2b278-96f9-745f-bde8-05f0f09b2ea0/primary	01a2b278-9e75-766b-8708-360b7d1d4e6d
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-9f89-726c-bbc1-0fd3102918fb	2026-12-26 13:09:39.278364+00	node:kub-dev-w01	boot-script.download	01a2b278-96f9-745f-bde8-05f0f09b2ea0/primary	01a2b278-9f3a-72a4-8867-c90a5181561c
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-a53e-7051-8669-a83a3538fc73	2026-12-26 13:09:40.743719+00	node:kub-dev-m01	kubeconfig.upload	01a2b278-96f9-745f-bde8-05f0f09b2ea0/primary	01a2b278-a506-71ec-b998-dcf3b1cc43c7
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c754-7199-a3a1-56e066f67a83	2026-12-26 13:09:49.458114+00	key:01a2b278-c663-727d-a5e2-0b14378302cd	deployment.create	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	01a2b278-c6c9-7551-b45a-7d50534f772e
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c9e9-7381-9174-f00d6b41f01d	2026-12-26 13:09:50.127029+00	node:cp-a	boot-script.download	01a2b278-c6e3-72db-8c4b-7734dfaec4d7/primary	01a2b278-c97d-7165-88ef-869dffaace51
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-283e-7022-9137-d68abcc51511	2026-12-26 13:10:14.333655+00	admin	tenant.create	01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-283d-77c6-875a-b81acab4788b
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-283f-7438-addb-f27361811a52	2026-12-26 13:10:14.333655+00	admin	api-key.create	01a2b279-283e-7022-9137-d68baf00203a	01a2b279-283d-77c6-875a-b81acab4788b
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-2921-7385-840c-249fa7ff1abe	2026-12-26 13:10:14.506057+00	key:01a2b279-283e-7022-9137-d68baf00203a	deployment.create	01a2b279-28cd-73d5-9cbe-3eeb3974951c	01a2b279-285c-73b0-8562-794af67c698e
\.


--
-- Data for Name: budgets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.budgets (account, capacity, per_second, tokens, updated_at) FROM stdin;
\\x3e681ddc3cbb390d744b6d6ea71ed2fae4d1008762d4315ab92604d1fe458b9f	3600	1	3556.040934999999	2026-12-26 13:09:10.609171+00
\\xa49661c273af024daa4add569f9e68854f567a8b5f34276121a98f9ac505fe6f	3600	1	3557.789779999999	2026-12-26 13:08:57.954978+00
\\x3008c7b44d85cf6339ca584b38d43d51e6051a1a3d9a7256f9aa2dcc03fcdb9f	3600	3.5	3521.5320155000018	2026-12-26 13:08:53.808617+00
\\xf4c9a74c3eb21c4d2137b7c5dd40fe9d02d6bf9c99d1fcf9d4d5ee78a7870483	3600	1	3566.0079579999997	2026-12-26 13:09:33.229947+00
\\x5d8eab337638493902966f62f3a73c9e18af938f96780b87e93f67a5b2f62743	3600	2	3594.2061519999997	2026-12-26 13:09:38.181184+00
\\x6c5f106e2f10336adf15d7041121136cebd5a0f12bf6697e9ddd706ebf64e1ba	3600	2	3574.420534	2026-12-26 13:09:41.358241+00
\\xc53f5098cd1f99d6187fc098138a76acc6e17f619abb139f34c0b0e06306173c	3600	1	3586.7777340000002	2026-12-26 13:09:50.143597+00
\\xe099f30a26f5bf5516321adf8151d0d9a73a41c1a5164802076953f9fd94800a	3600	1	3542.07043	2026-12-26 13:09:09.936702+00
\\xefe1424a53df1f3333c15b2cc80644b75e5de04adfba38a48c7d3563500c2afc	3600	1	3596.045406	2026-12-26 13:09:57.466776+00
\\x06010f1bf68978773c3de33e421211f38ce46eda3fbede902a870b9abad73872	3600	1.5	3599	2026-12-26 13:10:00.812897+00
\\x7b9d68dd4c592e3c50aa76a0ebfa71455642aebda9eb32a2ea5f5b2226016059	3600	2	3599	2026-12-26 13:10:07.513374+00
\\x5a9a1a9bd0009650937d60f830ec317bb79182d54001e29ab376c52c072585f2	3600	1	3557.6539450000005	2026-12-26 13:08:58.905113+00
\\x24ad7c866c2a2648068f3d41d101253adf755edcd4d23b7ce4bcecfe47b54c4f	3600	1	3515.8356200000007	2026-12-26 13:09:31.816381+00
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deliveries (tenant_id, webhook_id, id, message, state, attempts, last_result, created_at, next_attempt_at) FROM stdin;
\.


--
-- Data for Name: deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployments (id, tenant_id, fqdn, status, spec, version, regions, servers, dns, cost, warnings, operation_id, created_at, updated_at, ended_at, expires_at, expiry_warned_of, expiry_acted_on) FROM stdin;
01a2b279-28cd-73d5-9cbe-3eeb3974951c	01a2b279-283d-77c6-875a-b81b5eb679fa	rack.acme.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "hosts": {"nodes": {"cp-a": {"ip": "127.211.1.77", "role": "control-plane", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "pi-a": {"ip": "127.211.1.79", "role": "worker", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": true}, "gpu-a": {"ip": "127.211.1.78", "role": "worker", "labels": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "managed": true, "sshPort": 22, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "rescue": {"ip": "127.211.1.80", "role": "recovery", "labels": {}, "managed": false, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}}, "sshPort": 2277, "sshUser": "atlas", "apiAddress": null, "adoptedServer": "https://127.0.0.1:20001", "sshConfigFile": null, "ingressAddress": null, "sshIdentityFile": "~/.ssh/id_ed25519", "applyFluxDayZero": false, "nodeLabelFieldManager": "landfall-node-labels", "forceNodeLabelConflicts": false}, "provider": "hosts", "haEnabled": false, "workerSize": null, "cloudRegion": "rack", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/rack.acme.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": null, "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "rack.acme.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "rack.acme.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "rack-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": null, "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-rack", "sovereignDomainMode": "byo", "sovereignPoolDomain": null, "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hosts", "adopted_server": "https://127.0.0.1:20001"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": true}, "name": "cp-a", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.211.1.77", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": true}, "name": "gpu-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.211.1.78", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "pi-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"provider": "hosts", "ignore_unavailable": true}, "public_ip": null, "private_ip": "127.211.1.79", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": null, "mesh_id": 1, "location": "rack", "addresses": {"api": "127.211.1.77", "ingress": "127.211.1.77", "private_api": null, "load_balancer": null}, "mesh_name": "rack-rack", "components": [], "open_for_boot": true, "applied_platform": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "kubeconfig_received": true}]	3	external	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	["The adopted cluster has no node named pi-a yet."]	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:14.477502+00	2026-12-26 13:10:15.673743+00	\N	\N	\N	\N
01a2b278-0520-75f8-9568-b05cbda50ce1	01a2b278-046d-719f-96a4-2cc8595cf1fd	site5.pool.example	rolling-back	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site5.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site5.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site5.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site5-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site5", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site5", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site5-bda50ce1-primary", "network_zone": "eu-central", "ssh_key_name": "site5-bda50ce1", "firewall_name": "site5-bda50ce1", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site5-bda50ce1-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.2", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site5-bda50ce1-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.10", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "failed", "founder": "site5-bda50ce1-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": null, "ingress": null, "private_api": "10.0.1.254", "load_balancer": null}, "mesh_name": "site5-fsn", "components": [], "open_for_boot": false, "applied_platform": null, "kubeconfig_received": false}]	2	reserved	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2b278-0521-7328-be53-c76a08fba985	2026-12-26 13:08:59.808985+00	2026-12-26 13:09:00.644345+00	\N	\N	\N	\N
01a2b278-0e51-7384-8bcd-f0e1033f1bcc	01a2b278-0dcf-74fe-a6fc-9f2d672b4736	site7.pool.example	deleted	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site7.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site7.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site7.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site7-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site7", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site7", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site7-033f1bcc-primary", "network_zone": "eu-central", "ssh_key_name": "site7-033f1bcc", "firewall_name": "site7-033f1bcc", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site7-033f1bcc-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.26", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000209"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site7-033f1bcc-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.25", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000203"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site7-033f1bcc-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.27", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000215"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site7-033f1bcc-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.24", "ingress": "127.211.1.24", "private_api": "10.0.1.254", "load_balancer": "127.211.1.24"}, "mesh_name": "site7-fsn", "components": [], "open_for_boot": true, "applied_platform": "a0fac10106cb73163f426dca852410999fb83253b6cf0844ce093b0738459ae5", "kubeconfig_received": true}]	3	released	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	[]	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:02.162086+00	2026-12-26 13:09:04.609668+00	2026-12-26 13:09:04.609668+00	\N	\N	\N
01a2b278-96f9-745f-bde8-05f0f09b2ea0	01a2b278-9515-70dc-bc35-16f0541b3eea	site14.pool.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "proxmox": {"env": "dev", "url": "http://127.0.0.1:44789/proxmox", "caPem": null, "bridge": "vmbr0", "worker": {"vlan": 20, "cores": 4, "diskGiB": 80, "gateway": null, "addresses": [], "memoryMiB": 8192}, "storage": "local-lvm", "tokenId": "landfall@pve!demo", "template": "ubuntu-24.04", "apiAddress": null, "containers": [{"name": "bastion", "vlan": null, "cores": 1, "diskGiB": 8, "template": "debian-13", "memoryMiB": 512}], "isoStorage": "local", "reserveMiB": 2048, "defaultNode": null, "fingerprint": null, "nameservers": [], "controlPlane": {"vlan": 10, "cores": 2, "diskGiB": 40, "gateway": null, "addresses": [], "memoryMiB": 4096}, "ingressAddress": null, "memoryOvercommit": 1.0}, "provider": "proxmox", "haEnabled": false, "workerSize": null, "cloudRegion": "lab", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site14.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site14.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site14.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site14-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site14", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site14", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"cluster": {"origin": "http://127.0.0.1:44789", "fingerprints": ["2A:39:BC:59:43:C1:10:AD:5C:89:C3:1C:2A:FC:6A:58:95:0A:F8:DA:45:77:62:00:43:D7:EA:71:EA:6C:B2:A8", "D7:28:9C:E5:7E:00:67:79:42:96:02:0C:3B:0E:EF:AC:4C:A5:8E:EF:9F:A9:C5:CA:14:11:6E:CA:65:D1:C4:0E", "9E:A6:3F:9E:E5:50:4F:10:0D:58:93:07:13:4B:60:20:60:5B:F7:A6:43:AB:27:28:9E:28:46:70:4F:4B:59:44"]}, "provider": "proxmox", "containers": [{"host": "pve3", "name": "bastion", "cores": 1, "moves": 0, "moving": false, "address": "127.211.1.66/24", "seen_on": "pve3", "memory_mib": 512}]}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-m01", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve1", "name": "kub-dev-m01", "cores": 2, "moves": 0, "moving": false, "address": null, "seen_on": "pve1", "provider": "proxmox", "memory_mib": 4096}, "public_ip": null, "private_ip": "127.211.1.64", "kubelet_provider_id": null}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-w01", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve2", "name": "kub-dev-w01", "cores": 4, "moves": 0, "moving": false, "address": null, "seen_on": "pve2", "provider": "proxmox", "memory_mib": 8192}, "public_ip": null, "private_ip": "127.211.1.65", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "kub-dev-m01", "mesh_id": 1, "location": "lab", "addresses": {"api": "127.211.1.64", "ingress": "127.211.1.64", "private_api": null, "load_balancer": null}, "mesh_name": "site14-lab", "components": [], "open_for_boot": true, "applied_platform": "141cac48952ae8cab74f31eac55e470a0e4af7715d01249abed69c28e4245e4d", "kubeconfig_received": true}]	2	committed	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	["The control planes of region primary use DHCP. Make a reservation for each: the cluster breaks if their addresses change."]	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:37.145971+00	2026-12-26 13:09:42.321397+00	\N	\N	\N	\N
01a2b278-2119-71e0-a592-ebda06e70ca9	01a2b278-2091-760d-827d-5abc781423d7	site9.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx42", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site9.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site9.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site9.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site9-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site9", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site9", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site9-06e70ca9-primary", "network_zone": "eu-central", "ssh_key_name": "site9-06e70ca9", "firewall_name": "site9-06e70ca9", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site9-06e70ca9-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.34", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000286"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site9-06e70ca9-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": "leaving", "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.35", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000292"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site9-06e70ca9-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": "leaving", "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.33", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000280"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site9-06e70ca9-primary-w3", "role": "worker", "size": "cpx42", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.36", "private_ip": "10.0.1.12", "kubelet_provider_id": "hcloud://5000000306"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site9-06e70ca9-primary-w4", "role": "worker", "size": "cpx42", "change": {"passage": "queued", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.13", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": "node site9-06e70ca9-primary-w3 to be Ready", "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site9-06e70ca9-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.32", "ingress": "127.211.1.32", "private_api": "10.0.1.254", "load_balancer": "127.211.1.32"}, "mesh_name": "site9-fsn", "components": [], "open_for_boot": true, "applied_platform": "548a6b74a98390004ebc5bdff135ee3f82bdaa4584a7641b3166c5074dbb04f3", "kubeconfig_received": true}]	4	committed	{"hourly": "0.2684", "monthly": "167.46", "currency": "EUR"}	[]	01a2b278-2a9e-7207-9b41-30ee9381ac77	2026-12-26 13:09:06.974553+00	2026-12-26 13:09:10.210348+00	\N	\N	\N	\N
01a2b278-7cf8-75f1-8aaf-6c2ea609430a	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	site13.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site13.pool.example", "k3sVersion": "v1.37.2+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site13.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site13.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site13-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site13", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site13", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site13-a609430a-primary", "network_zone": "eu-central", "ssh_key_name": "site13-a609430a", "firewall_name": "site13-a609430a", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site13-a609430a-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.60", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000499"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site13-a609430a-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.57", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000483"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site13-a609430a-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.59", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000493"}], "change": {"passage": null, "upgrade": {"begun": true, "newest": "v1.37.2+k3s1", "oldest": "v1.36.6+k3s1", "nodes_done": 0}, "last_spec": null, "waiting_for": "the cluster to answer: applying Plan system-upgrade/landfall-control-planes: the Kubernetes API at https://127.211.1.58:6443 failed: no answer in time", "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site13-a609430a-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.58", "ingress": "127.211.1.58", "private_api": "10.0.1.254", "load_balancer": "127.211.1.58"}, "mesh_name": "site13-fsn", "components": [], "open_for_boot": true, "applied_platform": "f173098064b4723e095f9b7201b58bd46171cad42a92cd49481ed3263429296b", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1594", "monthly": "99.46", "currency": "EUR"}	[]	01a2b278-94b3-71ef-b094-e115874839de	2026-12-26 13:09:30.488897+00	2026-12-26 13:10:07.356154+00	\N	\N	\N	\N
01a2b278-09a3-7370-8183-8072efc0741f	01a2b278-08d6-7570-b76a-ba77714a03fd	site6.pool.example	rolled-back	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site6.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site6.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site6.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site6-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site6", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site6", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site6-efc0741f-primary", "network_zone": "eu-central", "ssh_key_name": "site6-efc0741f", "firewall_name": "site6-efc0741f", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site6-efc0741f-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.2", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site6-efc0741f-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.10", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "failed", "founder": "site6-efc0741f-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": null, "ingress": null, "private_api": "10.0.1.254", "load_balancer": null}, "mesh_name": "site6-fsn", "components": [], "open_for_boot": false, "applied_platform": null, "kubeconfig_received": false}]	2	released	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	[]	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:00.963505+00	2026-12-26 13:09:01.948673+00	2026-12-26 13:09:01.948673+00	\N	\N	\N
01a2b278-188f-7000-9aa0-413ca600fcad	01a2b278-180b-7431-9c6b-9379745ee467	site8.pool.example	deleting	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site8.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site8.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site8.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site8-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site8", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site8", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site8-a600fcad-primary", "network_zone": "eu-central", "ssh_key_name": "site8-a600fcad", "firewall_name": "site8-a600fcad", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site8-a600fcad-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.28", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000237"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site8-a600fcad-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.31", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000253"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site8-a600fcad-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.29", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000243"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site8-a600fcad-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.30", "ingress": "127.211.1.30", "private_api": "10.0.1.254", "load_balancer": "127.211.1.30"}, "mesh_name": "site8-fsn", "components": [], "open_for_boot": true, "applied_platform": "e22110c7fd897933e78588ba7107e699616c029bdb8e4a3b422cf5e8659ad631", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1594", "monthly": "99.46", "currency": "EUR"}	[]	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:04.783306+00	2026-12-26 13:09:07.362892+00	\N	\N	\N	\N
01a2b278-ad73-738a-8a91-8a65c787385f	01a2b278-ac56-7662-9372-abaaab9a4d33	site15.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "proxmox": {"env": "dev", "url": "http://127.0.0.1:44789/proxmox", "caPem": null, "bridge": "vmbr0", "worker": {"vlan": 20, "cores": 4, "diskGiB": 80, "gateway": null, "addresses": [], "memoryMiB": 8192}, "storage": "local-lvm", "tokenId": "landfall@pve!demo", "template": "ubuntu-24.04", "apiAddress": null, "containers": [{"name": "bastion", "vlan": null, "cores": 1, "diskGiB": 8, "template": "debian-13", "memoryMiB": 512}], "isoStorage": "local", "reserveMiB": 2048, "defaultNode": null, "fingerprint": null, "nameservers": [], "controlPlane": {"vlan": 10, "cores": 2, "diskGiB": 40, "gateway": null, "addresses": [], "memoryMiB": 4096}, "ingressAddress": null, "memoryOvercommit": 1.0}, "provider": "proxmox", "haEnabled": false, "workerSize": null, "cloudRegion": "lab", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site15.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site15.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site15.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site15-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site15", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site15", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"cluster": {"origin": "http://127.0.0.1:44789", "fingerprints": ["17:11:5D:25:C8:64:80:D8:57:A9:4D:2F:5A:37:62:D7:CC:E8:51:36:50:87:72:B3:D7:FD:A4:8A:FC:35:9A:C0", "00:4F:BD:E5:85:C8:E6:C2:86:83:E7:AD:BD:67:72:5B:64:D7:FF:B9:60:9A:8F:F2:16:EE:85:B6:46:07:A1:7A", "2A:CB:27:80:8F:97:4B:CA:C3:B2:EA:1B:1C:12:8D:F3:6E:B9:A3:F5:68:DD:A4:0C:F2:96:9A:53:76:BA:53:8D"]}, "provider": "proxmox", "containers": [{"host": "pve3", "name": "bastion", "cores": 1, "moves": 0, "moving": false, "address": "127.211.1.70/24", "seen_on": "pve3", "memory_mib": 512}]}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-m01", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve3", "name": "kub-dev-m01", "cores": 2, "moves": 1, "moving": true, "address": null, "seen_on": "pve1", "provider": "proxmox", "memory_mib": 4096}, "public_ip": null, "private_ip": "127.211.1.72", "kubelet_provider_id": null}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-w01", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve2", "name": "kub-dev-w01", "cores": 4, "moves": 0, "moving": false, "address": null, "seen_on": "pve2", "provider": "proxmox", "memory_mib": 8192}, "public_ip": null, "private_ip": "127.211.1.71", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "kub-dev-m01", "mesh_id": 1, "location": "lab", "addresses": {"api": "127.211.1.72", "ingress": "127.211.1.72", "private_api": null, "load_balancer": null}, "mesh_name": "site15-lab", "components": [], "open_for_boot": true, "applied_platform": "141cac48952ae8cab74f31eac55e470a0e4af7715d01249abed69c28e4245e4d", "kubeconfig_received": true}]	2	committed	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	["The control planes of region primary use DHCP. Make a reservation for each: the cluster breaks if their addresses change."]	01a2b278-c5df-759e-a45f-3d97ebd76257	2026-12-26 13:09:42.899281+00	2026-12-26 13:09:49.09005+00	\N	\N	\N	\N
01a2b277-e82b-7710-8e9a-196aaa761b34	01a2b277-e5f8-77fb-adc0-f338250ac524	site1.pool.example	ready	{"labels": {"team": "a"}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": true, "workerSize": "cpx42", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx32"}, {"key": "nbg1-1", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "nbg1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}, {"key": "hel1-2", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "hel1", "workerCount": 0, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site1.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "active-hotstandby", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": "https://git.example/acme/fleet", "parentDomains": [{"name": "site1.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site1.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site1-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": "4821937", "marketplaceBrand": {}, "marketplaceEnabled": true, "sovereignSubdomain": "site1", "objectStorageBucket": "site1-aa761b34", "objectStorageRegion": "fsn1", "qaFixturesNamespace": "qa-site1", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site1-aa761b34-primary", "network_zone": "eu-central", "ssh_key_name": "site1-aa761b34", "firewall_name": "site1-aa761b34", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-primary-cp1", "role": "control-plane", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.4", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000020"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-primary-cp2", "role": "control-plane", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.10", "private_ip": "10.0.1.3", "kubelet_provider_id": "hcloud://5000000053"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-primary-cp3", "role": "control-plane", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.8", "private_ip": "10.0.1.4", "kubelet_provider_id": "hcloud://5000000043"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-primary-w1", "role": "worker", "size": "cpx42", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.3", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000014"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-primary-w2", "role": "worker", "size": "cpx42", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.2", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000008"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": true, "status": "ready", "founder": "site1-aa761b34-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.5", "ingress": "127.211.1.5", "private_api": "10.0.1.254", "load_balancer": "127.211.1.5"}, "mesh_name": "site1-fsn", "components": [{"name": "cert-manager", "state": "installed", "message": null}, {"name": "console", "state": "installed", "message": null}, {"name": "crossplane", "state": "installed", "message": null}, {"name": "gitea", "state": "installed", "message": null}], "open_for_boot": true, "applied_platform": "43ad5625fdd443a8bf1399606dfc896fd9a61c677f5b21d7fdb87d4311e71d6d", "kubeconfig_received": true}, {"key": "nbg1-1", "site": {"provider": "hetzner", "network_name": "site1-aa761b34-nbg1-1", "network_zone": "eu-central", "ssh_key_name": "site1-aa761b34", "firewall_name": "site1-aa761b34", "load_balancer_type": "lb11"}, "index": 1, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-nbg1-1-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.6", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000031"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-nbg1-1-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.7", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000037"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": true, "status": "ready", "founder": "site1-aa761b34-nbg1-1-cp1", "mesh_id": 2, "location": "nbg1", "addresses": {"api": "127.211.1.9", "ingress": "127.211.1.9", "private_api": "10.0.1.254", "load_balancer": "127.211.1.9"}, "mesh_name": "site1-nbg", "components": [{"name": "cert-manager", "state": "installed", "message": null}, {"name": "console", "state": "installed", "message": null}, {"name": "crossplane", "state": "installed", "message": null}, {"name": "gitea", "state": "installed", "message": null}], "open_for_boot": true, "applied_platform": "1aa174b44694465c43cf88cf2d55a5a59ccc72dd58b98a48cfff405de11a9a7e", "kubeconfig_received": true}, {"key": "hel1-2", "site": {"provider": "hetzner", "network_name": "site1-aa761b34-hel1-2", "network_zone": "eu-central", "ssh_key_name": "site1-aa761b34", "firewall_name": "site1-aa761b34", "load_balancer_type": "lb11"}, "index": 2, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-aa761b34-hel1-2-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.12", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000063"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": true, "status": "ready", "founder": "site1-aa761b34-hel1-2-cp1", "mesh_id": 3, "location": "hel1", "addresses": {"api": "127.211.1.11", "ingress": "127.211.1.11", "private_api": "10.0.1.254", "load_balancer": "127.211.1.11"}, "mesh_name": "site1-hel", "components": [{"name": "cert-manager", "state": "installed", "message": null}, {"name": "console", "state": "installed", "message": null}, {"name": "crossplane", "state": "installed", "message": null}, {"name": "gitea", "state": "installed", "message": null}], "open_for_boot": true, "applied_platform": "57d6a3b56f6b3eebb396de1104f863118a05b864118c71645299cfa005060863", "kubeconfig_received": true}]	8	committed	{"hourly": "0.5552", "monthly": "346.39", "currency": "EUR"}	[]	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:52.395705+00	2026-12-26 13:08:56.704213+00	\N	\N	\N	\N
01a2b277-fa6a-75c9-b277-1658f171ac92	01a2b277-fa02-7546-beeb-f28c217a18b4	site2.pool.example	provisioning	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site2.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site2.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site2.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site2-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site2", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site2", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site2-f171ac92-primary", "network_zone": "eu-central", "ssh_key_name": "site2-f171ac92", "firewall_name": "site2-f171ac92", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site2-f171ac92-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.2", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site2-f171ac92-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.10", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "provisioning", "founder": "site2-f171ac92-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.13", "ingress": "127.211.1.13", "private_api": "10.0.1.254", "load_balancer": "127.211.1.13"}, "mesh_name": "site2-fsn", "components": [], "open_for_boot": false, "applied_platform": null, "kubeconfig_received": false}]	2	reserved	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2b277-fa6f-749e-afec-a256ae8feeb7	2026-12-26 13:08:57.06702+00	2026-12-26 13:08:57.536372+00	\N	\N	\N	\N
01a2b277-fb47-777f-8f62-7a85cea56456	01a2b277-faa6-705d-af79-eb2c2ae078b8	site3.pool.example	bootstrapping	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site3.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site3.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site3.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site3-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site3", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site3", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site3-cea56456-primary", "network_zone": "eu-central", "ssh_key_name": "site3-cea56456", "firewall_name": "site3-cea56456", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site3-cea56456-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.16", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000124"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site3-cea56456-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.15", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000118"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "bootstrapping", "founder": "site3-cea56456-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.14", "ingress": "127.211.1.14", "private_api": "10.0.1.254", "load_balancer": "127.211.1.14"}, "mesh_name": "site3-fsn", "components": [], "open_for_boot": true, "applied_platform": null, "kubeconfig_received": false}]	2	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.288136+00	2026-12-26 13:08:58.027506+00	\N	\N	\N	\N
01a2b277-ff46-7030-a0e3-9a846c32491a	01a2b277-fef5-7442-9127-dbf4c03e6376	site4.pool.example	failed	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site4.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site4.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site4.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site4-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site4", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site4", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site4-6c32491a-primary", "network_zone": "eu-central", "ssh_key_name": "site4-6c32491a", "firewall_name": "site4-6c32491a", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "install", "events": 3, "joined": false, "failure": {"log": "no space", "step": "install"}, "admitted": true, "finished": false, "step_done": false, "registered": false}, "name": "site4-6c32491a-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "failed", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.18", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000146"}, {"boot": {"step": "install", "events": 3, "joined": false, "failure": {"log": "no space", "step": "install"}, "admitted": true, "finished": false, "step_done": false, "registered": false}, "name": "site4-6c32491a-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "failed", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.17", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000140"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "failed", "founder": "site4-6c32491a-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.19", "ingress": "127.211.1.19", "private_api": "10.0.1.254", "load_balancer": "127.211.1.19"}, "mesh_name": "site4-fsn", "components": [], "open_for_boot": true, "applied_platform": null, "kubeconfig_received": false}]	2	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.310617+00	2026-12-26 13:08:59.506948+00	\N	\N	\N	\N
01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	01a2b278-2b12-7226-933d-ba154275cd0d	site10.pool.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site10.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site10.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site10.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site10-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site10", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site10", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site10-1f1a4a2f-primary", "network_zone": "eu-central", "ssh_key_name": "site10-1f1a4a2f", "firewall_name": "site10-1f1a4a2f", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site10-1f1a4a2f-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.37", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000318"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site10-1f1a4a2f-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.40", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000334"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site10-1f1a4a2f-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": "leaving", "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.39", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000328"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site10-1f1a4a2f-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.38", "ingress": "127.211.1.38", "private_api": "10.0.1.254", "load_balancer": "127.211.1.38"}, "mesh_name": "site10-fsn", "components": [], "open_for_boot": true, "applied_platform": "ff52028ec1eb4821ed4ff5a6f025af13c896ff003084c7948cd6966d60742a72", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2b278-3771-75b0-b974-1e35baaca161	2026-12-26 13:09:09.69045+00	2026-12-26 13:09:13.150845+00	\N	\N	\N	\N
01a2b278-c6e3-72db-8c4b-7734dfaec4d7	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	rack.acme.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "hosts": {"nodes": {"cp-a": {"ip": "127.211.1.73", "role": "control-plane", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "pi-a": {"ip": "127.211.1.75", "role": "worker", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": true}, "gpu-a": {"ip": "127.211.1.74", "role": "worker", "labels": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "managed": true, "sshPort": 22, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "rescue": {"ip": "127.211.1.76", "role": "recovery", "labels": {}, "managed": false, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}}, "sshPort": 2277, "sshUser": "atlas", "apiAddress": null, "adoptedServer": null, "sshConfigFile": null, "ingressAddress": null, "sshIdentityFile": "~/.ssh/id_ed25519", "applyFluxDayZero": false, "nodeLabelFieldManager": "landfall-node-labels", "forceNodeLabelConflicts": false}, "provider": "hosts", "haEnabled": false, "workerSize": null, "cloudRegion": "rack", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/rack.acme.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": null, "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "rack.acme.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "rack.acme.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "rack-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": null, "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-rack", "sovereignDomainMode": "byo", "sovereignPoolDomain": null, "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hosts", "adopted_server": null}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "cp-a", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.211.1.73", "kubelet_provider_id": null}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "gpu-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.211.1.74", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "pi-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"provider": "hosts", "ignore_unavailable": true}, "public_ip": null, "private_ip": "127.211.1.75", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "cp-a", "mesh_id": 1, "location": "rack", "addresses": {"api": "127.211.1.73", "ingress": "127.211.1.73", "private_api": null, "load_balancer": null}, "mesh_name": "rack-rack", "components": [], "open_for_boot": true, "applied_platform": "141cac48952ae8cab74f31eac55e470a0e4af7715d01249abed69c28e4245e4d", "kubeconfig_received": true}]	3	external	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	[]	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:49.411299+00	2026-12-26 13:09:52.967108+00	\N	\N	\N	\N
01a2b278-3ac9-7057-b72a-5fa70f5aedec	01a2b278-39cf-7717-bf12-376b21e49e30	site11.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site11.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site11.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site11.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site11-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site11", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site11", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site11-0f5aedec-primary", "network_zone": "eu-central", "ssh_key_name": "site11-0f5aedec", "firewall_name": "site11-0f5aedec", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site11-0f5aedec-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.43", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000362"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site11-0f5aedec-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.44", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000368"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site11-0f5aedec-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": "removing", "cordoned": true}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.41", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000352"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site11-0f5aedec-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.42", "ingress": "127.211.1.42", "private_api": "10.0.1.254", "load_balancer": "127.211.1.42"}, "mesh_name": "site11-fsn", "components": [], "open_for_boot": true, "applied_platform": "c44a3f296153d20ac57d8c7b0ca09416f4aecd5a4be2f4ca6593e5c969f317fb", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2b278-4de5-73ea-9dc3-17c544a66cee	2026-12-26 13:09:13.545325+00	2026-12-26 13:09:19.628277+00	\N	\N	\N	\N
01a2b278-54d1-72bd-904c-cb8729c1fc12	01a2b278-53ac-76dc-8287-5efb56d0f964	site12.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}, {"key": "hel1-2", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "hel1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site12.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "active-hotstandby", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site12.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site12.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site12-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site12", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site12", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	3	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site12-29c1fc12-primary", "network_zone": "eu-central", "ssh_key_name": "site12-29c1fc12", "firewall_name": "site12-29c1fc12", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-29c1fc12-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.47", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000397"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-29c1fc12-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.48", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000403"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-29c1fc12-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.46", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000391"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site12-29c1fc12-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.211.1.45", "ingress": "127.211.1.45", "private_api": "10.0.1.254", "load_balancer": "127.211.1.45"}, "mesh_name": "site12-fsn", "components": [], "open_for_boot": true, "applied_platform": "1e775fea4e7494243ecb9c095e3d6bc3becd31edceb86a55d8e772222c9a6208", "kubeconfig_received": true}, {"key": "nbg1-1", "site": {"provider": "hetzner", "network_name": "site12-29c1fc12-nbg1-1", "network_zone": "eu-central", "ssh_key_name": "site12-29c1fc12", "firewall_name": "site12-29c1fc12", "load_balancer_type": "lb11"}, "index": 1, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-29c1fc12-nbg1-1-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.49", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000418"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-29c1fc12-nbg1-1-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.51", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000428"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-29c1fc12-nbg1-1-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.52", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000434"}], "change": {"passage": "leaving", "upgrade": null, "last_spec": {"key": "nbg1-1", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "nbg1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}, "waiting_for": "the new regions to be ready", "forgotten_at": "2026-12-26T13:09:35.532349Z"}, "meshed": false, "status": "ready", "founder": "site12-29c1fc12-nbg1-1-cp1", "mesh_id": 2, "location": "nbg1", "addresses": {"api": "127.211.1.50", "ingress": "127.211.1.50", "private_api": "10.0.1.254", "load_balancer": "127.211.1.50"}, "mesh_name": "site12-nbg", "components": [], "open_for_boot": true, "applied_platform": "ab321b577a62f6b99011051257cd95b1719a089980bc0252473556d3fd2b1fdb", "kubeconfig_received": true}, {"key": "hel1-2", "site": {"provider": "hetzner", "network_name": "site12-29c1fc12-hel1-2", "network_zone": "eu-central", "ssh_key_name": "site12-29c1fc12", "firewall_name": "site12-29c1fc12", "load_balancer_type": "lb11"}, "index": 2, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site12-29c1fc12-hel1-2-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.55", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000459"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site12-29c1fc12-hel1-2-w1", "role": "worker", "size": "cpx32", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.56", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000465"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site12-29c1fc12-hel1-2-w2", "role": "worker", "size": "cpx32", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.211.1.53", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000449"}], "change": {"passage": "arriving", "upgrade": null, "last_spec": null, "waiting_for": "site12-29c1fc12-hel1-2-cp1 to call Landfall at its public URL", "forgotten_at": null}, "meshed": false, "status": "bootstrapping", "founder": "site12-29c1fc12-hel1-2-cp1", "mesh_id": 3, "location": "hel1", "addresses": {"api": "127.211.1.54", "ingress": "127.211.1.54", "private_api": "10.0.1.254", "load_balancer": "127.211.1.54"}, "mesh_name": "site12-hel", "components": [], "open_for_boot": true, "applied_platform": null, "kubeconfig_received": false}]	9	committed	{"hourly": "0.3188", "monthly": "198.92", "currency": "EUR"}	["The region nbg1-1 stands alone: it is not in a mesh with the others.", "The region hel1-2 stands alone: it is not in a mesh with the others."]	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:20.209567+00	2026-12-26 13:09:35.878576+00	\N	\N	\N	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (tenant_id, deployment_id, id, operation_id, "time", level, phase, region, message) FROM stdin;
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	1	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:52.553873+00	info	provision	\N	Accepted the request for site1.pool.example
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	2	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:52.934698+00	info	provision	\N	Created ssh-key site1-aa761b34
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	3	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:52.953518+00	info	provision	\N	Created firewall site1-aa761b34
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	4	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:52.976737+00	info	provision	primary	Created network site1-aa761b34-primary
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	5	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.014979+00	info	provision	primary	Created placement-group site1-aa761b34-primary
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	6	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.015002+00	info	provision	nbg1-1	Created network site1-aa761b34-nbg1-1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	7	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.08987+00	info	provision	hel1-2	Created network site1-aa761b34-hel1-2
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	8	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.250106+00	info	provision	\N	Created bucket site1-aa761b34
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	9	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.575067+00	info	provision	primary	Created load-balancer site1-aa761b34-primary
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	10	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.613633+00	info	provision	primary	Created server site1-aa761b34-primary-w2
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	11	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.613658+00	info	provision	nbg1-1	Created load-balancer site1-aa761b34-nbg1-1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	12	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.613664+00	info	provision	hel1-2	Created load-balancer site1-aa761b34-hel1-2
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	13	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.637869+00	info	provision	primary	Created server site1-aa761b34-primary-w1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	14	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.637891+00	info	provision	primary	Created server site1-aa761b34-primary-cp1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	15	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.637896+00	info	provision	nbg1-1	Created server site1-aa761b34-nbg1-1-w1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	16	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.723408+00	info	provision	nbg1-1	Created server site1-aa761b34-nbg1-1-cp1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	17	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.75761+00	info	provision	primary	Created server site1-aa761b34-primary-cp3
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	18	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.757635+00	info	provision	primary	Created load-balancer-targets site1-aa761b34-primary
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	19	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.757641+00	info	provision	nbg1-1	Created firewall site1-aa761b34-nbg1-1-mesh
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	20	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.757646+00	info	provision	primary	Created server site1-aa761b34-primary-cp2
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	21	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.792279+00	info	provision	hel1-2	Created load-balancer-targets site1-aa761b34-hel1-2
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	22	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.807119+00	info	provision	nbg1-1	Created load-balancer-targets site1-aa761b34-nbg1-1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	23	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.807137+00	info	provision	hel1-2	Created server site1-aa761b34-hel1-2-cp1
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	24	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.807143+00	info	provision	primary	Created firewall site1-aa761b34-primary-mesh
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	25	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.833535+00	info	provision	hel1-2	Created firewall site1-aa761b34-hel1-2-mesh
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	26	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.859098+00	info	provision	\N	Created dns site1.pool.example
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	27	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.884977+00	info	provision	primary	site1-aa761b34-primary-w2 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	28	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.901347+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	29	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.959925+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-w1 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	30	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:53.998491+00	info	bootstrap	primary	site1-aa761b34-primary-w1 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	31	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.018558+00	info	bootstrap	primary	site1-aa761b34-primary-w2: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	32	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.048526+00	info	bootstrap	primary	site1-aa761b34-primary-cp1 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	33	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.11576+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	34	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.146862+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-w1: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	35	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.178837+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	36	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.261699+00	info	bootstrap	primary	site1-aa761b34-primary-w1: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	37	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.333428+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-w1: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	38	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.349445+00	info	bootstrap	primary	site1-aa761b34-primary-cp1: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	39	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.393535+00	info	bootstrap	primary	site1-aa761b34-primary-w2: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	40	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.409504+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	41	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.424408+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	42	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.513514+00	info	bootstrap	primary	site1-aa761b34-primary-w1: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	43	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.535395+00	info	bootstrap	primary	site1-aa761b34-primary-cp1: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	44	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.594206+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-w1: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	45	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.633048+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	46	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.689035+00	info	bootstrap	primary	site1-aa761b34-primary-w1: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	47	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.711461+00	info	bootstrap	primary	site1-aa761b34-primary-w2: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	48	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.743342+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	49	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.762522+00	info	bootstrap	primary	site1-aa761b34-primary-cp1: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	50	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.819077+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	51	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.897155+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	53	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.987143+00	info	bootstrap	primary	site1-aa761b34-primary-cp1: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	59	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.165807+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	65	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.330361+00	info	bootstrap	primary	site1-aa761b34-primary-cp2: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	71	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.563377+00	info	bootstrap	primary	site1-aa761b34-primary-cp1 has finished booting
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	74	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.661896+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1 has finished booting
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	76	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.743654+00	info	bootstrap	primary	site1-aa761b34-primary-cp2: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	81	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.951255+00	info	bootstrap	primary	site1-aa761b34-primary-cp2: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	85	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202801+00	info	bootstrap	primary	Applied the platform
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	86	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202826+00	info	bootstrap	primary	Node site1-aa761b34-primary-cp2 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	87	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202832+00	info	bootstrap	nbg1-1	Applied the platform
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	88	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202852+00	info	bootstrap	nbg1-1	Node site1-aa761b34-nbg1-1-cp1 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	89	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202857+00	info	bootstrap	nbg1-1	Node site1-aa761b34-nbg1-1-w1 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	90	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202861+00	info	bootstrap	nbg1-1	Component cert-manager is pending
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	91	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202866+00	info	bootstrap	nbg1-1	Component console is pending
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	92	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.20287+00	info	bootstrap	nbg1-1	Component crossplane is pending
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	93	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202874+00	info	bootstrap	nbg1-1	Component gitea is pending
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	94	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.202878+00	info	bootstrap	hel1-2	Applied the platform
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	110	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.565155+00	info	bootstrap	primary	site1-aa761b34-primary-cp3: `start` is done
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	1	01a2b277-fa6f-749e-afec-a256ae8feeb7	2026-12-26 13:08:57.103118+00	info	provision	\N	Accepted the request for site2.pool.example
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	2	01a2b277-fa6f-749e-afec-a256ae8feeb7	2026-12-26 13:08:57.210127+00	info	provision	\N	Created ssh-key site2-f171ac92
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	1	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.339655+00	info	provision	\N	Accepted the request for site3.pool.example
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	4	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.486328+00	info	provision	primary	Created network site3-cea56456-primary
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	9	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:58.025215+00	info	provision	\N	Created dns site3.pool.example
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	1	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.334208+00	info	provision	\N	Accepted the request for site4.pool.example
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	8	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.921703+00	info	provision	primary	Created server site4-6c32491a-primary-cp1
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	15	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.381009+00	info	bootstrap	primary	site4-6c32491a-primary-w1: `network` is done
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	4	01a2b278-0521-7328-be53-c76a08fba985	2026-12-26 13:09:00.341446+00	info	provision	primary	Created network site5-bda50ce1-primary
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	5	01a2b278-0521-7328-be53-c76a08fba985	2026-12-26 13:09:00.532734+00	error	rollback	primary	Creating server site5-bda50ce1-primary-w1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	8	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.941301+00	info	rollback	\N	Deleted ssh-key site6-efc0741f
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	9	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.941331+00	info	rollback	\N	Deleted firewall site6-efc0741f
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	10	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.941337+00	info	rollback	primary	Deleted network site6-efc0741f-primary
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	10	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.994525+00	info	provision	\N	Created dns site7.pool.example
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	16	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.329328+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1: `harden` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	18	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.413146+00	info	bootstrap	primary	site7-033f1bcc-primary-w2: `harden` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	24	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.651685+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1: `start` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	27	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.725417+00	info	bootstrap	primary	site7-033f1bcc-primary-w2: `start` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	33	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.985732+00	info	bootstrap	primary	Applied the platform
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	39	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.164635+00	info	delete	\N	Asked to delete the deployment
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	10	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.570348+00	info	provision	\N	Created dns site8.pool.example
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	15	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.88943+00	info	bootstrap	primary	site8-a600fcad-primary-w1 has its boot script
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	17	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.966235+00	info	bootstrap	primary	site8-a600fcad-primary-cp1: `network` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	26	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.366998+00	info	bootstrap	primary	site8-a600fcad-primary-w2 has finished booting
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	4	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.35235+00	info	provision	\N	Created ssh-key site9-06e70ca9
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	13	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.200221+00	info	bootstrap	primary	site9-06e70ca9-primary-w1 has its boot script
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	17	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.311847+00	info	bootstrap	primary	site9-06e70ca9-primary-w2: `harden` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	21	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.493686+00	info	bootstrap	primary	site9-06e70ca9-primary-w1: `install` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	27	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.747233+00	info	bootstrap	primary	site9-06e70ca9-primary-w1 has finished booting
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	41	01a2b278-2a9e-7207-9b41-30ee9381ac77	2026-12-26 13:09:10.002087+00	info	update	primary	Created server site9-06e70ca9-primary-w3
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	10	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.687081+00	info	provision	\N	Created dns site10.pool.example
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	13	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.980982+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w2 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	52	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.972447+00	info	bootstrap	primary	site1-aa761b34-primary-w1: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	55	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.041624+00	info	bootstrap	primary	site1-aa761b34-primary-w2 has finished booting
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	68	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.420768+00	info	bootstrap	primary	site1-aa761b34-primary-cp1: `kubeconfig` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	72	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.591362+00	info	bootstrap	primary	site1-aa761b34-primary-cp2: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	77	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.790861+00	info	bootstrap	primary	Node site1-aa761b34-primary-cp1 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	78	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.790888+00	info	bootstrap	primary	Node site1-aa761b34-primary-w1 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	79	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.790894+00	info	bootstrap	primary	Node site1-aa761b34-primary-w2 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	80	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.790898+00	info	bootstrap	hel1-2	Node site1-aa761b34-hel1-2-cp1 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	111	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.645504+00	info	bootstrap	primary	site1-aa761b34-primary-cp3 has finished booting
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	3	01a2b277-fa6f-749e-afec-a256ae8feeb7	2026-12-26 13:08:57.22466+00	info	provision	primary	Created network site2-f171ac92-primary
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	4	01a2b277-fa6f-749e-afec-a256ae8feeb7	2026-12-26 13:08:57.224681+00	info	provision	\N	Created firewall site2-f171ac92
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	3	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.472557+00	info	provision	\N	Created ssh-key site3-cea56456
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	5	01a2b277-fa6f-749e-afec-a256ae8feeb7	2026-12-26 13:08:57.551284+00	info	provision	primary	Created load-balancer site2-f171ac92-primary
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	6	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.931712+00	info	provision	primary	Created load-balancer-targets site3-cea56456-primary
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	8	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.994979+00	info	provision	primary	Created server site3-cea56456-primary-cp1
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	10	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:58.03198+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	3	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.43886+00	info	provision	primary	Created network site4-6c32491a-primary
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	7	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.905364+00	info	provision	primary	Created server site4-6c32491a-primary-w1
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	10	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.962152+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	14	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.319042+00	info	bootstrap	primary	site4-6c32491a-primary-cp1: `harden` is done
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	17	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.466468+00	error	bootstrap	primary	site4-6c32491a-primary-w1 failed at `install`: no space
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	5	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.359668+00	error	rollback	primary	Creating server site6-efc0741f-primary-cp1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	1	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.20205+00	info	provision	\N	Accepted the request for site7.pool.example
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	3	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.35698+00	info	provision	primary	Created network site7-033f1bcc-primary
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	4	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.357004+00	info	provision	\N	Created ssh-key site7-033f1bcc
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	7	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.938416+00	info	provision	primary	Created server site7-033f1bcc-primary-cp1
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	11	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.009067+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	14	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.253311+00	info	bootstrap	primary	site7-033f1bcc-primary-w1: `harden` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	20	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.503748+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1: `install` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	25	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.682429+00	info	bootstrap	primary	site7-033f1bcc-primary-w1: `start` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	29	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.7618+00	info	bootstrap	primary	site7-033f1bcc-primary-w2 has finished booting
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	30	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.87077+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	48	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.624151+00	info	delete	\N	Deleted; the providers list nothing more of it
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	8	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.535336+00	info	provision	primary	Created server site8-a600fcad-primary-w2
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	12	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.779804+00	info	bootstrap	primary	site8-a600fcad-primary-cp1 has its boot script
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	13	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.850876+00	info	bootstrap	primary	site8-a600fcad-primary-w2 has its boot script
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	16	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.949516+00	info	bootstrap	primary	site8-a600fcad-primary-w2: `harden` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	27	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.377169+00	info	bootstrap	primary	site8-a600fcad-primary-cp1: `gateway-api` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	1	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.089892+00	info	provision	\N	Accepted the request for site9.pool.example
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	9	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.931422+00	info	provision	primary	Created server site9-06e70ca9-primary-cp1
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	14	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.219668+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1 has its boot script
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	16	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.298811+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1: `harden` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	19	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.423565+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1: `network` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	25	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.699113+00	info	bootstrap	primary	site9-06e70ca9-primary-w2: `start` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	2	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:09.976074+00	info	provision	\N	Created ssh-key site10-1f1a4a2f
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	19	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.296837+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w2: `network` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	23	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.421027+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w1: `install` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	6	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.06303+00	info	provision	primary	Created server site11-0f5aedec-primary-w1
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	7	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.063061+00	info	provision	primary	Created server site11-0f5aedec-primary-w2
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	54	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:54.99701+00	info	bootstrap	primary	site1-aa761b34-primary-w2: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	60	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.181197+00	info	bootstrap	primary	site1-aa761b34-primary-cp1: `gateway-api` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	62	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.237226+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1: `gateway-api` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	66	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.356685+00	info	bootstrap	primary	Received the kubeconfig
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	83	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.068386+00	info	bootstrap	primary	site1-aa761b34-primary-cp3 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	95	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.304845+00	info	bootstrap	primary	site1-aa761b34-primary-cp3: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	96	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.384504+00	info	bootstrap	primary	site1-aa761b34-primary-cp3: `install` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	112	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.716753+00	info	bootstrap	primary	Node site1-aa761b34-primary-cp3 is Ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	113	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.716784+00	info	bootstrap	primary	Region primary is ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	114	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.71679+00	info	bootstrap	hel1-2	Region hel1-2 is ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	115	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.716795+00	info	bootstrap	\N	site1.pool.example is ready
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	5	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.787256+00	info	provision	primary	Created load-balancer site4-6c32491a-primary
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	6	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.878504+00	info	provision	primary	Created load-balancer-targets site4-6c32491a-primary
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	1	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.044288+00	info	provision	\N	Accepted the request for site6.pool.example
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	6	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.860785+00	info	provision	primary	Created server site7-033f1bcc-primary-w1
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	28	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.747005+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1: `gateway-api` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	32	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.921801+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1 has finished booting
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	1	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:04.822421+00	info	provision	\N	Accepted the request for site8.pool.example
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	2	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:04.954799+00	info	provision	\N	Created firewall site8-a600fcad
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	11	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.586424+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	30	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.483074+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	32	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.555541+00	info	bootstrap	primary	site8-a600fcad-primary-cp1 has finished booting
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	41	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:07.385626+00	info	delete	primary	Deleted server site8-a600fcad-primary-cp1
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	42	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:07.385654+00	info	delete	primary	Deleted server site8-a600fcad-primary-w1
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	43	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:07.385661+00	info	delete	primary	Deleted server site8-a600fcad-primary-w2
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	44	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:07.385666+00	info	delete	primary	Deleted load-balancer site8-a600fcad-primary
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	6	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.878673+00	info	provision	primary	Created server site9-06e70ca9-primary-w2
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	26	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.719184+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1: `start` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	31	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.004998+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1: `kubeconfig` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	40	01a2b278-2a9e-7207-9b41-30ee9381ac77	2026-12-26 13:09:09.973546+00	info	update	primary	Updated load-balancer-targets site9-06e70ca9-primary
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	7	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.584678+00	info	provision	primary	Created load-balancer-targets site10-1f1a4a2f-primary
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	14	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.035091+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w1 has its boot script
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	15	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.109491+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1: `harden` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	20	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.317256+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w1: `network` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	25	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.67233+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w2: `start` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	10	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.28714+00	info	provision	primary	Created load-balancer-targets site11-0f5aedec-primary
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	13	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.705128+00	info	provision	primary	site11-0f5aedec-primary-cp1 has its boot script
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	16	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.830624+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	21	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.425397+00	info	bootstrap	primary	site11-0f5aedec-primary-w1: `install` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	30	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:17.640708+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	23	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.357067+00	info	bootstrap	primary	site12-29c1fc12-primary-cp1: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	24	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.537253+00	info	bootstrap	primary	site12-29c1fc12-primary-w1: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	40	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:25.094331+00	info	update	nbg1-1	Created network site12-29c1fc12-nbg1-1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	44	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.103148+00	info	update	nbg1-1	Created server site12-29c1fc12-nbg1-1-w2
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	76	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:30.312429+00	info	update	hel1-2	Created network site12-29c1fc12-hel1-2
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	79	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:31.670201+00	info	update	hel1-2	Created server site12-29c1fc12-hel1-2-cp1
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	5	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:32.597973+00	info	provision	primary	Created load-balancer site13-a609430a-primary
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	9	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:32.966234+00	info	provision	primary	site13-a609430a-primary-w2 has its boot script
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	13	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.556165+00	info	provision	primary	Created load-balancer-targets site13-a609430a-primary
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	20	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.294447+00	info	bootstrap	primary	site13-a609430a-primary-w1: `network` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	56	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.05515+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	58	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.125114+00	info	bootstrap	primary	site1-aa761b34-primary-cp2 has its boot script
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	64	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.296301+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1: `gateway-api` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	73	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.614414+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1: `kubeconfig` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	75	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.705423+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-cp1 has finished booting
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	82	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.994377+00	info	bootstrap	primary	site1-aa761b34-primary-cp2 has finished booting
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	4	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.447944+00	info	provision	\N	Created ssh-key site4-6c32491a
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	12	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.243456+00	info	bootstrap	primary	site4-6c32491a-primary-cp1 has its boot script
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	13	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.308824+00	info	bootstrap	primary	site4-6c32491a-primary-w1: `harden` is done
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	18	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.484724+00	error	bootstrap	primary	site4-6c32491a-primary-cp1 failed at `install`: no space
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	3	01a2b278-0521-7328-be53-c76a08fba985	2026-12-26 13:09:00.308776+00	info	provision	\N	Created firewall site5-bda50ce1
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	2	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.17598+00	info	provision	\N	Created ssh-key site6-efc0741f
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	2	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.343344+00	info	provision	\N	Created firewall site7-033f1bcc
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	13	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.236777+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1 has its boot script
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	19	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.425083+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1: `network` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	23	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.62203+00	info	bootstrap	primary	site7-033f1bcc-primary-w2: `install` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	3	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:04.97964+00	info	provision	primary	Created network site8-a600fcad-primary
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	4	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:04.979663+00	info	provision	\N	Created ssh-key site8-a600fcad
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	5	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.395262+00	info	provision	primary	Created load-balancer site8-a600fcad-primary
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	6	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.462075+00	info	provision	primary	Created server site8-a600fcad-primary-cp1
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	19	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.057951+00	info	bootstrap	primary	site8-a600fcad-primary-w2: `network` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	21	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.142393+00	info	bootstrap	primary	site8-a600fcad-primary-w1: `network` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	25	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.33278+00	info	bootstrap	primary	site8-a600fcad-primary-w2: `start` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	29	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.429894+00	info	bootstrap	primary	site8-a600fcad-primary-w1 has finished booting
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	34	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.66951+00	info	bootstrap	primary	Node site8-a600fcad-primary-cp1 is Ready
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	35	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.669537+00	info	bootstrap	primary	Node site8-a600fcad-primary-w1 is Ready
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	36	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.669544+00	info	bootstrap	primary	Node site8-a600fcad-primary-w2 is Ready
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	37	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.669549+00	info	bootstrap	primary	Region primary is ready
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	38	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.669553+00	info	bootstrap	\N	site8.pool.example is ready
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	40	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:06.909096+00	info	delete	\N	Removed the records of site8.pool.example
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	2	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.296934+00	info	provision	primary	Created network site9-06e70ca9-primary
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	3	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.326908+00	info	provision	\N	Created firewall site9-06e70ca9
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	5	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.725684+00	info	provision	primary	Created load-balancer site9-06e70ca9-primary
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	11	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.980778+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	29	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.840678+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1: `gateway-api` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	5	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.457887+00	info	provision	primary	Created load-balancer site10-1f1a4a2f-primary
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	6	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.538533+00	info	provision	primary	Created server site10-1f1a4a2f-primary-cp1
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	9	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.652601+00	info	provision	primary	Created server site10-1f1a4a2f-primary-w2
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	11	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.697143+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	21	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.37916+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w2: `install` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	26	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.733363+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w1: `start` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	33	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.461363+00	info	bootstrap	primary	Applied the platform
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	34	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.461389+00	info	bootstrap	primary	Node site10-1f1a4a2f-primary-cp1 is Ready
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	35	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.461396+00	info	bootstrap	primary	Node site10-1f1a4a2f-primary-w1 is Ready
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	36	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.461401+00	info	bootstrap	primary	Node site10-1f1a4a2f-primary-w2 is Ready
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	37	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.461406+00	info	bootstrap	primary	Region primary is ready
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	38	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.461411+00	info	bootstrap	\N	site10.pool.example is ready
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	5	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:14.92161+00	info	provision	primary	Created load-balancer site11-0f5aedec-primary
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	9	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.220758+00	info	provision	primary	site11-0f5aedec-primary-w1 has its boot script
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	12	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.526036+00	info	provision	primary	site11-0f5aedec-primary-w1: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	57	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.094091+00	info	bootstrap	primary	site1-aa761b34-primary-w1 has finished booting
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	63	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.256532+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-w1 has finished booting
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	67	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.39618+00	info	bootstrap	hel1-2	Received the kubeconfig
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	70	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.541697+00	info	bootstrap	hel1-2	site1-aa761b34-hel1-2-cp1: `kubeconfig` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	84	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.178812+00	info	bootstrap	primary	site1-aa761b34-primary-cp3: `harden` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	97	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441617+00	info	bootstrap	primary	Component cert-manager is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	98	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441639+00	info	bootstrap	primary	Component console is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	99	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441645+00	info	bootstrap	primary	Component crossplane is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	100	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.44165+00	info	bootstrap	primary	Component gitea is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	101	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441655+00	info	bootstrap	nbg1-1	Component cert-manager is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	102	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441659+00	info	bootstrap	nbg1-1	Component console is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	103	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441663+00	info	bootstrap	nbg1-1	Component crossplane is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	104	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441667+00	info	bootstrap	nbg1-1	Component gitea is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	105	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441671+00	info	bootstrap	nbg1-1	Region nbg1-1 is ready
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	106	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441675+00	info	bootstrap	hel1-2	Component cert-manager is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	107	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.44168+00	info	bootstrap	hel1-2	Component console is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	108	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441684+00	info	bootstrap	hel1-2	Component crossplane is installed
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	109	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:56.441688+00	info	bootstrap	hel1-2	Component gitea is installed
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	2	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.458027+00	info	provision	\N	Created firewall site3-cea56456
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	5	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.827585+00	info	provision	primary	Created load-balancer site3-cea56456-primary
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	2	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.421398+00	info	provision	\N	Created firewall site4-6c32491a
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	16	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.398051+00	info	bootstrap	primary	site4-6c32491a-primary-cp1: `network` is done
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	19	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.522938+00	error	bootstrap	primary	site4-6c32491a-primary-cp1 failed at the step install:\nno space
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	2	01a2b278-0521-7328-be53-c76a08fba985	2026-12-26 13:09:00.236819+00	info	provision	\N	Created ssh-key site5-bda50ce1
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	4	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.251748+00	info	provision	primary	Created network site6-efc0741f-primary
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	11	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.9603+00	info	rollback	\N	Rolled back
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	8	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.956576+00	info	provision	primary	Created load-balancer-targets site7-033f1bcc-primary
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	9	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.95661+00	info	provision	primary	Created server site7-033f1bcc-primary-w2
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	17	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.401244+00	info	bootstrap	primary	site7-033f1bcc-primary-w1: `network` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	21	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.52782+00	info	bootstrap	primary	site7-033f1bcc-primary-w2: `network` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	31	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.900811+00	info	bootstrap	primary	site7-033f1bcc-primary-cp1: `kubeconfig` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	34	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:04.074963+00	info	bootstrap	primary	Node site7-033f1bcc-primary-cp1 is Ready
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	35	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:04.074986+00	info	bootstrap	primary	Node site7-033f1bcc-primary-w1 is Ready
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	36	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:04.074993+00	info	bootstrap	primary	Node site7-033f1bcc-primary-w2 is Ready
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	37	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:04.074998+00	info	bootstrap	primary	Region primary is ready
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	38	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:04.075002+00	info	bootstrap	\N	site7.pool.example is ready
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	45	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.607638+00	info	delete	\N	Deleted ssh-key site7-033f1bcc
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	46	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.607658+00	info	delete	\N	Deleted firewall site7-033f1bcc
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	47	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.607664+00	info	delete	primary	Deleted network site7-033f1bcc-primary
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	7	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.50266+00	info	provision	primary	Created load-balancer-targets site8-a600fcad-primary
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	9	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.545101+00	info	provision	primary	Created server site8-a600fcad-primary-w1
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	14	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.868095+00	info	bootstrap	primary	site8-a600fcad-primary-cp1: `harden` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	18	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:05.981794+00	info	bootstrap	primary	site8-a600fcad-primary-w1: `harden` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	20	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.090529+00	info	bootstrap	primary	site8-a600fcad-primary-cp1: `install` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	23	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.249245+00	info	bootstrap	primary	site8-a600fcad-primary-cp1: `start` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	33	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.584736+00	info	bootstrap	primary	Applied the platform
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	39	01a2b278-2060-7024-9d94-d43db0df73c5	2026-12-26 13:09:06.808735+00	info	delete	\N	Asked to delete the deployment
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	10	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.970731+00	info	provision	\N	Created dns site9.pool.example
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	12	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.177252+00	info	bootstrap	primary	site9-06e70ca9-primary-w2 has its boot script
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	15	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.2846+00	info	bootstrap	primary	site9-06e70ca9-primary-w1: `harden` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	23	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.555534+00	info	bootstrap	primary	site9-06e70ca9-primary-w2: `install` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	24	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.666612+00	info	bootstrap	primary	site9-06e70ca9-primary-w1: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	61	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.191085+00	info	bootstrap	nbg1-1	site1-aa761b34-nbg1-1-w1: `start` is done
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	69	01a2b277-e830-7713-b33f-630ac6ac9900	2026-12-26 13:08:55.531233+00	info	bootstrap	nbg1-1	Received the kubeconfig
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	7	01a2b277-fb48-7280-b3cc-9027c3bdf159	2026-12-26 13:08:57.979688+00	info	provision	primary	Created server site3-cea56456-primary-w1
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	9	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:58.942927+00	info	provision	\N	Created dns site4.pool.example
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	11	01a2b277-ff46-7030-a0e3-9a853d84b680	2026-12-26 13:08:59.221827+00	info	bootstrap	primary	site4-6c32491a-primary-w1 has its boot script
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	1	01a2b278-0521-7328-be53-c76a08fba985	2026-12-26 13:08:59.900719+00	info	provision	\N	Accepted the request for site5.pool.example
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	3	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.229111+00	info	provision	\N	Created firewall site6-efc0741f
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	6	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.816655+00	info	rollback	primary	Deleted server site6-efc0741f-primary-w1
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	7	01a2b278-09a3-7370-8183-8073084c8f59	2026-12-26 13:09:01.816683+00	info	rollback	primary	Deleted load-balancer site6-efc0741f-primary
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	5	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:02.764354+00	info	provision	primary	Created load-balancer site7-033f1bcc-primary
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	12	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.150599+00	info	bootstrap	primary	site7-033f1bcc-primary-w1 has its boot script
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	15	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.269819+00	info	bootstrap	primary	site7-033f1bcc-primary-w2 has its boot script
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	22	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.544376+00	info	bootstrap	primary	site7-033f1bcc-primary-w1: `install` is done
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	26	01a2b278-0e52-7701-9013-1c536d80a357	2026-12-26 13:09:03.718845+00	info	bootstrap	primary	site7-033f1bcc-primary-w1 has finished booting
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	40	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.202417+00	info	delete	\N	Removed the records of site7.pool.example
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	41	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.509461+00	info	delete	primary	Deleted server site7-033f1bcc-primary-cp1
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	42	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.50951+00	info	delete	primary	Deleted server site7-033f1bcc-primary-w1
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	43	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.509518+00	info	delete	primary	Deleted server site7-033f1bcc-primary-w2
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	44	01a2b278-1615-75bc-b878-b10b31bf56e4	2026-12-26 13:09:04.509523+00	info	delete	primary	Deleted load-balancer site7-033f1bcc-primary
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	22	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.190633+00	info	bootstrap	primary	site8-a600fcad-primary-w2: `install` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	24	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.280776+00	info	bootstrap	primary	site8-a600fcad-primary-w1: `install` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	28	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.403125+00	info	bootstrap	primary	site8-a600fcad-primary-w1: `start` is done
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	31	01a2b278-188f-7000-9aa0-413dae9a9e96	2026-12-26 13:09:06.516553+00	info	bootstrap	primary	site8-a600fcad-primary-cp1: `kubeconfig` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	7	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.913369+00	info	provision	primary	Created load-balancer-targets site9-06e70ca9-primary
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	8	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:07.913417+00	info	provision	primary	Created server site9-06e70ca9-primary-w1
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	18	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.369615+00	info	bootstrap	primary	site9-06e70ca9-primary-w1: `network` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	20	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.440781+00	info	bootstrap	primary	site9-06e70ca9-primary-w2: `network` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	22	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.518566+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1: `install` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	30	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.943438+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	39	01a2b278-2a9e-7207-9b41-30ee9381ac77	2026-12-26 13:09:09.417111+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	22	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.399268+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1: `install` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	24	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.624496+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1: `start` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	27	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.812797+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w2 has finished booting
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	29	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.948779+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1: `gateway-api` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	31	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.230505+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1: `kubeconfig` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	32	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.437896+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1 has finished booting
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	39	01a2b278-3771-75b0-b974-1e35baaca161	2026-12-26 13:09:12.802586+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	41	01a2b278-3771-75b0-b974-1e35baaca161	2026-12-26 13:09:13.197607+00	warn	wind-down	\N	The update was cancelled. Retry it, or patch the deployment back
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	3	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:14.085493+00	info	provision	primary	Created network site11-0f5aedec-primary
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	4	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:14.085523+00	info	provision	\N	Created firewall site11-0f5aedec
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	25	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.906284+00	info	bootstrap	primary	site11-0f5aedec-primary-w2: `start` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	28	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:17.132744+00	info	bootstrap	primary	site11-0f5aedec-primary-w2 has finished booting
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	29	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:17.298343+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1: `gateway-api` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	39	01a2b278-4de5-73ea-9dc3-17c544a66cee	2026-12-26 13:09:18.468648+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	40	01a2b278-4de5-73ea-9dc3-17c544a66cee	2026-12-26 13:09:18.801124+00	info	update	primary	Draining site11-0f5aedec-primary-w2
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	41	01a2b278-4de5-73ea-9dc3-17c544a66cee	2026-12-26 13:09:19.657038+00	info	update	primary	Drained site11-0f5aedec-primary-w2
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	1	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:20.334099+00	info	provision	\N	Accepted the request for site12.pool.example
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	5	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:21.670651+00	info	provision	primary	Created server site12-29c1fc12-primary-w2
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	15	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.592417+00	info	provision	primary	site12-29c1fc12-primary-cp1: `harden` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	19	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.989197+00	info	bootstrap	primary	site12-29c1fc12-primary-w1: `network` is done
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	28	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:08.763184+00	info	bootstrap	primary	site9-06e70ca9-primary-w2 has finished booting
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	32	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.04317+00	info	bootstrap	primary	site9-06e70ca9-primary-cp1 has finished booting
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	33	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.145803+00	info	bootstrap	primary	Applied the platform
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	34	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.145856+00	info	bootstrap	primary	Node site9-06e70ca9-primary-cp1 is Ready
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	35	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.145867+00	info	bootstrap	primary	Node site9-06e70ca9-primary-w1 is Ready
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	36	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.145875+00	info	bootstrap	primary	Node site9-06e70ca9-primary-w2 is Ready
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	37	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.145884+00	info	bootstrap	primary	Region primary is ready
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	38	01a2b278-211e-71ba-b89c-555328b90df9	2026-12-26 13:09:09.145892+00	info	bootstrap	\N	site9.pool.example is ready
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	1	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:09.732562+00	info	provision	\N	Accepted the request for site10.pool.example
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	3	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.00468+00	info	provision	\N	Created firewall site10-1f1a4a2f
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	4	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.004715+00	info	provision	primary	Created network site10-1f1a4a2f-primary
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	8	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.623255+00	info	provision	primary	Created server site10-1f1a4a2f-primary-w1
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	12	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:10.88667+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1 has its boot script
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	17	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.16037+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w1: `harden` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	28	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.922571+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w1 has finished booting
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	30	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:12.12316+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	40	01a2b278-3771-75b0-b974-1e35baaca161	2026-12-26 13:09:13.00695+00	info	wind-down	\N	Asked to cancel the update
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	1	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:13.651641+00	info	provision	\N	Accepted the request for site11.pool.example
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	11	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.314002+00	info	provision	primary	site11-0f5aedec-primary-w2 has its boot script
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	17	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.022288+00	info	bootstrap	primary	site11-0f5aedec-primary-w1: `network` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	22	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.469517+00	info	bootstrap	primary	site11-0f5aedec-primary-w2: `install` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	24	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.860972+00	info	bootstrap	primary	site11-0f5aedec-primary-w1: `start` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	27	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:17.078269+00	info	bootstrap	primary	site11-0f5aedec-primary-w1 has finished booting
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	31	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:17.691648+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1: `kubeconfig` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	33	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:18.047432+00	info	bootstrap	primary	Applied the platform
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	34	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:18.047472+00	info	bootstrap	primary	Node site11-0f5aedec-primary-cp1 is Ready
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	35	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:18.047483+00	info	bootstrap	primary	Node site11-0f5aedec-primary-w1 is Ready
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	36	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:18.047492+00	info	bootstrap	primary	Node site11-0f5aedec-primary-w2 is Ready
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	37	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:18.047501+00	info	bootstrap	primary	Region primary is ready
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	38	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:18.04751+00	info	bootstrap	\N	site11.pool.example is ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	2	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:20.694575+00	info	provision	\N	Created ssh-key site12-29c1fc12
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	7	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:21.860111+00	info	provision	primary	Created server site12-29c1fc12-primary-cp1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	11	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.203885+00	info	provision	primary	site12-29c1fc12-primary-cp1 has its boot script
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	14	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.538712+00	info	provision	\N	Created dns site12.pool.example
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	17	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.729302+00	info	bootstrap	primary	site12-29c1fc12-primary-w1: `harden` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	32	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.479073+00	info	bootstrap	primary	site12-29c1fc12-primary-cp1 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	43	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.049818+00	info	update	nbg1-1	Created server site12-29c1fc12-nbg1-1-w1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	50	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.706837+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w1: `harden` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	58	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.393528+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w1: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	61	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.808779+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w1: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	66	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:28.749723+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1: `kubeconfig` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	1	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:30.690006+00	info	provision	\N	Accepted the request for site13.pool.example
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	2	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:31.654422+00	info	provision	\N	Created ssh-key site13-a609430a
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	14	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.830909+00	info	provision	primary	site13-a609430a-primary-cp1: `harden` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	9	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.669263+00	info	bootstrap	primary	kub-dev-w01: `harden` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	13	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.159831+00	info	bootstrap	\N	Created dns site14.pool.example
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	28	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:42.341001+00	info	bootstrap	\N	site14.pool.example is ready
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	1	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:43.119163+00	info	provision	\N	Accepted the request for site15.pool.example
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	3	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:44.510793+00	info	provision	primary	Created vm kub-dev-w01
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	4	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:44.676131+00	info	provision	primary	Created vm kub-dev-m01
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	16	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:46.22957+00	info	bootstrap	primary	kub-dev-w01 has finished booting
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	19	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:46.910778+00	info	bootstrap	primary	kub-dev-m01: `kubeconfig` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	16	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.136918+00	info	bootstrap	primary	site10-1f1a4a2f-primary-w2: `harden` is done
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	18	01a2b278-2bba-7564-ba7f-e25e0ad678c7	2026-12-26 13:09:11.272191+00	info	bootstrap	primary	site10-1f1a4a2f-primary-cp1: `network` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	2	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:13.994844+00	info	provision	\N	Created ssh-key site11-0f5aedec
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	15	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.744688+00	info	provision	primary	site11-0f5aedec-primary-w2: `harden` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	32	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:17.830196+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	4	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:20.853296+00	info	provision	primary	Created network site12-29c1fc12-primary
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	8	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:21.889972+00	info	provision	primary	Created server site12-29c1fc12-primary-w1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	12	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.322415+00	info	provision	primary	site12-29c1fc12-primary-w1 has its boot script
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	21	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.063299+00	info	bootstrap	primary	site12-29c1fc12-primary-w2: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	22	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.272889+00	info	bootstrap	primary	site12-29c1fc12-primary-w1: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	26	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.69709+00	info	bootstrap	primary	site12-29c1fc12-primary-cp1: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	31	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.311303+00	info	bootstrap	primary	site12-29c1fc12-primary-cp1: `kubeconfig` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	41	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:25.794322+00	info	update	nbg1-1	Created load-balancer site12-29c1fc12-nbg1-1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	42	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:25.92876+00	info	update	nbg1-1	Created server site12-29c1fc12-nbg1-1-cp1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	52	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.873648+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w2: `harden` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	56	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.305679+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	63	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:28.089154+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w1 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	65	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:28.475925+00	info	update	nbg1-1	Received the kubeconfig
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	80	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:31.720192+00	info	update	hel1-2	Created server site12-29c1fc12-hel1-2-w1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	82	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:32.31282+00	info	update	\N	Updated dns site12.pool.example
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	6	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:32.677274+00	info	provision	primary	Created server site13-a609430a-primary-w2
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	8	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:32.901219+00	info	provision	primary	Created server site13-a609430a-primary-cp1
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	11	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.356429+00	info	provision	primary	site13-a609430a-primary-w1 has its boot script
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	17	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.078846+00	info	provision	\N	Created dns site13.pool.example
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	19	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.258453+00	info	bootstrap	primary	site13-a609430a-primary-cp1: `network` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	22	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.462548+00	info	bootstrap	primary	site13-a609430a-primary-cp1: `install` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	24	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.798595+00	info	bootstrap	primary	site13-a609430a-primary-w1: `start` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	26	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:35.02761+00	info	bootstrap	primary	site13-a609430a-primary-w1 has finished booting
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	29	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:35.332889+00	info	bootstrap	primary	site13-a609430a-primary-cp1: `gateway-api` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	15	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.502324+00	info	bootstrap	primary	kub-dev-m01: `start` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	27	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:42.1425+00	info	bootstrap	primary	Updated vm kub-dev-m01
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	6	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.069792+00	info	bootstrap	primary	kub-dev-m01 has its boot script
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	12	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.68948+00	info	bootstrap	primary	kub-dev-m01: `install` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	18	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:46.865256+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	20	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:47.044373+00	info	bootstrap	primary	kub-dev-m01 has finished booting
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	8	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.07004+00	info	bootstrap	primary	gpu-a: `network` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	13	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.863626+00	info	bootstrap	primary	gpu-a: `start` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	14	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.988155+00	info	bootstrap	primary	gpu-a has finished booting
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	18	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.535363+00	info	bootstrap	primary	Applied the platform
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	19	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.535389+00	info	bootstrap	primary	Node cp-a is Ready
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	20	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.535395+00	info	bootstrap	primary	Node gpu-a is Ready
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	21	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.535401+00	info	bootstrap	primary	Region primary is ready
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	8	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.179562+00	info	provision	primary	Created server site11-0f5aedec-primary-cp1
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	14	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:15.733001+00	info	provision	\N	Created dns site11.pool.example
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	18	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.136039+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1: `harden` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	26	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.98016+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	3	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:20.797672+00	info	provision	\N	Created firewall site12-29c1fc12
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	10	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.120715+00	info	provision	primary	Created load-balancer-targets site12-29c1fc12-primary
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	13	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.474843+00	info	provision	primary	site12-29c1fc12-primary-w2: `harden` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	18	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.80553+00	info	bootstrap	primary	site12-29c1fc12-primary-w2: `network` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	25	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.632061+00	info	bootstrap	primary	site12-29c1fc12-primary-w2: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	29	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.999478+00	info	bootstrap	primary	site12-29c1fc12-primary-cp1: `gateway-api` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	30	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.1703+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	33	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.505438+00	info	bootstrap	primary	Applied the platform
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	34	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.505461+00	info	bootstrap	primary	Node site12-29c1fc12-primary-cp1 is Ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	35	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.505468+00	info	bootstrap	primary	Node site12-29c1fc12-primary-w1 is Ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	36	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.505473+00	info	bootstrap	primary	Node site12-29c1fc12-primary-w2 is Ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	37	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.505478+00	info	bootstrap	primary	Region primary is ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	38	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:24.505483+00	info	bootstrap	\N	site12.pool.example is ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	39	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:24.844961+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	47	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.378659+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w1 has its boot script
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	49	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.676+00	info	update	\N	Updated dns site12.pool.example
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	53	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.073518+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1: `network` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	55	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.129401+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w2: `network` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	59	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.659184+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w2: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	62	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.961137+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w2 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	64	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:28.190796+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1: `gateway-api` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	67	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:28.84574+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	74	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.513289+00	info	update	\N	The update is complete
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	77	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:31.412764+00	info	update	hel1-2	Created load-balancer site12-29c1fc12-hel1-2
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	15	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.891988+00	info	provision	primary	site13-a609430a-primary-w1: `harden` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	21	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.33603+00	info	bootstrap	primary	site13-a609430a-primary-w2: `install` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	32	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.151412+00	info	bootstrap	primary	site13-a609430a-primary-cp1 has finished booting
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	8	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.373915+00	info	bootstrap	primary	kub-dev-m01: `harden` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	11	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.00044+00	info	bootstrap	primary	kub-dev-w01: `network` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	18	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.599741+00	info	bootstrap	primary	kub-dev-m01: `gateway-api` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	22	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:41.152755+00	info	bootstrap	primary	Updated vm kub-dev-w01
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	8	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.252122+00	info	bootstrap	primary	kub-dev-m01: `harden` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	10	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.554056+00	info	bootstrap	primary	kub-dev-m01: `network` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	11	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.652611+00	info	bootstrap	primary	kub-dev-w01: `network` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	13	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.838398+00	info	bootstrap	primary	kub-dev-w01: `install` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	15	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:46.130036+00	info	bootstrap	primary	kub-dev-w01: `start` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	22	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:47.331702+00	info	bootstrap	\N	Created dns site15.pool.example
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	24	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:48.100764+00	info	bootstrap	primary	Updated vm kub-dev-m01
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	9	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.138387+00	info	bootstrap	primary	cp-a: `install` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	17	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.393888+00	info	bootstrap	primary	cp-a has finished booting
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	19	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.217909+00	info	bootstrap	primary	site11-0f5aedec-primary-w2: `network` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	20	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.366881+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1: `network` is done
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	23	01a2b278-3ac9-7057-b72a-5fa84f7fd538	2026-12-26 13:09:16.601526+00	info	bootstrap	primary	site11-0f5aedec-primary-cp1: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	6	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:21.739166+00	info	provision	primary	Created load-balancer site12-29c1fc12-primary
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	9	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.000409+00	info	provision	primary	site12-29c1fc12-primary-w2 has its boot script
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	16	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:22.688732+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	20	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.036867+00	info	bootstrap	primary	site12-29c1fc12-primary-cp1: `network` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	28	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.858842+00	info	bootstrap	primary	site12-29c1fc12-primary-w2 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	46	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.313277+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1 has its boot script
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	51	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.79082+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1: `harden` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	54	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.09822+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w1: `network` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	57	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.3572+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w2: `install` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	60	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:27.740814+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-cp1: `start` is done
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	73	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.201855+00	info	update	\N	Updated dns site12.pool.example
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	7	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:32.790137+00	info	provision	primary	Created server site13-a609430a-primary-w1
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	10	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.300877+00	info	provision	primary	site13-a609430a-primary-cp1 has its boot script
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	18	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.205939+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	25	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.884714+00	info	bootstrap	primary	site13-a609430a-primary-cp1: `start` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	30	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:35.746854+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	39	01a2b278-94b3-71ef-b094-e115874839de	2026-12-26 13:09:36.619812+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	4	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.189516+00	info	provision	primary	kub-dev-m01 has its boot script
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	7	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.355185+00	info	bootstrap	primary	kub-dev-w01 has its boot script
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	10	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.695345+00	info	bootstrap	primary	kub-dev-m01: `network` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	16	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.524542+00	info	bootstrap	primary	kub-dev-w01: `start` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	19	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.819792+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	23	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:41.589489+00	info	bootstrap	primary	Applied the platform
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	24	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:41.589535+00	info	bootstrap	primary	Node kub-dev-m01 is Ready
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	25	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:41.589546+00	info	bootstrap	primary	Node kub-dev-w01 is Ready
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	26	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:41.589559+00	info	bootstrap	primary	Region primary is ready
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	5	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:44.814838+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	9	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.294461+00	info	bootstrap	primary	kub-dev-w01: `harden` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	25	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:48.480748+00	info	bootstrap	primary	Node kub-dev-m01 is Ready
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	26	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:48.480778+00	info	bootstrap	primary	Node kub-dev-w01 is Ready
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	27	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:48.480785+00	info	bootstrap	primary	Region primary is ready
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	28	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:48.48079+00	info	bootstrap	\N	site15.pool.example is ready
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	1	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:49.53386+00	info	provision	\N	Accepted the request for rack.acme.example
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	2	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:49.819686+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	3	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:50.204768+00	info	bootstrap	primary	cp-a has its boot script
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	5	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:50.609614+00	info	bootstrap	primary	cp-a: `harden` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	6	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:50.869124+00	info	bootstrap	primary	gpu-a: `harden` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	11	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.573671+00	info	bootstrap	primary	cp-a: `start` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	23	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.993616+00	info	bootstrap	\N	rack.acme.example is ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	27	01a2b278-54d1-72bd-904c-cb88affc4e69	2026-12-26 13:09:23.798896+00	info	bootstrap	primary	site12-29c1fc12-primary-w1 has finished booting
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	45	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.224736+00	info	update	nbg1-1	Created load-balancer-targets site12-29c1fc12-nbg1-1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	48	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:26.516017+00	info	update	nbg1-1	site12-29c1fc12-nbg1-1-w2 has its boot script
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	68	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.013732+00	info	update	nbg1-1	Applied the platform
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	69	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.013756+00	info	update	nbg1-1	Node site12-29c1fc12-nbg1-1-cp1 is Ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	70	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.013763+00	info	update	nbg1-1	Node site12-29c1fc12-nbg1-1-w1 is Ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	71	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.013768+00	info	update	nbg1-1	Node site12-29c1fc12-nbg1-1-w2 is Ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	72	01a2b278-66ca-7432-8d35-3b5f4e06996f	2026-12-26 13:09:29.013773+00	info	update	nbg1-1	Region nbg1-1 is ready
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	75	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:30.008138+00	info	update	\N	Accepted a patch; the spec is at version 3
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	78	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:31.49661+00	info	update	hel1-2	Created server site12-29c1fc12-hel1-2-w2
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	3	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:31.710295+00	info	provision	primary	Created network site13-a609430a-primary
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	4	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:31.710318+00	info	provision	\N	Created firewall site13-a609430a
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	81	01a2b278-7aea-70f9-a84c-f23838f2fbeb	2026-12-26 13:09:31.994119+00	info	update	hel1-2	Created load-balancer-targets site12-29c1fc12-hel1-2
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	12	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.389187+00	info	provision	primary	site13-a609430a-primary-w2: `harden` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	16	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:33.921205+00	info	provision	primary	site13-a609430a-primary-w2: `network` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	23	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:34.504119+00	info	bootstrap	primary	site13-a609430a-primary-w1: `install` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	27	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:35.110211+00	info	bootstrap	primary	site13-a609430a-primary-w2: `start` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	33	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.225888+00	info	bootstrap	primary	Applied the platform
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	34	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.22592+00	info	bootstrap	primary	Node site13-a609430a-primary-cp1 is Ready
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	35	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.225927+00	info	bootstrap	primary	Node site13-a609430a-primary-w1 is Ready
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	36	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.225932+00	info	bootstrap	primary	Node site13-a609430a-primary-w2 is Ready
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	37	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.225937+00	info	bootstrap	primary	Region primary is ready
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	38	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.225942+00	info	bootstrap	\N	site13.pool.example is ready
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	1	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:37.457404+00	info	provision	\N	Accepted the request for site14.pool.example
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	2	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:38.598503+00	info	provision	primary	Created container bastion
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	6	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.312212+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	12	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.134301+00	info	bootstrap	primary	kub-dev-m01: `install` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	17	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.575711+00	info	bootstrap	primary	kub-dev-w01 has finished booting
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	17	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:46.352983+00	info	bootstrap	primary	kub-dev-m01: `gateway-api` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	29	01a2b278-c5df-759e-a45f-3d97ebd76257	2026-12-26 13:09:49.176901+00	info	update	\N	Asked to move kub-dev-m01 to pve3
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	7	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:50.920921+00	info	bootstrap	primary	cp-a: `network` is done
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	28	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:35.277264+00	info	bootstrap	primary	site13-a609430a-primary-w2 has finished booting
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	31	01a2b278-7cf9-7459-b321-ada3216e88eb	2026-12-26 13:09:36.03432+00	info	bootstrap	primary	site13-a609430a-primary-cp1: `kubeconfig` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	3	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:38.98225+00	info	provision	primary	Created vm kub-dev-m01
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	5	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:39.241495+00	info	provision	primary	Created vm kub-dev-w01
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	14	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.244317+00	info	bootstrap	primary	kub-dev-w01: `install` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	20	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:40.920734+00	info	bootstrap	primary	kub-dev-m01: `kubeconfig` is done
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	21	01a2b278-96fa-71e5-b7ca-1f07ffba500f	2026-12-26 13:09:41.083226+00	info	bootstrap	primary	kub-dev-m01 has finished booting
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	2	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:43.943504+00	info	provision	primary	Created container bastion
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	7	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:45.12843+00	info	bootstrap	primary	kub-dev-w01 has its boot script
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	14	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:46.086542+00	info	bootstrap	primary	kub-dev-m01: `start` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	12	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.817371+00	info	bootstrap	primary	cp-a: `gateway-api` is done
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	21	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:47.150764+00	info	bootstrap	primary	Updated vm kub-dev-w01
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	23	01a2b278-ad73-738a-8a91-8a6679d9fdbc	2026-12-26 13:09:47.675792+00	info	bootstrap	primary	Applied the platform
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	4	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:50.55741+00	info	bootstrap	primary	gpu-a has its boot script
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	10	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:51.484845+00	info	bootstrap	primary	gpu-a: `install` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	15	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.061694+00	info	bootstrap	primary	Received the kubeconfig
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	16	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.17672+00	info	bootstrap	primary	cp-a: `kubeconfig` is done
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	22	01a2b278-c6e3-72db-8c4b-7735215e8c47	2026-12-26 13:09:52.781832+00	info	bootstrap	primary	Created node-labels gpu-a
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	1	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:14.573421+00	info	provision	\N	Accepted the request for rack.acme.example
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	2	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:14.853194+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	3	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:15.083503+00	info	bootstrap	primary	Node cp-a is Ready
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	4	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:15.083572+00	info	bootstrap	primary	Node gpu-a is Ready
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	5	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:15.083583+00	info	bootstrap	primary	Region primary is ready
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	6	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:15.344805+00	info	bootstrap	primary	Created node-labels gpu-a
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	7	01a2b279-28cd-73d5-9cbe-3eece7d58c84	2026-12-26 13:10:15.71222+00	info	bootstrap	\N	rack.acme.example is ready
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (id, tenant_id, deployment_id, region, role, created_by, created_at, expires_at, revoked_at, issued, cleared) FROM stdin;
01a2b277-f98f-715c-baa4-dffca10fe15a	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	primary	view	key:01a2b277-e62e-7093-805b-1907dceb4e90	2026-12-26 13:08:56.837537+00	2026-12-26 14:08:56+00	\N	t	f
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (tenant_id, key, body_hash, deployment_id, expires_at) FROM stdin;
\.


--
-- Data for Name: locks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.locks (name, holder, held_until) FROM stdin;
\.


--
-- Data for Name: node_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.node_tokens (hash, tenant_id, deployment_id, region, node, expires_at) FROM stdin;
\\x67a648e3912919687e6605c7ba03a08135fee7f05a3b1769c0841a5d55f7595f	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	primary	site1-aa761b34-primary-cp1	2026-12-26 15:08:52.578858+00
\\x6533f31e6af22282a1839f3cb02aae1f29910948e1492ea6706ce81f84f4df9e	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	primary	site1-aa761b34-primary-cp2	2026-12-26 15:08:52.578858+00
\\xa3729b6ac74fdb9c326e2b3e7bcf0e5c6aa13644e9b7e1d5988ed40b1e75d264	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	primary	site1-aa761b34-primary-cp3	2026-12-26 15:08:52.578858+00
\\x769621f545f4bcbc674a31d7ac7e7261c87df9018b33519db77fd3bd520c2bc0	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	primary	site1-aa761b34-primary-w1	2026-12-26 15:08:52.578858+00
\\x8b077210ac7878f5fb6c83d1ae92be181ce24077451f64387643d0bab798453e	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	primary	site1-aa761b34-primary-w2	2026-12-26 15:08:52.578858+00
\\xccfe84546f6c442b69d21701de8ab48f45aab8a57d60cf87eada7737598b920e	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	nbg1-1	site1-aa761b34-nbg1-1-cp1	2026-12-26 15:08:52.578858+00
\\x2a4111531c10c4248a924ee9e802a01f827a597d65761e357e610df6239b9b20	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	nbg1-1	site1-aa761b34-nbg1-1-w1	2026-12-26 15:08:52.578858+00
\\x229bcad263a0f839fa6c8414799ef3da277ec3286fe445b478998150c72893c0	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	hel1-2	site1-aa761b34-hel1-2-cp1	2026-12-26 15:08:52.578858+00
\\xd299164e580584fb7e61fde52873a04d9c35cad8c97eebda05365f3e54783ffe	01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	primary	site2-f171ac92-primary-cp1	2026-12-26 15:08:57.111026+00
\\x3ac35e9d0e9d45bf4058b06efb4afc7147e874d5bdea309cdc949721753014d6	01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	primary	site2-f171ac92-primary-w1	2026-12-26 15:08:57.111026+00
\\x77d56d7e72031da0612e42b50b6ac5b0252423cfed6b43fe42fcb6b3f87ef116	01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	primary	site3-cea56456-primary-cp1	2026-12-26 15:08:57.353129+00
\\xfd019d76bc7bf2eb170eb0f1645600cb507485534934d7539ec7069dcd632158	01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	primary	site3-cea56456-primary-w1	2026-12-26 15:08:57.353129+00
\\xcaea45324570f01f6054088c57265b27c2a113026109880e832dc523b05ba4d1	01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	primary	site4-6c32491a-primary-cp1	2026-12-26 15:08:58.345187+00
\\x5c6b26c46219a4534bc41e3ada54163cfa977b39df46e93f6d993e5ddec243a6	01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	primary	site4-6c32491a-primary-w1	2026-12-26 15:08:58.345187+00
\\xf622b000cab0199011ebc8134fed7a880b460de3b8803b2271c91bf884760d60	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	primary	site9-06e70ca9-primary-cp1	2026-12-26 15:09:07.100981+00
\\xb0cbe2f645ac21103b31acefe2b0f76e564ca61dacb074a3c1a6041524131673	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	primary	site9-06e70ca9-primary-w1	2026-12-26 15:09:07.100981+00
\\x62ea9a1db14c54c0be103d13f696bb1aefeef3eb339fa585c018ca286f105229	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	primary	site9-06e70ca9-primary-w2	2026-12-26 15:09:07.100981+00
\\xd4ea836cbd7b2aa69273256d9006d305abd27a10a93258c6f12630472222465d	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	primary	site9-06e70ca9-primary-w3	2026-12-26 15:09:09.424663+00
\\xba12938a3de2fc1ee3437907f83be264cae7c79500e587b9188a3ab9c6893c49	01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	primary	site10-1f1a4a2f-primary-cp1	2026-12-26 15:09:09.742749+00
\\xf25934a70d2e77fb519519264cd20d6a508410869381f8798fef4a7ad360dd7b	01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	primary	site10-1f1a4a2f-primary-w1	2026-12-26 15:09:09.742749+00
\\xd689cf24fe4edc5ab60fa63c346b06c822f0a2cab88b898a62ea1f4e8e59bca5	01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	primary	site10-1f1a4a2f-primary-w2	2026-12-26 15:09:09.742749+00
\\xb7482d62268125bd155ed3b245224f3e95c47e9e241c61eecc3b18e00be5b09c	01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	primary	site11-0f5aedec-primary-cp1	2026-12-26 15:09:13.682648+00
\\xdf9ed6c57acab666da9df4b925d643fd2e95aceeaea676a72560b00037feecf9	01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	primary	site11-0f5aedec-primary-w1	2026-12-26 15:09:13.682648+00
\\xf38be384a83f73c074605baea8d4b694cd5539b63f2e37670006da83d052a2ae	01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	primary	site11-0f5aedec-primary-w2	2026-12-26 15:09:13.682648+00
\\xf9c26f5cf9d9ad86361d1731f3947470d1b8d3d292e5e4b9bf6f27d7d080669b	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	primary	site12-29c1fc12-primary-cp1	2026-12-26 15:09:20.361383+00
\\x077be0d6fe007a98ec23311b1681742e1cff6e02a39995f2bd34531c36fbf288	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	primary	site12-29c1fc12-primary-w1	2026-12-26 15:09:20.361383+00
\\xe11fc272c0529a5926dd443b6a336118c7e2b977a6b0725d577535b34aecd5ac	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	primary	site12-29c1fc12-primary-w2	2026-12-26 15:09:20.361383+00
\\x27072e87b745eea2c5a7f605b7fa2db0fbf2e9bb61e3aa96bb3bf625f86558ad	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	nbg1-1	site12-29c1fc12-nbg1-1-cp1	2026-12-26 15:09:24.909399+00
\\x05acd0322ea196cc3084c22e5f3ee01dcc2d5f4d37962b3ae3f6b6dd78cfb10d	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	nbg1-1	site12-29c1fc12-nbg1-1-w1	2026-12-26 15:09:24.909399+00
\\x93fb6e590e6df3d4af92db7d6121045d685ba71f8bba26a13862bdfc464106a9	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	nbg1-1	site12-29c1fc12-nbg1-1-w2	2026-12-26 15:09:24.909399+00
\\xd05a6f2121de80fba703de9b2b2d238e760352f1744561f17577b7c60c343b3a	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	hel1-2	site12-29c1fc12-hel1-2-cp1	2026-12-26 15:09:30.031525+00
\\x919af8607d93f58b3d92f907be0e1d3fc1530a299b19416a71165123aef13347	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	hel1-2	site12-29c1fc12-hel1-2-w1	2026-12-26 15:09:30.031525+00
\\x472adcd948ddf96ed27cbc5c45bffababc097e0827f2dc6d45652dc7ce35f316	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	hel1-2	site12-29c1fc12-hel1-2-w2	2026-12-26 15:09:30.031525+00
\\x91a08d54234aa7d8e3ae65ceffa144f8b934531a1031561fbefe664304b0d8ef	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	primary	site13-a609430a-primary-cp1	2026-12-26 15:09:30.772135+00
\\x81d0465893f93ce3f14fa86957b8200fe42756a249f3a646de5d2fb4b5d3e88c	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	primary	site13-a609430a-primary-w1	2026-12-26 15:09:30.772135+00
\\x84eab98f9d34b3e050fd28c071ec8c86c6d5225e7599c897a1f7366723ff6059	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	primary	site13-a609430a-primary-w2	2026-12-26 15:09:30.772135+00
\\x07010d56e38969ae006cc5e6c6b51a2f693a19db0465a6a2c369a58526cc539e	01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	primary	kub-dev-m01	2026-12-26 15:09:37.470903+00
\\x378b44ffa9e38346782b889e1f48597db6427be88b3ba1a5641b40229ae7548f	01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	primary	kub-dev-w01	2026-12-26 15:09:37.470903+00
\\x82207e640633e72a78cae724fb1d310d2f6c36a020204f3e11dcdf838063789a	01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	primary	kub-dev-m01	2026-12-26 15:09:43.163841+00
\\x68982ef6e6dc8445d9491cf6a167c652a18635c34bfe28db2b71de9f38f7f3f3	01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	primary	kub-dev-w01	2026-12-26 15:09:43.163841+00
\\x7d5466cd4e58889067452af56bbcdfa621e2139fbb2e4c96330df9c076f78d21	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	primary	cp-a	2026-12-26 15:09:49.656267+00
\\xfe9849516dc27b15e4a974b337ffa31e021adb3be95eb0c7747eb9624dd90d95	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	primary	gpu-a	2026-12-26 15:09:49.783918+00
\.


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operations (id, tenant_id, deployment_id, kind, state, phase, options, steps_done, steps_total, error, created_at, phase_started_at, finished_at) FROM stdin;
01a2b277-fb48-7280-b3cc-9027c3bdf159	01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	create	running	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	8	11	\N	2026-12-26 13:08:57.288136+00	2026-12-26 13:08:58.027506+00	\N
01a2b278-3771-75b0-b974-1e35baaca161	01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	update	cancelled	wind-down	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	4	\N	2026-12-26 13:09:12.599435+00	2026-12-26 13:09:12.970953+00	2026-12-26 13:09:13.150845+00
01a2b278-09a3-7370-8183-8073084c8f59	01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	create	failed	rollback	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	6	6	{"code": "provider-quota", "detail": "Creating server site6-efc0741f-primary-cp1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console", "region": "primary", "retryable": false}	2026-12-26 13:09:00.963505+00	2026-12-26 13:09:01.334752+00	2026-12-26 13:09:01.948673+00
01a2b278-211e-71ba-b89c-555328b90df9	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:06.974553+00	2026-12-26 13:09:07.97479+00	2026-12-26 13:09:09.124974+00
01a2b277-ff46-7030-a0e3-9a853d84b680	01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	create	failed	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	8	11	{"code": "boot-failed", "detail": "site4-6c32491a-primary-cp1 failed at the step install:\\nno space", "region": "primary", "retryable": true}	2026-12-26 13:08:58.310617+00	2026-12-26 13:08:58.950005+00	2026-12-26 13:08:59.506948+00
01a2b278-c6e3-72db-8c4b-7735215e8c47	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	5	5	\N	2026-12-26 13:09:49.411299+00	2026-12-26 13:09:49.769397+00	2026-12-26 13:09:52.967108+00
01a2b278-188f-7000-9aa0-413dae9a9e96	01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:04.783306+00	2026-12-26 13:09:05.57403+00	2026-12-26 13:09:06.653008+00
01a2b278-0e52-7701-9013-1c536d80a357	01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:02.162086+00	2026-12-26 13:09:02.997988+00	2026-12-26 13:09:04.070626+00
01a2b277-e830-7713-b33f-630ac6ac9900	01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	36	36	\N	2026-12-26 13:08:52.395705+00	2026-12-26 13:08:53.886404+00	2026-12-26 13:08:56.704213+00
01a2b278-0521-7328-be53-c76a08fba985	01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	create	running	rollback	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	1	6	{"code": "provider-quota", "detail": "Creating server site5-bda50ce1-primary-w1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console", "region": "primary", "retryable": false}	2026-12-26 13:08:59.808985+00	2026-12-26 13:09:00.500704+00	\N
01a2b278-2a9e-7207-9b41-30ee9381ac77	01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	1	10	\N	2026-12-26 13:09:09.361869+00	2026-12-26 13:09:10.00924+00	\N
01a2b278-96fa-71e5-b7ca-1f07ffba500f	01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	7	7	\N	2026-12-26 13:09:37.145971+00	2026-12-26 13:09:39.283685+00	2026-12-26 13:09:42.321397+00
01a2b278-1615-75bc-b878-b10b31bf56e4	01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	delete	succeeded	delete	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	9	9	\N	2026-12-26 13:09:04.14803+00	2026-12-26 13:09:04.14803+00	2026-12-26 13:09:04.609668+00
01a2b277-fa6f-749e-afec-a256ae8feeb7	01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	create	running	provision	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	4	11	\N	2026-12-26 13:08:57.06702+00	2026-12-26 13:08:57.117405+00	\N
01a2b278-7cf9-7459-b321-ada3216e88eb	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:30.488897+00	2026-12-26 13:09:34.148747+00	2026-12-26 13:09:36.207846+00
01a2b278-94b3-71ef-b094-e115874839de	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	2	\N	2026-12-26 13:09:36.467989+00	2026-12-26 13:09:36.467989+00	\N
01a2b278-66ca-7432-8d35-3b5f4e06996f	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	update	succeeded	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	12	12	\N	2026-12-26 13:09:24.722856+00	2026-12-26 13:09:29.227194+00	2026-12-26 13:09:29.418392+00
01a2b278-2060-7024-9d94-d43db0df73c5	01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	delete	running	delete	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	6	9	\N	2026-12-26 13:09:06.782996+00	2026-12-26 13:09:06.782996+00	\N
01a2b278-3ac9-7057-b72a-5fa84f7fd538	01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:13.545325+00	2026-12-26 13:09:15.79257+00	2026-12-26 13:09:18.01067+00
01a2b278-2bba-7564-ba7f-e25e0ad678c7	01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:09.69045+00	2026-12-26 13:09:10.690846+00	2026-12-26 13:09:12.456004+00
01a2b278-4de5-73ea-9dc3-17c544a66cee	01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	4	\N	2026-12-26 13:09:18.339736+00	2026-12-26 13:09:19.628277+00	\N
01a2b278-54d1-72bd-904c-cb88affc4e69	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-26 13:09:20.209567+00	2026-12-26 13:09:22.648588+00	2026-12-26 13:09:24.487312+00
01a2b278-7aea-70f9-a84c-f23838f2fbeb	01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	6	19	\N	2026-12-26 13:09:29.837519+00	2026-12-26 13:09:32.321066+00	\N
01a2b278-ad73-738a-8a91-8a6679d9fdbc	01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	7	7	\N	2026-12-26 13:09:42.899281+00	2026-12-26 13:09:44.726902+00	2026-12-26 13:09:48.436665+00
01a2b278-c5df-759e-a45f-3d97ebd76257	01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	2	\N	2026-12-26 13:09:49.09005+00	2026-12-26 13:09:49.09005+00	\N
01a2b279-28cd-73d5-9cbe-3eece7d58c84	01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	5	5	\N	2026-12-26 13:10:14.477502+00	2026-12-26 13:10:14.806694+00	2026-12-26 13:10:15.673743+00
\.


--
-- Data for Name: queue; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queue (deployment_id, tenant_id, run_at, lease_until, epoch, interrupted, crashes) FROM stdin;
01a2b279-28cd-73d5-9cbe-3eeb3974951c	01a2b279-283d-77c6-875a-b81b5eb679fa	\N	2026-12-26 13:10:30.726289+00	4	f	0
01a2b277-e82b-7710-8e9a-196aaa761b34	01a2b277-e5f8-77fb-adc0-f338250ac524	2026-12-26 13:18:56.87406+00	\N	11	f	0
01a2b277-fb47-777f-8f62-7a85cea56456	01a2b277-faa6-705d-af79-eb2c2ae078b8	2026-12-26 13:53:58.034556+00	\N	2	f	0
01a2b277-ff46-7030-a0e3-9a846c32491a	01a2b277-fef5-7442-9127-dbf4c03e6376	2026-12-26 13:10:16.800897+00	\N	146	f	0
01a2b278-2119-71e0-a592-ebda06e70ca9	01a2b278-2091-760d-827d-5abc781423d7	\N	2026-12-26 13:10:30.788806+00	139	f	0
01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	01a2b278-2b12-7226-933d-ba154275cd0d	2027-08-26 21:07:31.061948+00	\N	9	f	0
01a2b278-09a3-7370-8183-8072efc0741f	01a2b278-08d6-7570-b76a-ba77714a03fd	\N	\N	6	f	0
01a2b278-0e51-7384-8bcd-f0e1033f1bcc	01a2b278-0dcf-74fe-a6fc-9f2d672b4736	\N	\N	13	f	0
01a2b278-96f9-745f-bde8-05f0f09b2ea0	01a2b278-9515-70dc-bc35-16f0541b3eea	2026-12-26 13:10:22.016577+00	\N	13	f	0
01a2b278-54d1-72bd-904c-cb8729c1fc12	01a2b278-53ac-76dc-8287-5efb56d0f964	\N	2026-12-26 13:10:31.225124+00	109	f	0
01a2b278-c6e3-72db-8c4b-7734dfaec4d7	01a2b278-c655-75a7-a7b9-9b0f0dd6088b	2027-08-26 21:08:11.074414+00	\N	7	f	0
01a2b278-0520-75f8-9568-b05cbda50ce1	01a2b278-046d-719f-96a4-2cc8595cf1fd	\N	2026-12-26 13:10:30.608333+00	2	f	0
01a2b277-fa6a-75c9-b277-1658f171ac92	01a2b277-fa02-7546-beeb-f28c217a18b4	\N	2026-12-26 13:10:30.608343+00	1	f	0
01a2b278-188f-7000-9aa0-413ca600fcad	01a2b278-180b-7431-9c6b-9379745ee467	\N	2026-12-26 13:10:30.608352+00	9	f	0
01a2b278-3ac9-7057-b72a-5fa70f5aedec	01a2b278-39cf-7717-bf12-376b21e49e30	\N	2026-12-26 13:10:30.60836+00	10	f	0
01a2b278-ad73-738a-8a91-8a65c787385f	01a2b278-ac56-7662-9372-abaaab9a4d33	\N	2026-12-26 13:10:30.608368+00	7	f	0
01a2b278-7cf8-75f1-8aaf-6c2ea609430a	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	\N	2026-12-26 13:10:30.608375+00	9	f	0
\.


--
-- Data for Name: reservations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reservations (fqdn, id, tenant_id, pool, deployment_id, expires_at) FROM stdin;
site1.pool.example	01a2b277-e878-711f-acc6-1be7b8813f09	01a2b277-e5f8-77fb-adc0-f338250ac524	pool.example	01a2b277-e82b-7710-8e9a-196aaa761b34	\N
held.pool.example	01a2b277-f978-705a-bc86-006e8f3fc68e	01a2b277-e5f8-77fb-adc0-f338250ac524	pool.example	\N	2026-12-26 13:18:56.822082+00
site2.pool.example	01a2b277-fa84-746f-94e0-e6c82a4b74ff	01a2b277-fa02-7546-beeb-f28c217a18b4	pool.example	01a2b277-fa6a-75c9-b277-1658f171ac92	\N
site3.pool.example	01a2b277-fb68-77eb-9816-8a9ec78c1e4e	01a2b277-faa6-705d-af79-eb2c2ae078b8	pool.example	01a2b277-fb47-777f-8f62-7a85cea56456	\N
site4.pool.example	01a2b277-ff55-737b-9858-9fafbb5ec041	01a2b277-fef5-7442-9127-dbf4c03e6376	pool.example	01a2b277-ff46-7030-a0e3-9a846c32491a	\N
site5.pool.example	01a2b278-0551-743f-8b57-52b1f32438df	01a2b278-046d-719f-96a4-2cc8595cf1fd	pool.example	01a2b278-0520-75f8-9568-b05cbda50ce1	\N
site8.pool.example	01a2b278-18a5-7466-80ca-102e8eba6b32	01a2b278-180b-7431-9c6b-9379745ee467	pool.example	01a2b278-188f-7000-9aa0-413ca600fcad	\N
site9.pool.example	01a2b278-2176-7052-a7ba-fb4a4f206ce8	01a2b278-2091-760d-827d-5abc781423d7	pool.example	01a2b278-2119-71e0-a592-ebda06e70ca9	\N
site10.pool.example	01a2b278-2bd3-77cc-b7c4-b84ee0b13582	01a2b278-2b12-7226-933d-ba154275cd0d	pool.example	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	\N
site11.pool.example	01a2b278-3b0a-7408-aaf7-6a3a1ba8b890	01a2b278-39cf-7717-bf12-376b21e49e30	pool.example	01a2b278-3ac9-7057-b72a-5fa70f5aedec	\N
site12.pool.example	01a2b278-5525-77ec-8416-5c1fec7c188d	01a2b278-53ac-76dc-8287-5efb56d0f964	pool.example	01a2b278-54d1-72bd-904c-cb8729c1fc12	\N
site13.pool.example	01a2b278-7d42-77ef-ac3b-dbf948dfc393	01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	pool.example	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	\N
site14.pool.example	01a2b278-97fa-768a-8e02-816b48c0786d	01a2b278-9515-70dc-bc35-16f0541b3eea	pool.example	01a2b278-96f9-745f-bde8-05f0f09b2ea0	\N
site15.pool.example	01a2b278-ae05-768c-b0f6-cd0f2fda0ff8	01a2b278-ac56-7662-9372-abaaab9a4d33	pool.example	01a2b278-ad73-738a-8a91-8a65c787385f	\N
\.


--
-- Data for Name: resources; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.resources (tenant_id, deployment_id, kind, name, region, shape, state, facts) FROM stdin;
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	ssh-key	site1-aa761b34	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000001"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	firewall	site1-aa761b34	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000002"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	network	site1-aa761b34-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000004"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	placement-group	site1-aa761b34-primary	primary	{"hetzner": "placement-group"}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000005"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	network	site1-aa761b34-nbg1-1	nbg1-1	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000006"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	network	site1-aa761b34-hel1-2	hel1-2	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000007"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	load-balancer-targets	site1-aa761b34-hel1-2	hel1-2	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site1-aa761b34-hel1-2-cp1"}], "load_balancer": {"kind": "load-balancer", "name": "site1-aa761b34-hel1-2"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000059"}
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	ssh-key	site2-f171ac92	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000101"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	bucket	site1-aa761b34	\N	{"bucket": {"location": "fsn1"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "site1-aa761b34"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx42", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.3", "adopted_as": null, "provider_id": "5000000014"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	firewall	site1-aa761b34-nbg1-1-mesh	nbg1-1	{"hetzner": {"firewall": {"rules": [{"port": "2379-2380", "sources": {"servers": [{"kind": "server", "name": "site1-aa761b34-nbg1-1-cp1"}]}, "protocol": "tcp", "description": "etcd"}, {"port": "10250", "sources": {"servers": [{"kind": "server", "name": "site1-aa761b34-nbg1-1-cp1"}, {"kind": "server", "name": "site1-aa761b34-nbg1-1-w1"}]}, "protocol": "tcp", "description": "Kubelet"}], "ssh_key": null}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000087"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	load-balancer-targets	site1-aa761b34-nbg1-1	nbg1-1	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site1-aa761b34-nbg1-1-cp1"}, {"kind": "server", "name": "site1-aa761b34-nbg1-1-w1"}], "load_balancer": {"kind": "load-balancer", "name": "site1-aa761b34-nbg1-1"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000049"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	firewall	site1-aa761b34-hel1-2-mesh	hel1-2	{"hetzner": {"firewall": {"rules": [{"port": "2379-2380", "sources": {"servers": [{"kind": "server", "name": "site1-aa761b34-hel1-2-cp1"}]}, "protocol": "tcp", "description": "etcd"}, {"port": "10250", "sources": {"servers": [{"kind": "server", "name": "site1-aa761b34-hel1-2-cp1"}]}, "protocol": "tcp", "description": "Kubelet"}], "ssh_key": null}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000096"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	load-balancer-targets	site4-6c32491a-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site4-6c32491a-primary-cp1"}, {"kind": "server", "name": "site4-6c32491a-primary-w1"}], "load_balancer": {"kind": "load-balancer", "name": "site4-6c32491a-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000152"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-nbg1-1-w1	nbg1-1	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "nbg1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.7", "adopted_as": null, "provider_id": "5000000037"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-primary-cp3	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "fsn1", "private_ip": "10.0.1.4", "placement_group": {"kind": "placement-group", "name": "site1-aa761b34-primary"}}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.8", "adopted_as": null, "provider_id": "5000000043"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-primary-cp2	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "fsn1", "private_ip": "10.0.1.3", "placement_group": {"kind": "placement-group", "name": "site1-aa761b34-primary"}}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.10", "adopted_as": null, "provider_id": "5000000053"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	ssh-key	site3-cea56456	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000112"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	dns	site3.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx42", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.2", "adopted_as": null, "provider_id": "5000000008"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	load-balancer	site1-aa761b34-nbg1-1	nbg1-1	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site1-aa761b34-nbg1-1"}, "location": "nbg1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}, {"listen_port": 32379, "destination_port": 32379}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.9", "adopted_as": null, "provider_id": "5000000049"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	load-balancer-targets	site3-cea56456-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site3-cea56456-primary-cp1"}, {"kind": "server", "name": "site3-cea56456-primary-w1"}], "load_balancer": {"kind": "load-balancer", "name": "site3-cea56456-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000114"}
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	ssh-key	site6-efc0741f	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000178"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	server	site4-6c32491a-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site4-6c32491a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site4-6c32491a"}, "firewall": {"kind": "firewall", "name": "site4-6c32491a"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.17", "adopted_as": null, "provider_id": "5000000140"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	load-balancer	site4-6c32491a-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site4-6c32491a-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.19", "adopted_as": null, "provider_id": "5000000152"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	server	site4-6c32491a-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site4-6c32491a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site4-6c32491a"}, "firewall": {"kind": "firewall", "name": "site4-6c32491a"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.18", "adopted_as": null, "provider_id": "5000000146"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": {"kind": "placement-group", "name": "site1-aa761b34-primary"}}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.4", "adopted_as": null, "provider_id": "5000000020"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-nbg1-1-cp1	nbg1-1	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "nbg1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.6", "adopted_as": null, "provider_id": "5000000031"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	load-balancer-targets	site1-aa761b34-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site1-aa761b34-primary-cp1"}, {"kind": "server", "name": "site1-aa761b34-primary-cp2"}, {"kind": "server", "name": "site1-aa761b34-primary-cp3"}, {"kind": "server", "name": "site1-aa761b34-primary-w1"}, {"kind": "server", "name": "site1-aa761b34-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site1-aa761b34-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000026"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	server	site1-aa761b34-hel1-2-cp1	hel1-2	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site1-aa761b34-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site1-aa761b34"}, "firewall": {"kind": "firewall", "name": "site1-aa761b34"}, "location": "hel1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.12", "adopted_as": null, "provider_id": "5000000063"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	load-balancer	site1-aa761b34-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site1-aa761b34-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}, {"listen_port": 32379, "destination_port": 32379}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.5", "adopted_as": null, "provider_id": "5000000026"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	load-balancer	site1-aa761b34-hel1-2	hel1-2	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site1-aa761b34-hel1-2"}, "location": "hel1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}, {"listen_port": 32379, "destination_port": 32379}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.11", "adopted_as": null, "provider_id": "5000000059"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	firewall	site1-aa761b34-primary-mesh	primary	{"hetzner": {"firewall": {"rules": [{"port": "2379-2380", "sources": {"servers": [{"kind": "server", "name": "site1-aa761b34-primary-cp1"}, {"kind": "server", "name": "site1-aa761b34-primary-cp2"}, {"kind": "server", "name": "site1-aa761b34-primary-cp3"}]}, "protocol": "tcp", "description": "etcd"}, {"port": "10250", "sources": {"servers": [{"kind": "server", "name": "site1-aa761b34-primary-cp1"}, {"kind": "server", "name": "site1-aa761b34-primary-cp2"}, {"kind": "server", "name": "site1-aa761b34-primary-cp3"}, {"kind": "server", "name": "site1-aa761b34-primary-w1"}, {"kind": "server", "name": "site1-aa761b34-primary-w2"}]}, "protocol": "tcp", "description": "Kubelet"}], "ssh_key": null}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000092"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	network	site3-cea56456-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000113"}
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	server	site6-efc0741f-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site6-efc0741f-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site6-efc0741f"}, "firewall": {"kind": "firewall", "name": "site6-efc0741f"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000182"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	network	site10-1f1a4a2f-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000317"}
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	dns	site1.pool.example	\N	{"dns": {"own": [], "regions": ["primary", "nbg1-1", "hel1-2"], "topology": "active-hotstandby"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	network	site2-f171ac92-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000102"}
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	firewall	site2-f171ac92	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000103"}
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	server	site2-f171ac92-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site2-f171ac92-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site2-f171ac92"}, "firewall": {"kind": "firewall", "name": "site2-f171ac92"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	creating	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	server	site2-f171ac92-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site2-f171ac92-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site2-f171ac92"}, "firewall": {"kind": "firewall", "name": "site2-f171ac92"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	creating	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	load-balancer	site2-f171ac92-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site2-f171ac92-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.13", "adopted_as": null, "provider_id": "5000000105"}
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	firewall	site5-bda50ce1	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000164"}
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	network	site5-bda50ce1-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000166"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	firewall	site3-cea56456	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000110"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	firewall	site4-6c32491a	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000136"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	server	site3-cea56456-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site3-cea56456-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site3-cea56456"}, "firewall": {"kind": "firewall", "name": "site3-cea56456"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.15", "adopted_as": null, "provider_id": "5000000118"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	network	site4-6c32491a-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000138"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	server	site3-cea56456-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site3-cea56456-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site3-cea56456"}, "firewall": {"kind": "firewall", "name": "site3-cea56456"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.16", "adopted_as": null, "provider_id": "5000000124"}
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	load-balancer	site3-cea56456-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site3-cea56456-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.14", "adopted_as": null, "provider_id": "5000000114"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	ssh-key	site4-6c32491a	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000139"}
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	dns	site4.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	network	site6-efc0741f-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000181"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	server	site7-033f1bcc-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site7-033f1bcc-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site7-033f1bcc"}, "firewall": {"kind": "firewall", "name": "site7-033f1bcc"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.25", "adopted_as": null, "provider_id": "5000000203"}
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	server	site5-bda50ce1-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site5-bda50ce1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site5-bda50ce1"}, "firewall": {"kind": "firewall", "name": "site5-bda50ce1"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000171"}
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	load-balancer	site5-bda50ce1-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site5-bda50ce1-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000167"}
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	ssh-key	site5-bda50ce1	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000163"}
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	server	site5-bda50ce1-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site5-bda50ce1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site5-bda50ce1"}, "firewall": {"kind": "firewall", "name": "site5-bda50ce1"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	load-balancer-targets	site10-1f1a4a2f-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site10-1f1a4a2f-primary-cp1"}, {"kind": "server", "name": "site10-1f1a4a2f-primary-w1"}, {"kind": "server", "name": "site10-1f1a4a2f-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site10-1f1a4a2f-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000324"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	ssh-key	site7-033f1bcc	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000197"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	dns	site9.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	firewall	site12-29c1fc12	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000384"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	network	site12-29c1fc12-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000386"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.46", "adopted_as": null, "provider_id": "5000000391"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.48", "adopted_as": null, "provider_id": "5000000403"}
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	firewall	site6-efc0741f	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000179"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	load-balancer-targets	site8-a600fcad-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site8-a600fcad-primary-cp1"}, {"kind": "server", "name": "site8-a600fcad-primary-w1"}, {"kind": "server", "name": "site8-a600fcad-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site8-a600fcad-primary"}}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000249"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	dns	site7.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	ssh-key	site12-29c1fc12	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000383"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	firewall	site7-033f1bcc	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000195"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	network	site7-033f1bcc-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000198"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-nbg1-1-w1	nbg1-1	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "nbg1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.51", "adopted_as": null, "provider_id": "5000000428"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-nbg1-1-w2	nbg1-1	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "nbg1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.52", "adopted_as": null, "provider_id": "5000000434"}
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	server	site6-efc0741f-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site6-efc0741f-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site6-efc0741f"}, "firewall": {"kind": "firewall", "name": "site6-efc0741f"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	dns	site10.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	firewall	site8-a600fcad	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000234"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	network	site8-a600fcad-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000233"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	ssh-key	site9-06e70ca9	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000272"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	ssh-key	site11-0f5aedec	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000348"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	load-balancer-targets	site11-0f5aedec-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site11-0f5aedec-primary-cp1"}, {"kind": "server", "name": "site11-0f5aedec-primary-w1"}, {"kind": "server", "name": "site11-0f5aedec-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site11-0f5aedec-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000358"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	server	site13-a609430a-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site13-a609430a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site13-a609430a"}, "firewall": {"kind": "firewall", "name": "site13-a609430a"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.60", "adopted_as": null, "provider_id": "5000000499"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	load-balancer	site13-a609430a-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site13-a609430a-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.58", "adopted_as": null, "provider_id": "5000000489"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	dns	site13.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-08d6-7570-b76a-ba77714a03fd	01a2b278-09a3-7370-8183-8072efc0741f	load-balancer	site6-efc0741f-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site6-efc0741f-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000189"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	server	site9-06e70ca9-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site9-06e70ca9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-06e70ca9"}, "firewall": {"kind": "firewall", "name": "site9-06e70ca9"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.33", "adopted_as": null, "provider_id": "5000000280"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	load-balancer-targets	site7-033f1bcc-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site7-033f1bcc-primary-cp1"}, {"kind": "server", "name": "site7-033f1bcc-primary-w1"}, {"kind": "server", "name": "site7-033f1bcc-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site7-033f1bcc-primary"}}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000199"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	server	site9-06e70ca9-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site9-06e70ca9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-06e70ca9"}, "firewall": {"kind": "firewall", "name": "site9-06e70ca9"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.35", "adopted_as": null, "provider_id": "5000000292"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	dns	site8.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	ssh-key	site8-a600fcad	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000236"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	server	site9-06e70ca9-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site9-06e70ca9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-06e70ca9"}, "firewall": {"kind": "firewall", "name": "site9-06e70ca9"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.34", "adopted_as": null, "provider_id": "5000000286"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	server	site10-1f1a4a2f-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site10-1f1a4a2f-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site10-1f1a4a2f"}, "firewall": {"kind": "firewall", "name": "site10-1f1a4a2f"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.39", "adopted_as": null, "provider_id": "5000000328"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	ssh-key	site10-1f1a4a2f	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000314"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	server	site10-1f1a4a2f-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site10-1f1a4a2f-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site10-1f1a4a2f"}, "firewall": {"kind": "firewall", "name": "site10-1f1a4a2f"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.40", "adopted_as": null, "provider_id": "5000000334"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	server	site8-a600fcad-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site8-a600fcad-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site8-a600fcad"}, "firewall": {"kind": "firewall", "name": "site8-a600fcad"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.28", "adopted_as": null, "provider_id": "5000000237"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	server	site8-a600fcad-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site8-a600fcad-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site8-a600fcad"}, "firewall": {"kind": "firewall", "name": "site8-a600fcad"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.31", "adopted_as": null, "provider_id": "5000000253"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	server	site7-033f1bcc-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site7-033f1bcc-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site7-033f1bcc"}, "firewall": {"kind": "firewall", "name": "site7-033f1bcc"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.26", "adopted_as": null, "provider_id": "5000000209"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	server	site7-033f1bcc-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site7-033f1bcc-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site7-033f1bcc"}, "firewall": {"kind": "firewall", "name": "site7-033f1bcc"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.27", "adopted_as": null, "provider_id": "5000000215"}
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	01a2b278-0e51-7384-8bcd-f0e1033f1bcc	load-balancer	site7-033f1bcc-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site7-033f1bcc-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.24", "adopted_as": null, "provider_id": "5000000199"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	server	site8-a600fcad-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site8-a600fcad-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site8-a600fcad"}, "firewall": {"kind": "firewall", "name": "site8-a600fcad"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.29", "adopted_as": null, "provider_id": "5000000243"}
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	load-balancer	site8-a600fcad-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site8-a600fcad-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.30", "adopted_as": null, "provider_id": "5000000249"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	load-balancer	site9-06e70ca9-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site9-06e70ca9-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.32", "adopted_as": null, "provider_id": "5000000276"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	network	site11-0f5aedec-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000349"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	firewall	site11-0f5aedec	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000350"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	load-balancer	site10-1f1a4a2f-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site10-1f1a4a2f-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.38", "adopted_as": null, "provider_id": "5000000324"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	server	site10-1f1a4a2f-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site10-1f1a4a2f-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site10-1f1a4a2f"}, "firewall": {"kind": "firewall", "name": "site10-1f1a4a2f"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.37", "adopted_as": null, "provider_id": "5000000318"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	server	site11-0f5aedec-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site11-0f5aedec-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site11-0f5aedec"}, "firewall": {"kind": "firewall", "name": "site11-0f5aedec"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.43", "adopted_as": null, "provider_id": "5000000362"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	dns	site11.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	server	site11-0f5aedec-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site11-0f5aedec-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site11-0f5aedec"}, "firewall": {"kind": "firewall", "name": "site11-0f5aedec"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	deleting	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.41", "adopted_as": null, "provider_id": "5000000352"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	dns	site12.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "active-hotstandby"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	network	site9-06e70ca9-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000275"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	firewall	site9-06e70ca9	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000273"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	load-balancer-targets	site9-06e70ca9-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site9-06e70ca9-primary-cp1"}, {"kind": "server", "name": "site9-06e70ca9-primary-w1"}, {"kind": "server", "name": "site9-06e70ca9-primary-w2"}, {"kind": "server", "name": "site9-06e70ca9-primary-w3"}], "load_balancer": {"kind": "load-balancer", "name": "site9-06e70ca9-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000276"}
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	server	site9-06e70ca9-primary-w3	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx42", "image": 161547269, "network": {"kind": "network", "name": "site9-06e70ca9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-06e70ca9"}, "firewall": {"kind": "firewall", "name": "site9-06e70ca9"}, "location": "fsn1", "private_ip": "10.0.1.12", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.36", "adopted_as": null, "provider_id": "5000000306"}
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	firewall	site10-1f1a4a2f	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000315"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	load-balancer	site11-0f5aedec-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site11-0f5aedec-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.42", "adopted_as": null, "provider_id": "5000000358"}
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	server	site11-0f5aedec-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site11-0f5aedec-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site11-0f5aedec"}, "firewall": {"kind": "firewall", "name": "site11-0f5aedec"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.44", "adopted_as": null, "provider_id": "5000000368"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	load-balancer	site12-29c1fc12-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site12-29c1fc12-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.45", "adopted_as": null, "provider_id": "5000000387"}
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	container	bastion	primary	{"proxmox": {"guest": {"host": "pve3", "role": null, "birth": {"tag": "dev", "vlan": null, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "debian-13", "iso_storage": "local", "nameservers": []}, "cores": 1, "moves": 0, "seeded": false, "disk_gib": 8, "memory_mib": 512}}}	created	{"host": "pve3", "moves": 0, "usable": false, "address": "127.211.1.66/24", "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "783"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.47", "adopted_as": null, "provider_id": "5000000397"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	network	site12-29c1fc12-hel1-2	hel1-2	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000448"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	ssh-key	site13-a609430a	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000478"}
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	container	bastion	primary	{"proxmox": {"guest": {"host": "pve3", "role": null, "birth": {"tag": "dev", "vlan": null, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "debian-13", "iso_storage": "local", "nameservers": []}, "cores": 1, "moves": 0, "seeded": false, "disk_gib": 8, "memory_mib": 512}}}	created	{"host": "pve3", "moves": 0, "usable": false, "address": "127.211.1.70/24", "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "308"}
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	vm	kub-dev-w01	primary	{"proxmox": {"guest": {"host": "pve2", "role": "worker", "birth": {"tag": "dev", "vlan": 20, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 4, "moves": 0, "seeded": false, "disk_gib": 80, "memory_mib": 8192}}}	created	{"host": "pve2", "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "133"}
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	vm	kub-dev-w01	primary	{"proxmox": {"guest": {"host": "pve2", "role": "worker", "birth": {"tag": "dev", "vlan": 20, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 4, "moves": 0, "seeded": false, "disk_gib": 80, "memory_mib": 8192}}}	created	{"host": "pve2", "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "502"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	load-balancer-targets	site12-29c1fc12-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site12-29c1fc12-primary-cp1"}, {"kind": "server", "name": "site12-29c1fc12-primary-w1"}, {"kind": "server", "name": "site12-29c1fc12-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site12-29c1fc12-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000387"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	network	site12-29c1fc12-nbg1-1	nbg1-1	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000417"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-hel1-2-cp1	hel1-2	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "hel1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.55", "adopted_as": null, "provider_id": "5000000459"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-hel1-2-w1	hel1-2	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "hel1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.56", "adopted_as": null, "provider_id": "5000000465"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-nbg1-1-cp1	nbg1-1	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "nbg1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.49", "adopted_as": null, "provider_id": "5000000418"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	server	site13-a609430a-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site13-a609430a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site13-a609430a"}, "firewall": {"kind": "firewall", "name": "site13-a609430a"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.59", "adopted_as": null, "provider_id": "5000000493"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	server	site13-a609430a-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site13-a609430a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site13-a609430a"}, "firewall": {"kind": "firewall", "name": "site13-a609430a"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.57", "adopted_as": null, "provider_id": "5000000483"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	load-balancer	site12-29c1fc12-hel1-2	hel1-2	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site12-29c1fc12-hel1-2"}, "location": "hel1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.54", "adopted_as": null, "provider_id": "5000000455"}
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	vm	kub-dev-m01	primary	{"proxmox": {"guest": {"host": "pve3", "role": "control-plane", "birth": {"tag": "dev", "vlan": 10, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 2, "moves": 1, "seeded": false, "disk_gib": 40, "memory_mib": 4096}}}	creating	{"host": "pve1", "moves": 0, "usable": false, "address": null, "revisit": true, "public_ip": null, "adopted_as": null, "provider_id": "852"}
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	node-labels	gpu-a	primary	{"node-labels": {"force": false, "values": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "manager": "landfall-node-labels"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "gpu-a"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	load-balancer	site12-29c1fc12-nbg1-1	nbg1-1	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site12-29c1fc12-nbg1-1"}, "location": "nbg1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.211.1.50", "adopted_as": null, "provider_id": "5000000424"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	load-balancer-targets	site13-a609430a-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site13-a609430a-primary-cp1"}, {"kind": "server", "name": "site13-a609430a-primary-w1"}, {"kind": "server", "name": "site13-a609430a-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site13-a609430a-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000489"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	server	site12-29c1fc12-hel1-2-w2	hel1-2	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-29c1fc12-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site12-29c1fc12"}, "firewall": {"kind": "firewall", "name": "site12-29c1fc12"}, "location": "hel1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.211.1.53", "adopted_as": null, "provider_id": "5000000449"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	network	site13-a609430a-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000481"}
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	firewall	site13-a609430a	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000479"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	load-balancer-targets	site12-29c1fc12-nbg1-1	nbg1-1	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site12-29c1fc12-nbg1-1-cp1"}, {"kind": "server", "name": "site12-29c1fc12-nbg1-1-w1"}, {"kind": "server", "name": "site12-29c1fc12-nbg1-1-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site12-29c1fc12-nbg1-1"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000424"}
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	load-balancer-targets	site12-29c1fc12-hel1-2	hel1-2	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site12-29c1fc12-hel1-2-cp1"}, {"kind": "server", "name": "site12-29c1fc12-hel1-2-w1"}, {"kind": "server", "name": "site12-29c1fc12-hel1-2-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site12-29c1fc12-hel1-2"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000455"}
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	dns	site15.pool.example	\N	{"dns": {"own": ["127.211.1.72"], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	node-labels	gpu-a	primary	{"node-labels": {"force": false, "values": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "manager": "landfall-node-labels"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "gpu-a"}
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	dns	site14.pool.example	\N	{"dns": {"own": ["127.211.1.64"], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	vm	kub-dev-m01	primary	{"proxmox": {"guest": {"host": "pve1", "role": "control-plane", "birth": {"tag": "dev", "vlan": 10, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 2, "moves": 0, "seeded": false, "disk_gib": 40, "memory_mib": 4096}}}	created	{"host": "pve1", "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "439"}
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (tenant_id, owner_id, name, key_id, sealed) FROM stdin;
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	credentials	dd7a5a05	\\xd7a2cea3d27aff04b1e0315e9dea697d2f0ecb4c103997f417e1b5505df5d11cfcc0c2693aab03acec542059d1a63ac3b84d147e52eb50a0ce9b8cdf07bf61af4caff631c7fcae56c3ba547eb0c4f25758b8312aacf4764728ce411d02df251e785878ee2cf590e5efe1e45ae92e9ab2aec1ab319b29330d14530045225c888acae1716cad8469ab6d1d0ecf15cbacdb3abe1e2f3f9ed05d4eabb5bcf76e36fc02c1a776dd338b7bd300c45e43b8c074c9fa70a173caf12dda2d96a087f72002df0adaf82037643586d6350213d28d109f61e149975a0ac7d1dc4ac88b5dcd4be970857cc65de276497c51457ed944df3976
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	region/primary/join	dd7a5a05	\\x97115e615643f327346d27d32e78e46d0082a4ff579d5f387160eeb0a05de659bf2a1090782453fa5f53c277f2b34d325e07559226fdcb4a0e6b09872ac000b5419ab0655df52db41b262978fc577037174e3ac2335bf4a0539439fa1f6a8585d8757e26c4ac200daf416f8af10d821fab2407fa9cc9fcdf265fcac1b20c57908bd3933039ec835e7c02ea4b01674b4eba34d46550707df55c45e84e05cacd6ff16166d8310783a2cc9da56519fbb4705ab9c231d3533d1310eebdc224c16e28
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	region/nbg1-1/join	dd7a5a05	\\x27974572b62be85899a64954044afeef86d7d2ec92cd3c30fd49835db99da7de7a7ab02ce0939c05e12923b0b0b72e78bc18a85a011981e5f04a084551100587d71897546a9997d6c04fd3d49cd6885bea7004a03e360ac8fb9bfb797a94fdc891c9f46ffd4aa6f7b7fc7538a665041e43e45190d999d5497cc85a4ada74996dc8403f623d5f04c64534c21b913b53720c8b847903ef65182c2f19bef24419a39dcc414d4c55074eddbd9b236dbf8071bfdaecc2eec3e08d303190c2447909c4
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	region/hel1-2/join	dd7a5a05	\\xffb201c0d13eae6f41268d2d22ddab15eb3c5a2b2d7e8eaee20f19943b074ff6014e7e1de6777dbc6dcbb648e51ec3b3aeb3baf3725c4726badc4ae1e65d369d54457029525f3b49562eb011d2cb33d027497b1af8d272a94e467a86c769f0fd5f216ba5962e5b8fe4a75c90fd796bbb937ccd9907dbc12afb480167f075a452b991015e0088e3e1e7a4220adc7283daa5528b84699d03ccaa98ce82cc876c3f9b30b6b34aacdb26d622f1a49beaf1b56fbca64fcbf98492efe2b078c9584492
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	mesh-ca	dd7a5a05	\\xc646a5d1a6e9ddc95b56b6e80c5e421d96f435512524c08e0a835851ae3d059d07f4b047af8555c8d7b1f914974bd85fed56bcda5abd1131e66c8da1218ca1d2167d01f6d92afa479bd1103d8679a541a557bcde41b4288888a0cdfa72fd57e3efc03a3d9248b4fe1df4340761426ffa1fd3fc8c262074548573d69120787d053cf4cdadf706d73769854a4cd224b181fd0499fddc66bbd3b4165430ea440bc936e3372210525a9c25f8b9eb8119f58f3f074d1f9c16ce15e07f08e71dc761666dcdaa81726d80a6b5ec567f50457c79c7d1ff8f8ffa35803f61632cf2e66c8024353bfcdd18bc232a35995228b7019927def40ee41f81cf6718589c4fef7230c661b8da0cd6e5f5b6348b3bc1a393379082e448667c6e0dbe9271625e91ef02c1e889e01d69675d6e5321551f7943ebfb15bc82b3f63348f924d94f30834710fbe45771f20405e25783607001e98af03cb1beeac3bd8ff58c954057086f06f7952d099e37bb1d792b1e86d198c3dc0f60b1a71eec9e2a69ae82a34af176931235832e9ae17890d57a649768b78d0a604b96e618278853a24bd9d4afcd15feadacfeaece71175cc9f610723a2ca33c5654956b9b0dbddaa849c378b0cf6bd01c98e2961b30a9e5e66be8d984ac743bf5cf4c8cf1dc160533e5a0e29508ddc69a055f76f5c91c1a53ea275eb403eb79f9bfefced97ecdc6b5824fee1a2ded35ff5c103a48a01a90043ce4f6ee96c1fbc4d43bd5a5e4e6a02ad00ffff7837e4740eb811eab966492f4b7e65f6ea3d065b4a46832bb19de8f6142ee5606b1290e014b6bbe2b14099732c307d28f4e67b75e6eb62a3f1c4fb7537907d7dccec335e3457dabf784c198cc4c1c1082b8fba164410279bee12133e3468b9ea1e2d9fbe782c803c8e3bef1dff7284292169799abce674c2aa33a5be06344fb4fe2dd9de847e28b87245a084c30e269036dd4b7af3d16d683616ceb1a0779da139508f1499124525a1bf97527faf296ce4096971405416dae8169f9010c7488dc17ccd357ceca5983d8d7eeb67e74de87d332406732a0d147790efd31a631eac01648af99c709086ea32ef4cbbb3e406e3cfff000f0e15699bbc33241d7e39364cbad47aa213464e2d20a8e10decbc2f0f61a9ac1c17bb0cbf106278ef1387910f5c9331d77fce9eeb2319f088436c50f007ee964df681f10a8f24c33c6aa6277318f81ea6d3b26b00d7c1475c662e0bf31b52ebd8c29a718fa31dd15e11628b21597df10775e5ff10c9902815bb97fd97f7eb7e09941094f4155c51483c08be0ddabda2fdd90d17d3fe56cf5f3fdc525c5d76b833dbc8e7577643a08bee5d9dabe8a911b2118b85ae92b5b2508df246528590ebaf4b50d51e79116f588640fdb3b0b71389bea6eca54a8fb99547d93c245c2fc6a35b753bb67a44c570cc66305dfd120e9c4c64744f0
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	handover-key	dd7a5a05	\\x49c57334b0e2652fff74641369ae88b7400f58b6cafd3e7913373a387ef89c081031d764b8d0ac5ba0996ea4f65a576fb04edc7dc2c1882fe2b523202fdd403a37cb1ae67b3270274242fdc01fa5cea8ce3b8b6173f96cfc94de50a09651c6143fae289a7661926e7464205bd2b6c2cf342370673fac77b5ef348653f815fc1a700e71042f4c2849670df6264419146ddf7cec9a16bc95728e6bf3ecf74c9a676859875e7485babf424a397b17ffec200181651283210b20479563396e4734a888a983e1974f0395adfbf4c8d4d155137b3ae4c0278b500a5baaa9469c616f3366703a040909b8f4a21d590bb673c481cd063820690befafb87af4247cac7c2c4f2babe5f2927ba5060b95215a9ccf0c4f12a0ae1f1c433310aa1c406dceee77f5fdbb365c1d33c63af1c7c450027b976fa364fed64f67ba8fcf9f9602429279b262a06fd9acbbf05c651f7ddcddc3ad9c5c1147a0622dd57d530683ef7fcb85aae7a2a5b2f042a411f46df86ec48e486a1a5186e24ce9e726b103ff30e189ac41bc7935a7298005173c2a78698929d0a5e7c832b91d7b7bc38ad34966c9621dac37659bde8346006f9205739d938439e338177b0cda75217604eda1256a61ea258a35e9c7666035bd04ef5e94dbb84d5cfda457f16c13f8e91ee2bdcdde5aac7fbe3bbdab9eb9a6af8e15d4bef38cabe5c25d52899cf18d009c8c924987f246001c8faea883ed6b4adaec3820eac42397a75427b276272391041236e86ac948264d37aaccab4f55595a436bfc2349465f6d52703139089954ce1bb2c754cc6b8cd2f0166350a8fd4243a9f37d8ee4ba17efac26deee6bdfe3df06d5b85e493d490cbee5753dc5be5e512147df0fee88d52bf06f38f607dfdebd2389a07a4b6f0e449846f56c4d7b803d9578921242c60ac957965c754a0a4b0927868d8502bcd7236422ca3bd7ff7ac0c0f49f24523dcfb43b19719aa9f1b4a9a2bb737c1444a97647f1432808985cb20dc39ec2abf4c3bc1534b35ca531ee52b19a391857dd029cdfa2f8de659270f8cd8638156cf2ab1b2a9c9e1d20c2a580fd10369761309f48e4f466bd6ba751ed11816c872eb45f7eb92391a7ecc61f98c8d029b620818bb03bcf298e13732fc821591d317c8649c989c64c46cfc118f05bd457904d447cea6dff3d4ce2f7a4c61f32545b73099407533c2a5e6c4c86092d4d0b187a0ced6a8889a1e1ecc5e4c312feeef8928b0bfed5e57ea6d25c25cb1609e66c6b992f67ba070e225eb365791da505db32150c2e1f6165a1296bff35cd99de58c83c7fbfdd9c84f5641b37d6c4822094582d29bdbbc5b2085d442cbcf76dc1f0f6abc28f85198c6db3ddd69165d3f460d9d852af7365b13064177b1706ee13eca873592efa27110f46e081d074b8b339aab8d3187002f53d284d52842bbe83addab4923720a6f4261b5f0e49c25658257b344f34dbec5535ad6d3f82ce285f619d9da10b708042c722ffad8f8b169643d0513d4e31167bcd3b0bba9506b4e8306d91aa540aeb5a4ae2d576170623f71cf0a5b5bef98bbed91a5ab6bc86582efdaeeec8ef513cba41b7ab8717aed49bc01463bf4780145a5a1cccefc48d1e43f1dedd40a1d7e802bddfac780271c6028f2afa5d7bd5f967555d495b211e8008d5d352fa9ef2f4f9d7d5ef37566462fb461117b62786e1717bfb4d65bbbbcf5fa8c53506c3e3ce070786b7f037123a7a096b39bef67f1b5f1ef4252ce8fada282c92a4d4b5789692bcd539d7f95b899293a76edf1716e29324ef22a69dcf66e4332b2aa33c3e11f439edc2a403d151e173f12a542474ca6755fe463cd2dc39a47de4ab6bc824a5f11b2d2768438fc47c7f0a059b75e10e46455abe2e3dbd8e64b134598423b85bebf892bc1400ccffd2242cd935192ab4f19af177000a779992e0145be1d4cd341c58fe8c60577eea63b50c08c107385635ec869bc3c38feb4cf9c39c6ab876a853f1d281746d405ff4ec5bb25382efb7ff33f86b7a8074e8e33d0b6b89c4048ba2fdcbe9c5bc057b99badace4be89910e45918a8aab9f62ec18a6f3f5fa147d4354eff693ad90804e7773ee7e415ecd9b7a21125831c8afc3732ec5ed2ce97c8143bad08d0e6686821370b011b41319b85f3b31e658e9225326c0555b273094f5f90d3264527da1a360e36c8d22d385a1b5c83dbf3a362f0be7dae2b63f6f03448412db45cdf583f5f9f1c719556568cf53f369a00b8eb1e07b8bd9de1080bd5ed4607150c924d7034aee413f471a8916dbb100daa1fd4484efe1f00cec7c3324516afb1d8726c25ce8514a4c692d8626add66fb78b6daa17666419a0f3810cf2a8683f5ec5b4f4b5bfe740ae6c9aa961471816e4d7b61910744d6be53c089102578feb15abdf7b8768da3df84693f79f33bad42a4aa0d33a5d2e5ece1903942bdeb5475eee4670ada0571746889200b5de01486b96fb59ee300aaad0122d6dd12d9af949e8c65515612e2b17c2fbcd5e84f03b2fd818ffbf243a03c11bd35f65d2e0d6ca939a6cd864c72fda1ecee5e8b53cc99ad3a16457fb88b733e8b21412664236b626d8510de57514d20cf482c8b9ae22675c6655f8da03a7abdfcfa7a31c7ebe28c811ff947e2545ae54150fa63051f597b5c4cb0ce77d1619aad3aabef573fb85102a5771b92d8811020ce3c3ad0d46e5cfa2e4a59dec8d176dcc41a170eb19a168fbe1832891acccbb6c5569966706a8243e8115cdbcb2b606c57900df03971aac5b5da475574bb7555587bd77af6866d7ad7effcc7960418c5e9839907c0ae373db9e596a9dcee3aabdb4a39a47cea53a43ee5217441794900fc44cfe9b3f8610b585a243f53e1bbe9be545af03ac9a5e615815b443b86fecbe381f89c3b9b3b15288064651bff7600127c2bd6ad22a9772348a351d15a2c0ada6e24505231d37e8d93fd8f274d5e0879ab21f45a4034f4d794ce2e1feaad3591f3bd799513d267f555453b36157f457306e9edd4083eeb7df7ce57d5f66b71c9ddd7b406ce0283d93b15039432cc5eac3fb38b3c9ca4d1329a8b3027a344618207acbb2a39e850dfe49d8868b95f35de3e62407ed643eb24bc7bafdc4469b31ecfdd5085b0f5749cea51b5333237e5f8b2038ef3145b3e2b7087e687190ef06a73d2ed55
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	region/primary/kubeconfig	dd7a5a05	\\x307cd2e2040c1e22d884aac98be493c7072e8479582b60aafdc1382577ba56f18bddf955c60b1522786fc9a2383d7fa630019d8454628547b46056308ba287d751d3c090fe25e5d8807234e1350a2942c8b88b4ba6c81cfdc87172c5d40a65da0d6caf1cb463e0d4dacc8de2cb0d9fe7bae07f5d8759bed7234df39f3bc5297240d4fcda681870b9d6f5e65032e788f5b8d69c383310e35e4ce2b0713f21d08221fc8ba2ed0978227610d52a477c4a3c05335b291367d41f0124ded64fb68e498b0057cd5d8fca257029918c5aeeeb13223969329e47a23258643a68a3757a665ffa972a4fffcc920ef86763b0ad93c53bf93bb65abab85cbbc426719a2233a53cec95fa8fc96674806d5a2dcbcb185a5c9c719e13dd0720fba43287c9bd2c4c0c8b37fd8e2e6f0407b0e2bd9326273a3302502c000ef30723b8a6e8aea3246790fe9cb0bdf6562bfdfbe40bec3da7e4b6ff9d6a0c320918f38b966a0a6744cf01c3682595e05ae22b75923a8c400ccb8ed02adcfe989f53235ff6516b26a3bad83f8053b4c427f8c821227e5126e0555a97ada5bb1b177746c7b06fa0fef675033bcbdec596a7dc11d592b1d768e5d33c58b463bb32d80f62cdddd093b34cc2168c87ec058f5dad3148d20a85b51a90391f2f3dc299726ac586a8a9c447d72e889326198dfbd8b8ff5d848e7de89f2257e511938b37848e41e54d5bb3b0d18629c66e71ef6e957b89af5d0732512bd091bbb046eb002329413bc7ca47329ba080ee8ac1430f5d8995915cba69932b898c7e584b9479e54d488f8efee87f46a5c3d0f71e2b3b22e6a7b5f43fc6d68cefe32ad13e1ca17a8734ffd432152094e0870966bac9eb0e32560c180332560d293442b7091374a39d699cd957fa9bb4830d252eb123a5c3d40d59346a05fa1069ff75d7fec830c36f4444aa90931c097e522cd243ed6e2e589bddcf652b64a3c2fb90112a5bb57cff74a6c1f6c7b6a7bfe511327aff7efa88f835483d7c6d67397168c5e718f00f97d4b0b5c959d0d25b7812e5901563de2caabe98efd3c1c833b6b8c7652a8ae0e9d598e84ced034b7b6cdd128c7989483d006715b5f09f6fd8f8ebea60e9ead51e1831677168ea9433a591b8a16deaa36f4e62b8f564086ad7752cae06c2df99922890de8930ffa59b4cf4e695a5265946667fd18e17481bfbf9280cf8feea401f3e443119d7457e933192c9966bfb81b67af06b77c5567361637045e11cd9458d85432ac3653c362fd56ce99b467999f82681f1cc8594daf503cb4ffb4492b8b62a878ff2bfd15623723aacc886539a2356f9c2ac5b3ac58a4ddf578619d054475d91a3a60767c5705010e9c627dc45d735190c6611e528ec3039d839daa0c891139f8ddfd092eb985b6beb47b8fa17e7baf2caede680261fe22854917f1f8371488a1a0e0db7d6853410279e5cf875f97baa4e0b7eaad75f93e5ea41c632eea8b73e8bbf110ac3a2f900494c5b2f823a1edfe46daece2b322eb5ef5e8af8cf3dbf104ab632e3c3e396cc70fd09667ddf50f47cf712068ad30b7da00b098b2bc21f6732bac4122342b060cb206258347a03e925cdefca6d1e413fbc00a463f7e0b2f4cacfa6026591573fdc6be5039ac75c996601b431efce8ab18fa2eb49ed35bbcd209513c2ad60eb15e33b74c92f00f69bf84a98c516b804a58b45f2a5f1b387d3ab89a61b5bdbae81430d609d14f71cea3d1ee6d1ab5e6e6baba688eac8f6fb509aac1434dc7590b0ca42d05b8481176e43457de0b7e69bc4eede2367835bdaf138823f39ddc680aab8a18007ebf856f98139e54d60f0f10de4131805f06766de423ccc33a560c5bd1e50df51b4e6efce1b5e3c9769b0ed181cb2145bf811e7bb7838e25c2fa2c1f4f0c3e576a9cc1d015b4837f2c998d27f536bfcab505040aa99c76b88216837f231d72dfd569413a2fee1fe2cfe04d07324acdff0eae6ee09dc4c14c563ceeba9ffcc201139280a049778d9e050136ddcec379dc1163260438f6ba63c4666c6e202a92f9e6fe6732f7f100d17b8ef8d7a8724f468a055d84762b7231b3844b4896c1aad72b250c1074f24b6d5303a8c1b64d0903a0b8aa50a1ee9ad296920b68512c5c206a7ac463567e21d14b92655c88b4b5687e59acbfff550c8f227539ed57fab2e01632947bf627eee7e64ece75e49912d81738d9a726c185e62ec3a9c44a82aea79917b7bdd2b1b73ff385d7caf2f022a854ee40ceafeaaa0ed0230afd45de434e5a637bf5556080e957dc29fb75fb8a6bfffe95ac141b0d58442d1aabd8b19d2ec07062e0a3976dc48b8dd2b97923fddd822085e83d305c37e178957529f93b16f41aa3d44b21df37e410e433874b4ae8c53bc559a96fc95e4e3422cf65d56466e32ad13c8274cb6b9dd0550141dbe86e076174d8a57836ef1594c00b7b15fc3d979fe8c8f0c95766c2360aef265c84c8029a6e38a044599bbd4ada8c443c8c2091cc85984190c724df24d58a196ef9cc53e5508c3495a17130bcfada4506c39249573dc2498ee62ac22cd574bf8e53a7c09810c99a0dafee66228dce81884425d20f542908db4766921848aab6c9b566f56a9dc3abdc7daf182a1ee24bb7f45376636d1e5e305adee15494059e0a7f5a2465944ee0016b403d3ffe1e4e58e208ca830ace257d21dec6dfe2c03295c5bfea385411f791164260fdb7be187
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	credentials	dd7a5a05	\\x66c9faa2085d4b1c8d9d9b907960bf36234bb62cfe9bd1e66b18a84dac0d17af73d5359cce5184c657c4d92df7ead5984fc9cd870fb90d47a536df1aebd7238a9debcecb8a55f2853c7bbffb8d80e8adfc49c139bf9289c556c2d22f373c19ac3462d85fb3b71d221010a24d581159770ccaa782b06f78c4165183a7100cdeed16cbfb3c68fc
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	region/primary/join	dd7a5a05	\\xb55a4b51811089e0299c35001d2b45e26494bb8bb6fd5c4a17fcb11252040a340da4ba451c412c4cf0b2dba6cb942ff1962a2091e9de78c1e7e795300acfda46af3ddd9c7e8a902ba001d08c974433ccc08e79d6c24fe8a4fe78a1d99da9c820c4c02c85f89eef51233235a21f20cfdcdc55c8dc200b26660b2a27e5bfac306f33496fc48b6c41470cb99a956dc2a38dea824a766f8dcadc9de8efc7f4cd6ad843904b27e3937f3caf03f19217a0bb422022e9d1a2c09c74ffe5d51935bee8f3
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	region/primary/node/site2-f171ac92-primary-cp1	dd7a5a05	\\x60d8ee66b9fa8e337a5fc9466ebb3e94b303b146a5a9ed2467aa143d81c41e2e56f6a08bc0096452c82b1b59c7689bd9f04ff6cd4c44f464457ecc700ca677cbb76975e73deb45f0cdd930ec4ad88a6d3d30e4e8c623b12ef9f29890bcf30948c7bb99e42a7e97a1ce00db1dbef8
01a2b277-fa02-7546-beeb-f28c217a18b4	01a2b277-fa6a-75c9-b277-1658f171ac92	region/primary/node/site2-f171ac92-primary-w1	dd7a5a05	\\x7da50efd6d61ef0d371685696a95167f0c98e843f02dd526bf4d901a7463ce8747f6b42774140db964e3ece64679502dcd804fbd9fb07bc7464e433b94d52bc4b7cec3dbc4c6d559210ea799196f8f0f39e06f36295d3b033f7d04e6ec8a4baf3815a6ce4ae9421a3ce0808edf40
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	credentials	dd7a5a05	\\x693d78a05db95be07f120fdaac1dfb75913486e4cf913fb23709287cf430c486271ef171a5d8f7c76eb9ba1b85a7abed259f6175ae8cab6c8a2a8a73d47a91d9e017bb6777254d76feb00a0ab023fecb62cbf2b7400b5e9f11c84cfd6857f183313e354bdae8fe825493770cc653e9c41016d00f8aa6170bf4445556ec7091a08e3c08756e41
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	credentials	dd7a5a05	\\xcd9b548f92c829551a1665e4c876b08d1f5f621ad8b23b995a92329ae6a07b420e0844232e00fc43ba93d0acdaf9a895f72ebbffbeb133402fc8e74b223ffafd8f1b2c8ad4b7d7ae8f48e7492493cbfc02351d591c7f044dc665d4560f917f3e2dce41ca32b1e4ba51ff0e884675f8980dffa1730e05e2893423ff116bef42f5dfe38a188a44
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	region/primary/join	dd7a5a05	\\xa352af7a72bdb48cb0001e1b3e976275567348d48a805e43007bc30a741e05de660d863b4be8bcca35661d86f6724a2fa3c48107e828d5e767483e2016c71fe6115e2792de55813a314757eb8c3cad1ceabd14ad1af638061f04b2cffa37f80242d8509439c094cacfead95f71dbdcb84736f197bbd843d8ff8c5f766d6bc4e2c7c06afb2fb257275e673ddcdcbd5b8797b8c3ed400be45b02376609f27e982e0f4df7211a96cc1ad0e7200ba8b4deb873516bf9d8fbdb55b31eeffcc2526b28
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	region/primary/node/site5-bda50ce1-primary-cp1	dd7a5a05	\\xb9156393f623eb21499ff3537c2da1c80179ee7722faef4ebcdc4a73e91444d76e0acaddfe6ec67270de8f4a393fcc944ca7e38f86996a434c2d4519d11995897c9aa0166ac880cfd0b0fdd84175e550a9bf41bd09fb45696f1cb0ebb1c20122651313a1c0a85c310b36770057a9
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	region/primary/node/site5-bda50ce1-primary-w1	dd7a5a05	\\xe1cff0b6c50807fc5b63346eccf6a630d5acbdf8731fcb480768342064fdd00451f80d2c0b67ac99536646f2c56eabd7dc770dccf7c5d3ecda94e868920e19c13534cf41199de80c2ae4584f28383937c1778eec06d92b3999c570787a02694c49b0ce5d4aa77f305daf9e3e8adc
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	credentials	dd7a5a05	\\x5523487e29b49c558650d373f579d7aa8e43906f3e90365a71572dce989ff34a1714ecf72179dd04575ae92c4149ec38e290c6acc21e4ae3fc27f3fc51159c2f905de47b48d7aa2014330f5eb31cdf233199bf2a46e68404b7093f904355e709358fc5f3082411392bd695e3ff34a74c424b22d9512e27782b1b3b2bb5c25b83bf8a96823d09
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	region/primary/join	dd7a5a05	\\xe767bc51b5d5c656d4468634e63908e8c5e641eba20149eed1f215583f08f3a5be863b99e56ba25532f5131cdaed97fd296cb07d92ff324cbead6e1d60fab35568d5a88b6920f970d76dff96739e6593199f9fc7730a5ecfdae21011b929d1cde4c4858cc8df192c3d07e653eea2c409d9043a5b03b37c784cee75af395398bdfa52ba05534eee3a175223e9962480491e63791ced4057d91e0de78a7acd975302bbbdf22b9745c99fc6c052522acf88f4c983d7b97c6bcf7ca31c316f3f4aae
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	region/primary/node/site9-06e70ca9-primary-w3	dd7a5a05	\\xc80bbe7c1987a89e42fa98eb26b2a3746ed66365b3eacd0993f2494c42880a14e58ffd76622e167a351e0e4755f267daded9e1553b392256a8dfc211c5ca05d7bef1ee2a5f80d64fd994c3076021e599a1df29bc6dcca6d9dff69015df5392ea36283ca7d547dccbc737d5c01729
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	region/primary/join	dd7a5a05	\\x0c2955318cc086d9cd9e737fe351325856aaeb8dfcc3c94717783e350448e8b51b5e69daaec755cecf86702f59781256e303de7e719c912b2bd83d782b63c7a9ebbafd636333cd7240522d218c6cd4e55929a3cfc7a0725c872b575d502bf6959312c18cc1033db880a3945eb51e5de03ac7996d1050cd152bfb24d78169de0d2b28118717e0393fe629d5687d857607e3d573418d8b1c5762baf37cbc7003ac08c7513dc884e1d4eda89e6772120de8496743fd64319e324281bae99f8ba396
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	region/hel1-2/kubeconfig	dd7a5a05	\\x58095d919690a3841578fad908474fc015aa3f8fe66aeeda3dc7f850b1713022b6373e10106597b8a893b609a968f95bc4c3717037c2ec8a84a98ab6d99c35d75bc6da1bf4cb9107632808505f4b9e8bc465290e23eba7db866401b9235d7a2b1f458a987c1faf3fb7ef1bf4dcc4489727dea014dd8c974ae16bfcaa34cdc5fd9cb1abecb6d5214e5febd2ada5fc8543892a8f2e6a2362635a2e7a424ee9018c177c761cc808d63392083435945fd20e133b92753662adfbd5ea1e85a8750623b3535f7ca09b939d7704686ae87d4ee08d8e640229995d214e594313808ae04a746df851da31d108d5d09a1a5ad5970902c9c58785de344d5ba16b767f49cec1ab3839495cc48bbded7be69ec5dc04ae385186fdb6a940f2cbb6c198e943f7e341a20727b8d2cb7fc309b3df6e42e20c755cad38438c5055aaef4406261faa495e71b40260809c8b86c876415dbb9084e88cf8c14fc7267bdaac62c0ab10dfd751a25f0872b1b11f4c629d9df7780a48c77fd386e88f57e8224292ed59d337421c661f2ad90693a74c11799e59f5fd70c961be5c54bcd40632a02fed9c92f30e1871107654a44994519246f72c3f07b3f4c409f359cc95c0742551d7b5a2d2b6aa4c90ac56c3db443082637fe0b647b774b7fce38bfe0fbfb88a5cb343761c681fc927ff967ad95a4b9afaed975f2bbcff42c0e5637134a02374954008950f497f1211050280824e4f9af2561d9aa4211efdbbc3f6af470513e27332b6c300a1f4fcdcd40eff804af50a0234223d236ee2a15d9fe3a61cae0302491946f1d266f199c577fd55c7f0ed0ab2a215cec99929c41a11a6a8225f9ac71d53adea70879f80ec2198d7fad54bcc8969f53b7f7c5011172b53e662daa47ebbba581532ca87db5e6bc734615648eeb4e55d37c23fbd2b41dad3a9f4457323573ee8b113277e106e3b04985df8ef673c2dc80d6bb070c59bb646e97b200699bd929dd2bde77c729800b7080105d13f18f487c505868d143b63bd63d247aa55b55dedc1f4d0bcdbe3dc798e5142bdc9d3bfd787c6956edbb4a43da385b2c193123c955c18deae89fd0b574217defdcc66a2bd154bb556c5f397ed377ef7fe6f4b8824f1eece63340e1dea29c2192c62a084a0a208d94376bd4fb2bee01e13f446480fd440d75cf66b9a55000a4b5974d30e15493e38a9564a79c2816c5479ae98e24c14c2658c77227eb8a950ade2268b7f1c839c9d2ff9b3bfe4b7a42e2f7e39c0cfc79ca2cc9d903d1f50d0372e75290bf30bc75140299114a71ae55215bc338eb48f0502b5b63d8a6f990fb5d34e942d2a2c9f81396bfd08566b1b7def56ac8c045b98bc956ba2889a2a1a1eaa0528fbd1818efcc78a77a3f7e8577b954e49aac05dce2cd27b735ecd5d1b8b8ef6c184c29f843621c56595c32b5a2e5e9a9721be7078d155a1fc2ce5eb30cfbf85bfbfa4e8fc1b9df4edb2567108b0a9c028f8c088ae5a8c81fcb38277af8a7ce0d6542aa8328196ef2cb6c8161084f40b2aa11365b666673b9ba34dee4c5c636b6ddfbeb836b85c4417517a5232506b7e76d663e7b28ead81c9b883de161c3b1f3347383217218c848c6f7f65c77e745590bd66e95a78d80c057f8657b4059d5b7e3ccd58904f982796c3b653f7f0995574c92c06e385691aec1c2661eb0d974cc3361e91fdaaa2bf45eaebc903b825485660f88fd28af4a0b9307831c235a92aca8805972acb6386d84dbbbe20e5eab3728478d289648bae49e709cc01b2f604b0804aa466d2441d2ef972e667ad6b911a4df3734b2cd4379980ba0f147fe63d69b96a29870d22bf52506eef6d2934e164a8ac16096c83ed52ec8e67898faa7f9de493eea5a94edf73d128ca3081bd4d3c467af193a46b8950fc3a92323e66766368c69c43e70ff81c04906f6f73d586e9035b5c96a8eaaa1ec078117264494fb381bf3896a8ac57c4b8ab4889f512fbd78a1294ee3127a33807675a815659049a623d0c6cdebba9dadaa776361f5a3d935d56bdf95d1585c00588e27148c95c1354efc60f527cec538ac1b4d0e4e31e6ed4e0d9b6dfea3f0ab56a1eeb3451cbac280a1cc865fa3c38273f01626eeda5b5c185f2ed8f2798847821d28e491532578b22f8e0f024ae9c3e97f86ae21a3fdc19d767f9d5943048d2d807997682e095335bb4e055613fc943acc541e5b7ffd054e6c6a6bfff0953747c7f292cf43461346b62d6980ebcd91c0675ba6800abf762060b9263214953bac50fddce119b229c14d5cce84eaac72e86ef17ec3f3bd3ede187ba43f453cc8ad349c1ed8e1c1ed545825f570c8aa58051c5d1a91e452e4606629f012ddcec45c711efc46860f134c838b779e46a9f9e62f169f7c987cb708c779e8ca0f764a74a6bd0d6ca63b0fcc7f4a7519f0470a28f3c05ab6f17384a9f488d84a0ad70ed69f69dc59e282eb746c188345a6cced60a71fe4867a4edba870f9493dbde7a3c2c0cb23be5ee822a6685b022f60b1af6346c9285adda24926f27df6102eb53f1d26957d6b4a89419894557fd9fd4648c4ea822f811dc999a5a2c1103f590a7045c42c5335b16e4bdad0b3308bad2e0fee10e04ca5730b3f230016d76ea16e7c683743e57384b2c5ead456a23066c9022af6112d44e2f4d374465e503b156dff86eed0a22766e0994444b9cc042ec567eaf07cb4fa9b7aaa1ac
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-f966-7260-b3b0-eca3613f96bf	webhook-key	dd7a5a05	\\x04c784619c2f2ebd78146cad31961560333bf894f53786037f7652baa6daa30f19ef6d80c73116b21005a5cc84a1743f1343a936dba124a4f5f3cc030cab6fe8097b8ed1e30591ede632a8a9fa68c32745c37fdeeafc7ebd00a72705dc8c08f12ec05c059101b0e0ee404aa181184038756d3c28281bf8dff7b16cb81aac8537e30732e6bd6c876011138954c0e0fdd91e436a00ade7caff028aa162ea
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	region/primary/join	dd7a5a05	\\x686d5d0cb1120512309c9ea5c871f16a5c9e149caa97a7572f3e05576fe5b50e70dfa521cbbf13b93e3de5a972f6884bc7634fedb1a4c1fe98ffe665cf3b550c05c4ade05a2ac1745b3a3c241deb991c642a521d2f8422f1c2e45c4ebe8a0d43bdfc4d8ac6b0ab4c98651dea529f41abbdeb679a48d0ca2a54bd2215f6dc5d22d0f762a134729a0dd5900d3b993753395f4f7638607151df5e39b6fb08b35bbb25eaec82d1caa3fcd9a00f9e9bfd2ead8d2315a256246be1a1419470c4138e60
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	region/primary/node/site3-cea56456-primary-cp1	dd7a5a05	\\x005c83f274a15950c4b5114ac198939fae416384137734ccfc2f6e496e14c7d7b0c35a6d7fbaf9f3c0573fe597e6176b9e6c77a9c0924ccad64cd34410cfdaa97a0f34cb0ba5533014036e5cf89531843f928336e23cd5949551e3d249e8aaaf35ed84be9aff7eb08627a781fd90
01a2b277-faa6-705d-af79-eb2c2ae078b8	01a2b277-fb47-777f-8f62-7a85cea56456	region/primary/node/site3-cea56456-primary-w1	dd7a5a05	\\x77656e80ee089be0777683d80ebaf4f6dc2f489617f4c718e98052c6fc9c14541c5cceed006a7856e362a58c405bc3ac73e1c6333dfa0371aff73e62dc347aa57fc97890dd453b7d979f649d330bd09c4d9d03b773f54c9e4ac6a2f917e13e5997b0428cb0d095ac56ef2bb3e2c6
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	credentials	dd7a5a05	\\x100d56090af9f69ebc20dc03627a21357b53a4ed44afc9cb1fc0a7fe0eb4df6c6886ad591a60dc676c3b93e180271f11110201c785bdeeb9d46f2092533b0200953a3da2e6efb08b08d60d7babf68b854f03df75f03dde50597fbf899a6c6d59152c642049280a2cdc52967e605127a204571d3cb59bfffeb9ae5f00177bc7acc673382b8055
01a2b278-2b12-7226-933d-ba154275cd0d	01a2b278-2bb8-7664-a944-b3aa1f1a4a2f	region/primary/kubeconfig	dd7a5a05	\\xe841d733f32cad4e633011b37165fc112ef89c7baf7eccc5e72889c44b38266fe42c8425e45fe0e7bb0540ab96adc8c4b7cb6e7b23092e134848199bfdad2978b81f00c2ff6afb1808b03eb8b21c738e0080069730e68748b5fb65241a4666a0add650d2178c3257cf4ae5c081ebf3099f98ee2dcaaf54942f7dcc8c5e4442f486d00d85ddd033bdfc18d33a131d69c1a859590a3179e04b200ec22e1b72db440ad07ed6455668d342e36c484a1f0c5d6e4a48c59cd6b340db44138854c7d0f43d2b34c27cc365c37453a44b3195dece6e38184e4c758600771b6eb19bb859dcf4bef644acaa26c365181ec63f9e7186315aab5163a38f379605274647bc3b21136a0347297a06f220e1c93e5d21834f1bc09d5fff35a87ed7d8d132e2df69c88984b9ddd3570d9f37482183ca57e31d1c1e74c2292e585d218f02ac07e4ba383133d838375b038e5f412b907f0a9ed7f5135ffe12c2bb8fc40f6891d7a091b86895be8de3194dbb4af72ec4f6ae510608da2fec489419487773532353209b754293e840fb6077b39b9d1c9cdb660e03bca3b79e706dfbca968459498022dc2471f44947a328a2b008811752cd31b36843fc4c76a3551a452206b6795695be20ac1f1375c7a1df3dd0cb937ba2d825d3a49f723f3fbc93a17d3b8dad35ebc099a2334ac8965fe3e690674696b16d8d329eec4034c80dc901c784244e47ffb3d60eaed8ca272e95b41b29034bcf13b810acb147c38a70e30be3bb8a07ec993550a0c9d08444e132a7f1deb7e54105b5f9142b00367cfe5c7d760a9dd5b79d7169728471fc2342ca48b6c3fc5b3e3318b0d8c7cd5aeee63cf89dc9afbc912794a560e12dabd38a07fde4dde04a17e034e5156b21fcddcd94d35f3be833d509200277519ee830be1741908ad113f3ff55e503b0b291f165c66cfde60da203e6a12d6118a5d63e9240b09ef7eccfcebec5da596a41cfb644ea8d3c0b4f8246b6fcd2ecb3ffbefae5aa4c2e4884acef69db894e1198cf9081ef5d256e7b09e82604050a228f4cbf86f4eb2ed4e01c5a71dae61e384fbf3c63c718f25a4c30fe2bd3eb0b1b1472dd6a1450cce5970867342f81e147cb7b7d925f15cab4eece2c148a88a80f7c8f4218ccee7869270b86341c877a39e8e28fd1aa33736e057b5ce6973d646dde426af5453bda02135c5a12b95b68afdbe20729b82b86dc4372eb0ce6b453a7f34329ce7eea5a6ef10e42260237c5af3765b69cfaf7b4c5ff47ccf3e39c0198f0c2ddec1fa8e9836b9fab99ff1725a4f7835cc0ff4bc98bc1fd4fb3060f10d6b10d76fb8874c21991ee38a37f2cc03122749c631854d9834b8a78f195609f6767fdc3e3554e8fd18310ffae45f7978c470474efe5bb88e443ded9b1bf2b4688539f6fbbbabc34a24d58f4fb8c3cb0869ec26ceae0705961b037831cf5199ad5c6e5bf62fcdf32b342d7da9d55017d838e3e1eead30a27ead355dd59fe7db2322ca961a7aa5629acb201738516cfbe24eb7921dce570962505743f80c612e2ad779c9dff51f9b09ac883ae2a18fe1d75e404fe7cd70d3b400289a0eb1b51f0e5eb2b171f4123e611e5a37d990ae7c565d0ae7d927c262e8c08890b87bacfc038a36c46a3770f0b002a202075b6851fd7e43531cdaaa6f5cdcc4325fdc8a1357234a69287eecc91fad3742f6336a3d3f68c2ed91ceeed31ce9cc97522e223364f2b4b2fd0e33083d426a998a46466aa426c389d1c1447061a0fb89e1f531bd35ef68a2b64358c8a864f626cc3fcec1c6de27a888588c0e297597c8f3bcb02710eaf12bdcee15d7219b5066abf66f4e7830fdf22876d0660d6fabf3a5fff20ec1f9d54ff9043ec1f25ee62afad2ac01457402c6ba1fe4478fa156aa50e7f9e4bed7c3457fa434427ca8a9e045bbe742a4bbe2c7a3bc2c50b42a0484c4f6073fff3cfb9b8049060cb6d981e4d481fea4b007417e822a28fc3cdd68e09ca76dcef4485cc17969cc3d58b61b32c99a80ecf98bd2687d5c6a60d9819ea4e7c6210deed460cc1354cc5a3b07f7e825a218aa85e3bb69e503ed33f5c7c63cdb2c4ee74598888457955f137b6d7646dc5a06e2e508f3711b2fd40864026b44cfe31673927d16dd46a9fcc7bc30a5cfe771a7448ca340b720576615c41ee1e7b0820813fec4a7e71d0025acf0b5446230505955bc51b64de3db466f766a263ebc82ffa99d6c751e240bec46ec67cbd630c72fda7af7591d29bc935d0335e859bb232468615f7d36164f7dc71ac1dfafbe3fc50d82369797a11906af9dc29040058a91752a7d107b8ed7155d098a07313a11ac3ca713948e8c5bedbac684ccfc3f966680820857ba0a59f2cdc83de1001e570ee5abc332f4db20a31ce05c7ce56be32b4891afc782311f4d30eb7cf213f06ad0ca7d1956dfb5794873cf6132642928516c273c2221586f1da75d50847b402a9d0023150ca8b9e3aa8cd0a6bd3b45063434a515cc65f0110e3a68a736a29fb783f4f89310d79545e354568c1041e71d28d6a01617b4603011fd58a0f34c7b84d322ea0dfb5f6fe085d0782a2e5a083885d4cbab452a8b5c6ab6b68f7170752a12e4f12ba1923d025887c9ad73499888afe30edd4864c3a6871a35cf3283582010783e6e101b2f6253526eb387fe6ada1b9cb93958e5d94dff862e9786e668671bdc4bd89e4db5dd27f88001b018e024588496bd0f3ec14d8ec84d3
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	credentials	dd7a5a05	\\x57fb03f8e7a46aa204d150ec24e4ba5cf04c43d2832e446372c2c7e10923b5ccc8032efb758acbe4eef2f93317203e031b55d0a1791004a4ab7cc63d403d6f642c7cdc605ef55e2af96b3bef0788878ae066f501d7d81df309b37f1b4cb3b5ae6b37fa755693296b55f29758363454184207d82a64c3abd0fb50c5dabb58ca57f1738b40b203
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	credentials	dd7a5a05	\\x8681e79a46b063c7d0984db0aabcc01e49c8cfa924cbda7b5ee97b7b1cf1be19d93c870f63a2c43a2594baa7a9894a9676c9f0c3ca50e2a8a12479f97f3458aeefc19ce1d618cfa1d773e202baf5049c0cc87da5fbaf311bc44df82014805004cbfa7ff0ccd7a27e168639e5589e4ed207f3953173dbdce9e4e942586c01952c97c005b10e99
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	credentials	dd7a5a05	\\x16c80d8fd31f6ea4f9dbc98353b3271aaea253219c6e4d5685854ddde8207c1ea4923d7dcedee3a89a51d93123611bffb40c8ba47d837028002fe7c98e047bb18323d25ca9ddedb7777c1b914c939a474f16a09aa27dcae24a9dd2c66c8f1c4654a97089ecb2d250a4dd69a8098ae64b1cdf4fa03140bf19afb3701e25fc023966b44a059ca76177667aba5c4a69fbb1bb1e2be10dfbd8c64e567bcfb09ae24d8aa8b7b4247dbacb908c28b7548e9d9aa6f1344deef83e992eb79ffbc6c62256343c35da54006cb543874c8db5d4cd3595da2286c0d60481f5cbf300bec59215af033797d15d8d4272e1e071e71bfe6189bae60bdbffd178525b8efaad4cadc12eeab0ddd3624e41392788631120d6c9d5
01a2b277-e5f8-77fb-adc0-f338250ac524	01a2b277-e82b-7710-8e9a-196aaa761b34	region/nbg1-1/kubeconfig	dd7a5a05	\\x3c1bf840903100dc624a8a758c1151cd04169faf837839103af6f04ca6d4c84499f302288b481ec2b2b436e0c7b034d56dfe085aeb6716669a1ac2ae23a5db65fad77ce0765ce96518901f346e48c5f88181981fb5358c1f9b17be0e62fadee4600c8c9ac7f0bbb13cafb9012d82d756d33531af0c501a4287f85b0b305ee9ca114197ce031619b4a5617482b47bd267bd349f7c1755d0489366072b67baa1856b261952c7b36d808a8d0c1fbdb35e636033b29c13fe6ba2cc5dbc5aad608bc7e598bab7a3ed244b1e02f20c5c6e0899da22c6b1466174d727df575d7828bece8487ce82f0af9a69435d5c3e6e1cd2c49641304d2e2c24495edf554cedec59b7c4084f28459e90111bae3a611c2d287542cefd0ebff7a03c206cb5165a58b66b9a31e601ca8f939eef65465248936ac1e5ea857db1425e33a5eda7fff031ffa144d454db2527a4491ad3cfadeb43a618e8927f85c6c295ba5d27a8136a8e60654c71c646d4a63d71ec5dd390be3ba6f99e9ce3442b83a4795ace158590f238757df8266332fb8ce60a4effa8b2fdd53d8df5a227bb2076c6b9b62a6140df780762c26af0981679c4b9dfb6d167c6ed1386cb2815a2c0978bf6fdf02f9cef547b9956f66954082f849e810117a865edd7a20fa9b1e4ae71231b5e8f2c71f2201283b40c5df13204528ab66f4be216ab403191cee6cb16d8a705d4bfe74f1e5f9c0798081189e4d8e7f55a15766082075abad7f06b040db09b1a77e9d1245bff4d72b29fbef20a75f31c8c982932f7db6284a34e9316ac63f9a67475f1fbcc28d8d7ad1f3993fbeb2cba110c0f4216eeb82dde7c52651caf3938daae8d124664d8de45f93626c02cfd38ca0fe637938f547723aad9ec829ee7ded665f8027efb8453fe8251d84e05e10f8d153f1a0b566e7d5d372c4bf2589e5e136c11cfc168823b7b6d351615069af8b0d4a82923b5aa91c4dc89237fd6e592f6008ad6ac2fb1a814136afb58800194471b260fe9842420d04f243045a9beb81b5b94eee4a7859ce49ca68eba3768d73f53c6bf3862118167a3dd8ebed1469069ac76891b2709bab75d2db9709797f6d4ba00117ef58509b93fd3629bca7d6ffdd0341d65614a7acdbe160aaa1b82b2e0e4c286467317e065b822475d26bc86964c3c228b5ef62c82618f932858dc9508e7fc6c1eb5700e80c8a18762b679def61f31fda1be1a0e84406ccf2533027d713a594a3b1d8599fbc767ee82bc8f42fa2b9d5c4f2464e7c13d52eae017b100f279e1ac67bac5b0a40bfda0f780b9302805eb8314481d46124312ca3f45bbd4a42c2a84c35e69d7794b84dcf8cfbb3af8da1f480bdd0cc98a6b26ac70b247d4986c2d7aecfa2ce9bc9fdaa34b3f5ab9100108eb7ee0ef0d76751a6a2e6169d86ea173b6876cd6e186de7bfd71da884fa4a11e86b63927e24df1791f7f7b2479d5806d0143604bc9dd2c0a8f5fba9bfc65c53f534c1ebd2fe27bc46e0f953e708a1f84a25bada7efc5aae9a20d61056e359dd7b18cd8141a64b5eac64c92623c0a6d0bd13d09a7f442bbad113e5f5af113f824ac04ec75d2bd38f8d9a389b26997e481e89ac820518f41663e7f9c3a5507615423ca47ec323f628b9b10ebfc07100bf1c53148911fa5d14d584fcf8b17c525179a38de6717b75719fd9e38e54859c606af291b0aca35ee8e3b42b6505182a67991150d388169a794cdc431dd80ad35b4cc6c8aabac68453d09cc6bb2da0204cce0ffcacb73adbbc96c328f2ec0fba367e0024c59b4b84d0f75468e37d11264a79619703da8c626185e9f958185fac92f6e8cdb555ce60a5d4fd2cf8b81ff79b3097b0aed5cde57465563b08c66a2d7533489fd56d39ba3d13d9c5b5c1870679672dfef157a8aa406075267a999d9c92d64bafec07a604ecde600cdf34cea60c33362707f53b040d1a42c118140b717687fb90ab9280cc7b627b871357fc28758e44513b610b4a0ced4272dcf108e2e71ce437486964cb0a6c6c8307ea35c031a13b3e04fdf212ab9fbbade5543b1cdb12787f2ab29a882be107a9b8dddbff3f440dba5535e0ff659bf822dd5e0841e3ea58455cdff6b98d0d9960a785b0796bd29f2a1c48ecfe16609675183a2c8a92f48f5389c79b0e30c8b16d1ada828e5156cdce7b1d2a3222af1451664368df4eba9981bc38632bb811660bc919b61fb1c386d4a9d89c240adf2f91b141d7ab56b1538f1d0573ee28a7a6de41f28b8a47f4296c65429299ef98f9a1fc3edab86fbd0ae9ad3c8eaceddf2f3cc828916d87bad5a1fd01ef8bfa9e3af2a059da5108f61c4fcce61d8e5ecf849ad0f07eaf0295643d66c3c1b943ca671b42769c38b5d2b16be5fb886aca895fcfe967bf07a0cbb02e0577e889b261e37cee9b18a983959140843e99df6f23315830998b8f86cd449e21ae9aea5b273b8f284e82ca5668d15168450d67a16e305d16cdde8d7338086bbb1892d584265319d34660e1259cc8b0e0699fa7d512c8e60b1d069066902e6c855af3181e6c077d54cf2371e68ac5813ede602775a33bef525163df40860cf10f8d9c4cd0f4af3e6245329e0b0a2386b8e63cb1b6e893251e2a0179462c5ed38bc3fd1cf279da05a65c24f1a3218da7d1df647f42a78e6e90411bb54ae70050cb1fe78b9037daff12612495ae0a67ca78bce6d2164fca7f403aef48604c8a7eaa0edaf4667d8526d19f0b1
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	region/primary/join	dd7a5a05	\\x9dba8a09b13fe59b923f0f2eb26ec8e102aed437e2fd095d9960594f9188c42bbd3a1636a09adbd2a242c9acd624fc84121cf2aafe36e3c69ffd8f5c71d3652c4771c151261ec4267bee07d0eb5182f37dd4f3d220a86e99ccaffa0a568dd2f78385e5a9e2f694ef1a197879cb548b71f3cd628354698f7c091b21790c90741cbc67e76907a0e79db48c7fc3e425b8a557fbb1d1603e79444480f66a98f47157566efed4e1be7e4b5c007d562bafaa13b3257cf48e7866682dff317fbdb74ce0
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	region/primary/node/site4-6c32491a-primary-cp1	dd7a5a05	\\xb2663ff44561a1ad91743fe7816001478408b3bf306f11848ff16d85602f4c2b3edd3295a08834bf47c73a8283b10e5fc1ae3ff67e26efda1782e30a3aaa6ab9a1fa45e396439b52b73f9ca2a5d0f6ed98febf697d287ac91ab15b71aa02cce90680ee5457b7e7491fcac5b07031
01a2b277-fef5-7442-9127-dbf4c03e6376	01a2b277-ff46-7030-a0e3-9a846c32491a	region/primary/node/site4-6c32491a-primary-w1	dd7a5a05	\\x99c7ded6a41ac2d9cb81cb7a8b6b83b186f8df17284eace455fdc6bb6f1d8a3cce89e9f2f517296fc4fd2ef08cd3e92e3abab30e12d7f7204163ea3a994a17913766c57173d4b6603394ae201f4567cd3c89cc6997e05619eb98c33d4870b25d88877f72f4424e0cb13d2cb0216c
01a2b278-046d-719f-96a4-2cc8595cf1fd	01a2b278-0520-75f8-9568-b05cbda50ce1	credentials	dd7a5a05	\\x37574aecee0a80b88d9ab74c5fbc9e9a8555f4094790110372f4b0fdf941531a4ea74360f147ea92ce317204685ee70ee4c8eac2984ff03561121ad8d8d01beb5a842f7a8d7b93f960b3e984096c7b17b8b9da669648eee42b7cd42f22475515fbd3633b0735ed2f64174e5c515bedc9e3f12355ec72b160c175491b08e64dec711f524426ac
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	region/primary/join	dd7a5a05	\\xc239ef6a0c316b5259c6e72e065653248229f614ad019292590256c2cacef99e14672aa4601d710f5af589b3c9984d7e65c06b162bc2b948a6f7dc01869e82badbb2665f7fb627f1eb0a5463c9ddf9c81781e9f3e93d2c8fb3ae783c26fc2ac4b4e10d9b23d6596595b0f9e30e7825c52097db6c37201706a9c0049e7bfaad2df4b762ad88ce08ed50aaa0a911211311fda3ec7c95b8d6be63e6f07e6213fb353e589e430eb3f8dac794aa3dc3a430711014371b3011a3d0d3c3585ace571d04
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	credentials	dd7a5a05	\\x9750b96cf5059e61afea1e82add354ba4e6ab528826fdb383c7e3dfa0f78c3fda3767149dc0252ce704bee9e40d9e2eed4b94e20d1f50492faa0a4c9c2051fa95921af348056abdd8c2d8c17696b29b10957276cf174e04ef30cfdc81f12f675de644e9b63b1d984b25c5cd62c96e5ef5d5474ce002b6b1e95c959affb33b0a4af597b650898
01a2b278-2091-760d-827d-5abc781423d7	01a2b278-2119-71e0-a592-ebda06e70ca9	region/primary/kubeconfig	dd7a5a05	\\xe7f354c456e9be042f55304d9f99e1b4c937a7c0b49c65fe1990c484a7b0b0e8816e8cbae37e162ac367893edbe4af1444c879643897a64d6fad82176eaac63c6e41a5adb8155c96646c7640dcab624a07ce9eb65e9c9cbba3290b36a5e82dab1f4faa1c70bea597ec9326959e92278139d161d97b31a201e8c2f7d7557b5ec28c60d1ac7abb5cefac7ce767af2b1730ba83d518375f6c5a87cfa11057ca4c15bcf57c7aee2b429ebc8e9c8798e810ce3d91e4896a20015b4277cbe00d3260063d65232d734a423a33bd0854b61325957e92826f845f4257bd6c7838ebbc068886a20016861757656891c570fcc3e4d9c4ecca308d4d3174219a393fbaef941aaf1177c5a5162f5b459b94daa18d41bb51b12e7502d3d8a8f7bac72a24e706bb008cc7ef13b55023962bbbc64f479260b3424f21bfb72ebb4bbe494958fe59755cf9ae9177cac4dcb44245e6f908dd5f04e839a66382edd0b5572a4d911a1f57e561dc024c7faa01e1d2a38d1a0fc278b7164b9eb2fefbcfb4f49ffd3b0c20e73bc2d0364526d10226690b3cdbddd655d14b8c260542dd066367d9333b6a701e79a95e8f41d83a0aefd8e0fb2b2f2b13e8f41118f8478ceef3307a55a04e3218829da14a86db6b69c5777928c4c3b006f2ffb01b39a5e62d8c4373031f70bb988c27cb3ccc4e3ad5497961eb418dfa89687fd6bc1c5d51579d059b84258ecee59a862ed6ef4c473ee8aec536ce0e047a79928a7cbdeefc9bccca7f7ac9c936188b17804185feb7bd8e7103b614669a3bd32b2f2a9de4897b8b120147fba2172549c827cf8ce7f129c571f9608b90d355a3742be4c63494a8e806166f4a768f85d9cecae6b233189e241d9ea62035825dc35d05bc9bd96595f5dbeee8245be83cd33977538873182200f8abab700d36745a19a43a6ca4f44569b3b5a21928385d5183265230a4790815456a5329311426ad63f054cdd89f1b3eb8acaba47274afd66f4abc1555f0bf7b93b2746f8eca5656457b55394f6f40eb61ffc736a6722589f0cf21cd59d8ccc8bd596ba2b18e13c251b43d36075c1d2f6704054b51ff7430925e0c7cafaab5c0d1fb1bac85b62acec9d32e8dd2a51d9a50ca440d90dcc6b6a2678f956ad52e6737e3d7ec9eee03f9e80ddbfe0ae7814413bcf5578269beca50140122824e8a351a9b8f8abd8a380ec0b4211c7fc02f73cf19b0a582dace9296b9a9027ff61872cdf4c1092e7b3d08ec0d0bbb6e5a0a1f50fe3e8de75da57aed72b7353d7474b88e6b219567f1e85a1f37939654c13181bbbb744f4b1c734aa47597d1add13ab809c5c37cce5d05652430877fac66bb00da051e57c5c5a91646369c7cf2e006483528f066eeb32793ce5204795dcfe274930001b6e075fd80665bab6ae04dd902ca060fd283cff5f80f9b163d74a5bf2b56cb35deb2a066bafed390e07f58c355c0a6efd0d00cddaba080e8a75f4e7c52b60483cfd7c9e7c701a63d39cebf0f3202d57ea918caa4d64f32012780eeddfadada3979cb0ca337f711bde0a11993aa3939698425f701069a7e1f0efc6b3c22e2a4f8e53798df778bf932731e966c4998dcc95723d6b52a966615d2964a06e7e86bad858a1ab89e4fe25b2e1978891d8b4913dd66a51219a85265fdcfe13af678b95ceaec20456a7c89af9b55f03b4d8d2d4c0899c402dd870256ab90762b45d026f6bf06bec5e79e0d9bca73adfc3a4ab23d1d6a64a88fff18ef61a55c71e5ecc789ea26e3cdd769a99f35121d9ff8d1258dfd9d2a6d78778f8d9e4d540c2b280b547163f61f4cfe1e2c42794c4c783c5ef06755d71be4059b0da5ebfd4a63ca17a40d1bcbcdb869f3f8fd592819b688989a6c0cf1a9951ee605acd766c0ff63db52e182d5c25a0482f90b1d542547bda95ce3bfdaa42c767118717f4d2f633246f8850fb9aeeb3264829f159560cc8b868e63f2118d3cbae14bc02892c9e040d2ba6924af10c10ce3778eec3e332ed722d6267a706054c81cca3e2f0f06aab08e9e4fefef609e6779eaff16ff40930e169e90961bcb9b96c5d6a337a93f3b219a8e639d40f52811bb2fa4c5958c744c5d6536a7f8ddc87d673741cf324bb041114c3cb130f56bd259c82461ce06ac7fc883ffc0b24f6c5b8fe16e67e94d69ef08933c4d30b756847925acbbff194d697ebd3edb6760c6e4d002b1c51391ff1c19e24a93858ce17c9872a5828233eeaff221b25ce6aa5b9267711c74b7960be562e3786c3089a695a8b6e3e8c17d3392537fad1556ee552791298793fc18d6b616fbe30525746924762b120ffb148da131f78b6889d08d08dcb20dfbd315489451699bb2271e2b8c891f86127b0d3479fc3f986c7a90b5d5ff93afc945d36f2e15f3ba2dec9a2e3467d01d5a2ae329c238814d96095e9d9f7981781e134d2e291251a5e7b54c541f930a631198ed600f9b3df633483816bffa96ae8fae83dccae4bc8957cb93dd2ee1879c7c633185a9345622371e84f26e03b1cb98e5f77f166d1fd3a9eaa79fcb56380613625962dd9f367feb3fbab1d24ed278020f670c60964ce57ee46ea128b09d6c3e39fa021d0ec0f37531d74b197e5ba7e2c8b067427698e13b659697b9d68f8f128dc05e2a1b39576b4785494b55ed5e5f90c613cc68878858de5b1f75aa153274dd17772ea9391106b3012a321524328df388cef81781e8ec22237313b5a983aa79c1
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	credentials	dd7a5a05	\\x7f4cc20e836e2f093d63a31fcda3a071c0d9b4eb360dc51a491240c03d74136029da80ab8ca1ccb48eb59ba2e2a58d152bf286c86f9f08255221a9eccbd908dac8e281a0b7399a56c2b76e55d57d05953993f20ed007dd6bfd7cb96a6ab3d588a843860ba4b02d5125a571b3b6de906a8b2ddda1a0ca0ab9c06a5d69aa1e794278f727cb2b1d
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/nbg1-1/join	dd7a5a05	\\x6c8c522cab0f042c2d3a4d0f8ed338bb7b9754f7d8b1a1011bf322ef9c538fa8c94e798a6956a807c29adfe41202949fc49134c53ef63af66e65f7f8005e62d8e6750256791027f02d288eca77dde2d0298d7d91a38faca670744b202fbd1395d999115723f2626fb919de573243dcb9aa06f4acb8331656dbd902a326ee5798deddce0970c95065ef077ae0864318aa6cfdb6ad1fdb70c9e3e415430fc961bae56fbb11c935a71746da44f0cff5a2195798f650d0b1fdadab7e365d773b1251
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	region/primary/join	dd7a5a05	\\xcd2855fb855ec2ad84484e248a1386663788695e76f254312260c75d4db2925f82d430ceed22d723fab1802f03c10008b8fb39ab4be373c30c7d260383d11e420dbffa4b11e3a79d4567e7accaf99a588b114061fa5de8fd8a89ce2b7da024cbad9cdbfb559c2579359b3ff361c82b1fa1594279325018b6d68c0de5a70a38bc9083d16aca51ddbfe7919125c7dbe3b21342c9d01ace23f33b911d7771217027290516bcffa4202b88d78f8a9c38ad2ee16e66ea2fc46401445462f2e7e97307
01a2b278-180b-7431-9c6b-9379745ee467	01a2b278-188f-7000-9aa0-413ca600fcad	region/primary/kubeconfig	dd7a5a05	\\x0fa898e8f0269dab61544da32b8569603ce51cec4f204cdf747492fc2ea5a529c6585fed41cc1525cabe211fe4aab89191fd3822d3881a3b2dbe237f4465ece2810d6b61a0b36be2b445c2d0a57e5697ee5ee8a5f601b7de7852f6dcd2af7b2264e11b00ee678fa0f3651bd077f8fabf7fef2be7b7e72866b473b8bbcd980f9a327ce1ac4ac135f052e69befec93dbbc4e00dc8cd601d76e01b2f22e281263ce198a63513c375af0fa575b869030249d5604dcba35ad8b347998f2cc68af9ce798c75461f1166a772ecaf453847d5346ba60dc370e4a47a494a8b93dd801daa25ceaeb4264a7638eb50501d595a588bd228eb78945b6995a0158f4370216d8368476c4666aa111b68f36a94b56d28a3bb6c868df75b92d4fcb4756569ee9cce33e1563a3d67716ad793fa39bb6e598237aab8d88fae2610570747f39535f1a9704fcd4dbd902d03cfd4289760d3a6e7ad21c05f98704adde98e54399c4dd12acaf1d51e950d6dc89e98ef4ee5c4866b0e63f5a303789f81df77e8e9c7e2a4fc51a682127ac95cb8d29cc1c3fd3849d39fbffeca4868e98a4ce657148e129ca6ebad02e997e759f2f43fed92cb735620ff79840afa7ddeb4609870dd4760e199bb9418b7533e2197d1aa75971550d5f8c7397527a0bcb44c67c31377cb4fe369817ada4bae36661655367baed8676ac3254a5997b992ab38d49711219bb0923442850f86547328f5b57ebd3bd4f4e092d2fc47c464dc0a414e2b7dfeb2752c447c1825c2018fc792ef0d9d174ecce0503b7ef3a8e9a0adba46e064cda37ba2166f186892aac172463beb44761bb94c51ba85c92454c54697cf49a0013554882db31bd57880bc503938707dcf816703cc1850bb5580cd7e74413a1258003600b57c1cedccc2921fc565144e3828b98f5cad48b966782c1fe9f3002e02fc8aef50217e45d002ddcfe1af836ac4d63ecbc4965f79543fec6e2e1e68000c6c2a7ed00867eaf3378b6bdd312a47befd081f025cfd550757b117fb75c573ce573256cced609c2040a85c1522356270ec189c338d1676bd78d4166b5f9e8c383af7b1ed7a605f3ace26397f0665fe663a700488721aa982845a22f5cec6c45e57264b6a16a4f97d071a530e803a2e5bc9de6c84577e8dad4e2fbd8a6a7a9c93eed6f9fcd31efe398e289b0794e5d4f1aa7735f79cd845e62fc64c8ea533f2c2e08721e504d9a7bd60fb113dc686360fe0f0d621299df4392beb6ee012a00a794b7619348db408f971f754c7304520750bad22000fceacdd3afeb53939571568394e9800ff2f00acd814e46f6703f082e18d6a4e28dbfce7ab17c8ed4226a5b647552c114294ce4e9bd2bd2726e96a624fac0a9376b028d9afd7406a20bdb7e3c01a55d01ffea3c7e70d5dab88f620340f80f23effb499264256a34d72edd611cb96dc1a62e47356727b043601319db626ecba95136c337138d208811e199d221dfa29b1c81f9ccd7eae4b262bed42999e609f24d3c89f59ad9dc082a25ce740ecf49b7735be6b1721c7e681b0c37f008a9aa7ff76d37229a6bb6e4a006c458f155e3f6deaf25e556b23fa5f0b71fb0b459377b6cbed450bf8c5302192d434bff4cfc9ba20a35050147b90502b065d4d435fecd947a7d9b927eee8a9dd9102bca367d959b2bd7c3ad5720dba0b0c81fa5458cadb5685af31a9adeedd520068591bf6ff81e1800cc8aeda953cb4cf99cb4957fd5a0c7f6ae423c8433b0e2bbd91dbe50324e60ef3f0b1aaac6d1e5357e5ebeb27dc688f75add013a7bff74773a843919cb7d94b9f600411aa4a49430a20fc924058cc090b68cc0262729f961f2767dae8417dbc3c3b323404d60a3294bbb6023f3f8a51bee37013389202814e3b3c25f5e71b734cbd9e8e0698b2b5801f9aeaa6838287d24f60b9b0c244104d41efb5fa0d84ab56b37b6fb5051e9013021b763820836a082ba99336731f740d9342a6bd8debd7d04081489fae397d4023aff912da7653d473c987a601904a111e0bfb02d17a551635fa8ae45b7caed2eed0056bfa1f22ab42fbdab3d05d0d001d0187a51465282b5cae04b378bc6a2f31330d8be42249c4ff116576addfaab25571a142fdf84adef5d367d7c3083ae1793702fb6f3d9b5ad95bfd7c286985d12a0505dda7717aad55fa7169fd2187dde93901d9cbd70d0c463e7e22667112704b21abdedbfa5f63703aec1f3db6d29d2080bc07f408ad7948cab15e354b30b8af09d7cf54d54558f609a837a16d6cdd9e524f520deaf6bd842e07a261a02c8d770f7ae30c4213c8f55ce6cd29b85218844cae893cc625531c8ce7a629e59219619db6d6edd9cb6890a1ff4ca676833584b4ed8c1dc94eb25186a906e90e03654a4bb4eea158e15ce4940ea3f9ca2bf3d2fd677fab56854d755e6fcdb52e7d76f1e6a9ec3e873008180988155f40b64515d59bdee84e65c7ce504625eed999f624c692f8129402c122a448890e3d17024c3b2fe9e6bb9b547c77f656fb24316f5ba5cd486c01dfad39342324331d2a5a734420ad1ade63c1c1c3b491684f0bf77e78d9afb624660d7002234dc3c64772eb025f8e6a219ab2c726e60b2191924228c4564f6fc5904276fa079d437767d562fb01244d013d1749dfea0bc2cc4df0a8f5f6ac63f3a3eeef3981475f4af1614588afc001076a0b1ba33f5a5db2131417402ba983343541ff276c8626b9c1551bdcb
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	region/primary/join	dd7a5a05	\\xf64c3c988e65f5aa5718c049d6d292fe50953192535f4e64777f4106dd861d01c8e806c127aed5d04c27a9f737ee95808201cf1ebd47e05d868028108f0a49410fdeee829db2bd435cee2414941a11c96909dfa3094c21787f1b625788c73e595e2143911093e5caf65976c6cf5d75546e7c4ad08635e7c22ca33adfa228f5b5dc0a262c6f75cd6c44730b9df59892aec0ec00a3c8c5e5b696c35b6c6d2642e8ce11a5fc3d15ccc851e67a09e16700a017c37687fbe060675f405ba296786875
01a2b278-39cf-7717-bf12-376b21e49e30	01a2b278-3ac9-7057-b72a-5fa70f5aedec	region/primary/kubeconfig	dd7a5a05	\\x9bf0a441195a0bbde8005666e4d7e70858056ea7c72460822cc00949d9979d9caaed99d7e58da52ed131aee6b50fc18628ac66294982860c1da87f14315fe6f05660326e8ebf7fdac507205660535e838929656f8c7cb85cb8d571ea1d4a0f1d950f23510082beda2a4dd53274612f151bea075bfc4697b0f03e06dc648b274165b6cf0b1df04ecfa682b39d7cd874428ebc77c09a945763398ae8e45b7a1ef7d45c1aecc8247f638ed6b818054834cb50e5bf7eb7fb02de8142ffc3d5e50c4b4fc0a821a1eddd567ce1b93f68aff99c79ee4baea99d0f979a983ea41e8536225608f6a1f1c1ac76045a369bf474dea741ffad780a0ab4f2998d26ecfb432d6fc362bfed640d473eaa41ef66d17847e0eb3c59184d5eabb1f2c12091681dc4c2d449305b9eaad7009c4e412452ef35050ae33ddca58b47297fa1827899ac44096cdfaf9318e6b393f1895a8403a49feef4265e6b06911b0eb880f6826e717642d61c0f34390d266f0dddde047eb96efdbaae37ce7e91deac8d5542e1ef17078daf012530a8d60aca0386b4ddb116ac9a5ae6119ae1c5a96ef69286d45929a119162eb2487e2ece1f69c75ae9094f1537ef79149a724429b848ab19994e421c0f7b4c990005206998a8d26b8b83f67d4c1d32b4e0a9c3483ca05f767b42ef32be6b9e925df52090787e93eeb34cf47bdf8f5211f6368f6d79ebc9a5821531e393947e677ae486b1c863192d62f97ae507069bae9902262675e45fb3eada4f164306736049fae519d6a8832e470f1bb42dce6954b25ff4e49a793ff546341b014df938e06f5b99c6e12d12c892c7dc30d8c86cf729b065002a68286c9dcc40c38c1a8c1516fefa0f8fb6dd80aa311567ee36428285326e22e9e01a043d605bdc7d45c53d13fe4401ac9cb55759499a9156e9d64b3411226ec9e2de12f839d062e27f2e90782b9cc4d6f7ac54d9d502d1ad07140d9000dd0211cbebe0543e98a659fc15156b3a90957cec519e506cbf35b410b8425b4772fdcd941b741d1918fb750690a353b1d5e2ece44ef73e5c78d7d18367afaaa098d1e901efcd111bdabdfc2ef96ac9ad0a5e16c1a6a9985dff10c20fb80715e6afc3b66333cdf4acfcb883461d9468e5b6d2c7246f8f8a94416991a1aae67223ca981c57fdcb8b100882bd67328b6387f01e41b7541888710306842405614bbf098b48e219f966bb29e4a5d3e51e586145b3d189095034f2a2808c99d772a07c19c5f82f3f8304880caad62dbaebcc8964a128bc81e282cf4b1575b6d4864a41b615039c3ccd8128b50ecfd5f04e6b0b3453433cdb882706f55b07fb42308d8289608edeb7a2d543a2dc102568e0a8778de3489c78056fe5ec2e6d3adfa4c58e596dc36484dcd94bc2046660f13230013144e88fcf5d144910c0b76a0d7a0d281ee640e4ff3e808d83a2628d3a22dfcb2c673b491d1e2bcf0a493e0ae73d7a85ec443b0157dd6f869c3999c6329d33a089ad406ebae315a6ebaf65723c28130fa4215a7feade317d014beda4e1563532161583f7562fb256773cb1526f0396b456b699b452bad8675d1e696b4af4de511b900ac5c31d96ab1d2ae9d1eeeeeca550df25dce3317de7a988022f3a8d8e21187d076efea88d78dfbda526bc726478088bac4a10a3c6822ddd2665587ab52fc5818a65fcf0ff8ba31b23cc008438dbb3b07211b4225340b57afd6b64cdc1e3b955996d7f691c8b5ecb07470f2d86789c65c9e91286f0e847c2d034956b166676bbd6b68ce9e3812dd13f00aa1fb18fd9493d2dfc3c83ece9ae2c20965791a643a542fe8b67ab03e01091da193ac39977d50685e77e7cc18151fa96a3dd562b1ce77afce07c255f9cc011211b3b7d345a2858ce2304ef92038d5df5d5cbfd6eabd01970711d28b1dd68c4dc3990087fb28aad24ad292ac2507bb5b0647b7c6da11e1441eb9d0f25508cb9ce07f54a9ea3edf3bfc50b3edd27406635892bceb6b7a1735b053dfe733741cd7b3a01dc028d37b2d14c40b064dd5223ebd31f341adfae4783daaa0adb9d314a5ad67e681bb5847dad30468733d2ff800aa216478a6a7dbf3f7070390d409a2390505c6a6a30aa3d28e44d87542145ab01e7d6504d547b9fd6e6da650f4d38c9bb23414fa1f6f25988c9aafa92305703b5ebd5a21301f4fbed88c37109953ec96c8e41e1d5d4f884d5dad3ee96f96b487750184f7dc8fc85b90747fe61fd36174f445611c7f86d19ca1b79916ccf6221b1c7723c4c2d80f91f7b760f4f585c08505cd7a61e02686822f187d81f61a3f5536ff74a34fac43b479223f9a47b1e2ef0773644d835cc1783b0f7dfcd06b4d012adfc0c6cd5427f7661eacc0b1e5762263824ec0691b6447eb3b3aeebffffcaafa3a745a44a97b7a7561580575533cf9f9f3ee319089bf39cc703e04d32c43ce64d90622dd250e64ab5a11872ecfd2061e8aa59c9c5a7fe0fe8d78b68c80121529924ea967b160ebdadbaa4734b3880ece35a391c6e987db12e0c8bb6da94615ad33cbf887557f503d29e74af4d273f81e6e4a91428a72622657ad08572ecc243c566d4e87cc782fc6ed968aaaceba19ebdcddb9372cf65840d1afc5f77e5e7bd092c63c336dedb65be83b7aae2deff037408bfaa81300d4eb179d7ecaac91d58a227974b3a37e776ddabdc9633fc01e02ff3f3d56e49c523b47054a2a7fcf2528219574897ed1071
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/primary/join	dd7a5a05	\\xae994a7f73b496841c7329133860be17bb7f1b4942eeb2dca781692c45c64c8d4ea2c0b7848c22491648936e90ff60181ca849cf3f001bbeefa26347e8c49a8c6ce8499b9d57a2a90e04686d2e375b12db83c33b6a01f803573c9dfee1333679737c4b93f71241e46c3dc1cde1faeda4b0a2a7308493219afac5f9aedada66d054c3ae5fa3d2c583032a854d711e2ea1689c92b37a6274a27f6a1a09ae0e4d623f4e51a8f131e13a754a3f966f923b87070cfaa3081120077e909515c51b16fd
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/nbg1-1/kubeconfig	dd7a5a05	\\x117899cef5b9e131fa5040c279a177fb8d0f027866ccac440a60bcd81ae33dce5eb0c9d04077c011306d1a4be645d36c260f5241e6daabbc398b88d9888fac3a08f17a34d55dc7cc3ca746d1a88da5e5fb05f417d9ea1a9faa34e3a55dfd66993504f00f65bb7507cbbf20282f339b1fe6a286e9f39b327d9dc2b34890bdfd6c3fd3e1fcffbc32265206d483eeaea6fe120afe09bc7e3246f7e07d623fd3280c1b0840427a20660a431692276c21260c8d74aa82f970c4815d05193b2b6876bcffb74b9a34d952f466af78c4f2d4c3470523af49b925e793aad5f0c66e4515420e2ba2c014f9995a98a186822968ed4da2c4bccab35d255cba05865408a007ffce94de94e2b9e6fc660765e9248ae2474246008487520d3f5f248b4dbba1b9f351de798931d723e62ad441cc20c877bd3a101a21c89db3fe6bffef4644ce96f69ccafc0c9c06be356994d477b9dc500f1133cc04c588c5d95379828def15d7cecf9593b3fcadee8e85f1929b74d51aebfe5f934c0e2971451cf3f3c54fe5364dd47fc1e03be8f6db9f5f367a4a8d03b06e2bb1b30aa84ef7cfd3283077658502e0ee983f172670bd9459725cce45d0989f84b8ab7c8adea0d48b2c57705a119800fd74f0e9fdae23e8bf35960b670b83a4b3e2c2c29ebf4cb6cc4d303e5d23b63703c0f7a48428e48b8429630b8ae05adf5e96a459e94409c5529fd424bceca32de5cc2782b555d03c740718bfdf12a415c3d2b4312fde1156529630eca3706ae393600d144f1cba9652f13e037c32122f3575d576c016121f2b426c50555e5b87a896c9793a819c5a26fd07b445751beb4bb4c40c5cf21465c151cefa73b9c66091a8dc28d0bc491084ca1fd64770396d781d4cb64e6fcf60bc1a1916b301e1937a146fc45d2e0e983c3061e6ad5a65225bf6cdc3f5f5128c3d820c3d64287ec42f4a325672c2c137a6fb842ec78aeffdaf84673ec5dca8778eb236e7346ce4d51e32aca2309fe57d19a670af2379f0f9034d9d0eaa8f27de072a20b002888df5d3c1c3123691bb993799fbab7ec83d6a5caa9c300a32e5ad70a360efd575e07582c3b2f2df9ed88f69c46e708421db8842d7dc72479f8eeec53aaaf71f489083eb26e29ac8d44a03e3cc2be9fc7d460a6356720e77a20e3a5f4ab22b0caec896956c4383bd593d9cbfce5b5dcd98ee1d4b9bbc11c0133378fb2e8411589d623f7b06a43d183d90941cd57656cb90439cbaae3db493c287ba5f7e999401f42e35b99231930c8629cb2441c7f92fd2356811cd9fd89ae23615de7c00fc7d2c5e4664497f1acdea8827d801871110a2c43fcf929f3f19df6a6adda364f8f422f289142304aaf9cad355133efb57ec49dd9cf400018c5d2a3daa52b66233948664028ccc2208fd64613d00525f0701fa1cf317672bb8535d4ac0545492e31517aecebe0785b8309ae3809bddf387465e38897aa49361961908f15c4b92ea7aa5d9acbd56dd10c8afa65de400332c8d7a887a0dcd5ad32a0f1090a51815591c3fde07bb788066d20adc4eacc219c70c50dfd7eceb2ce3370988403b6707ae8959283ec711500466da6c07726694a13e63ffce57106e63a4ec6f60b5be7a7362bac8180b18af9ec5aff906b0ae846cfe8c41255e40a82fac0630353b27dbc037cf20a3f0651bc02440e7a92a9683566f3724e42a9593ea64da68379b1a3449fa1a8e67281d47e4dfc377cf443116b5e28cea5ad1c6f72abcab0f121114d7469c169d34aee2bc97b9a6d4d58424b99d5063f3e2b1df60af7961b02c7f750882407acd3d69da004af09fa7cfd02954e99051027791358482e2d378db4ca89c236a4f6b7373084358bb87b67cd39386721122119a576075275199b76691e75246343b56047177a2f02d646efe70b32e0da2990431cc3b8ade003353878a7827e53942eb06397791b41016a710850d0ad7491025b8e5cf368b128491372c2332ffab028dc9265d491c44c71a544828917244e1e3b3bea442b12d833a943c25052a172f1f447a18143ea0c1adaa151cb1860c51da7022f924e66c17c9bd7ae2b34c8484f86e03d30680f35893877b08204ba88f2316ca58e0daf3dc87692b443928922ee452d700963fa718b35b98c624f25233e8a6cc08e11e786c44bf9cf3ed7e2a8d99b7a73a85b41ff900f7ffbe0baf2e6b6197eb033e05b5f76b8ce5c53d90fbfc20b2f7597499100f5931829082e7eda8064bd33bdc109ba27c343d0b45a9169be27916db93355c8b7c161444b2c890af2eb9e012077a3134f4cbc0a4de6dfef2c538b9e8b95c2a0603766054acd6e7df4e0addab84d55a94c548cbc585ab3ef2dd6076be3cf49f33c4e137a8123b5ef7cbf52bc53344350f0f57e537af4f253635385f2173ec1e60aa0445961a578f299fe2ec42c215a116b4f3e44029bb936b13a209168c4f5f245e5eb498a9fa3db971f6c94c146daaf0a6f82f8e3563bd774fb97eba65796cf8df8a1d243b8b99392ee76091ff8f298e8be3713774fb9ae9d4f080cf568d11ffb7b0f461837f28ad8d2339183c951bce4a5860f3fae16215468e809c80dfc043464a0d97931770d54921bb30e6f70691f51f36b3fc695da354700645ce776aa2f95e9681010959d76ada078291e430c77893ec6d19cfd4f8df6f0c6176e05e39aaf7d61b6c9647532c2807edec47c291a00fb0dd20697305a7f04884b0ac348d8e11
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	01a2b278-7cf8-75f1-8aaf-6c2ea609430a	region/primary/kubeconfig	dd7a5a05	\\x62edd0d466418c0e9eba75f0cb7efdfed25297c2debae872232992bc95c8425e3a1c21fbd9f159e40090f7b4dc793f67d862c994226723a691efda83d97b0c0a9abd0ba4a123227055452e38d9aed0d8c2d2a710833d7a99bbad291d7748ee486bd01c80ed6244edf29b15c36e908a6e69db318269abf23ade53a945ef537e00a1e46cc85ee8ff3d7fe5b9f47a1d1096df98a4b88b9c10eda17356b6c78a0e462a0d59bae6efb797f9329526781d5e8bf7ab981a8d030eb684bfb54369af5b34669653048b467d4e43f71981ddc934a008c987e3ddd6ddead5a178411906a8c36a4f94501c5bf732e8bffa84edc79983fb29aff06b1443d22f13e5732a19b5750b4504c901cc16def9e7afad512d87ca9cd0f8ba154bd0ec537dc69c1f28f2c89b9e37cfe05ce02ad3c9f4ffd0fe5909be47539e651f4f1367477dc232e749c957f88c128ef8f8f51c78317402fb731ca34c880921ac95abb625cac0cfd9ad3d2664e42f7c9dfebbea9a6ddab803af3765aa975af65af5c59aa810e1a13c29f205eee836acd1d7423f2306f08e0cdb74b6113bd654d15dfbe3b4c0e1a1c50709ee46ed6060c74d525d1e7be572d7e0db344636f78b9d71122c2813b9fbe2af2033dccbcd57f8396a7ee7f99615f5946577db1fd931049f08b6275c1890a42049f9ab35f114cf16a472bb573beeb3340d378fe761adca579f858dcc5cc859dae49f77ce76b8920198246b3755c3f5efad5eed362aa2dd445a421428cc402f5cf358713648eca338f64e0d0af60db10f89dff54179baae9c74a3eb4ef1b2a270596026c4dd2e1a0fe68f188f61ab41eda2ebcba208cadc5e43740c955adf6ba3af45a2325be35d0898156a510d4667e9d758fba49117bd8e611c5a2b42d6efd7cd55e2361032c01f0583c5d279602ed8bb1560a6e6f819c59e565b8efffdf5f6d8eb9bc4d75119d52a4e9f89d9b0a6b251c10733eeddfad094b3954ed9a8e4a48010dbc9f70ec3c5b3d5497a3a7c80ee05e37e81912763ea7970f58b42a9f949c5c93c2d1d5210f545267fc155e6403b478d8e344969e95557ce04311b3c6ba87531d8f15a5272fa3778511ab8adc3c2ed7259712e8e2a8c72b15af62648f1c17f38e42d5cdce140f29acba7c346a8844929e0cb1e4d97654d51a6b18f714026df365de1bdbe240deb54350314b126cc1d88db774e7782f93b7c4f3d3f6f3239a7ee8d12ee1a714f9cb431c54897a6ebda039b4a9a284865235b1a956b8a86d5772b0e6e7aef68c01fdb222abbfcede88b60c03873c9f01850dab616a24448147811445884e65fe9275c89ee99c63671d153e1c393f0f8d8c6f75999361e64c070dee808463a796587980954397699cbd75e23aa6113ef637de43c626c0e139c70d3ccdc05ebe04175edcbe1112b7c25411f5a49fdf4c9c03f8196c94bdb85609d53724a4406ed6bbb0cc1a7efd5cb4fa8290b1005c390f263a60a5919282fb384105d754c0b0a5cc7a055e942e6cd64d0121d3d6f51979acbe23f6729727b411cc0146048ffbe5d82875022bf6bd9da197ccb230559546364cd343e01c181a8a9edcd39508953f1be072d0a7bd51868cb11e140e3eea4de3a4058dc496a358b2692184ed4a8d0b3fbda752dadf03ff75436f58051476c58e014ca48d90f1fa293b0259636608148dfbecb605b40ab9de91f383e69a8e8d0fd7349b631ffbf0cca0247ebb38cc719e7aec6484084c593fa28e25ab4c6f18e4958792a805931bcac7c6698dc01612f52557149aecc2f5463747b0f2b6b460d1734b66afd9757bedc9e3f3d5b9e1ecc051ed6583ccebfe5ef0d9c9828a78a8949cc17238f9b1a93fcc010aef51356778728c8b9fd4a1a23f309fb8e2698fbf62e32b1b10f0334263460eff0a145ee1d5fda66483246993c0edccda25083a649a59aaa51b931cb9884ae4e5875a8283a665825ec3ee9400c0bffcf5e9cf0a7c31e910330d09c19ec9060745b4fa43c701855dea13c5b986ba3ae1e5e9be6b5e0efcb31ff10815fa7695ebe519eb296c968016d8aa32dfef1c496741e6dfcd76fc94dcc926c6fa6be0b689f733dd241f7348af5bab273987d5353ac8a7ccafb1b5e1f07c7a563beb218286bb8d3b0fd2db0445508cb962512626ccd109ae5a0ae24faeab96b3853e2cf131bc9038fd5394b67d660b966962f32d6529c41aafcd022015d59071cabe5a840268b6b7809672b362714bc91d0500035a23706cab8b4b2fc19f6a14f2967aae2b841b8013e7b42fd42ea487a078a5f83d9ebf88cbfd8a570d9a603f30446c26bdd62baf0cae13dd6643452c13edec3cddd70077f13115b752097c55a6beda19a8e63d67b74813953c1ce44e2d8939510d90bfb72d60f5e0574be950d7f1db6c49a91f962098bf18e7ab8e9f42fa1361cee84893d00739eba03e4d96eb3c58a55ef495e0db49450548c6e1b8e9d5cb3b5173d461365ecae6f63bb65a845dbe6224509489133a5a167264dd5a3b10aaa11589251b17cb8539cec3b4d538dd7d54ce3af9ef93b0eb853c0f67255e8c1ade602b6f4cb13df36148fde80a79c1a456d5abc6ec8fcc9f2e633a9561f4f1b138cc24a4c947890b2d361b67c0b1dc3ac54e85a11c5c00aaa482e1e5e366a11925b1b079ef9b6f61b42a43a611c3ab06f5633919223db669b9531fa9cbb244fe8f8c07c82ba126536a46e944d2cd5b3cbb3f37b04bc97b7d8
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	region/primary/join	dd7a5a05	\\x7ab1e5d45f2befab3c737152aae0f59027cf7c8863f93ddca6da55b8ad8931fc98264dd57e28f798d05caf09e4d5f74c0b23a119fcab75ab62b39d385a41e1228af02fc0d971f52d3bbeec3d1693a3d86514d1e0bb1614ce271e181ae39c1b3528c6c02083e9f2ad116acf37096c8ea115906a71ac96cf86c6dbc1eb3655b8f4057e26f6dfbc10a95b0446a448fb0cebe47d333c52c6d3a638021f0fcf22841b677c44c6dfac835a01029a67f944f87f5be90b40ae0c7b625f25bcce8b945aa4
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/primary/kubeconfig	dd7a5a05	\\x09124c3d82328cb0785e8dcd3d82f9862821c0004cd7a4a3a266fb561bd5e560c8ef6fdd060c1d2440244db1fea0048ea810c01927c8836edd141b494c2a64d2dd0b19c8471c22bda310886ea725c1b83f162488ff32b318092892bf2c1248b25c965b3245230b96e4d7c40b5d3c3caa96ac83f3538798d02087f142b950ab337136dc1e0df82d4e5751d6403561b95d2b92532407eeeeef7d2a0a5c5e89e374b87dbf2030f3407cbbdb2f93676d8c95ca90e555aed9d0b0b854923d5867d659d4d1666226e74e11aebd27b01c61116011edc5d98187cb44370ee9481feb36ae5782167e2c201abb914d596a65cb4a5eefa3aecd596f8f59340d9379e4210796889341c79d1f388a31c62a13ed71b3918d5a48585a907102f82801acb5ff2ad2e98a806e8bb3944687ae3e72979169eec705b1709832c83eef81bff2b45c0a06d89a41a691b1fc6cb9ded3c5d50402b43dd7ccb0245c28cbe472a1fbe7d71708a4c1daefd7fdfbeb0d030b793843a2f2b906b3409920f39069b262ffa8ad3849ee488b7de54f1e80158d43ce20971d6608b564bae9df192a401057752352e21edd400fca5f2ee010b060840c1fdd8f65f3d993bfbee166edfae2fa3d8ff26dee3e84cc76b427fd32f6ccb6bae090ea4a6bfc4d1a24759d8d680321f98892bcbdd1e92523489c4b5ec744a03bbdb270c503e7c154636f6b2b9a28eff18d1380dbe3f6148b070a12575cacad24ab62ebc21ae9d9c01accf2a4fa584173ebb1fab06b5742b958449c553d698373bf422b2ba3becb0d06a9d14bce19efe1df6b85e6b382031ae2d2d19e39d8df179adbb3c4d07dca0e46ccddd040b4376001b5ea7226ab573b96acb0039710ca37d68e5985883478358517042858fd8cbd1a82ad20cdad793ce5f68fa283c0418fef3b1f5fe6aa4d134811353d8490b0e4da663dc62e54de96b5e31f0d059b753ad8b81497b259843ab1fc71bddde33ce3777b418c7c995e58178ea7bcfca82d3f3823d832fe652b018037fefaa92b7aca8246586a1d5fb9f1593f6ef06b6ca12495a0e9cd115912c28093b6e64869c97ace41df360b7a9fcfa63e35f897b390f9cad1c86a37506ceeac62e1c6862bbdfa383536acdb3680e2c8ffd79b833f8616b9582a06ba3a47c0b32dd83d58011ebb3ef1a7dbeee340b4314280ceeaa802209d5937abc1a7677a229a996d9f5fd51729eeedd312faad030b3b62e34e58c4966508787216e1bcfab418fbca9e1fe4ac95f6d37c5ebe957e7f5129ae9d081c4ad307edd416a0f33dd8c65cf41a45546839dde74876d86b267c8dfeb54d5cbed8b751ed2b302acca1490fd68257b405e14bbadfdb9e4cf435da7c2e5bcaa57f2b309ed604923ec1aef222f6a071e38bf43e50159110a855a162640fa41a0a361e5aaa700119525746778c887646e31aac9535e0ee7801bc9355cf8efdc6a6ed467b0d2369fcd4827e9bad908717adc58e6dcf4fd074406b102cd62439c534dd61b1b034d6ab45755ff2539f383c4d4270ce5f367396403dbc163926326f8651467cece34d5cd2e97c003482c93a871015485e46033183eae1625eb04914f79268e6092aa3b45607812b90859aa3e3896734de7d0673c2fc0d95e37608ecd343faac2689203eabcaf5bc55c7e4cca020e70e31c9f4ee64d85453ba7f65807e5fe9e7df24e9a4c76a32fd472688744df957cdb5f332dd93a503bb4187f2bfbf7baaddd90306c7050f7e7cb51aa2938af55b9385f6b8b7b102139c0993d59b1c49c255491b4510cc037da18671e3562cf83682c539b5187173b7694d57ad65953bd7a48e08f366260b287e1c9157aa2fdf152437720056595a011518a808378924dd41a0e402cd0d7097f3be3383bebc21f7316f9a52b47858213135ba1c0a2cc0f70d1d8274ced18c8b5885cd55b7fad0f587e7a549f8ba4022c50785a126f81ebd75b6799ffc5c6c41652b77ef0120adc627b51a05cfa7ad2f0bb1f10ed03aa399ac3f7311b908c14c49eab33d2aefb013cd2314bf4b9a01f78ea8ab805a31315115305a4ccc89b94a4fa2582fa3c03b3f264370aa2002b6b04038f0018d5be162f331fb7377145777cf1058ab16d5cd5345dcbf2667fec95f173fc7a360b36f8db87f619e75ba9d0263d9dce9a7e537faefebd54037384e3db472c3f5d61815789b98d722eb9bc359084e6d48417612fb71bbd6345c2336e8649b617514935992e53dc83dd6184e94e8bf886121bd0fe31c68d83573bac543bd92482ad0bc82c3d012745124efda8bed3f3aaa079917dfa1a3dbcc77acf3022868da9904e337192a417ce223fdc2d788263948a4537657e561639652de3adf35008e190b925bbc069f01d9cb136dd159cad682374e9220fccd492ff192e0f5374b878e4d7ab5a5fa878a86e70377e85e7efed2b0c7dd9c3f281409075311215b8774a796c9461e0551ac518db1610fef5f1028a966f912d192d68c3706dc768b8d1605fbb45811ec3bc151abeb85a93ebf87c03a28c54f4cb0ec220c34ba399ebd3e9e70628be7d58982aecad6eb9f85bd2f3a5b69456abf54d597e49fe19d25e08fdf98d56f5d4efd4b9febae09f5e2b4486fecade633517734df147ea041434fb6ed3ad708c6491f03646e2c96c3baaf9642394249f2da542572e3f6e7afa8cf5d04f911278b951a4396229004f0b13ea05baad491e56a57dbe49cf13cfd9bfae8
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/hel1-2/join	dd7a5a05	\\x2bcd861eb66c7c47765330b201a71f70bc89fa6ae2294e439f26ebce69beafb05d51c64f101e147dd10049de364756936fd1cd16aeecce37132eb0316b683d3ef21b9bf81498d962c3428fbc231d10f509046db0701222091b90571fdb094b04d918c99a51e316eb835777e21e372466678d0944ed7a7e8c16997c5d103bda06299631585cdcb863d08839820e73c120de52d9f86c493a70244ac125eee7ad55c8e7038d27982356f05a9c264300326437518bd9b57f10e3fd015b19219a3570
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/hel1-2/node/site12-29c1fc12-hel1-2-cp1	dd7a5a05	\\xc26c042e5bf701c1e402e70cd8ed4d1cda6a5ee75250cbf4bb7ae871dd495c50162c12d41c844db9e4794d6c790fdbe84f1db7b552e4c0f57462f4ec522aa9018ba380b75da9d887d7695147b001c5b3e6a745c8c4400a14bcb7e5f67c0bd5ba846ad492316ac1aadc86de7aa292
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/hel1-2/node/site12-29c1fc12-hel1-2-w1	dd7a5a05	\\x46b6f1d187bc3bee717f8810ff811cad994a83df9c610623170c77bece7df587bb3ad2144a4ff24ed4d3fcf4c7754b6745b48e703d6e1cd00605fb7a3005e523fe153aac6838585bae0d0265ce89c2ed1c42ece49ba434f5a475857f448e73076bab2d435442a5f839f4c30e7301
01a2b278-53ac-76dc-8287-5efb56d0f964	01a2b278-54d1-72bd-904c-cb8729c1fc12	region/hel1-2/node/site12-29c1fc12-hel1-2-w2	dd7a5a05	\\xe04149fb92008929dc3c8a5459f2c367cb7d58b905e760d57f320a7afcaa66df7db880e48bcca1923438aab8739b72644eba4e293a306073d66d19798d309f538f7bdb16a44c0f2ae35afd2adac8d976f4f60008f1b975071d4758bff0d945cedb898e5eeb9bf2b747f4807587da
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	region/primary/join	dd7a5a05	\\xb9206c35d237c8aa049f2e9dedec992011a5165ad833cd5452311eead39aaa974fb7241d608587f700da1b3fb0c9fa9cd123ea6074c18d2ab8dcbfc19ec0f0095bd3e5beaf7b8e24838b8380deda63c505917471c825df052180a0405da1b94e1ad1a5f9a7cdbec32d1f9a3f65b2642cdedce9d9e61aa3d906bb7c10317b8b6cd5f78f6e893cac09864a684d1abd03821efaf13eed19de31e50482ec529d9a9c56ff94f8c6c44dcca821edf641634cbf796e3f0fb2edfbff5aa02cfb355c9293
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	credentials	dd7a5a05	\\x72b156665bc6bb3184d87d805fa63e94f20ddcb0441b2795d33fe784f9ab272fcfb53a0c375562f740c21ef8f019fbc61ab730dbcc091529873cdac65d57fb8361c568533f0bfcb6da73ce7a097919239d319927f3281a29876eaa40705d0b22c2534a9a0e82f17541b8bb6cfd47b3608e2ea823c457c6325efb888b55ef317eb775ee892245aaf90c58f6e9db6a1bd2dd63f7c4c745cf902bfca7355b36d8a563a0af4033d8e8b64bd443872c68951fdcea01a958bdef6be4534b00665c63038900f8fc1cc9a99984c27bb9b28014f322891aebf2de6722d0fa7c74482d484ee5c527b4c3af743887d0d90fc9b227ccf3c475b1d8f98d4280ffac8dfb53e119fbaa9815d8459324fb98db87fcb4416467
01a2b278-9515-70dc-bc35-16f0541b3eea	01a2b278-96f9-745f-bde8-05f0f09b2ea0	region/primary/kubeconfig	dd7a5a05	\\x0f1b995781809640bfc60b6690de758c797e18f1e2cd042e967c906c989f9d99162fa1413a0bfea846190cafaf61d783c656c7de1a535bbb821ec409fe9f4c0dcf7a12f8af442478fad841dc7ded4896f5f0555782f9a759f70f8394c5e9a4c6ee531407fe217eb5dc739d90fe4f4e0024a63fad66cc87b1382f932452ed834cd84b540041ee0800cca7fd8867c037dec64c5c495c7b1fb0e510117f276555c0141b15f2e1641898b9ca0e3fa3197adc2c5a04e0c69639bd0d49e3c3c5b8c6d52b9f1e28949c487ba25d2ac1ed6c8d879728ab7f52183311ed6e0e64961837ad457c9a8cbd933b9d63fcdcd4118649156f5135d2e7f4c2cb7e3c17176037f90ccd8527268024d7805e7e82202296c2b967c3d34f5f4bac0953cad43a6e3f7a0a2acbea7cbd8a4d19d77463193d5f2341b16ae9befbace985d72506ebdaabd1c78315ba229a9dd4484e27468ce538bb5196e6d988f8bc59b7dcf40018ee3584fca93093f489c556f811ab57ae75222f26cf2d70bd818095a675ab9c789135f40bce17c6f0fc623ef6dc40c551f78a7fd7ac2b6ed1e15711301df784bacef2931771f55000d496ac2f9ea88b8ae8110515de80e6cca144b1b4b35b4597a95ab806813bace6e15c050d4a003fdfc9fc4c7015e166680552fee5f2e4d70192d0c2972b57fda36fef877019c42b629119e4703edde6d29b194ed84c6f4bbfb19f31674a68dbba0fd6c4a2627955574f556bc613d0e51887b95fe31f18efbca487bc0451be6e848f4f1d1f49fb5d43805b16c00301c47fc94070c5de5b902a0db20bc33110403ab6126e3996a50e928d7d62ffb8c9aa530a4c023771d5d79bb841f4c7217522a8d9d379fbb553acdef06d596af80b4df7b95bc4a96c3939936f2d8c86fed149909d397aeca440fcfd4ee430fcd18d44b8b5096607b31fde0e8af81ce56ef44abf185cdaa8a35fd1e85963d321ecfd2e68d79f674b87d48a0a318dd3874dfe3905c5c5775a62e521fa743c62975c742c987d419ca2afd0b4ec54bd234e10cb4c28fb5f713a047ecd7b189e11b5cf6e5650812bcef95f9ca45b01880e0636745a70987e2e68bb38309549203c9549660c3ef4d752a872c6480630afc0b6c05dcdd09c09be76bbd436f0d1bb80076b10eb9f5b13fec88e6a156a555a192fd6f5d9ba17cf17cfcd98275a59dfbfa2b1591957e4fe0222a2eacf6af493068f4117ca190db71a355f7bc1e1d83f16062a60a1b8bc37aebb4e795acb01998ca9a199ff519518f819ff25043b51726501514da60d298dac32ae9c2701692044d1ece6ee8d0d672fe0f8b75615172b324d0181ea6a746f0abfffc0af2b29643a5448bc833cc664bca85ddf546de1f48bac7acb075eb3445b6c63fa75f4586f1a3836790239cd2425bc330a998695e3eea5bcb90bea3f3e5a92bab67da9d35655ccada7d38140307038535036640895f2622d944d954b1a76603d98efe2819415826da3c05c626c49457fdd16de40a6c202260597f65e50d340cdb319e092e9fc16ae82f4f04f258e4fa6345559cd17ca5b75482c1593dda23f193b653b9be2b7168de9be8ea751dacd62e3e365254a57ca2be5d17ff261c9f6a5904c2dbc13fe98b5f5a265f2a036bb4e34656c9639595f5de5411fcc5b39a429389de178dbac90f51be9ace0f2e833779e7fe03ef37afb95493dbfdc528ad7359650fe48538e80505cdadeea3b534c34e2a97f14757d59dd1daae413677875996e75bd8dccf52b95547bbf437c134c79a88538a0a868c6403ecda7f8c339625a9f3173f6ca39bf4d0afab1e52e467632ed2d2e244fdfde3219c5ca5db44f1c2415a148d7313f10faaa5777903d560abe7083b46128073bcfbcc47c89861999682b71031ebe97c1877a06a7178e3105d05e610e9141991ff6309bec7ce305e25046abd7b751880ae36af053437067607a4ead842fbdd0702aa09dc8d4f4ff23b1bba58d2498703306bb8e202757ff9d23d1df035ef437b3cf9b904c1c8d31bb8a3ec6eaa19be27acd66de00d552c98f8ed21653cc0dbc83ac2e90b218e9fcfde5ff9a8682e76f6bcacebe0aad87aeaa9e6faeebfd869e16ecdaec133a0d7ebac5d894338d077eac878ce74024911c037b119c8983d616c68bac919cd5950d249e0537e95889222e7cca66eca98cf397452f50eec973d230c3ce5ba9d4eb602126b9c43d89ab6f42c214ed2996502fdd36d6b10fc49156d1b01bf76a74bcbe52a981a2957dbe6a2237a77e9326c2da47bc652692c22ad98de9ff79004372c87b8fa7b5f0353be75fbe9be0388ab1026db3e43db15e39bc110d014cc5105b12887f7c6f5fe1eb7f1f543e345cd24056fd5cdc762f6a35682d158293209784d2baf5783e1b5bcedf284674c71bcb4a67d2a703ee3e4dfbb1dc1512a38cb4a0b336f9708b92f0feef0ccd17dfbdbcc9d5fe22fc7268dcf8fe58d263962a641f145fb6dd3a531888ffc48f24c8eaa7ed8faf4c76802971dd7c79ebe51d3921b561bae85d4f0553e2f69b77388355df5e0513f90dd76342270c2e922fd5fdd6ec7fd03926ece17218f8769790c906346e8a9d86851f2c07b3fefb41b5d9ee9d3d72b19b6eb9e3422421761dc3e0cfcdb644ce72dacefe0f0e5b97645612d3d22dfd39e7f76783abe34d6c8544f777a2e736167b03d3b58e6494c96c1e9546bc2678257ce1dc9665ef207710362fed6a66fe10b68c9a
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	credentials	dd7a5a05	\\x3903bdedf71f24dc01dae78778d88da1aded7993f924f72ec06bc9c62319058e7ff9d7d2f1077db249ff531ccc1e2895c615ddf797f7e5239ad387b7e77dddd527c9620d340d990cb4976d1c1490045ad27ba51ac2f1c54e3ed36970acea551cb4
01a2b278-ac56-7662-9372-abaaab9a4d33	01a2b278-ad73-738a-8a91-8a65c787385f	region/primary/kubeconfig	dd7a5a05	\\x444ddf8127f9693fbbed38e27db72ed6738331c8dd334a23c50182a52d5fc2e048c5404fec4a57b12430d926d0c52d4da1a466cbc72e711ababa9c43fc247dc3fff506067a40c572324fded3f250d88738f213fbe5e34f5f5b65833a1768af2972efff6b914922c0a71bb5ee14e164469120000f41e60a8306fcc6879be9d4874895486d82266344f80b4472741899960a808f8b9aab0cc907726cf17dabeb68a608ac1dc0734c51dc1c7a1042b87090c0d63dfaaca451c667abc80154f43b62d6d163b14ff6053548c90aec151bf7ff943c3060b8319937bd5cab62ff41539aa3786ace3177b5c3d7516eb0b1132cd7663528717b5d9f8b080dc18bbd9c3f4746d5f5bf1cca4e920c361c0eb8a6bf495c5cb68d59a1065bc24fca15c7b03c1e4205308c08f5901aacce6fcb1360391048303b6b7ac7ba335eae4c8ca42468117bd32f8e3fdeb45fce33baa202f1c8f9a1a25dc79a9957ff0d715df9fa770c4cf600d199ebc666fe80886a86692f50b4fd4f6dd82d54cb9ba039bf3baf387c220b8648df6dc33504370ee8bd71ca3cdc5d4b4b6df399a7b0c60a6ce4c57a3557fd1bbdc4413be978ad3715fb81e39473926cd4cc351c5a95140b885d698c8ab78a65a028bf9500c62bfaaf78f0ab9c7d9f126bd14f2fed04daff42f3be99a9d75d1f3be29d6710bffab57663bfc5f8d49246aeb4fc3516b93da06d01a48f91abc54a2ebd5e56667ce317e3701d639fcaac6b77e6c67de7d8666fd5a9469bed7211d2a5a9f67e552baaf2aebd206a4c25277f5e3bf01630d21c8989694a03f4fe44bbb8e5de05ccc24c88f01e93280d8064501ff72c8feaed0e85495e5d2d1bcf2c09104d5c0ebe8a18a7aee96a6330f7940e749fd50bc8b168b05f3c96754ae15e63a6dc2a0e836ebcd145bd8a3183bf1195273080cfa90e226d565c2454dc93bd83890901cb58a059d9ab99117bd6482b39803a28b305821c0b2c1b4033d5f0ce50786f4e7aca62112d7d216766bf502f314777bd47a429702582c14875d5670a7e1a00c7dcbc7cba501c8a5ec5a64d7cba195a9d837d3d37b61c403f5f86db4dbd261bf1fdc24329cdbeb9ee54b366c3cdec5e590beb496f3bd47492d5ff81a8b605170e380cad0594f5224bfec1d7c6a0398e5b7d8391009f78b3d9b4516b1862c5bd424b00b0a0af6d1998fd62cf166cfbf9f17d051ade713efdd7e7505008f335faa139d61aaea3bc10d1f335341662dedf8bb5e00f2e2e28844dc79eb45a7ba2eb9342b26019e86cea5c823a4a28fc7e8e1a13af97766bf2de36bd21bedfe17cd6c58208b8e3470d30b421893c3951b86fb14b9c95308fb7d4145b56527e884ce60d58f126f0298ece900dbd5265d3c63d78c5e7d950b49a8f581d71c38669600f8b8498e51ff1bd457552b78ba254efc0914510ede9e4997063c93671b82e8fac26292a349a07e7b17466fd8e6c9ab1c373db1ad702dbd6c9c798ba356a38d15a58340b7fc1b603512762838a8ecf908517a96ddfd41209f7820560b69c66da28e1ecd433556e20bc99afbfb3868b04a234078a18f72f1df36a711145237f57f639cb13ec691875f6ef59bc37d95686d50097fbb40348b90c73a3d69df1f6d9f0a3119a275c8ebe32a9fe98116cef46b874743f7ca67593b6d56d05d8842c7879b1c1db592264a09e1c622d10d6dbe0075fc16e1605eb7a37a6fb6a21ed10f9a3a1bc318c4c7e0cbf114c0b9985f315dc4bce0a49aed39cd9ced3de77e95a24ae1b039e89accb6850d422822d25c5c0ad0a9be18fb8cd60c784fc68b7115d39859a50565825568cb36872f345958c6b9044c865ff29c2409cc3d3260128849f8c5d4de85dbee9954987e0e5284bd679d8f07d2ef7b7d5a7dc711d2693331a838cce84e72a4c0d6a4e3898ff970d4b9984153b0d76c7d3049df488e3fe9067fecff8e9502b10be59d5ccc747a7c0e5e299529798d7c78f7f46363f33d03561884ff8ae1655c33436e9e27f7b6fc4c27d0dfe8dc8a74332f16efe6121502597512fa4e68dbc4a993f13090d0b1e534416798cb268f38a077def83defbde7a901a0ba60d76778544123ac597d4c39178865abe188783cb191a1cc86972ee8aab540d3d15062d88f3dda787da534dbc4eba7c9809e364ecfb9ff6fcab2deb90e1a36e0afd6f9b62f48d69da032f1068b7b315b93ca04ed71310bf95fcdb61b9dc4e5036c5155da310740e6d699dbc3eb08f65834819132563539e6d3692afd37fb869bfb33ae9e2c533b825f5fe0a7a17b0bd8430debfbb4783589394458731bc7f020c8aeaee73e32296d493cd16f6ca2702ddb7a64fedb17c3e48543bc765a18c731930a6a9338efcb1d98542ac43d4d7f66a136680919a77ff4ab3a7c7ba80ba185b83719bcad92b7dec985bac0a190d4dd1a2c15711dd073bb8038cf35c17714c423be1d771dc308a29c00028926dbe0e3540bb0594b5d23b3fab89d95ab0eaaed5532527400bd42a061897f0b9aea37bad7819a1a9af1476e5028461fc2460369935280e1202ef92af6518df4689324753afea316a9d6e3db2ad84b9f4e80d07128774504b7b86fe69922fb779826b681c4978884f7310775732b57b4a82c3489763547b9b0daa15a37b6ce95a5cd89c2a86a22cfae7a42c8c3cc883afcd7a3cf0a2caf6b602df2358eb7c7d2dd6708b3106c170a3caebe7361f303513d929e29d8e9c
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	region/primary/join	dd7a5a05	\\x0eda69a4c02faa59730e787240b0c4127a9f1545cdaed68348b7670086cc9b0301a165bfca45f691a07e3b94c37a0c7c45d706ac010de5444ae6f6d280d52b5179758aad621b843f5fc919cb863e027043f85698a9ea1defcac8f959e013e70f2b219f771635ef793444f48eceb6191f05437edf4c26888f5c6007449128ff129e55542c7ccf1d49ddf723a148250635707899b00d4b26a986c045c6f0a9eff89120ea0c03a06533b58fbbdfaf50dd3da6e9c3c259248fcef0dd1daa1bf5cfe3
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	01a2b278-c6e3-72db-8c4b-7734dfaec4d7	region/primary/kubeconfig	dd7a5a05	\\x470e3e205089ea330be5aaefb1ed80d8edf1f572209998e176b68653b140e79c0a8cfbbc3f629144b654478ad9c5e0875daf8b9f4cae9d4316567ed9773fbf9102fdf4e43068aae76e48ce4c7c4514a7906df80ceca9064a68f19506068ff8e5bfd3641e1b1bff46e03eebd62be429eb49ad6da1422ce6b96f4ff46385969ea40e53f226695afdc2727032e5398503c2a85355ba0457df7968aecb89d8d8f194d26612e9cfb533c0c604eb5781d3b84dec15eae3eb439f07016374d9a3bd82c906ba869801b1d4d036406a978126f30d2c7357126e2241276641a2a4d1b78ad68bb167cc1ae87051ce81fe7ac106d102f99cea1820f3d3a675c8a98f6017f2d64c0764e35a152e1275687d160949450d9b76d1999ebdbbee7970cfc2c10372916c37700d92d4607529a5ad9d87dcfc7bc237a3e4ddd9b07b0fa3ac1f41938a728f8c69a34aaec30155bf2c65079f875004196be09ef27ca27ebb6e5ab97de25c66772681508efedfab90fd8979d33a565c9e07956ccf89c24c7cbb514e737882821ffd974a60e7e4e7a82c12b18e262112d3f82121f926ed2e79dc1444c7bcfd9095b63f398ff4f6f3a5423aa852fec49bbf50fec6c48f5f6f11e7dbe545f96cba9212d02c7f8db7b947cc952a55e42fef63552f36eccba4d7cf1350b7711d9408d3e747a367318744f9c2a12b537dbffa227af5a0a61489456c5c08555f485ede05d18c3ab250c7df4cbaaf746b30639d730f39012ffbb49754e3ea3dd8e792ffe8ee65cc262a5e439e612ab343ff7207e3e464d800e0141ba72159cd6b3ca8045c7df069e0b65d1b996d8bd445cae49364ffd5cf7ef827637617c4a896d54ab0217236c38925fc8a9aa3b0a2688bef8168dc79a06c5937679f6abb4f6cf2fa76d15bdc547e19d1275c2668572e66d44548ea43e37bdc9d76be44c4f28de6f7d45bf8be12c52f775ae398eea77a6e7e9f5264c77690b451be5a844161ee057459e26a4572764f793e50b2b8871c8c40ba425f8a0b6a95bbbf8a7c6ced14fa400d1b7a8d9a6001f877dc51ca2d0829d934cd026664b566f590dc18c8cf5d43e3fee5c31eb448c161b8b978a9d04a18aa4d004ee4e94e373404ac28ce508dc1292dcac3a1dcc459f76566447d15a3dace48bdab091b48c976ee7f1d15d0d9473a5f56f01aac4216e45de93766e95b3940ef5ea777e575267020f996e7e6627846d5f211fcae6594d97eb306213a2141e49060d795cfd3bd7c173beec71285373bb8c59c76e782ed8cb1668d6e9ee29d1e30363a49163e8a07e0d924c2112e1b95c8027576076ad53de1522f8b9b4d38e94d4b0a7560d423c06277d61c0b12e90ec35751bd6e8fde0e4522547e8b19c1bddfc5eca33ffa3a1c1ef626cfa60c29b5e287068a3ca3d1835806fa76dac4d7917eed715474bbab0086fbc5cbf01a16cb6f2a74a5a7f81bed0e7a8e9754f852bc2d961353ed8b9a69c51438827f4121541a5793bfba08191f1c822d35057959624ba2de37745523ed401d51fad228c8edd8d0cb38b71a3380d0b71faf259edd8c3a306188b03966ea7e8e4985eccd5ca5779b378ff9cecf28f6a8abc080809ece4cef50eb144f6999fcbbda563e32fb8f6447b3858212dcdf14ff104a3a1e73674592e726c569ca0476fc943398adc05278ee07e8955baeed566b1d8574ba1831d4029494a36652695fc51da5914b39e85fb5064a57c5d19ecb8344eb4345b8d97fe62ea25b95c8bb3116589ab1a2f5a52705c4edc7664edfec9028193f18a324c2e03b1be8af75af1ec3a12493051a61e837ae27fa5c37048f8a3d23b15e1e860ca562b6a864ee87bfea60f83659c4159fa390e27ccb386831cf6b8bdc3ec0195e4dec4a0353178fb0e9c34cf13f76677d49c7632b5f1472160459eddfbdee2b60ab3d38ff74851b5b19b39b22102aab4477a514e1cbadb86dff6afeab6119c1bf2894f77d4180afcb9721f48c781111aabee8d47c2e57f471c2e6324469f2e1a96ed1a3ab325fe4342c5274ac53f0fd32424cc0d409f01026ef62966527da20ad3f065f3957a36473f0c3deef1fff106cbbe67b04d18a7ce34dde531edf399faae164a2e404b6b2d7304b8feb1a5b8d65b0543221cf517f339028ca5ba865ee243eb9371342ca3b496dddc4293e388c6aa61954060ff1398c54022659192079a7468b44148a11b27218898202899664d5a26b2cc77b268234488de2842ca967c72622f6c107ee9de85934d794ff09700c3116bce26589150f287fc5231578bad4180054b34d4d29a3130fe6d0e9037bef7518f14d8e403afd76cae76dd85ffa0541252d80b1b91d936d5cae568a5ffcb64a7f4f738019a092d425de969973dbf1503fd29cee1746483ae3943b182f5f86de649ea347284e4d0d9756bc006adcffe01e60fe9fe54af3d438f0d79b582406a3cf750f84dff80aa7fc12c76010a03eb9937130c042e3344a78774ff8d9b5bac2505dc5e5cd96cad523481489277df9333e9dc97ade5051c598590d71b4915b3284b21542c2a838c4ae82ce469311bb00c45d4a3ee3b31369348ee944f78242484bc24032a421c1437a129034e47ef14d76bdc48ae775d0d7ad948fa9103501e165425ea4dc86402300af58cc8a7cb5534b8e8ee3dab1bd935f0aea61345202d817ceb5fe215ce1590af0c75a86eff7b2ab14cd78a3bddd49d09761c09d81bde6b60bfd72d904
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	region/primary/kubeconfig	dd7a5a05	\\xff8de4c89d5d9411c21ac5dcad8bd2f826ce2c04f321108fe92f8bf854c9354b9bfc76eb8bfaed4db58e48a6f78c3958d2fa8103f03b1439b92842cf3763d601ec0ef265169d1b0b11b49f78c4bfc014664d899b036eaf37deb93bd4bc9a5863b9c43cf328244c42252bbe0f17c22af69dca7a8091ccd28c464801e2a6a4af7c7b9fdb19901992ced2c81be3ef2a83b97e8dee05aad03467f3eafef7fa3522829426fcbc754545eeda693b37c2cb82099a5dacdbdc0cde40846d201dfaf9baf2f5f9238ec557f7f38d4f3696e7652a8fe8cf10b69f421f093739f458055f6775b5aa447c708703769ca25941db9ce4f7c8bf2091d10c4778ad8645371ff3d224979aeaee5cef99c73ab924920bc008159486a55e4128805863315c6a3178da6f21bea6bf613739c10a09006d23cbf36d55ca05fdc7b7d5753e01dce6e736c9deaecd7aec0b0873b2a670e1a8b4e67ac2478aca1693dccbdef38113be185831d0058ea5945a26176b1549385990a0b4f721eaf50d204fcd23e491a17792219624ae43e58f8e1cb6dd7ef52c9141b41d262ba406cd174d513f9f0be866d82d68e59448e1b67e50e40a49600f4cd3b9b7afac9009505e1f2de13576b74cd509dc5bfcb66845058dbf8bda44473a488158b1968e39ff428669ce8bbaaec7e1d33b44395cefedb31ed41e1ff0f757a5d72b895458c416062d1d89ceb2104aed619adb2a6fb4b06adbb047c37bfc5a9e14cd30afa37baa898d2711d149b0c94a70d6b6a365ab6238b74e4c394f34c9d3433d3d1a61cbd6b5522c5dc0f633fc0315336599193f0528599593a8c075cc4c189b203486220c70d8d8c101278ad531c909752a5a750c96321d06c66fa652c9211ab7b2cf18fea68587ed667899ded49b6da57361683417f794a5951dc326349041ff4552bd76ff483e3cb31605db265bd8573135332d13f910eeec430ff7eb39daea5d0d5275ddeeb9456d776c8bbf0955428ed22285c74345541aec129b5d46269aa28bd80e55b5bfba67ed2b240537eb7d3766610dabf12f397576a99bb01dc43af2e9efa293feff59c1135607a3a6aef97237b40bf730969117ab0507e8d08dc13d4ab7254a47b4f98e51327290e4d462ac59a2d9d2d4369b6a638a079ff31f280d8ab5f67898f3b8d63e58882f6c54704a7dd131f5d1af398b148d4fd5557cbba3f36d0fa7c0398b123fe425170feb52aa59efab35de299b0899755b590b61370d11bd86edea17db2c25a0d55805184957d015fc3365d7cd04a4b536e5fdd44e5eb4706ab737d9ca164941668c351cf252b2f193e9cbc3926b978abddfcc0d335ae08556a235731ce6c5e2a5b7fa2a15f9a9921bf71c1de18d24cf0270d194fd469248a16f720a932c89b55d5e34a8a41270a63b5f913d74e91ad41eed0278b36727d3073ce0acfd02c009054ed38c12c37da8c1b5c3adb02b2899affde72b7b112667e4ebb6ef5fe1738ee6bd67291d82afa18ed4f3f3b3ae43e1da84b18bf783ef013fec7c5851da114b4fee3e8683367589f4d00e97711a7a344cbd13dfcbc8531e79a7fe2e03e90d5edb9af350b1012d687462927bdf8e115cf7f851c48b162613bf9b5dc02fa118eb2d288dc7367736d99031aac3b1af7157090ca41f9ea2daa3574333262b1839395b6a097e732400055c9d0ac2a8111233096c3e4b9961b7fc964c0661c4fe71091e1141580f5ad1327c1432834fb9e19c394fd74b79b28b05d6b67df6787314821e2427e38d8aecb89e1872afcb3bbef5a412b66b05baa4f53239df6f751ccb58c8b991592fedb446edf84f76544fbf996a15a1fb80bae211ff1a6e174c5950d3836423a9a6db9849e3b2f5397dff9a0e0c9969841171b7229e36eba652475f08480dd98b7b546356f4f38d040a26e60f29ccd191fe9f05a0690e5566d0aa510452e3e57d60a922f46a950106df9609999ba21a148f1afd87026ab15768c24ed3bd9e40f9ba89e4622fb593a5e47f57cc758a930f839370d2f29ea10fa0912fc8e5c4a40daada36b968a720d17e928434108d756ada80b22a5e471c2bd1df3d963bcdc4568edd4d2f0c700ae91d5219a46dcd433587f66cd2469bbcc93b1f131006df5643e7b5b629405ea906e5ec71c35f1a1716b5ede6b9406376ac1b9543d87b3e09590c22dc6e279b2e980443e365c251883b90ed1f05e0f55420c6f03a2a7c566eb1a31e8c78c7094118e019e7fa207e71345e141d5798106b52f10bde8327cf2f9987c53b57a12fd4f0cbf99e6f100d1064884c269429aec7fdb27372952dbb1d01f454bdd293d6e4d0c91446a96378f05985da6aff5fbf393592f33c70ea3fa3cf2d4388449e2b2c76a3e95f7de45ff64c434baf459d5a71c73dbf5575712fa054e3840b9e95fae513c90b36d98359115138a8d5ecd3481c93ebb30f7a59dc9a3fa52ef12ff6dd648ac4ade6a799b729c75a207f366e92082b35009538542f8b45848f94c0445d1debcb2ee0280ff477307d1014d7954da5d5cadaee9daff49564ffebe801ae51e4346b19c36b8f2ef88e27504cfc4e88d5e84f1790ff4a5beaaa2d8cacc02df0f32ba9da56565b1dad9bb40d2256e2848efa6e9604824cf36f53eddadd3189721b5c39487ca44c8776a7cf2d785be92a3937aec701eb32f5f30fa0b54506be0015313f69660f69b4b334585f2301346d0e07e3572ef742faca9723943954ee3edb58ec761732f04527debbefc0f8bc076523fbd7c8c9129a2d953a1d88a56c10a7fe7065378cdaea2778d6ac4192525d8fc44831b4a0b8680b695ecef09ba43660f803fb9f88b514b87d9ffc4ac7b5b98768f683d3b31e0d226a2c3b5167e5701c61b70c693e159cc6595654b9f07f414ee56c465678f1ff2fd640df8f3bd3610e3f903405a9157ff8421198667c30a30c14a23a314a58229c796f2db19bcceb7adc7e707b73cf0fbae0c79387ba5815eabb15e9dfa12cefddda448334078287365b6aab27ead0d3ec4fa0e2b6eeb4500b7c8b5bbe057276453cb7522b880cc7fe30dbc61c4fc85ca921520cdce6d047e37a2af896e83471b2df6bbdebe65c4db2c977b49e5e8f347bf6a866e53c698dc712b676c2813ddcab67b3a392c9850e94b15afe1bf08861bffc6447a78dce6d25100e1a6d0e6e31dd664e2598239163c680a3d822a558f585a08452d589721b5bdf45aaf6ff2bee725a4ef1a738487073512de5e30918b1ba5b4be76b878ca635e4ef61fa8dd2f867b759b45653b307a5b2950cf4f34a4388ff44715fe9e8d264a5dbc33258c56171d6ff3d92705d52e1f6e2dd88e459ab03e5a106e98907d0ca8feba137e64997a9b532c0fc8cdf4bce0527e520249a7a1e180648f6257441360855a9
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	credentials	dd7a5a05	\\x71cd78c75210bd8bb367b13d1de466015980229419193a3102ebf9b605ebae206b014fe1ef312e62a012115bd98a5bfd3a5df4ad7cb0d06aae250733d0d96cbc3635e24632535cdd27f9a91d536ebf1637866d63d3ba7a7d784a214ed138bfe1de
01a2b279-283d-77c6-875a-b81b5eb679fa	01a2b279-28cd-73d5-9cbe-3eeb3974951c	region/primary/join	dd7a5a05	\\xf05c767e1ad13df4e9e5fddca40dbf5c6e6176f752ed790bd62915bcbd4af953566a3fdc34e8a7d834bebc844842319fa8ae33b7d5297dd4d5b4c3b09a2c76bd4a89c8fe0884a306d13b51d33d537d8cd8f51e740f87eb9b08e180ab0d4313943fe715947d4db95ba720b92921b120d812c9d962d2bdad2cc2996d58699552f9926af218a9959b8d112fad4c06c1a13bd642a387287fd93ffff651d694f7046a57fa325d50c56fe8820b693fa583db9f709f4a47174611a953d113459f39bd43
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (hash, tenant_id, api_key_id, expires_at) FROM stdin;
\.


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tenants (id, name, quota, suspended, created_at) FROM stdin;
01a2b277-e5f8-77fb-adc0-f338250ac524	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:08:51.867267+00
01a2b277-fa02-7546-beeb-f28c217a18b4	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:08:56.96238+00
01a2b277-faa6-705d-af79-eb2c2ae078b8	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:08:57.126799+00
01a2b277-fef5-7442-9127-dbf4c03e6376	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:08:58.232621+00
01a2b278-046d-719f-96a4-2cc8595cf1fd	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:08:59.629679+00
01a2b278-08d6-7570-b76a-ba77714a03fd	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:00.7584+00
01a2b278-0dcf-74fe-a6fc-9f2d672b4736	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:02.031588+00
01a2b278-180b-7431-9c6b-9379745ee467	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:04.651595+00
01a2b278-2091-760d-827d-5abc781423d7	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:06.833968+00
01a2b278-2b12-7226-933d-ba154275cd0d	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:09.523032+00
01a2b278-39cf-7717-bf12-376b21e49e30	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:13.295575+00
01a2b278-53ac-76dc-8287-5efb56d0f964	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:19.91704+00
01a2b278-7b2e-779e-ad0f-f2dd0f4c7b13	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:30.083354+00
01a2b278-9515-70dc-bc35-16f0541b3eea	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:36.687105+00
01a2b278-ac56-7662-9372-abaaab9a4d33	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:42.61422+00
01a2b278-c655-75a7-a7b9-9b0f0dd6088b	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:09:49.271578+00
01a2b279-283d-77c6-875a-b81b5eb679fa	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-26 13:10:14.333655+00
\.


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.webhooks (id, tenant_id, url, created_at, disabled_at, busy_until) FROM stdin;
01a2b277-f966-7260-b3b0-eca3613f96bf	01a2b277-e5f8-77fb-adc0-f338250ac524	http://127.0.0.1:20000/	2026-12-26 13:08:56.805182+00	\N	2026-12-26 13:08:56.805182+00
\.


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: api_keys api_keys_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);


--
-- Name: api_keys api_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (tenant_id, id);


--
-- Name: budgets budgets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.budgets
    ADD CONSTRAINT budgets_pkey PRIMARY KEY (account);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (webhook_id, id);


--
-- Name: deployments deployments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_pkey PRIMARY KEY (id);


--
-- Name: deployments deployments_tenant_id_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_tenant_id_id_key UNIQUE (tenant_id, id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (deployment_id, id);


--
-- Name: grants grants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (tenant_id, key);


--
-- Name: locks locks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.locks
    ADD CONSTRAINT locks_pkey PRIMARY KEY (name);


--
-- Name: node_tokens node_tokens_deployment_id_region_node_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node_tokens
    ADD CONSTRAINT node_tokens_deployment_id_region_node_key UNIQUE (deployment_id, region, node);


--
-- Name: node_tokens node_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node_tokens
    ADD CONSTRAINT node_tokens_pkey PRIMARY KEY (hash);


--
-- Name: operations operations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (id);


--
-- Name: queue queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (deployment_id);


--
-- Name: reservations reservations_deployment_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_deployment_id_key UNIQUE (deployment_id);


--
-- Name: reservations reservations_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_id_key UNIQUE (id);


--
-- Name: reservations reservations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_pkey PRIMARY KEY (fqdn);


--
-- Name: resources resources_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (deployment_id, kind, name);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (owner_id, name);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);


--
-- Name: tenants tenants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);


--
-- Name: webhooks webhooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);


--
-- Name: webhooks webhooks_tenant_id_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_tenant_id_id_key UNIQUE (tenant_id, id);


--
-- Name: api_keys_tenant_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX api_keys_tenant_id_id_idx ON public.api_keys USING btree (tenant_id, id);


--
-- Name: deliveries_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_created_at_idx ON public.deliveries USING btree (created_at);


--
-- Name: deliveries_webhook_id_next_attempt_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_webhook_id_next_attempt_at_idx ON public.deliveries USING btree (webhook_id, next_attempt_at) WHERE (next_attempt_at IS NOT NULL);


--
-- Name: deployments_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_expires_at_idx ON public.deployments USING btree (expires_at) WHERE ((ended_at IS NULL) AND (expires_at IS NOT NULL) AND (expires_at IS DISTINCT FROM expiry_acted_on));


--
-- Name: deployments_on_proxmox; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_on_proxmox ON public.deployments USING btree (id) WHERE ((ended_at IS NULL) AND (regions @> '[{"site": {"provider": "proxmox"}}]'::jsonb));


--
-- Name: deployments_tenant_id_fqdn_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_tenant_id_fqdn_idx ON public.deployments USING btree (tenant_id, fqdn);


--
-- Name: deployments_tenant_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_tenant_id_id_idx ON public.deployments USING btree (tenant_id, id) WHERE (status <> 'deleted'::text);


--
-- Name: deployments_tenant_id_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_tenant_id_status_id_idx ON public.deployments USING btree (tenant_id, status, id);


--
-- Name: events_time_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_time_idx ON public.events USING btree ("time");


--
-- Name: grants_deployment_id_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grants_deployment_id_expires_at_idx ON public.grants USING btree (deployment_id, expires_at) WHERE (NOT cleared);


--
-- Name: grants_deployment_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grants_deployment_id_id_idx ON public.grants USING btree (deployment_id, id);


--
-- Name: one_running_operation; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_running_operation ON public.operations USING btree (deployment_id) WHERE (state = 'running'::text);


--
-- Name: operations_deployment_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX operations_deployment_id_id_idx ON public.operations USING btree (deployment_id, id);


--
-- Name: queue_due_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX queue_due_at_idx ON public.queue USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: queue_lease_until_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX queue_lease_until_idx ON public.queue USING btree (lease_until) WHERE (lease_until IS NOT NULL);


--
-- Name: reservations_tenant_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reservations_tenant_id_id_idx ON public.reservations USING btree (tenant_id, id);


--
-- Name: secrets_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX secrets_key_id_idx ON public.secrets USING btree (key_id);


--
-- Name: sessions_api_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_api_key_id_idx ON public.sessions USING btree (api_key_id);


--
-- Name: api_keys api_keys_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: audit audit_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: deliveries deliveries_tenant_id_webhook_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_webhook_id_fkey FOREIGN KEY (tenant_id, webhook_id) REFERENCES public.webhooks(tenant_id, id) ON DELETE CASCADE;


--
-- Name: deployments deployments_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: events events_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: grants grants_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: idempotency_keys idempotency_keys_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: node_tokens node_tokens_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node_tokens
    ADD CONSTRAINT node_tokens_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: operations operations_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: queue queue_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue
    ADD CONSTRAINT queue_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: reservations reservations_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: reservations reservations_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: resources resources_tenant_id_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_tenant_id_deployment_id_fkey FOREIGN KEY (tenant_id, deployment_id) REFERENCES public.deployments(tenant_id, id) ON DELETE CASCADE;


--
-- Name: secrets secrets_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_api_key_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_api_key_id_fkey FOREIGN KEY (api_key_id) REFERENCES public.api_keys(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: webhooks webhooks_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: api_keys; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.api_keys ENABLE ROW LEVEL SECURITY;

--
-- Name: audit; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.audit ENABLE ROW LEVEL SECURITY;

--
-- Name: deliveries; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.deliveries ENABLE ROW LEVEL SECURITY;

--
-- Name: deployments; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.deployments ENABLE ROW LEVEL SECURITY;

--
-- Name: events; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.events ENABLE ROW LEVEL SECURITY;

--
-- Name: grants; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.grants ENABLE ROW LEVEL SECURITY;

--
-- Name: idempotency_keys; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.idempotency_keys ENABLE ROW LEVEL SECURITY;

--
-- Name: node_tokens; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.node_tokens ENABLE ROW LEVEL SECURITY;

--
-- Name: operations; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.operations ENABLE ROW LEVEL SECURITY;

--
-- Name: api_keys own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.api_keys USING ((tenant_id = public.current_tenant()));


--
-- Name: audit own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.audit USING ((tenant_id = public.current_tenant()));


--
-- Name: deliveries own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.deliveries USING ((tenant_id = public.current_tenant()));


--
-- Name: deployments own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.deployments USING ((tenant_id = public.current_tenant()));


--
-- Name: events own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.events USING ((tenant_id = public.current_tenant()));


--
-- Name: grants own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.grants USING ((tenant_id = public.current_tenant()));


--
-- Name: idempotency_keys own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.idempotency_keys USING ((tenant_id = public.current_tenant()));


--
-- Name: node_tokens own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.node_tokens USING ((tenant_id = public.current_tenant()));


--
-- Name: operations own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.operations USING ((tenant_id = public.current_tenant()));


--
-- Name: queue own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.queue USING ((tenant_id = public.current_tenant()));


--
-- Name: reservations own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.reservations USING ((tenant_id = public.current_tenant()));


--
-- Name: resources own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.resources USING ((tenant_id = public.current_tenant()));


--
-- Name: secrets own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.secrets USING ((tenant_id = public.current_tenant()));


--
-- Name: sessions own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.sessions USING ((tenant_id = public.current_tenant()));


--
-- Name: tenants own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.tenants USING ((id = public.current_tenant()));


--
-- Name: webhooks own_rows; Type: POLICY; Schema: public; Owner: -
--

CREATE POLICY own_rows ON public.webhooks USING ((tenant_id = public.current_tenant()));


--
-- Name: queue; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.queue ENABLE ROW LEVEL SECURITY;

--
-- Name: reservations; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.reservations ENABLE ROW LEVEL SECURITY;

--
-- Name: resources; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.resources ENABLE ROW LEVEL SECURITY;

--
-- Name: secrets; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.secrets ENABLE ROW LEVEL SECURITY;

--
-- Name: sessions; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.sessions ENABLE ROW LEVEL SECURITY;

--
-- Name: tenants; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.tenants ENABLE ROW LEVEL SECURITY;

--
-- Name: webhooks; Type: ROW SECURITY; Schema: public; Owner: -
--

ALTER TABLE public.webhooks ENABLE ROW LEVEL SECURITY;

--
-- Name: SCHEMA public; Type: ACL; Schema: -; Owner: -
--

GRANT USAGE ON SCHEMA public TO landfall_tenant;


--
-- Name: TABLE deployments; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deployments TO landfall_tenant;


--
-- Name: FUNCTION claims_on_cluster(origin text, fingerprints text[]); Type: ACL; Schema: public; Owner: -
--

REVOKE ALL ON FUNCTION public.claims_on_cluster(origin text, fingerprints text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.claims_on_cluster(origin text, fingerprints text[]) TO landfall_tenant;


--
-- Name: TABLE api_keys; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.api_keys TO landfall_tenant;


--
-- Name: TABLE audit; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT ON TABLE public.audit TO landfall_tenant;


--
-- Name: TABLE deliveries; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deliveries TO landfall_tenant;


--
-- Name: TABLE events; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.events TO landfall_tenant;


--
-- Name: TABLE grants; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.grants TO landfall_tenant;


--
-- Name: TABLE idempotency_keys; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.idempotency_keys TO landfall_tenant;


--
-- Name: TABLE node_tokens; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.node_tokens TO landfall_tenant;


--
-- Name: TABLE operations; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.operations TO landfall_tenant;


--
-- Name: TABLE queue; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.queue TO landfall_tenant;


--
-- Name: TABLE reservations; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.reservations TO landfall_tenant;


--
-- Name: TABLE resources; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.resources TO landfall_tenant;


--
-- Name: TABLE secrets; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.secrets TO landfall_tenant;


--
-- Name: TABLE sessions; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.sessions TO landfall_tenant;


--
-- Name: TABLE tenants; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.tenants TO landfall_tenant;


--
-- Name: TABLE webhooks; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.webhooks TO landfall_tenant;


--
-- PostgreSQL database dump complete
--

\unrestrict EF0ChCri9kQTozCXCit3ZS5dVsYMTPK9i4D5V7MZiHNCKAZCvnosaM7aaXYTDXp


