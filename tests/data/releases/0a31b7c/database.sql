--
-- PostgreSQL database dump
--

\restrict hgqLidTdMZVCzBolhkcsoCQLtv7Fs27erOc9dhFntnoMjw6hm0NzUJ3BUxgUVk1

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
1	tenants	2026-12-29 04:07:53.005015+00	t	\\x1a1aa18606106178a17742a28fb3c1844b89f77982f4c67cbc3d522798a4ea304e39090b817417e7e05a8eeb3aed9e30	47951329
2	deployments	2026-12-29 04:07:53.05618+00	t	\\x12a3c8187c85bab46db555f1a5b28124edbf8d4b063f6c21cadc8b66d7f6030e2a771ed5278c499fb4a787473878191d	29121414
3	queue	2026-12-29 04:07:53.090261+00	t	\\xb9c9fd131c491e178e9dd3a603462005135f69870f1b86bc5ec5c0fe1aa0e28239f76dd9a50bfb0dc19ed77922dee920	20086909
4	webhooks	2026-12-29 04:07:53.110435+00	t	\\xdcc91f2b623f017e0f6056feb28688995c9231425807b34a4a9b13dc534a6ef45c890b32c67b5cb4443d548e6cd29cbd	15048284
5	expiry	2026-12-29 04:07:53.125995+00	t	\\x58894370134b3072a920293ac470b171d9c305396a69f40307dec2d039d5b45bc6cb33d5b821c5c71deef728cd4be0cd	3399490
6	claims	2026-12-29 04:07:53.129686+00	t	\\x3044b7044cbb824c94dccc936ffe244410a2d51e3b64abb8395017626a65d2172488d61220bc8ab5959a74f84c0d18a4	17192502
7	grants	2026-12-29 04:07:53.147522+00	t	\\x197f3f13d4971c89010e4d5706f1cc243f8650722abef612e1f4635aa1f2859d1bc94f70959ce24eec4c044be97ad76c	3265961
8	sessions	2026-12-29 04:07:53.154069+00	t	\\xbef97c4e0675a8bd68e07fc0ba625596be8cf50e04817bd6390eac22a749bcdfa9374c8b7cb7f01609b8806fcdc5328e	15419939
\.


--
-- Data for Name: api_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.api_keys (id, tenant_id, name, role, hash, created_at, expires_at, revoked_at) FROM stdin;
01a2bffb-b3b7-762d-8835-84e7ba600a52	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	first key	admin	\\x086117bd8e76d6cb3d86e97102c8e0756a83599222ebf823e2c6e7a5c0e88406	2026-12-29 04:07:53.522786+00	\N	\N
01a2bffb-ce02-774b-a44f-998fb0c7b15e	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	first key	admin	\\xb11152ce9c2de974536fd04f0db7195b6ffcd34fe88cd479a935c2026abeea17	2026-12-29 04:08:00.252183+00	\N	\N
01a2bffb-ceff-706e-b4e3-ec3aac6d8c33	01a2bffb-cefa-73b9-a2dc-a99be599c54c	first key	admin	\\x20f7689c6f5be4dbdd22f15aacac12de110477297d28ea9efc6c95034ee83d77	2026-12-29 04:08:00.506932+00	\N	\N
01a2bffb-d389-70a0-ab9a-491470cada19	01a2bffb-d386-74c4-9328-4dd980330d8d	first key	admin	\\xa9287465bd69fa27c77333746ef62c58f7c74459b9ace4193aadbc4edd421466	2026-12-29 04:08:01.672194+00	\N	\N
01a2bffb-d97d-77de-badd-d37ebdae3c49	01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	first key	admin	\\x89ed25b0c30be628159b93e8b3abf7f574b52302347da4682aaf1bb371593f35	2026-12-29 04:08:03.195917+00	\N	\N
01a2bffb-dc86-76c7-b9c9-e1b1eee87d7c	01a2bffb-dc7d-7134-8fcf-15e60996e8ad	first key	admin	\\x9b65b31c76b329927c6fa8400258ba505bb1f56ddc4a69d62481b5855b0f0abf	2026-12-29 04:08:03.966212+00	\N	\N
01a2bffb-e302-73fc-9759-ba4b802b533c	01a2bffb-e2fc-77a9-a689-fed1ee845c8d	first key	admin	\\x09ba85223dc6f009e1d864f2e90db45d5f29315fdd388e91ae5734ed05ca947c	2026-12-29 04:08:05.628432+00	\N	\N
01a2bffb-f3a6-74e0-a1d3-5eb31c7f27dd	01a2bffb-f39b-7718-aa6f-992a93aeb758	first key	admin	\\x53590a865f8bafd084ba01cb031048d85d39d5604531991e6352f13f41c6e759	2026-12-29 04:08:09.885042+00	\N	\N
01a2bffc-00c2-7653-aeea-70117745af6a	01a2bffc-00bf-7618-9b37-4410e56a6586	first key	admin	\\xd1a930cfe3a70cf1c5d01424e1d11404a05340adfdaffa348102d11408fa8249	2026-12-29 04:08:13.247639+00	\N	\N
01a2bffc-0e90-77cf-b8be-7e1d3d7b2be8	01a2bffc-0e77-7731-87a1-5682e2387483	first key	admin	\\x0ab4058b860612b29fd937abcb558882aa728a938bd149c6c5173cc53abfaa3c	2026-12-29 04:08:16.762277+00	\N	\N
01a2bffc-254a-74bd-98ab-e1a7cd4b91c7	01a2bffc-2534-7788-8867-5314a6f38c40	first key	admin	\\xc3b9d5666a47d497a8fb4f5837664233d4355126b1846efa0baab443b44ba1e4	2026-12-29 04:08:22.580582+00	\N	\N
01a2bffc-392c-76da-93bd-87904d065dbf	01a2bffc-3923-7711-8a93-e4ef7d039882	first key	admin	\\xa0a36e3ce55fcb323dc6680dd62ecb301b04f7718a5ac5b5a8a67e9e0ed8d8e9	2026-12-29 04:08:27.68384+00	\N	\N
01a2bffc-5730-7492-bd7c-ebbe1cd10258	01a2bffc-572f-70d9-838f-ad4b1ef4a422	first key	admin	\\x5ef274cbd964f20c87a6b8e0292810a162b27f38b94ad5033cfd6728cc5b2443	2026-12-29 04:08:35.375499+00	\N	\N
01a2bffc-6a65-731e-ab4b-18f8b0988ec7	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	first key	admin	\\x6ad4540c2f15427d0305f60855f7dcb1d47f5cbf0b897a1b0d761ef876b5f6a5	2026-12-29 04:08:40.284036+00	\N	\N
01a2bffc-7f74-755d-8333-20c7a7b15946	01a2bffc-7f62-7232-840c-a07cca918b45	first key	admin	\\xa1db946cbdc6c7cc0ec46fcfcb5fc7865ae66a91ad22eb6c3357a427a6f48fe2	2026-12-29 04:08:45.667306+00	\N	\N
01a2bffc-96be-74da-bff0-286e493d2224	01a2bffc-9685-769d-85c8-286e3aa16621	first key	admin	\\x3cf5ae377fabf41f376f029f3c77c8dc05bf9b7983273d8029ae8256efbcad44	2026-12-29 04:08:51.592439+00	\N	\N
01a2bffc-dc9e-731e-80dd-a10bc460dbd2	01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	first key	admin	\\x0c43ab6ebbef729f8a2778e79f5103de0455b017a732f2dff6f904e5762cf5a1	2026-12-29 04:09:09.528084+00	\N	\N
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit (tenant_id, id, "time", actor, action, target, request_id) FROM stdin;
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b3b4-7443-91d2-d6df4c19a16e	2026-12-29 04:07:53.522786+00	admin	tenant.create	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b3b1-76ef-8745-d607566a874e
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b3c0-73bf-9fe8-a0d60d1081c4	2026-12-29 04:07:53.522786+00	admin	api-key.create	01a2bffb-b3b7-762d-8835-84e7ba600a52	01a2bffb-b3b1-76ef-8745-d607566a874e
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b56f-7589-83d1-88f1b5e9ad01	2026-12-29 04:07:53.902735+00	key:01a2bffb-b3b7-762d-8835-84e7ba600a52	deployment.create	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	01a2bffb-b3f5-7316-b082-2dc1138c9388
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-be73-7053-b8e0-e2f3301613c7	2026-12-29 04:07:56.180893+00	node:site1-1c67d5f3-nbg1-1-cp1	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/nbg1-1	01a2bffb-bd6f-72b2-9f14-aa06a72ebbb3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-bebb-766d-aa66-ca7cd60a1657	2026-12-29 04:07:56.26714+00	node:site1-1c67d5f3-primary-w1	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/primary	01a2bffb-be2d-7009-90f5-0e64b742a39c
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-bedb-702e-8766-a308db4a1471	2026-12-29 04:07:56.188793+00	node:site1-1c67d5f3-nbg1-1-w1	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/nbg1-1	01a2bffb-bd8c-7522-ad98-de9c7d7a2d93
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-bf19-769c-8546-429d386fd10e	2026-12-29 04:07:56.334433+00	node:site1-1c67d5f3-primary-w2	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/primary	01a2bffb-be7f-7262-9899-94c8c7aad42b
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-bf43-700a-9678-5765ad57090a	2026-12-29 04:07:56.288624+00	node:site1-1c67d5f3-primary-cp1	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/primary	01a2bffb-be6c-75ac-9cf0-778331333515
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-bf6d-731f-832f-3de739dd8b5b	2026-12-29 04:07:56.41178+00	node:site1-1c67d5f3-hel1-2-cp1	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/hel1-2	01a2bffb-beeb-7558-aafd-da5719a8d333
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-c4eb-75fc-b57e-49446c308030	2026-12-29 04:07:57.861148+00	node:site1-1c67d5f3-primary-cp2	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/primary	01a2bffb-c48b-7799-848a-efcb6ae1eeb3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-c58b-72c2-a491-bcb9e846389c	2026-12-29 04:07:58.016127+00	node:site1-1c67d5f3-nbg1-1-cp1	kubeconfig.upload	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/nbg1-1	01a2bffb-c53f-702e-9405-6c064b7c6dd2
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-c666-72d9-b342-91003f64cf1f	2026-12-29 04:07:58.197793+00	node:site1-1c67d5f3-primary-cp1	kubeconfig.upload	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/primary	01a2bffb-c5ef-714b-81c3-0ea108784fb0
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-c74e-73eb-b69e-7c283a503a83	2026-12-29 04:07:58.452373+00	node:site1-1c67d5f3-hel1-2-cp1	kubeconfig.upload	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/hel1-2	01a2bffb-c6eb-70d3-9813-9408a1cff471
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-c960-7549-bf6b-70b92ec88419	2026-12-29 04:07:59.04192+00	node:site1-1c67d5f3-primary-cp3	boot-script.download	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/primary	01a2bffb-c93d-75f6-9e33-7f48a8ee603f
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-cd3a-7650-b7e0-f904ded970b1	2026-12-29 04:08:00.049572+00	key:01a2bffb-b3b7-762d-8835-84e7ba600a52	webhook.create	01a2bffb-cd36-7409-ace7-28211a9f4a3e	01a2bffb-cd2c-77d6-8322-399ace95fbbc
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-cd4d-753f-b462-755df358e53b	2026-12-29 04:08:00.073761+00	key:01a2bffb-b3b7-762d-8835-84e7ba600a52	reservation.create	held.pool.example	01a2bffb-cd3e-704d-b228-ae905553bc59
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-cdf2-77ee-b383-db17328f844b	2026-12-29 04:08:00.202141+00	key:01a2bffb-b3b7-762d-8835-84e7ba600a52	access.grant	01a2bffb-b501-7199-ac18-8ecf1c67d5f3/01a2bffb-cd65-754c-97ce-d7d48997fc3c	01a2bffb-cd53-769e-9daa-cd15136edc09
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-ce01-777f-8722-f5aaa37ba3dd	2026-12-29 04:08:00.252183+00	admin	tenant.create	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cdfa-7495-85bc-ed5a57cb447e
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-ce02-774b-a44f-9990d4aa0f54	2026-12-29 04:08:00.252183+00	admin	api-key.create	01a2bffb-ce02-774b-a44f-998fb0c7b15e	01a2bffb-cdfa-7495-85bc-ed5a57cb447e
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cec3-7241-906b-955d41690abb	2026-12-29 04:08:00.439549+00	key:01a2bffb-ce02-774b-a44f-998fb0c7b15e	deployment.create	01a2bffb-cea0-7416-9432-43ed97be4148	01a2bffb-ce2d-74dd-a8f9-fd398f267a1a
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cefe-7499-b6f3-d19e7537c988	2026-12-29 04:08:00.506932+00	admin	tenant.create	01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cefa-73b9-a2dc-a99adc0db1e8
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf0a-7143-9c15-d286c09c84fb	2026-12-29 04:08:00.506932+00	admin	api-key.create	01a2bffb-ceff-706e-b4e3-ec3aac6d8c33	01a2bffb-cefa-73b9-a2dc-a99adc0db1e8
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cfaf-772f-800f-41d0f697c00a	2026-12-29 04:08:00.678371+00	key:01a2bffb-ceff-706e-b4e3-ec3aac6d8c33	deployment.create	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	01a2bffb-cf23-7659-b5a1-3b6be7d18d02
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d389-70a0-ab9a-4913993a3e42	2026-12-29 04:08:01.672194+00	admin	tenant.create	01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d385-7389-be6a-128031451e05
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d38d-7109-bfc8-ac96dfb2226b	2026-12-29 04:08:01.672194+00	admin	api-key.create	01a2bffb-d389-70a0-ab9a-491470cada19	01a2bffb-d385-7389-be6a-128031451e05
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d401-7478-95d4-e3d2292be942	2026-12-29 04:08:01.772256+00	key:01a2bffb-d389-70a0-ab9a-491470cada19	deployment.create	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	01a2bffb-d39d-7250-8c88-af6e7dcc2a3c
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d7d3-7424-aa0c-cf424cc8e156	2026-12-29 04:08:02.761091+00	node:site4-a8faf1e6-primary-w1	boot-script.download	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6/primary	01a2bffb-d7bc-77b2-9c27-d41079616a3d
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d807-7537-9540-7573883d9528	2026-12-29 04:08:02.814395+00	node:site4-a8faf1e6-primary-cp1	boot-script.download	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6/primary	01a2bffb-d7f0-77b1-a93a-0a515a1e9734
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d97c-71d8-af9f-42277bb8f0fe	2026-12-29 04:08:03.195917+00	admin	tenant.create	01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d97a-748b-87ad-ae4f54e4eea7
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d97d-77de-badd-d37fe91b38a0	2026-12-29 04:08:03.195917+00	admin	api-key.create	01a2bffb-d97d-77de-badd-d37ebdae3c49	01a2bffb-d97a-748b-87ad-ae4f54e4eea7
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-da31-71a3-b329-69f2d6108b8d	2026-12-29 04:08:03.350216+00	key:01a2bffb-d97d-77de-badd-d37ebdae3c49	deployment.create	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	01a2bffb-d99d-7133-9ceb-fbc6d716cce0
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dc84-7060-a35e-1cc17eeacee9	2026-12-29 04:08:03.966212+00	admin	tenant.create	01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dc7c-7079-bbff-fefbce014999
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dc8c-76ad-9183-fad200558001	2026-12-29 04:08:03.966212+00	admin	api-key.create	01a2bffb-dc86-76c7-b9c9-e1b1eee87d7c	01a2bffb-dc7c-7079-bbff-fefbce014999
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd8e-7627-bb17-34634dc4a469	2026-12-29 04:08:04.210667+00	key:01a2bffb-dc86-76c7-b9c9-e1b1eee87d7c	deployment.create	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	01a2bffb-dcca-7144-9e04-da3760c5f6fe
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e2fd-7150-86fe-2214e46abdd5	2026-12-29 04:08:05.628432+00	admin	tenant.create	01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e2fb-778b-abf4-0200621e74e2
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e303-753c-80e5-c2ad7e9be36e	2026-12-29 04:08:05.628432+00	admin	api-key.create	01a2bffb-e302-73fc-9759-ba4b802b533c	01a2bffb-e2fb-778b-abf4-0200621e74e2
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e3c3-7175-adfb-05c4b7b88a08	2026-12-29 04:08:05.80748+00	key:01a2bffb-e302-73fc-9759-ba4b802b533c	deployment.create	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	01a2bffb-e313-7584-9621-8eac2651f2e6
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e82d-7281-bb4e-cb289a137a39	2026-12-29 04:08:06.947208+00	node:site7-193dfb95-primary-cp1	boot-script.download	01a2bffb-e394-73e2-8b4a-b6bc193dfb95/primary	01a2bffb-e816-7760-aa57-85fa67dc97ca
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e86b-77ac-a74e-062d32902778	2026-12-29 04:08:06.99903+00	node:site7-193dfb95-primary-w1	boot-script.download	01a2bffb-e394-73e2-8b4a-b6bc193dfb95/primary	01a2bffb-e848-749c-a69c-178e1fa414b1
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e8b6-70b8-9867-873dcb194599	2026-12-29 04:08:07.063441+00	node:site7-193dfb95-primary-w2	boot-script.download	01a2bffb-e394-73e2-8b4a-b6bc193dfb95/primary	01a2bffb-e880-730f-ad10-0cdc6de2b582
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-ec34-7799-a199-0fde29f70fb5	2026-12-29 04:08:07.903219+00	node:site7-193dfb95-primary-cp1	kubeconfig.upload	01a2bffb-e394-73e2-8b4a-b6bc193dfb95/primary	01a2bffb-ebdb-7712-a448-bf4a47efc159
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-f030-72e3-b4c8-a04bd8b435f5	2026-12-29 04:08:08.933934+00	key:01a2bffb-e302-73fc-9759-ba4b802b533c	deployment.delete	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	01a2bffb-efe3-7123-abb5-7fb584630b4c
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f3a5-77a7-a20e-91da419a382b	2026-12-29 04:08:09.885042+00	admin	tenant.create	01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f39b-7718-aa6f-9929b6d0b84a
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f3a7-7685-bca6-869d441c054f	2026-12-29 04:08:09.885042+00	admin	api-key.create	01a2bffb-f3a6-74e0-a1d3-5eb31c7f27dd	01a2bffb-f39b-7718-aa6f-9929b6d0b84a
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f465-7012-b62e-cdf83011f924	2026-12-29 04:08:10.062108+00	key:01a2bffb-f3a6-74e0-a1d3-5eb31c7f27dd	deployment.create	01a2bffb-f436-75b0-a33d-7040828b53a1	01a2bffb-f3be-72ce-afbf-44eae6785cf7
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-fa03-7305-a9e7-f1c07db287b1	2026-12-29 04:08:11.455886+00	node:site8-828b53a1-primary-w2	boot-script.download	01a2bffb-f436-75b0-a33d-7040828b53a1/primary	01a2bffb-f9b8-720e-a33a-7d55f03ce3b1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-ff12-74c1-9f67-da3ca8b2fe2e	2026-12-29 04:08:12.753245+00	node:site8-828b53a1-primary-cp1	kubeconfig.upload	01a2bffb-f436-75b0-a33d-7040828b53a1/primary	01a2bffb-feb3-76f4-ab6e-c087602cdcbb
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-0710-777f-a106-75d6ef152001	2026-12-29 04:08:14.821009+00	node:site9-1cfbfbef-primary-cp1	boot-script.download	01a2bffc-016e-760e-9c02-03fd1cfbfbef/primary	01a2bffc-06cc-7508-9cf0-e6787f3c4322
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-0da2-748e-98ee-90fd5a497485	2026-12-29 04:08:16.410722+00	key:01a2bffc-00c2-7653-aeea-70117745af6a	deployment.update	01a2bffc-016e-760e-9c02-03fd1cfbfbef	01a2bffc-0cdf-7757-995e-131a0e836b0f
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-1039-7417-af4c-ed3092f4836b	2026-12-29 04:08:17.140006+00	key:01a2bffc-0e90-77cf-b8be-7e1d3d7b2be8	deployment.create	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	01a2bffc-0ea7-7566-8ed1-e9efdd278e87
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-1754-7224-9d6d-b5e0baf2213a	2026-12-29 04:08:18.984898+00	node:site10-91e1ea3a-primary-w2	boot-script.download	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a/primary	01a2bffc-170c-77ec-bcfc-e93d1401a5d1
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-2425-774a-9e08-0f91b28b3281	2026-12-29 04:08:22.191936+00	key:01a2bffc-0e90-77cf-b8be-7e1d3d7b2be8	deployment.cancel	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	01a2bffc-23ab-72fe-84c5-4c8c80ca67d3
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-2545-73a8-820b-0fab91f27914	2026-12-29 04:08:22.580582+00	admin	tenant.create	01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-2533-758e-b820-f16450767be2
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-254c-730d-bbdb-806e86f85517	2026-12-29 04:08:22.580582+00	admin	api-key.create	01a2bffc-254a-74bd-98ab-e1a7cd4b91c7	01a2bffc-2533-758e-b820-f16450767be2
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-262c-757e-83ee-d795db6e558f	2026-12-29 04:08:22.794088+00	key:01a2bffc-254a-74bd-98ab-e1a7cd4b91c7	deployment.create	01a2bffc-25e4-749b-81e3-42f47cff22c1	01a2bffc-2563-74bd-ae24-af88377e1199
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-2c69-7373-8944-090d2c7fd91d	2026-12-29 04:08:24.37883+00	node:site11-7cff22c1-primary-cp1	boot-script.download	01a2bffc-25e4-749b-81e3-42f47cff22c1/primary	01a2bffc-2c1c-707f-92b0-1805bcbd7179
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-4e03-71f4-933b-dc3daf99e38f	2026-12-29 04:08:32.943087+00	node:site12-176478d9-nbg1-1-w1	boot-script.download	01a2bffc-39f5-7757-b6c8-fead176478d9/nbg1-1	01a2bffc-4d8c-7761-9b93-a9f6eeae07a7
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-5466-7783-bb99-ab0f3cd3eaf4	2026-12-29 04:08:34.648055+00	node:site12-176478d9-nbg1-1-cp1	kubeconfig.upload	01a2bffc-39f5-7757-b6c8-fead176478d9/nbg1-1	01a2bffc-5452-70b6-8303-1dee2ad149fe
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-5861-7403-b338-0e2822bc90de	2026-12-29 04:08:35.647128+00	key:01a2bffc-5730-7492-bd7c-ebbe1cd10258	deployment.create	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	01a2bffc-573c-712e-8e47-803c8ac29f94
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-73ab-7179-9e6e-10320136c135	2026-12-29 04:08:42.615773+00	node:kub-dev-m01	boot-script.download	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b/primary	01a2bffc-733b-707e-af03-107c8c7c9035
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-7f6f-7208-81f9-1887378ca67a	2026-12-29 04:08:45.667306+00	admin	tenant.create	01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-7f62-7232-840c-a07b0328d8f1
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-7f84-740f-be4d-e62df45494f2	2026-12-29 04:08:45.667306+00	admin	api-key.create	01a2bffc-7f74-755d-8333-20c7a7b15946	01a2bffc-7f62-7232-840c-a07b0328d8f1
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8f3a-7255-8317-c9186760b859	2026-12-29 04:08:49.662796+00	node:kub-dev-m01	kubeconfig.upload	01a2bffc-8109-773b-9fcf-ab77495acc22/primary	01a2bffc-8ef0-7626-a524-88e33cef2bc6
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-96bd-71c2-be2e-5ba109d9b52f	2026-12-29 04:08:51.592439+00	admin	tenant.create	01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-9684-7331-8225-2ec130240322
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-96d6-71df-9425-a3dc94fb4bdf	2026-12-29 04:08:51.592439+00	admin	api-key.create	01a2bffc-96be-74da-bff0-286e493d2224	01a2bffc-9684-7331-8225-2ec130240322
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-99c7-717a-9116-8cb2704b7813	2026-12-29 04:08:52.310276+00	key:01a2bffc-96be-74da-bff0-286e493d2224	node.enrol	01a2bffc-977a-7324-9c26-afdd8f7f377c/gpu-a	01a2bffc-9948-742c-bdac-7ca005bccd59
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-9bf0-752c-a0f2-0d4fb7d3abde	2026-12-29 04:08:52.840728+00	node:gpu-a	boot-script.download	01a2bffc-977a-7324-9c26-afdd8f7f377c/primary	01a2bffc-9b57-718c-85bf-54cd2a190d54
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-a009-754f-b804-607b6941a3d4	2026-12-29 04:08:53.99656+00	node:cp-a	kubeconfig.upload	01a2bffc-977a-7324-9c26-afdd8f7f377c/primary	01a2bffc-9fea-729f-8772-7b6000d86bb5
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dc9d-7383-9988-da4ed2276eb1	2026-12-29 04:09:09.528084+00	admin	tenant.create	01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dc7d-7739-b50d-32e68e7eb573
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dca1-7110-a40a-3681b5c5fb75	2026-12-29 04:09:09.528084+00	admin	api-key.create	01a2bffc-dc9e-731e-80dd-a10bc460dbd2	01a2bffc-dc7d-7739-b50d-32e68e7eb573
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f999-77e6-a8f4-384c68f399a1	2026-12-29 04:08:11.368+00	node:site8-828b53a1-primary-w1	boot-script.download	01a2bffb-f436-75b0-a33d-7040828b53a1/primary	01a2bffb-f940-70a9-a494-68dc46fb879b
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffc-00ab-707c-be29-318ce18b7df1	2026-12-29 04:08:13.215038+00	key:01a2bffb-f3a6-74e0-a1d3-5eb31c7f27dd	deployment.delete	01a2bffb-f436-75b0-a33d-7040828b53a1	01a2bffc-0098-75a2-929c-46359114e0d1
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-01c5-715a-8a61-c5f0858cafb0	2026-12-29 04:08:13.478939+00	key:01a2bffc-00c2-7653-aeea-70117745af6a	deployment.create	01a2bffc-016e-760e-9c02-03fd1cfbfbef	01a2bffc-00f1-7611-84b4-18df6716198d
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-069a-75b9-9b05-cd51c8caf91e	2026-12-29 04:08:14.716466+00	node:site9-1cfbfbef-primary-w2	boot-script.download	01a2bffc-016e-760e-9c02-03fd1cfbfbef/primary	01a2bffc-066e-715a-b183-ec681fbfe7cc
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-1f0e-7540-8077-22e3ee5b1186	2026-12-29 04:08:20.895466+00	node:site10-91e1ea3a-primary-cp1	kubeconfig.upload	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a/primary	01a2bffc-1e98-775d-b567-37c88fe224f7
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-3a26-76ab-9821-a032ff713ee3	2026-12-29 04:08:27.927037+00	key:01a2bffc-392c-76da-93bd-87904d065dbf	deployment.create	01a2bffc-39f5-7757-b6c8-fead176478d9	01a2bffc-3948-73b8-93c7-f7710083e605
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-6722-71cd-8a3c-0e513178c806	2026-12-29 04:08:39.271085+00	node:site13-e1966a2b-primary-cp1	kubeconfig.upload	01a2bffc-57e1-73ea-ad4f-a327e1966a2b/primary	01a2bffc-6665-74e6-a649-75bc39adf9d2
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f9c7-721c-9fbd-592cec2536db	2026-12-29 04:08:11.414857+00	node:site8-828b53a1-primary-cp1	boot-script.download	01a2bffb-f436-75b0-a33d-7040828b53a1/primary	01a2bffb-f981-7198-8422-ffcf6c061ac8
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-00c1-73f1-995a-906e8624b908	2026-12-29 04:08:13.247639+00	admin	tenant.create	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-00bf-7618-9b37-440fb93ecf79
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-00c2-7653-aeea-7012340c83fb	2026-12-29 04:08:13.247639+00	admin	api-key.create	01a2bffc-00c2-7653-aeea-70117745af6a	01a2bffc-00bf-7618-9b37-440fb93ecf79
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-0a6d-7006-b2d8-13bad309af36	2026-12-29 04:08:15.704499+00	node:site9-1cfbfbef-primary-cp1	kubeconfig.upload	01a2bffc-016e-760e-9c02-03fd1cfbfbef/primary	01a2bffc-0a56-7229-adc1-dfa65862abc2
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-189e-70fb-8ef1-c49c52aa0de4	2026-12-29 04:08:19.251487+00	node:site10-91e1ea3a-primary-w1	boot-script.download	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a/primary	01a2bffc-1805-716e-ab69-d0ebe7900033
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-392c-76da-93bd-878ff12de83f	2026-12-29 04:08:27.68384+00	admin	tenant.create	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-391e-72f5-8bb0-bb8a91610cf3
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-3937-7012-8250-6b86a7bb9b35	2026-12-29 04:08:27.68384+00	admin	api-key.create	01a2bffc-392c-76da-93bd-87904d065dbf	01a2bffc-391e-72f5-8bb0-bb8a91610cf3
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-40cb-75f8-808d-32d87641fd04	2026-12-29 04:08:29.473652+00	node:site12-176478d9-primary-w1	boot-script.download	01a2bffc-39f5-7757-b6c8-fead176478d9/primary	01a2bffc-4018-7652-af90-266a6ee9b198
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-46f2-765d-a00b-5e0ae3cc7531	2026-12-29 04:08:31.171536+00	node:site12-176478d9-primary-cp1	kubeconfig.upload	01a2bffc-39f5-7757-b6c8-fead176478d9/primary	01a2bffc-46bd-7674-9730-ee6b69d5d43f
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-5730-7492-bd7c-ebbd2a096670	2026-12-29 04:08:35.375499+00	admin	tenant.create	01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-572e-7635-b258-44623c56ead9
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-5732-71c6-b816-54a192424ec1	2026-12-29 04:08:35.375499+00	admin	api-key.create	01a2bffc-5730-7492-bd7c-ebbe1cd10258	01a2bffc-572e-7635-b258-44623c56ead9
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-619a-749c-975b-d22eeb5f7568	2026-12-29 04:08:37.952123+00	node:site13-e1966a2b-primary-cp1	boot-script.download	01a2bffc-57e1-73ea-ad4f-a327e1966a2b/primary	01a2bffc-6117-733a-9866-7ee61f9e5e32
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-895b-71b9-8fea-2f25afa3a0d3	2026-12-29 04:08:48.106922+00	node:kub-dev-m01	boot-script.download	01a2bffc-8109-773b-9fcf-ab77495acc22/primary	01a2bffc-88b1-7653-add8-3afeca361d70
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8a3d-77fb-9a36-0eff5fa46665	2026-12-29 04:08:48.32561+00	node:kub-dev-w01	boot-script.download	01a2bffc-8109-773b-9fcf-ab77495acc22/primary	01a2bffc-898b-76fd-b741-5efece8e2630
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-ddc0-73f7-a022-f9664d94f082	2026-12-29 04:09:09.783851+00	key:01a2bffc-dc9e-731e-80dd-a10bc460dbd2	deployment.create	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	01a2bffc-dd04-7235-87d8-319e76f34c05
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-06f4-76bb-8459-0fe52adb4f83	2026-12-29 04:08:14.76475+00	node:site9-1cfbfbef-primary-w1	boot-script.download	01a2bffc-016e-760e-9c02-03fd1cfbfbef/primary	01a2bffc-0687-74fc-ac75-8997b8a920f6
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-2c9f-7335-b80d-78d48d56c16d	2026-12-29 04:08:24.390501+00	node:site11-7cff22c1-primary-w2	boot-script.download	01a2bffc-25e4-749b-81e3-42f47cff22c1/primary	01a2bffc-2c1c-707f-92b0-1804046cc6a2
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-349d-75bd-84b4-2619df0fb544	2026-12-29 04:08:26.44537+00	key:01a2bffc-254a-74bd-98ab-e1a7cd4b91c7	deployment.update	01a2bffc-25e4-749b-81e3-42f47cff22c1	01a2bffc-3424-76bd-aa43-8f76488845cc
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-4100-70fa-8ac9-2f5ecee31a92	2026-12-29 04:08:29.611229+00	node:site12-176478d9-primary-w2	boot-script.download	01a2bffc-39f5-7757-b6c8-fead176478d9/primary	01a2bffc-4086-764f-9768-4cec602371b3
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-48cb-7127-b101-82bca69fd338	2026-12-29 04:08:31.618516+00	key:01a2bffc-392c-76da-93bd-87904d065dbf	deployment.update	01a2bffc-39f5-7757-b6c8-fead176478d9	01a2bffc-4846-737c-bcfd-a289418dada6
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-4dc7-76aa-ba93-b072d6cda8be	2026-12-29 04:08:32.88226+00	node:site12-176478d9-nbg1-1-cp1	boot-script.download	01a2bffc-39f5-7757-b6c8-fead176478d9/nbg1-1	01a2bffc-4d24-713b-adf4-56dd3f209a8e
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-60af-7072-b32e-5d0c735782d3	2026-12-29 04:08:37.780817+00	node:site13-e1966a2b-primary-w2	boot-script.download	01a2bffc-57e1-73ea-ad4f-a327e1966a2b/primary	01a2bffc-6075-7111-8acd-9df9b7102fc4
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6cf1-7084-b36e-59abbaa9b32b	2026-12-29 04:08:40.858917+00	key:01a2bffc-6a65-731e-ab4b-18f8b0988ec7	deployment.create	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	01a2bffc-6a97-754c-b2f5-8fd8039195e8
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-79f4-7202-968d-23866ae67c70	2026-12-29 04:08:44.151563+00	node:kub-dev-m01	kubeconfig.upload	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b/primary	01a2bffc-7961-7665-ab61-6a34a7ae9de5
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-81fb-700a-94d8-78b9cb9b6191	2026-12-29 04:08:46.268237+00	key:01a2bffc-7f74-755d-8333-20c7a7b15946	deployment.create	01a2bffc-8109-773b-9fcf-ab77495acc22	01a2bffc-7fbc-742c-9395-fef6832c0291
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-98ef-7490-b2b5-051578a6b061	2026-12-29 04:08:52.088737+00	key:01a2bffc-96be-74da-bff0-286e493d2224	node.enrol	01a2bffc-977a-7324-9c26-afdd8f7f377c/cp-a	01a2bffc-985a-7249-a0e1-4803692b7513
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0e8f-73fe-ad7e-51e8fa8fc61b	2026-12-29 04:08:16.762277+00	admin	tenant.create	01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0e76-7296-9dd2-551ab10d46cc
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0e92-7589-9c9f-88dca3267213	2026-12-29 04:08:16.762277+00	admin	api-key.create	01a2bffc-0e90-77cf-b8be-7e1d3d7b2be8	01a2bffc-0e76-7296-9dd2-551ab10d46cc
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-2347-77dd-b8f8-bfdb1da285f6	2026-12-29 04:08:21.891217+00	key:01a2bffc-0e90-77cf-b8be-7e1d3d7b2be8	deployment.update	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	01a2bffc-223b-7769-b342-f464009f7a89
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-2bb7-7361-9613-28ee4ba434b3	2026-12-29 04:08:24.235941+00	node:site11-7cff22c1-primary-w1	boot-script.download	01a2bffc-25e4-749b-81e3-42f47cff22c1/primary	01a2bffc-2ba6-73bf-80c2-c66683970b77
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-404f-7344-be6a-d0ca2634b18a	2026-12-29 04:08:29.413973+00	node:site12-176478d9-primary-cp1	boot-script.download	01a2bffc-39f5-7757-b6c8-fead176478d9/primary	01a2bffc-3fc6-727c-8c90-35ebedc4f2d9
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-4e5a-7360-bc78-3204523bf3ef	2026-12-29 04:08:32.898283+00	node:site12-176478d9-nbg1-1-w2	boot-script.download	01a2bffc-39f5-7757-b6c8-fead176478d9/nbg1-1	01a2bffc-4d37-7296-ba1d-9990e56f4929
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-6a38-76d5-bb05-62a07df34a6a	2026-12-29 04:08:40.185941+00	key:01a2bffc-5730-7492-bd7c-ebbe1cd10258	deployment.update	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	01a2bffc-69df-739c-b7f0-fdcd12724b5e
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6a64-7739-8808-785b626b5f7c	2026-12-29 04:08:40.284036+00	admin	tenant.create	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6a5b-7562-b905-16ba49814307
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6a65-731e-ab4b-18f90aed100f	2026-12-29 04:08:40.284036+00	admin	api-key.create	01a2bffc-6a65-731e-ab4b-18f8b0988ec7	01a2bffc-6a5b-7562-b905-16ba49814307
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-7475-70b1-b082-e2249c3942bc	2026-12-29 04:08:42.833809+00	node:kub-dev-w01	boot-script.download	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b/primary	01a2bffc-7416-7742-90a3-2f7d5a457885
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-9623-71d6-a40e-ef2033d231fc	2026-12-29 04:08:51.396288+00	key:01a2bffc-7f74-755d-8333-20c7a7b15946	node.migrate	01a2bffc-8109-773b-9fcf-ab77495acc22	01a2bffc-949d-71d4-bf69-6d80cb172ab1
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-9a99-712a-8c25-e436699eb6d9	2026-12-29 04:08:52.603761+00	node:cp-a	boot-script.download	01a2bffc-977a-7324-9c26-afdd8f7f377c/primary	01a2bffc-9a68-771b-b98a-0d2e55eccf83
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-182b-704d-b095-fc407b0ecac1	2026-12-29 04:08:19.120021+00	node:site10-91e1ea3a-primary-cp1	boot-script.download	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a/primary	01a2bffc-17a7-75aa-8342-cb6c7d2ca4d6
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-323a-77e9-a92d-110203028e6d	2026-12-29 04:08:25.838374+00	node:site11-7cff22c1-primary-cp1	kubeconfig.upload	01a2bffc-25e4-749b-81e3-42f47cff22c1/primary	01a2bffc-31a5-73f6-8d27-9a2cd4cce400
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-570f-737b-b8ec-7788c903ae7e	2026-12-29 04:08:35.310067+00	key:01a2bffc-392c-76da-93bd-87904d065dbf	deployment.update	01a2bffc-39f5-7757-b6c8-fead176478d9	01a2bffc-56db-77a5-939a-d269e664a93f
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-61e9-75cd-bcc5-61c4b539b8c2	2026-12-29 04:08:38.005612+00	node:site13-e1966a2b-primary-w1	boot-script.download	01a2bffc-57e1-73ea-ad4f-a327e1966a2b/primary	01a2bffc-6143-727e-98b8-95c0a9fd83ba
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-97e9-70a9-ad39-e4e9c80f62c0	2026-12-29 04:08:51.850858+00	key:01a2bffc-96be-74da-bff0-286e493d2224	deployment.create	01a2bffc-977a-7324-9c26-afdd8f7f377c	01a2bffc-975b-715d-8cb7-8e9f4063e8c2
\.


--
-- Data for Name: budgets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.budgets (account, capacity, per_second, tokens, updated_at) FROM stdin;
\\x46948e8605c158e2e6467d7db2cd1f40ac0ce654957ebc6a6d8d807ccdc09164	3600	3.5	3594.3028550000004	2026-12-29 04:08:46.240043+00
\\x178223d5e18e5734ac152a608d2a072cdc451f4222fbbc6eeb410176291e975b	3600	1.5	3599	2026-12-29 04:08:57.647293+00
\\x977486a2089b6dcd7639b83373d09d66ef61742731f80ddf4a9cea7262ed73ff	3600	1	3562.896484	2026-12-29 04:08:01.44639+00
\\xffb600d90289fd6b0334b09494693f2ee8dd8f437c724c957d7296f930fa88a2	3600	1	3596.0937449999997	2026-12-29 04:09:00.95648+00
\\xa15e3bd67803edd13cff669eddf54786d7bc40ff1b22d0343ff77b11beddfc31	3600	1	3599	2026-12-29 04:09:04.068273+00
\\xe597e973fba929886cb2c85943168b1e0670c3f125e90f1e831f7d6c0cb3ab35	3600	3.5	3519.6517380000028	2026-12-29 04:07:56.104733+00
\\x3218b5ace74d21e0201630448143f0e709d776846ba90d9313104e6284577110	3600	1	3553.138491999999	2026-12-29 04:08:17.439533+00
\\xf8863e64b22d5e9a5ddf6af39da5f55565364d1f75a5fc09baf22591f71d27f8	3600	1	3517.2319849999985	2026-12-29 04:08:36.996649+00
\\x5d50de1901b0e46ff0e72e2bd188afc084c62668d230f53959f17f2592cc6164	3600	1	3556.787681000001	2026-12-29 04:08:02.493922+00
\\x5ae6a1e0c02f6cc45cd8ed12151d72bf7f4d7506f374a41fb3d7440dc340aa76	3600	1	3568.292918999999	2026-12-29 04:08:37.69796+00
\\xc748fcd75745812aa77538e3825ad4fe9025a913820725a13e8c3206be1541b8	3600	1	3564.0973249999993	2026-12-29 04:08:18.915736+00
\\xe6a4e969dd2bc5531c6532f9e3a9e82d88175aa64fbe7594d49478d73ed838d9	3600	2.5	3594.2131025000003	2026-12-29 04:08:41.749686+00
\\x23ad2e51379573f33c5434f81e7c8276b7da2f3415e23cf31028120b2989ab3a	3600	1.5	3583.2381034999994	2026-12-29 04:08:44.101024+00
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
01a2bffb-cea0-7416-9432-43ed97be4148	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	site2.pool.example	provisioning	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site2.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site2.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site2.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site2-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site2", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site2", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site2-97be4148-primary", "network_zone": "eu-central", "ssh_key_name": "site2-97be4148", "firewall_name": "site2-97be4148", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site2-97be4148-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.2", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site2-97be4148-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.10", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "provisioning", "founder": "site2-97be4148-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.13", "ingress": "127.90.1.13", "private_api": "10.0.1.254", "load_balancer": "127.90.1.13"}, "mesh_name": "site2-fsn", "components": [], "open_for_boot": false, "applied_platform": null, "kubeconfig_received": false}]	2	reserved	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2bffb-cea1-75ae-8d51-82da322198ad	2026-12-29 04:08:00.417157+00	2026-12-29 04:08:01.047322+00	\N	\N	\N	\N
01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	01a2bffb-d386-74c4-9328-4dd980330d8d	site4.pool.example	failed	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site4.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site4.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site4.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site4-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site4", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site4", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site4-a8faf1e6-primary", "network_zone": "eu-central", "ssh_key_name": "site4-a8faf1e6", "firewall_name": "site4-a8faf1e6", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "install", "events": 3, "joined": false, "failure": {"log": "no space", "step": "install"}, "admitted": true, "finished": false, "step_done": false, "registered": false}, "name": "site4-a8faf1e6-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "failed", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.19", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000150"}, {"boot": {"step": "install", "events": 3, "joined": false, "failure": {"log": "no space", "step": "install"}, "admitted": true, "finished": false, "step_done": false, "registered": false}, "name": "site4-a8faf1e6-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "failed", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.18", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000144"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "failed", "founder": "site4-a8faf1e6-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.17", "ingress": "127.90.1.17", "private_api": "10.0.1.254", "load_balancer": "127.90.1.17"}, "mesh_name": "site4-fsn", "components": [], "open_for_boot": true, "applied_platform": null, "kubeconfig_received": false}]	2	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:01.753747+00	2026-12-29 04:08:03.089827+00	\N	\N	\N	\N
01a2bffb-e394-73e2-8b4a-b6bc193dfb95	01a2bffb-e2fc-77a9-a689-fed1ee845c8d	site7.pool.example	deleted	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site7.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site7.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site7.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site7-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site7", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site7", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site7-193dfb95-primary", "network_zone": "eu-central", "ssh_key_name": "site7-193dfb95", "firewall_name": "site7-193dfb95", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site7-193dfb95-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.26", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000210"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site7-193dfb95-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.25", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000204"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site7-193dfb95-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.27", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000216"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site7-193dfb95-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.24", "ingress": "127.90.1.24", "private_api": "10.0.1.254", "load_balancer": "127.90.1.24"}, "mesh_name": "site7-fsn", "components": [], "open_for_boot": true, "applied_platform": "74f346c6e89626bdc60d077a50c2a1c937489276cefda727ab90e134ae7df010", "kubeconfig_received": true}]	3	released	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	[]	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:05.780268+00	2026-12-29 04:08:09.751995+00	2026-12-29 04:08:09.751995+00	\N	\N	\N
01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	site14.pool.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "proxmox": {"env": "dev", "url": "http://127.0.0.1:37043/proxmox", "caPem": null, "bridge": "vmbr0", "worker": {"vlan": 20, "cores": 4, "diskGiB": 80, "gateway": null, "addresses": [], "memoryMiB": 8192}, "storage": "local-lvm", "tokenId": "landfall@pve!demo", "template": "ubuntu-24.04", "apiAddress": null, "containers": [{"name": "bastion", "vlan": null, "cores": 1, "diskGiB": 8, "template": "debian-13", "memoryMiB": 512}], "isoStorage": "local", "reserveMiB": 2048, "defaultNode": null, "fingerprint": null, "nameservers": [], "controlPlane": {"vlan": 10, "cores": 2, "diskGiB": 40, "gateway": null, "addresses": [], "memoryMiB": 4096}, "ingressAddress": null, "memoryOvercommit": 1.0}, "provider": "proxmox", "haEnabled": false, "workerSize": null, "cloudRegion": "lab", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site14.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site14.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site14.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site14-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site14", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site14", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"cluster": {"origin": "http://127.0.0.1:37043", "fingerprints": ["2C:88:B0:C2:C6:91:28:91:D1:2C:78:23:27:36:85:4B:1C:36:77:79:90:28:30:4E:0E:69:99:7A:BD:CC:17:ED", "74:59:C2:62:69:14:59:4E:7B:59:ED:BE:CE:CF:B6:21:BF:AC:D0:D6:62:E5:18:3C:35:E7:2A:D7:DA:38:89:C1", "12:30:12:17:55:59:58:7F:7F:66:67:53:07:F3:2C:2E:43:7D:4A:B0:91:E1:D8:6D:94:05:DC:F9:EA:5D:26:4A"]}, "provider": "proxmox", "containers": [{"host": "pve3", "name": "bastion", "cores": 1, "moves": 0, "moving": false, "address": "127.90.1.66/24", "seen_on": "pve3", "memory_mib": 512}]}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-m01", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve1", "name": "kub-dev-m01", "cores": 2, "moves": 0, "moving": false, "address": null, "seen_on": "pve1", "provider": "proxmox", "memory_mib": 4096}, "public_ip": null, "private_ip": "127.90.1.64", "kubelet_provider_id": null}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-w01", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve2", "name": "kub-dev-w01", "cores": 4, "moves": 0, "moving": false, "address": null, "seen_on": "pve2", "provider": "proxmox", "memory_mib": 8192}, "public_ip": null, "private_ip": "127.90.1.65", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "kub-dev-m01", "mesh_id": 1, "location": "lab", "addresses": {"api": "127.90.1.64", "ingress": "127.90.1.64", "private_api": null, "load_balancer": null}, "mesh_name": "site14-lab", "components": [], "open_for_boot": true, "applied_platform": "141cac48952ae8cab74f31eac55e470a0e4af7715d01249abed69c28e4245e4d", "kubeconfig_received": true}]	2	committed	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	["The control planes of region primary use DHCP. Make a reservation for each: the cluster breaks if their addresses change."]	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:40.718078+00	2026-12-29 04:08:45.543081+00	\N	\N	\N	\N
01a2bffc-8109-773b-9fcf-ab77495acc22	01a2bffc-7f62-7232-840c-a07cca918b45	site15.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "proxmox": {"env": "dev", "url": "http://127.0.0.1:37043/proxmox", "caPem": null, "bridge": "vmbr0", "worker": {"vlan": 20, "cores": 4, "diskGiB": 80, "gateway": null, "addresses": [], "memoryMiB": 8192}, "storage": "local-lvm", "tokenId": "landfall@pve!demo", "template": "ubuntu-24.04", "apiAddress": null, "containers": [{"name": "bastion", "vlan": null, "cores": 1, "diskGiB": 8, "template": "debian-13", "memoryMiB": 512}], "isoStorage": "local", "reserveMiB": 2048, "defaultNode": null, "fingerprint": null, "nameservers": [], "controlPlane": {"vlan": 10, "cores": 2, "diskGiB": 40, "gateway": null, "addresses": [], "memoryMiB": 4096}, "ingressAddress": null, "memoryOvercommit": 1.0}, "provider": "proxmox", "haEnabled": false, "workerSize": null, "cloudRegion": "lab", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site15.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site15.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site15.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site15-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site15", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site15", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"cluster": {"origin": "http://127.0.0.1:37043", "fingerprints": ["64:85:12:5E:97:CF:1D:F4:E4:CF:D3:54:37:85:2F:CD:C0:BB:E2:21:07:00:C4:B0:F1:FF:35:01:C6:CD:84:B7", "22:1F:AE:8A:7C:B4:3D:9D:AC:33:C9:E0:7E:D7:EE:CE:39:85:7E:6F:59:0C:F4:F6:1A:E5:1B:1D:2B:09:6E:5E", "5F:4B:D9:CC:CD:DE:18:F7:55:83:99:6A:B1:31:85:07:FF:87:F7:B5:F3:AF:64:D0:C4:3F:D4:2A:E3:5A:0D:16"]}, "provider": "proxmox", "containers": [{"host": "pve3", "name": "bastion", "cores": 1, "moves": 0, "moving": false, "address": "127.90.1.72/24", "seen_on": "pve3", "memory_mib": 512}]}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-m01", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve3", "name": "kub-dev-m01", "cores": 2, "moves": 1, "moving": true, "address": null, "seen_on": "pve1", "provider": "proxmox", "memory_mib": 4096}, "public_ip": null, "private_ip": "127.90.1.71", "kubelet_provider_id": null}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "kub-dev-w01", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"host": "pve2", "name": "kub-dev-w01", "cores": 4, "moves": 0, "moving": false, "address": null, "seen_on": "pve2", "provider": "proxmox", "memory_mib": 8192}, "public_ip": null, "private_ip": "127.90.1.70", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "kub-dev-m01", "mesh_id": 1, "location": "lab", "addresses": {"api": "127.90.1.71", "ingress": "127.90.1.71", "private_api": null, "load_balancer": null}, "mesh_name": "site15-lab", "components": [], "open_for_boot": true, "applied_platform": "141cac48952ae8cab74f31eac55e470a0e4af7715d01249abed69c28e4245e4d", "kubeconfig_received": true}]	2	committed	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	["The control planes of region primary use DHCP. Make a reservation for each: the cluster breaks if their addresses change."]	01a2bffc-9613-73f7-8ccf-db2b2b118c3b	2026-12-29 04:08:46.090092+00	2026-12-29 04:08:51.414851+00	\N	\N	\N	\N
01a2bffb-d9f4-70b6-9950-f1ab05a624cf	01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	site5.pool.example	rolling-back	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site5.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site5.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site5.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site5-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site5", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site5", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site5-05a624cf-primary", "network_zone": "eu-central", "ssh_key_name": "site5-05a624cf", "firewall_name": "site5-05a624cf", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site5-05a624cf-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.2", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site5-05a624cf-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.10", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "failed", "founder": "site5-05a624cf-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": null, "ingress": null, "private_api": "10.0.1.254", "load_balancer": null}, "mesh_name": "site5-fsn", "components": [], "open_for_boot": false, "applied_platform": null, "kubeconfig_received": false}]	2	reserved	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	2026-12-29 04:08:03.316415+00	2026-12-29 04:08:03.950896+00	\N	\N	\N	\N
01a2bffb-f436-75b0-a33d-7040828b53a1	01a2bffb-f39b-7718-aa6f-992a93aeb758	site8.pool.example	deleting	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site8.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site8.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site8.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site8-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site8", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site8", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site8-828b53a1-primary", "network_zone": "eu-central", "ssh_key_name": "site8-828b53a1", "firewall_name": "site8-828b53a1", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site8-828b53a1-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.28", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000238"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site8-828b53a1-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.30", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000250"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site8-828b53a1-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.29", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000244"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site8-828b53a1-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.31", "ingress": "127.90.1.31", "private_api": "10.0.1.254", "load_balancer": "127.90.1.31"}, "mesh_name": "site8-fsn", "components": [], "open_for_boot": true, "applied_platform": "e5d47c045228661d7cb0d8255be4519acffabc31a7da7e796cf388cb7bdd96cf", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1594", "monthly": "99.46", "currency": "EUR"}	[]	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:10.038943+00	2026-12-29 04:08:14.000866+00	\N	\N	\N	\N
01a2bffb-dd4a-7095-9d1d-c60f246d62c1	01a2bffb-dc7d-7134-8fcf-15e60996e8ad	site6.pool.example	rolled-back	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site6.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site6.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site6.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site6-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site6", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site6", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site6-246d62c1-primary", "network_zone": "eu-central", "ssh_key_name": "site6-246d62c1", "firewall_name": "site6-246d62c1", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site6-246d62c1-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.22", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000183"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site6-246d62c1-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.10", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "failed", "founder": "site6-246d62c1-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": null, "ingress": null, "private_api": "10.0.1.254", "load_balancer": null}, "mesh_name": "site6-fsn", "components": [], "open_for_boot": false, "applied_platform": null, "kubeconfig_received": false}]	2	released	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	[]	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:04.170526+00	2026-12-29 04:08:05.417296+00	2026-12-29 04:08:05.417296+00	\N	\N	\N
01a2bffc-016e-760e-9c02-03fd1cfbfbef	01a2bffc-00bf-7618-9b37-4410e56a6586	site9.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx42", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site9.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site9.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site9.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site9-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site9", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site9", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site9-1cfbfbef-primary", "network_zone": "eu-central", "ssh_key_name": "site9-1cfbfbef", "firewall_name": "site9-1cfbfbef", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site9-1cfbfbef-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.35", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000293"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site9-1cfbfbef-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": "leaving", "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.34", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000287"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site9-1cfbfbef-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": "leaving", "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.33", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000281"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site9-1cfbfbef-primary-w3", "role": "worker", "size": "cpx42", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.36", "private_ip": "10.0.1.12", "kubelet_provider_id": "hcloud://5000000307"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site9-1cfbfbef-primary-w4", "role": "worker", "size": "cpx42", "change": {"passage": "queued", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": null, "private_ip": "10.0.1.13", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": "node site9-1cfbfbef-primary-w3 to be Ready", "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site9-1cfbfbef-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.32", "ingress": "127.90.1.32", "private_api": "10.0.1.254", "load_balancer": "127.90.1.32"}, "mesh_name": "site9-fsn", "components": [], "open_for_boot": true, "applied_platform": "821cb21f87490fbb83c9b76729a177712a46a338d254e41057c633d57e156741", "kubeconfig_received": true}]	4	committed	{"hourly": "0.2684", "monthly": "167.46", "currency": "EUR"}	[]	01a2bffc-0d6b-74b7-a349-4780c00072bf	2026-12-29 04:08:13.444327+00	2026-12-29 04:08:17.855309+00	\N	\N	\N	\N
01a2bffb-b501-7199-ac18-8ecf1c67d5f3	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	site1.pool.example	ready	{"labels": {"team": "a"}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": true, "workerSize": "cpx42", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx32"}, {"key": "nbg1-1", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "nbg1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}, {"key": "hel1-2", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "hel1", "workerCount": 0, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site1.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "active-hotstandby", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": "https://git.example/acme/fleet", "parentDomains": [{"name": "site1.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site1.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site1-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": "4821937", "marketplaceBrand": {}, "marketplaceEnabled": true, "sovereignSubdomain": "site1", "objectStorageBucket": "site1-1c67d5f3", "objectStorageRegion": "fsn1", "qaFixturesNamespace": "qa-site1", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site1-1c67d5f3-primary", "network_zone": "eu-central", "ssh_key_name": "site1-1c67d5f3", "firewall_name": "site1-1c67d5f3", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-primary-cp1", "role": "control-plane", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.4", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000018"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-primary-cp2", "role": "control-plane", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.7", "private_ip": "10.0.1.3", "kubelet_provider_id": "hcloud://5000000034"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-primary-cp3", "role": "control-plane", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.8", "private_ip": "10.0.1.4", "kubelet_provider_id": "hcloud://5000000040"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-primary-w1", "role": "worker", "size": "cpx42", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.10", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000052"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-primary-w2", "role": "worker", "size": "cpx42", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.9", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000046"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": true, "status": "ready", "founder": "site1-1c67d5f3-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.6", "ingress": "127.90.1.6", "private_api": "10.0.1.254", "load_balancer": "127.90.1.6"}, "mesh_name": "site1-fsn", "components": [{"name": "cert-manager", "state": "installed", "message": null}, {"name": "console", "state": "installed", "message": null}, {"name": "crossplane", "state": "installed", "message": null}, {"name": "gitea", "state": "installed", "message": null}], "open_for_boot": true, "applied_platform": "1ad47caff38037147b0a3883ab4adeea7e544d4ae7556a25e50de3a49f315d32", "kubeconfig_received": true}, {"key": "nbg1-1", "site": {"provider": "hetzner", "network_name": "site1-1c67d5f3-nbg1-1", "network_zone": "eu-central", "ssh_key_name": "site1-1c67d5f3", "firewall_name": "site1-1c67d5f3", "load_balancer_type": "lb11"}, "index": 1, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-nbg1-1-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.5", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000024"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-nbg1-1-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.3", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000012"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": true, "status": "ready", "founder": "site1-1c67d5f3-nbg1-1-cp1", "mesh_id": 2, "location": "nbg1", "addresses": {"api": "127.90.1.2", "ingress": "127.90.1.2", "private_api": "10.0.1.254", "load_balancer": "127.90.1.2"}, "mesh_name": "site1-nbg", "components": [{"name": "cert-manager", "state": "installed", "message": null}, {"name": "console", "state": "installed", "message": null}, {"name": "crossplane", "state": "installed", "message": null}, {"name": "gitea", "state": "installed", "message": null}], "open_for_boot": true, "applied_platform": "73cf20cc38ce2fa8b0e5b9d95ba7cfa659ec4876e307ae0a1d2d7b4ba4dfcc6a", "kubeconfig_received": true}, {"key": "hel1-2", "site": {"provider": "hetzner", "network_name": "site1-1c67d5f3-hel1-2", "network_zone": "eu-central", "ssh_key_name": "site1-1c67d5f3", "firewall_name": "site1-1c67d5f3", "load_balancer_type": "lb11"}, "index": 2, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site1-1c67d5f3-hel1-2-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.12", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000063"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": true, "status": "ready", "founder": "site1-1c67d5f3-hel1-2-cp1", "mesh_id": 3, "location": "hel1", "addresses": {"api": "127.90.1.11", "ingress": "127.90.1.11", "private_api": "10.0.1.254", "load_balancer": "127.90.1.11"}, "mesh_name": "site1-hel", "components": [{"name": "cert-manager", "state": "installed", "message": null}, {"name": "console", "state": "installed", "message": null}, {"name": "crossplane", "state": "installed", "message": null}, {"name": "gitea", "state": "installed", "message": null}], "open_for_boot": true, "applied_platform": "e46a51190091428d5a96eef44f8e179174a161f807012baa7d95a6c5f1553e86", "kubeconfig_received": true}]	8	committed	{"hourly": "0.5552", "monthly": "346.39", "currency": "EUR"}	[]	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:53.858309+00	2026-12-29 04:07:59.86742+00	\N	\N	\N	\N
01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	01a2bffb-cefa-73b9-a2dc-a99be599c54c	site3.pool.example	bootstrapping	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site3.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site3.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site3.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site3-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site3", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site3", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site3-4f0d0c2d-primary", "network_zone": "eu-central", "ssh_key_name": "site3-4f0d0c2d", "firewall_name": "site3-4f0d0c2d", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site3-4f0d0c2d-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.16", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000124"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site3-4f0d0c2d-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.14", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000114"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "bootstrapping", "founder": "site3-4f0d0c2d-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.15", "ingress": "127.90.1.15", "private_api": "10.0.1.254", "load_balancer": "127.90.1.15"}, "mesh_name": "site3-fsn", "components": [], "open_for_boot": true, "applied_platform": null, "kubeconfig_received": false}]	2	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:00.653347+00	2026-12-29 04:08:01.546753+00	\N	\N	\N	\N
01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	01a2bffc-0e77-7731-87a1-5682e2387483	site10.pool.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site10.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site10.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site10.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site10-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site10", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site10", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site10-91e1ea3a-primary", "network_zone": "eu-central", "ssh_key_name": "site10-91e1ea3a", "firewall_name": "site10-91e1ea3a", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site10-91e1ea3a-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.39", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000329"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site10-91e1ea3a-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.40", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000335"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site10-91e1ea3a-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": "leaving", "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.38", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000323"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site10-91e1ea3a-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.37", "ingress": "127.90.1.37", "private_api": "10.0.1.254", "load_balancer": "127.90.1.37"}, "mesh_name": "site10-fsn", "components": [], "open_for_boot": true, "applied_platform": "9e3cc77efad3365a842bd7a928f91e15f9201da0afa8d8bc4966502ec8456063", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2bffc-231b-7079-8e65-80fdc67ce17f	2026-12-29 04:08:17.035693+00	2026-12-29 04:08:22.494682+00	\N	\N	\N	\N
01a2bffc-dd8d-7174-846a-6ed88f8ce96c	01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	rack.acme.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "hosts": {"nodes": {"cp-a": {"ip": "127.90.1.77", "role": "control-plane", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "pi-a": {"ip": "127.90.1.79", "role": "worker", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": true}, "gpu-a": {"ip": "127.90.1.78", "role": "worker", "labels": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "managed": true, "sshPort": 22, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "rescue": {"ip": "127.90.1.80", "role": "recovery", "labels": {}, "managed": false, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}}, "sshPort": 2277, "sshUser": "atlas", "apiAddress": null, "adoptedServer": "https://127.0.0.1:20001", "sshConfigFile": null, "ingressAddress": null, "sshIdentityFile": "~/.ssh/id_ed25519", "applyFluxDayZero": false, "nodeLabelFieldManager": "landfall-node-labels", "forceNodeLabelConflicts": false}, "provider": "hosts", "haEnabled": false, "workerSize": null, "cloudRegion": "rack", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/rack.acme.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": null, "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "rack.acme.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "rack.acme.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "rack-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": null, "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-rack", "sovereignDomainMode": "byo", "sovereignPoolDomain": null, "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hosts", "adopted_server": "https://127.0.0.1:20001"}, "index": 0, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": true}, "name": "cp-a", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.90.1.77", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": true}, "name": "gpu-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.90.1.78", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "pi-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"provider": "hosts", "ignore_unavailable": true}, "public_ip": null, "private_ip": "127.90.1.79", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": null, "mesh_id": 1, "location": "rack", "addresses": {"api": "127.90.1.77", "ingress": "127.90.1.77", "private_api": null, "load_balancer": null}, "mesh_name": "rack-rack", "components": [], "open_for_boot": true, "applied_platform": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "kubeconfig_received": true}]	3	external	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	["The adopted cluster has no node named pi-a yet."]	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:09.773377+00	2026-12-29 04:09:10.75298+00	\N	\N	\N	\N
01a2bffc-25e4-749b-81e3-42f47cff22c1	01a2bffc-2534-7788-8867-5314a6f38c40	site11.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 1, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site11.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site11.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site11.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site11-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site11", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site11", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site11-7cff22c1-primary", "network_zone": "eu-central", "ssh_key_name": "site11-7cff22c1", "firewall_name": "site11-7cff22c1", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site11-7cff22c1-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.44", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000369"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site11-7cff22c1-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.41", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000353"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site11-7cff22c1-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": "removing", "cordoned": true}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.43", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000363"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site11-7cff22c1-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.42", "ingress": "127.90.1.42", "private_api": "10.0.1.254", "load_balancer": "127.90.1.42"}, "mesh_name": "site11-fsn", "components": [], "open_for_boot": true, "applied_platform": "ffc5b24fc8311245e1465e755236cabf1ea0ac1429a4e0abb498bbb25174dd6f", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1017", "monthly": "63.47", "currency": "EUR"}	[]	01a2bffc-3487-71a6-8207-d6b84603e805	2026-12-29 04:08:22.75707+00	2026-12-29 04:08:27.398462+00	\N	\N	\N	\N
01a2bffc-39f5-7757-b6c8-fead176478d9	01a2bffc-3923-7711-8a93-e4ef7d039882	site12.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}, {"key": "hel1-2", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "hel1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site12.pool.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "active-hotstandby", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site12.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site12.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site12-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site12", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site12", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	3	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site12-176478d9-primary", "network_zone": "eu-central", "ssh_key_name": "site12-176478d9", "firewall_name": "site12-176478d9", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-176478d9-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.46", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000392"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-176478d9-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.47", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000398"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-176478d9-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.48", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000404"}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site12-176478d9-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.45", "ingress": "127.90.1.45", "private_api": "10.0.1.254", "load_balancer": "127.90.1.45"}, "mesh_name": "site12-fsn", "components": [], "open_for_boot": true, "applied_platform": "cdced226c72b8cee40defb907cfcbf9349efffd4e0015eab73e94e2b4cf673ff", "kubeconfig_received": true}, {"key": "nbg1-1", "site": {"provider": "hetzner", "network_name": "site12-176478d9-nbg1-1", "network_zone": "eu-central", "ssh_key_name": "site12-176478d9", "firewall_name": "site12-176478d9", "load_balancer_type": "lb11"}, "index": 1, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-176478d9-nbg1-1-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.49", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000419"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-176478d9-nbg1-1-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.52", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000435"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site12-176478d9-nbg1-1-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.50", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000425"}], "change": {"passage": "leaving", "upgrade": null, "last_spec": {"key": "nbg1-1", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "nbg1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}, "waiting_for": "the new regions to be ready", "forgotten_at": "2026-12-29T04:08:40.414295Z"}, "meshed": false, "status": "ready", "founder": "site12-176478d9-nbg1-1-cp1", "mesh_id": 2, "location": "nbg1", "addresses": {"api": "127.90.1.51", "ingress": "127.90.1.51", "private_api": "10.0.1.254", "load_balancer": "127.90.1.51"}, "mesh_name": "site12-nbg", "components": [], "open_for_boot": true, "applied_platform": "430bb669faa5cfbee0fa98ce933ef2ed06463de26e99b5ce99e9080faeb49451", "kubeconfig_received": true}, {"key": "hel1-2", "site": {"provider": "hetzner", "network_name": "site12-176478d9-hel1-2", "network_zone": "eu-central", "ssh_key_name": "site12-176478d9", "firewall_name": "site12-176478d9", "load_balancer_type": "lb11"}, "index": 2, "nodes": [{"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site12-176478d9-hel1-2-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.55", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000460"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site12-176478d9-hel1-2-w1", "role": "worker", "size": "cpx32", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.53", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000450"}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "site12-176478d9-hel1-2-w2", "role": "worker", "size": "cpx32", "change": {"passage": "arriving", "cordoned": false}, "status": "pending", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.56", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000466"}], "change": {"passage": "arriving", "upgrade": null, "last_spec": null, "waiting_for": "site12-176478d9-hel1-2-cp1 to call Landfall at its public URL", "forgotten_at": null}, "meshed": false, "status": "bootstrapping", "founder": "site12-176478d9-hel1-2-cp1", "mesh_id": 3, "location": "hel1", "addresses": {"api": "127.90.1.54", "ingress": "127.90.1.54", "private_api": "10.0.1.254", "load_balancer": "127.90.1.54"}, "mesh_name": "site12-hel", "components": [], "open_for_boot": true, "applied_platform": null, "kubeconfig_received": false}]	9	committed	{"hourly": "0.3188", "monthly": "198.92", "currency": "EUR"}	["The region nbg1-1 stands alone: it is not in a mesh with the others.", "The region hel1-2 stands alone: it is not in a mesh with the others."]	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:27.903333+00	2026-12-29 04:08:40.457922+00	\N	\N	\N	\N
01a2bffc-57e1-73ea-ad4f-a327e1966a2b	01a2bffc-572f-70d9-838f-ad4b1ef4a422	site13.pool.example	updating	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "provider": "hetzner", "haEnabled": false, "workerSize": "cpx32", "cloudRegion": "fsn1", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": "cpx22"}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/site13.pool.example", "k3sVersion": "v1.37.2+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "site13.pool.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "site13.pool.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "site13-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": "site13", "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-site13", "sovereignDomainMode": "pool", "sovereignPoolDomain": "pool.example", "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	2	[{"key": "primary", "site": {"provider": "hetzner", "network_name": "site13-e1966a2b-primary", "network_zone": "eu-central", "ssh_key_name": "site13-e1966a2b", "firewall_name": "site13-e1966a2b", "load_balancer_type": "lb11"}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site13-e1966a2b-primary-cp1", "role": "control-plane", "size": "cpx22", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.59", "private_ip": "10.0.1.2", "kubelet_provider_id": "hcloud://5000000493"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site13-e1966a2b-primary-w1", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.60", "private_ip": "10.0.1.10", "kubelet_provider_id": "hcloud://5000000499"}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "site13-e1966a2b-primary-w2", "role": "worker", "size": "cpx32", "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"image": 161547269, "provider": "hetzner"}, "public_ip": "127.90.1.58", "private_ip": "10.0.1.11", "kubelet_provider_id": "hcloud://5000000487"}], "change": {"passage": null, "upgrade": {"begun": true, "newest": "v1.37.2+k3s1", "oldest": "v1.36.6+k3s1", "nodes_done": 0}, "last_spec": null, "waiting_for": "the cluster to answer: applying Plan system-upgrade/landfall-control-planes: the Kubernetes API at https://127.90.1.57:6443 failed: no answer in time", "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "site13-e1966a2b-primary-cp1", "mesh_id": 1, "location": "fsn1", "addresses": {"api": "127.90.1.57", "ingress": "127.90.1.57", "private_api": "10.0.1.254", "load_balancer": "127.90.1.57"}, "mesh_name": "site13-fsn", "components": [], "open_for_boot": true, "applied_platform": "c31921d4f5877ee55a0e18ab207cde56c899b228da4576a6cf8da398377ef2f6", "kubeconfig_received": true}]	3	committed	{"hourly": "0.1594", "monthly": "99.46", "currency": "EUR"}	[]	01a2bffc-6a28-72cb-8417-81d351107566	2026-12-29 04:08:35.55349+00	2026-12-29 04:09:10.795579+00	\N	\N	\N	\N
01a2bffc-977a-7324-9c26-afdd8f7f377c	01a2bffc-9685-769d-85c8-286e3aa16621	rack.acme.example	ready	{"labels": {}, "orgName": "Acme Freight", "regions": [{"key": "primary", "hosts": {"nodes": {"cp-a": {"ip": "127.90.1.73", "role": "control-plane", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "pi-a": {"ip": "127.90.1.75", "role": "worker", "labels": {}, "managed": true, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": true}, "gpu-a": {"ip": "127.90.1.74", "role": "worker", "labels": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "managed": true, "sshPort": 22, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}, "rescue": {"ip": "127.90.1.76", "role": "recovery", "labels": {}, "managed": false, "sshPort": null, "sshUser": null, "sshConfigFile": null, "sshIdentityFile": null, "ignoreUnavailable": false}}, "sshPort": 2277, "sshUser": "atlas", "apiAddress": null, "adoptedServer": null, "sshConfigFile": null, "ingressAddress": null, "sshIdentityFile": "~/.ssh/id_ed25519", "applyFluxDayZero": false, "nodeLabelFieldManager": "landfall-node-labels", "forceNodeLabelConflicts": false}, "provider": "hosts", "haEnabled": false, "workerSize": null, "cloudRegion": "rack", "workerCount": 2, "clusterMeshName": null, "controlPlaneSize": null}], "orgEmail": "ops@acme.example", "expiresAt": null, "onFailure": "rollback", "gitopsPath": "clusters/rack.acme.example", "k3sVersion": "v1.36.6+k3s1", "bcpTopology": "single-region", "gitopsBranch": "main", "sshPublicKey": null, "storageClass": null, "clusterMeshId": 1, "gitopsRepoURL": null, "parentDomains": [{"name": "rack.acme.example", "role": "primary"}], "qaTestEnabled": false, "sovereignFQDN": "rack.acme.example", "substitutions": {}, "enableFail2ban": true, "qaOrganization": "rack-platform", "clusterMeshName": null, "sshAllowedCidrs": [], "deleteProtection": false, "hetznerProjectID": null, "marketplaceBrand": {}, "marketplaceEnabled": false, "sovereignSubdomain": null, "objectStorageBucket": null, "objectStorageRegion": null, "qaFixturesNamespace": "qa-rack", "sovereignDomainMode": "byo", "sovereignPoolDomain": null, "enableSharedPostgres": false, "wildcardCertUseStaging": false, "enableUnattendedUpgrades": true}	1	[{"key": "primary", "site": {"provider": "hosts", "adopted_server": null}, "index": 0, "nodes": [{"boot": {"step": "finished", "events": 7, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "cp-a", "role": "control-plane", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.90.1.73", "kubelet_provider_id": null}, {"boot": {"step": "finished", "events": 5, "joined": true, "failure": null, "admitted": true, "finished": true, "step_done": true, "registered": true}, "name": "gpu-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "ready", "machine": {"provider": "hosts", "ignore_unavailable": false}, "public_ip": null, "private_ip": "127.90.1.74", "kubelet_provider_id": null}, {"boot": {"step": null, "events": 0, "joined": false, "failure": null, "admitted": false, "finished": false, "step_done": false, "registered": false}, "name": "pi-a", "role": "worker", "size": null, "change": {"passage": null, "cordoned": false}, "status": "pending", "machine": {"provider": "hosts", "ignore_unavailable": true}, "public_ip": null, "private_ip": "127.90.1.75", "kubelet_provider_id": null}], "change": {"passage": null, "upgrade": null, "last_spec": null, "waiting_for": null, "forgotten_at": null}, "meshed": false, "status": "ready", "founder": "cp-a", "mesh_id": 1, "location": "rack", "addresses": {"api": "127.90.1.73", "ingress": "127.90.1.73", "private_api": null, "load_balancer": null}, "mesh_name": "rack-rack", "components": [], "open_for_boot": true, "applied_platform": "141cac48952ae8cab74f31eac55e470a0e4af7715d01249abed69c28e4245e4d", "kubeconfig_received": true}]	3	external	{"hourly": "0.0000", "monthly": "0.00", "currency": "EUR"}	[]	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:51.834638+00	2026-12-29 04:08:54.820133+00	\N	\N	\N	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (tenant_id, deployment_id, id, operation_id, "time", level, phase, region, message) FROM stdin;
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	1	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:53.987689+00	info	provision	\N	Accepted the request for site1.pool.example
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	2	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.287522+00	info	provision	\N	Created ssh-key site1-1c67d5f3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	3	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.350026+00	info	provision	\N	Created firewall site1-1c67d5f3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	4	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.387613+00	info	provision	primary	Created placement-group site1-1c67d5f3-primary
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	5	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.387635+00	info	provision	primary	Created network site1-1c67d5f3-primary
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	6	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.387639+00	info	provision	nbg1-1	Created network site1-1c67d5f3-nbg1-1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	7	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.444134+00	info	provision	hel1-2	Created network site1-1c67d5f3-hel1-2
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	8	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:54.793513+00	info	provision	\N	Created bucket site1-1c67d5f3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	9	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.06345+00	info	provision	hel1-2	Created load-balancer site1-1c67d5f3-hel1-2
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	10	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.063489+00	info	provision	primary	Created load-balancer site1-1c67d5f3-primary
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	11	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.063495+00	info	provision	nbg1-1	Created load-balancer site1-1c67d5f3-nbg1-1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	12	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.107+00	info	provision	primary	Created server site1-1c67d5f3-primary-cp1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	13	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.155658+00	info	provision	nbg1-1	Created server site1-1c67d5f3-nbg1-1-cp1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	14	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.235758+00	info	provision	nbg1-1	Created server site1-1c67d5f3-nbg1-1-w1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	15	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.286865+00	info	provision	primary	Created server site1-1c67d5f3-primary-w2
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	16	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.342412+00	info	provision	primary	Created server site1-1c67d5f3-primary-cp2
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	17	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.416154+00	info	provision	primary	Created server site1-1c67d5f3-primary-cp3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	18	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.475759+00	info	provision	primary	Created server site1-1c67d5f3-primary-w1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	19	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:55.790631+00	info	provision	hel1-2	Created server site1-1c67d5f3-hel1-2-cp1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	20	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.006703+00	info	provision	nbg1-1	Created firewall site1-1c67d5f3-nbg1-1-mesh
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	21	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.21891+00	info	provision	primary	Created firewall site1-1c67d5f3-primary-mesh
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	22	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.218943+00	info	provision	primary	Created load-balancer-targets site1-1c67d5f3-primary
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	23	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.218948+00	info	provision	nbg1-1	Created load-balancer-targets site1-1c67d5f3-nbg1-1
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	24	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.21895+00	info	provision	hel1-2	Created load-balancer-targets site1-1c67d5f3-hel1-2
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	25	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.294555+00	info	provision	nbg1-1	site1-1c67d5f3-nbg1-1-cp1 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	26	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.324417+00	info	provision	hel1-2	Created firewall site1-1c67d5f3-hel1-2-mesh
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	27	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.368781+00	info	provision	primary	site1-1c67d5f3-primary-w1 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	28	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.39303+00	info	provision	nbg1-1	site1-1c67d5f3-nbg1-1-w1 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	29	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.445627+00	info	provision	primary	site1-1c67d5f3-primary-w2 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	30	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.495735+00	info	provision	primary	site1-1c67d5f3-primary-cp1 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	31	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.55185+00	info	provision	hel1-2	site1-1c67d5f3-hel1-2-cp1 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	32	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.589591+00	info	provision	\N	Created dns site1.pool.example
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	33	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.623594+00	info	provision	nbg1-1	site1-1c67d5f3-nbg1-1-cp1: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	34	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.663709+00	info	provision	primary	site1-1c67d5f3-primary-w1: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	35	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.691419+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	36	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.702792+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-w1: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	37	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.726786+00	info	bootstrap	primary	site1-1c67d5f3-primary-w2: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	38	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.781405+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	39	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.854863+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-cp1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	40	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.904541+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	41	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:56.934377+00	info	bootstrap	primary	site1-1c67d5f3-primary-w1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	42	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.090262+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-w1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	43	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.178741+00	info	bootstrap	primary	site1-1c67d5f3-primary-w2: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	44	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.230708+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	45	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.276277+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-cp1: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	46	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.315993+00	info	bootstrap	primary	site1-1c67d5f3-primary-w1: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	47	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.418631+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	48	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.445477+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-w1: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	49	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.488148+00	info	bootstrap	primary	site1-1c67d5f3-primary-w2: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	50	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.504099+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	51	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.649937+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-cp1: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	61	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.989918+00	info	bootstrap	primary	site1-1c67d5f3-primary-w2: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	63	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.062116+00	info	bootstrap	primary	site1-1c67d5f3-primary-w2 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	68	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.348032+00	info	bootstrap	primary	Received the kubeconfig
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	81	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.621666+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1: `kubeconfig` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	84	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.996297+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp2: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	96	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.079196+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp3 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	100	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.511722+00	info	bootstrap	primary	Applied the platform
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	101	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.511737+00	info	bootstrap	primary	Component cert-manager is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	102	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.511741+00	info	bootstrap	primary	Component console is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	103	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.511743+00	info	bootstrap	primary	Component crossplane is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	104	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.511746+00	info	bootstrap	primary	Component gitea is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	105	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.511748+00	info	bootstrap	hel1-2	Applied the platform
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	1	01a2bffb-cea1-75ae-8d51-82da322198ad	2026-12-29 04:08:00.45259+00	info	provision	\N	Accepted the request for site2.pool.example
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	2	01a2bffb-cea1-75ae-8d51-82da322198ad	2026-12-29 04:08:00.602963+00	info	provision	\N	Created firewall site2-97be4148
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	5	01a2bffb-cea1-75ae-8d51-82da322198ad	2026-12-29 04:08:01.068703+00	info	provision	primary	Created load-balancer site2-97be4148-primary
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	5	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.314267+00	info	provision	primary	Created load-balancer site4-a8faf1e6-primary
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	10	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.566227+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	16	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.962951+00	info	bootstrap	primary	site4-a8faf1e6-primary-cp1: `network` is done
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	2	01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	2026-12-29 04:08:03.642528+00	info	provision	\N	Created ssh-key site5-05a624cf
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	5	01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	2026-12-29 04:08:03.8313+00	error	rollback	primary	Creating server site5-05a624cf-primary-cp1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	3	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:04.566439+00	info	provision	\N	Created ssh-key site6-246d62c1
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	4	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:04.566474+00	info	provision	primary	Created network site6-246d62c1-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	1	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:05.828317+00	info	provision	\N	Accepted the request for site7.pool.example
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	7	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.7591+00	info	provision	primary	Created server site7-193dfb95-primary-w1
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	8	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.759119+00	info	provision	primary	Created load-balancer-targets site7-193dfb95-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	12	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.960485+00	info	bootstrap	primary	site7-193dfb95-primary-cp1 has its boot script
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	13	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.038894+00	info	bootstrap	primary	site7-193dfb95-primary-w1 has its boot script
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	30	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.274672+00	info	bootstrap	primary	site7-193dfb95-primary-cp1: `kubeconfig` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	5	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:10.833032+00	info	provision	primary	Created load-balancer site8-828b53a1-primary
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	16	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.680606+00	info	bootstrap	primary	site8-828b53a1-primary-cp1: `harden` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	17	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.778674+00	info	bootstrap	primary	site8-828b53a1-primary-w2: `harden` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	23	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.168428+00	info	bootstrap	primary	site8-828b53a1-primary-w2: `install` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	32	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.99286+00	info	bootstrap	primary	site8-828b53a1-primary-cp1 has finished booting
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	41	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:14.038511+00	info	delete	primary	Deleted server site8-828b53a1-primary-cp1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	42	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:14.038553+00	info	delete	primary	Deleted server site8-828b53a1-primary-w1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	43	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:14.038559+00	info	delete	primary	Deleted server site8-828b53a1-primary-w2
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	44	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:14.038569+00	info	delete	primary	Deleted load-balancer site8-828b53a1-primary
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	13	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.842757+00	info	bootstrap	primary	site9-1cfbfbef-primary-w1 has its boot script
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	19	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.090533+00	info	bootstrap	primary	site9-1cfbfbef-primary-w2: `install` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	20	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.163527+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1: `network` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	25	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.444804+00	info	bootstrap	primary	site9-1cfbfbef-primary-w1: `start` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	28	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.554859+00	info	bootstrap	primary	site9-1cfbfbef-primary-w2 has finished booting
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	31	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.831911+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1: `kubeconfig` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	5	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:18.603157+00	info	provision	primary	Created load-balancer site10-91e1ea3a-primary
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	12	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.199473+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	14	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.333225+00	info	bootstrap	primary	site10-91e1ea3a-primary-w2: `harden` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	16	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.5445+00	info	bootstrap	primary	site10-91e1ea3a-primary-w2: `network` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	27	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.559114+00	info	bootstrap	primary	site10-91e1ea3a-primary-w1: `start` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	29	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.764668+00	info	bootstrap	primary	site10-91e1ea3a-primary-w1 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	52	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.679756+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	54	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.787724+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	57	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.882519+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-cp1: `gateway-api` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	64	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.098517+00	info	bootstrap	nbg1-1	Received the kubeconfig
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	67	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.260779+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-cp1: `kubeconfig` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	71	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.477796+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	97	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.205689+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp3: `harden` is done
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	5	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:01.339602+00	info	provision	primary	Created load-balancer site3-4f0d0c2d-primary
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	6	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:01.430693+00	info	provision	primary	Created server site3-4f0d0c2d-primary-w1
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	9	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:01.541663+00	info	provision	\N	Created dns site3.pool.example
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	13	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.857457+00	info	bootstrap	primary	site4-a8faf1e6-primary-w1: `harden` is done
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	14	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.910528+00	info	bootstrap	primary	site4-a8faf1e6-primary-cp1: `harden` is done
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	1	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:04.246924+00	info	provision	\N	Accepted the request for site6.pool.example
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	6	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:05.194029+00	info	rollback	primary	Deleted server site6-246d62c1-primary-cp1
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	7	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:05.194051+00	info	rollback	primary	Deleted load-balancer site6-246d62c1-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	2	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.013503+00	info	provision	\N	Created firewall site7-193dfb95
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	16	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.179113+00	info	bootstrap	primary	site7-193dfb95-primary-w1: `harden` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	22	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.549312+00	info	bootstrap	primary	site7-193dfb95-primary-w1: `install` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	24	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.71823+00	info	bootstrap	primary	site7-193dfb95-primary-w2: `install` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	33	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.704551+00	info	bootstrap	primary	Applied the platform
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	34	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.704594+00	info	bootstrap	primary	Node site7-193dfb95-primary-cp1 is Ready
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	35	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.7046+00	info	bootstrap	primary	Node site7-193dfb95-primary-w1 is Ready
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	36	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.704605+00	info	bootstrap	primary	Node site7-193dfb95-primary-w2 is Ready
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	37	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.704609+00	info	bootstrap	primary	Region primary is ready
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	38	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.704613+00	info	bootstrap	\N	site7.pool.example is ready
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	39	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.030965+00	info	delete	\N	Asked to delete the deployment
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	3	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:10.379181+00	info	provision	primary	Created network site8-828b53a1-primary
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	4	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:10.379213+00	info	provision	\N	Created ssh-key site8-828b53a1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	6	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.072491+00	info	provision	primary	Created server site8-828b53a1-primary-w1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	11	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.399748+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	24	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.354888+00	info	bootstrap	primary	site8-828b53a1-primary-w2: `start` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	27	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.488801+00	info	bootstrap	primary	site8-828b53a1-primary-w2 has finished booting
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	7	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.495833+00	info	provision	primary	Created server site9-1cfbfbef-primary-w1
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	11	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.644705+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	18	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.050288+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1: `harden` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	23	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.27167+00	info	bootstrap	primary	site9-1cfbfbef-primary-w1: `install` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	33	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:16.06095+00	info	bootstrap	primary	Applied the platform
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	34	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:16.060982+00	info	bootstrap	primary	Node site9-1cfbfbef-primary-cp1 is Ready
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	35	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:16.060988+00	info	bootstrap	primary	Node site9-1cfbfbef-primary-w1 is Ready
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	36	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:16.060992+00	info	bootstrap	primary	Node site9-1cfbfbef-primary-w2 is Ready
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	37	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:16.060997+00	info	bootstrap	primary	Region primary is ready
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	38	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:16.061+00	info	bootstrap	\N	site9.pool.example is ready
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	41	01a2bffc-0d6b-74b7-a349-4780c00072bf	2026-12-29 04:08:17.548771+00	info	update	primary	Updated load-balancer-targets site9-1cfbfbef-primary
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	3	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:17.761918+00	info	provision	\N	Created firewall site10-91e1ea3a
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	8	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.001715+00	info	provision	primary	Created server site10-91e1ea3a-primary-w1
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	9	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.001782+00	info	provision	primary	Created load-balancer-targets site10-91e1ea3a-primary
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	13	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.263813+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1 has its boot script
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	26	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.513883+00	info	bootstrap	primary	site10-91e1ea3a-primary-w2 has finished booting
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	41	01a2bffc-231b-7079-8e65-80fdc67ce17f	2026-12-29 04:08:22.513537+00	warn	wind-down	\N	The update was cancelled. Retry it, or patch the deployment back
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	11	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.283837+00	info	provision	\N	Created dns site11.pool.example
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	22	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.071216+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	53	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.700733+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-w1: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	55	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.814418+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-w1 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	66	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.238399+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp2: `harden` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	69	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.421066+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1: `kubeconfig` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	73	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.569142+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp2: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	108	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885082+00	info	bootstrap	primary	Node site1-1c67d5f3-primary-cp3 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	109	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885105+00	info	bootstrap	primary	Component cert-manager is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	110	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.88511+00	info	bootstrap	primary	Component console is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	111	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885112+00	info	bootstrap	primary	Component crossplane is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	112	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885114+00	info	bootstrap	primary	Component gitea is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	113	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885116+00	info	bootstrap	primary	Region primary is ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	114	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885118+00	info	bootstrap	hel1-2	Component cert-manager is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	115	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.88512+00	info	bootstrap	hel1-2	Component console is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	116	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885122+00	info	bootstrap	hel1-2	Component crossplane is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	117	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885132+00	info	bootstrap	hel1-2	Component gitea is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	118	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885134+00	info	bootstrap	hel1-2	Region hel1-2 is ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	119	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.885136+00	info	bootstrap	\N	site1.pool.example is ready
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	2	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:00.864255+00	info	provision	\N	Created firewall site3-4f0d0c2d
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	7	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:01.466385+00	info	provision	primary	Created load-balancer-targets site3-4f0d0c2d-primary
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	1	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:01.794749+00	info	provision	\N	Accepted the request for site4.pool.example
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	1	01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	2026-12-29 04:08:03.387345+00	info	provision	\N	Accepted the request for site5.pool.example
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	3	01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	2026-12-29 04:08:03.686372+00	info	provision	\N	Created firewall site5-05a624cf
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	4	01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	2026-12-29 04:08:03.686411+00	info	provision	primary	Created network site5-05a624cf-primary
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	5	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:04.784746+00	error	rollback	primary	Creating server site6-246d62c1-primary-w1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	14	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.06981+00	info	bootstrap	primary	site7-193dfb95-primary-cp1: `harden` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	20	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.391124+00	info	bootstrap	primary	site7-193dfb95-primary-cp1: `install` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	23	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.595437+00	info	bootstrap	primary	site7-193dfb95-primary-cp1: `start` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	28	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.999462+00	info	bootstrap	primary	Received the kubeconfig
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	31	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.393074+00	info	bootstrap	primary	site7-193dfb95-primary-w2 has finished booting
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	45	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.745152+00	info	delete	\N	Deleted ssh-key site7-193dfb95
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	46	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.745167+00	info	delete	\N	Deleted firewall site7-193dfb95
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	47	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.745171+00	info	delete	primary	Deleted network site7-193dfb95-primary
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	8	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.228335+00	info	provision	primary	Created server site8-828b53a1-primary-w2
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	12	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.428556+00	info	bootstrap	primary	site8-828b53a1-primary-w1 has its boot script
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	20	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.975762+00	info	bootstrap	primary	site8-828b53a1-primary-w2: `network` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	21	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.066695+00	info	bootstrap	primary	site8-828b53a1-primary-w1: `install` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	29	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.615514+00	info	bootstrap	primary	site8-828b53a1-primary-cp1: `gateway-api` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	39	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:13.239995+00	info	delete	\N	Asked to delete the deployment
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	1	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:13.514461+00	info	provision	\N	Accepted the request for site9.pool.example
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	2	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:13.777386+00	info	provision	\N	Created ssh-key site9-1cfbfbef
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	12	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.798042+00	info	bootstrap	primary	site9-1cfbfbef-primary-w2 has its boot script
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	16	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.98652+00	info	bootstrap	primary	site9-1cfbfbef-primary-w2: `network` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	21	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.183512+00	info	bootstrap	primary	site9-1cfbfbef-primary-w1: `network` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	2	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:17.650632+00	info	provision	\N	Created ssh-key site10-91e1ea3a
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	6	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:18.747909+00	info	provision	primary	Created server site10-91e1ea3a-primary-w2
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	7	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:18.940834+00	info	provision	primary	Created server site10-91e1ea3a-primary-cp1
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	18	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.663821+00	info	bootstrap	primary	site10-91e1ea3a-primary-w1: `harden` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	19	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.717892+00	info	bootstrap	primary	site10-91e1ea3a-primary-w2: `install` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	21	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.831235+00	info	bootstrap	primary	site10-91e1ea3a-primary-w1: `network` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	30	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.031914+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	3	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:23.319115+00	info	provision	primary	Created network site11-7cff22c1-primary
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	56	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.83247+00	info	bootstrap	primary	site1-1c67d5f3-primary-w1: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	59	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.941525+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp2 has its boot script
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	70	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.452811+00	info	bootstrap	nbg1-1	site1-1c67d5f3-nbg1-1-cp1 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	74	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.5934+00	info	bootstrap	nbg1-1	Applied the platform
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	75	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.59342+00	info	bootstrap	nbg1-1	Node site1-1c67d5f3-nbg1-1-cp1 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	76	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.593424+00	info	bootstrap	nbg1-1	Node site1-1c67d5f3-nbg1-1-w1 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	77	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.593427+00	info	bootstrap	nbg1-1	Component cert-manager is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	78	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.59343+00	info	bootstrap	nbg1-1	Component console is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	79	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.593432+00	info	bootstrap	nbg1-1	Component crossplane is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	80	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.593435+00	info	bootstrap	nbg1-1	Component gitea is pending
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	98	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.339152+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp3: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	99	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.475347+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp3: `install` is done
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	3	01a2bffb-cea1-75ae-8d51-82da322198ad	2026-12-29 04:08:00.626231+00	info	provision	\N	Created ssh-key site2-97be4148
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	10	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:01.56505+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	2	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:01.926297+00	info	provision	\N	Created ssh-key site4-a8faf1e6
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	9	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.543819+00	info	provision	\N	Created dns site4.pool.example
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	18	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:03.044601+00	error	bootstrap	primary	site4-a8faf1e6-primary-w1 failed at `install`: no space
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	8	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:05.415017+00	info	rollback	\N	Deleted ssh-key site6-246d62c1
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	9	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:05.415036+00	info	rollback	\N	Deleted firewall site6-246d62c1
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	10	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:05.415041+00	info	rollback	primary	Deleted network site6-246d62c1-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	10	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.82641+00	info	provision	\N	Created dns site7.pool.example
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	15	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.102043+00	info	bootstrap	primary	site7-193dfb95-primary-w2 has its boot script
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	18	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.274612+00	info	bootstrap	primary	site7-193dfb95-primary-w2: `harden` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	19	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.356284+00	info	bootstrap	primary	site7-193dfb95-primary-w1: `network` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	29	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.049461+00	info	bootstrap	primary	site7-193dfb95-primary-w2: `start` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	40	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.148376+00	info	delete	\N	Removed the records of site7.pool.example
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	41	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.671966+00	info	delete	primary	Deleted server site7-193dfb95-primary-cp1
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	42	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.672+00	info	delete	primary	Deleted server site7-193dfb95-primary-w1
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	43	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.672004+00	info	delete	primary	Deleted server site7-193dfb95-primary-w2
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	44	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.672008+00	info	delete	primary	Deleted load-balancer site7-193dfb95-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	48	01a2bffb-f02f-74e5-a35d-deca1471f91e	2026-12-29 04:08:09.772876+00	info	delete	\N	Deleted; the providers list nothing more of it
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	9	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.262648+00	info	provision	primary	Created load-balancer-targets site8-828b53a1-primary
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	13	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.466361+00	info	bootstrap	primary	site8-828b53a1-primary-cp1 has its boot script
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	18	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.823138+00	info	bootstrap	primary	site8-828b53a1-primary-w1: `network` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	28	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.584708+00	info	bootstrap	primary	site8-828b53a1-primary-w1 has finished booting
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	31	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.888882+00	info	bootstrap	primary	site8-828b53a1-primary-cp1: `kubeconfig` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	33	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:13.094321+00	info	bootstrap	primary	Applied the platform
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	34	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:13.094344+00	info	bootstrap	primary	Node site8-828b53a1-primary-cp1 is Ready
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	35	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:13.094349+00	info	bootstrap	primary	Node site8-828b53a1-primary-w1 is Ready
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	36	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:13.094352+00	info	bootstrap	primary	Node site8-828b53a1-primary-w2 is Ready
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	37	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:13.094354+00	info	bootstrap	primary	Region primary is ready
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	38	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:13.094357+00	info	bootstrap	\N	site8.pool.example is ready
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	5	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.254486+00	info	provision	primary	Created load-balancer site9-1cfbfbef-primary
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	8	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.546593+00	info	provision	primary	Created server site9-1cfbfbef-primary-cp1
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	24	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.414981+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1: `start` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	27	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.508155+00	info	bootstrap	primary	site9-1cfbfbef-primary-w1 has finished booting
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	29	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.600591+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1: `gateway-api` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	30	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.73401+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	11	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.124068+00	info	provision	\N	Created dns site10.pool.example
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	15	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.36549+00	info	bootstrap	primary	site10-91e1ea3a-primary-w1 has its boot script
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	20	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.780146+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	58	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.921507+00	info	bootstrap	primary	site1-1c67d5f3-primary-w1 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	62	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.001949+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp1: `gateway-api` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	82	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.752023+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	85	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.025715+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp2 has finished booting
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	107	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.779269+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp3 has finished booting
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	4	01a2bffb-cea1-75ae-8d51-82da322198ad	2026-12-29 04:08:00.658757+00	info	provision	primary	Created network site2-97be4148-primary
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	1	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:00.688753+00	info	provision	\N	Accepted the request for site3.pool.example
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	3	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:00.881966+00	info	provision	primary	Created network site3-4f0d0c2d-primary
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	4	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:00.881982+00	info	provision	\N	Created ssh-key site3-4f0d0c2d
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	3	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:01.966984+00	info	provision	primary	Created network site4-a8faf1e6-primary
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	6	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.463583+00	info	provision	primary	Created server site4-a8faf1e6-primary-w1
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	8	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.52153+00	info	provision	primary	Created server site4-a8faf1e6-primary-cp1
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	11	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.780477+00	info	bootstrap	primary	site4-a8faf1e6-primary-w1 has its boot script
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	15	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.939281+00	info	bootstrap	primary	site4-a8faf1e6-primary-w1: `network` is done
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	17	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:03.021739+00	error	bootstrap	primary	site4-a8faf1e6-primary-cp1 failed at `install`: no space
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	2	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:04.52247+00	info	provision	\N	Created firewall site6-246d62c1
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	3	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.055875+00	info	provision	\N	Created ssh-key site7-193dfb95
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	4	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.055903+00	info	provision	primary	Created network site7-193dfb95-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	5	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.551814+00	info	provision	primary	Created load-balancer site7-193dfb95-primary
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	11	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.850011+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	17	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.220288+00	info	bootstrap	primary	site7-193dfb95-primary-cp1: `network` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	21	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.399504+00	info	bootstrap	primary	site7-193dfb95-primary-w2: `network` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	25	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.755141+00	info	bootstrap	primary	site7-193dfb95-primary-cp1: `gateway-api` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	32	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:08.568008+00	info	bootstrap	primary	site7-193dfb95-primary-cp1 has finished booting
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	2	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:10.343318+00	info	provision	\N	Created firewall site8-828b53a1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	7	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.192421+00	info	provision	primary	Created server site8-828b53a1-primary-cp1
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	10	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.339414+00	info	provision	\N	Created dns site8.pool.example
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	15	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.60377+00	info	bootstrap	primary	site8-828b53a1-primary-w1: `harden` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	19	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.900928+00	info	bootstrap	primary	site8-828b53a1-primary-cp1: `network` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	22	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.119972+00	info	bootstrap	primary	site8-828b53a1-primary-cp1: `install` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	26	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.4352+00	info	bootstrap	primary	site8-828b53a1-primary-w1: `start` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	10	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.627106+00	info	provision	\N	Created dns site9.pool.example
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	15	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.905697+00	info	bootstrap	primary	site9-1cfbfbef-primary-w2: `harden` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	17	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.028088+00	info	bootstrap	primary	site9-1cfbfbef-primary-w1: `harden` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	26	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.467418+00	info	bootstrap	primary	site9-1cfbfbef-primary-w2: `start` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	32	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.889667+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1 has finished booting
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	4	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:17.896267+00	info	provision	primary	Created network site10-91e1ea3a-primary
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	17	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.60671+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1: `harden` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	22	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.025825+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1: `install` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	24	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.357953+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1: `start` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	28	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.643667+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1: `gateway-api` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	32	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.306711+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1 has finished booting
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	39	01a2bffc-231b-7079-8e65-80fdc67ce17f	2026-12-29 04:08:22.128108+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	10	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.24968+00	info	provision	primary	site11-7cff22c1-primary-w1 has its boot script
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	18	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.838113+00	info	bootstrap	primary	site11-7cff22c1-primary-w2: `harden` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	20	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.940064+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1: `network` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	21	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.021036+00	info	bootstrap	primary	site11-7cff22c1-primary-w2: `network` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	10	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.522205+00	info	provision	primary	site12-176478d9-primary-cp1 has its boot script
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	15	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.98464+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	18	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.230313+00	info	bootstrap	primary	site12-176478d9-primary-cp1: `network` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	60	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:57.957408+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1: `start` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	65	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.207151+00	info	bootstrap	hel1-2	site1-1c67d5f3-hel1-2-cp1: `gateway-api` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	72	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.546758+00	info	bootstrap	hel1-2	Received the kubeconfig
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	83	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:58.773819+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp2: `install` is done
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	86	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060046+00	info	bootstrap	primary	Node site1-1c67d5f3-primary-cp1 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	87	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060083+00	info	bootstrap	primary	Node site1-1c67d5f3-primary-cp2 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	88	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060087+00	info	bootstrap	primary	Node site1-1c67d5f3-primary-w1 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	89	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060089+00	info	bootstrap	primary	Node site1-1c67d5f3-primary-w2 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	90	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060091+00	info	bootstrap	nbg1-1	Component cert-manager is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	91	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060094+00	info	bootstrap	nbg1-1	Component console is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	92	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060096+00	info	bootstrap	nbg1-1	Component crossplane is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	93	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060098+00	info	bootstrap	nbg1-1	Component gitea is installed
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	94	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.0601+00	info	bootstrap	nbg1-1	Region nbg1-1 is ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	95	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.060102+00	info	bootstrap	hel1-2	Node site1-1c67d5f3-hel1-2-cp1 is Ready
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	106	01a2bffb-b502-70f2-89a0-61f9f61723ae	2026-12-29 04:07:59.706438+00	info	bootstrap	primary	site1-1c67d5f3-primary-cp3: `start` is done
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	8	01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	2026-12-29 04:08:01.501282+00	info	provision	primary	Created server site3-4f0d0c2d-primary-cp1
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	4	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:01.984297+00	info	provision	\N	Created firewall site4-a8faf1e6
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	7	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.469754+00	info	provision	primary	Created load-balancer-targets site4-a8faf1e6-primary
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	12	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:02.826641+00	info	bootstrap	primary	site4-a8faf1e6-primary-cp1 has its boot script
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	19	01a2bffb-d3d9-741c-a5e4-fc639d34a533	2026-12-29 04:08:03.094514+00	error	bootstrap	primary	site4-a8faf1e6-primary-cp1 failed at the step install:\nno space
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	11	01a2bffb-dd4a-7095-9d1d-c610d097223a	2026-12-29 04:08:05.434324+00	info	rollback	\N	Rolled back
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	6	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.691487+00	info	provision	primary	Created server site7-193dfb95-primary-cp1
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	9	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:06.77289+00	info	provision	primary	Created server site7-193dfb95-primary-w2
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	26	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.825382+00	info	bootstrap	primary	site7-193dfb95-primary-w1: `start` is done
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	27	01a2bffb-e394-73e2-8b4a-b6bd38c33091	2026-12-29 04:08:07.911231+00	info	bootstrap	primary	site7-193dfb95-primary-w1 has finished booting
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	1	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:10.089699+00	info	provision	\N	Accepted the request for site8.pool.example
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	14	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:11.526312+00	info	bootstrap	primary	site8-828b53a1-primary-w2 has its boot script
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	25	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.403548+00	info	bootstrap	primary	site8-828b53a1-primary-cp1: `start` is done
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	30	01a2bffb-f437-70b7-bd56-2888f50c8a8c	2026-12-29 04:08:12.843516+00	info	bootstrap	primary	Received the kubeconfig
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	40	01a2bffc-00aa-7390-b417-7654e8b098e9	2026-12-29 04:08:13.348655+00	info	delete	\N	Removed the records of site8.pool.example
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	3	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:13.819493+00	info	provision	\N	Created firewall site9-1cfbfbef
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	4	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:13.819518+00	info	provision	primary	Created network site9-1cfbfbef-primary
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	6	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.472198+00	info	provision	primary	Created server site9-1cfbfbef-primary-w2
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	9	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.571144+00	info	provision	primary	Created load-balancer-targets site9-1cfbfbef-primary
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	14	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:14.868071+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1 has its boot script
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	22	01a2bffc-0184-7487-abdc-76fceeddc3ef	2026-12-29 04:08:15.246794+00	info	bootstrap	primary	site9-1cfbfbef-primary-cp1: `install` is done
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	39	01a2bffc-0d6b-74b7-a349-4780c00072bf	2026-12-29 04:08:16.560944+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	1	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:17.21586+00	info	provision	\N	Accepted the request for site10.pool.example
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	40	01a2bffc-0d6b-74b7-a349-4780c00072bf	2026-12-29 04:08:17.501337+00	info	update	primary	Created server site9-1cfbfbef-primary-w3
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	10	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:19.036614+00	info	provision	primary	site10-91e1ea3a-primary-w2 has its boot script
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	40	01a2bffc-231b-7079-8e65-80fdc67ce17f	2026-12-29 04:08:22.343341+00	info	wind-down	\N	Asked to cancel the update
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	1	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:22.849478+00	info	provision	\N	Accepted the request for site11.pool.example
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	9	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.187395+00	info	provision	primary	Created load-balancer-targets site11-7cff22c1-primary
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	12	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.339505+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	14	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.432695+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1 has its boot script
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	25	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.316669+00	info	bootstrap	primary	site11-7cff22c1-primary-w2: `start` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	28	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.491998+00	info	bootstrap	primary	site11-7cff22c1-primary-w2 has finished booting
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	33	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.250245+00	info	bootstrap	primary	Applied the platform
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	34	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.250294+00	info	bootstrap	primary	Node site11-7cff22c1-primary-cp1 is Ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	35	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.250301+00	info	bootstrap	primary	Node site11-7cff22c1-primary-w1 is Ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	36	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.250306+00	info	bootstrap	primary	Node site11-7cff22c1-primary-w2 is Ready
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	23	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.149131+00	info	bootstrap	primary	site10-91e1ea3a-primary-w1: `install` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	25	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:20.430564+00	info	bootstrap	primary	site10-91e1ea3a-primary-w2: `start` is done
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	33	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.492327+00	info	bootstrap	primary	Applied the platform
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	34	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.492369+00	info	bootstrap	primary	Node site10-91e1ea3a-primary-cp1 is Ready
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	35	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.492375+00	info	bootstrap	primary	Node site10-91e1ea3a-primary-w1 is Ready
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	36	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.49238+00	info	bootstrap	primary	Node site10-91e1ea3a-primary-w2 is Ready
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	37	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.492383+00	info	bootstrap	primary	Region primary is ready
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	38	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.492387+00	info	bootstrap	\N	site10.pool.example is ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	2	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:23.269253+00	info	provision	\N	Created firewall site11-7cff22c1
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	7	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.077979+00	info	provision	primary	Created server site11-7cff22c1-primary-cp1
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	26	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.383531+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	11	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.656435+00	info	provision	primary	site12-176478d9-primary-w1 has its boot script
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	22	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.504225+00	info	bootstrap	primary	site12-176478d9-primary-w1: `install` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	25	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.89324+00	info	bootstrap	primary	site12-176478d9-primary-w1: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	29	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.069074+00	info	bootstrap	primary	site12-176478d9-primary-cp1: `gateway-api` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	30	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.246522+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	60	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.374427+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w1: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	64	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.603566+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w2 has finished booting
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	69	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:35.050308+00	info	update	nbg1-1	Node site12-176478d9-nbg1-1-cp1 is Ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	70	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:35.050333+00	info	update	nbg1-1	Node site12-176478d9-nbg1-1-w1 is Ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	71	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:35.050337+00	info	update	nbg1-1	Node site12-176478d9-nbg1-1-w2 is Ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	72	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:35.05034+00	info	update	nbg1-1	Region nbg1-1 is ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	76	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:35.577215+00	info	update	hel1-2	Created network site12-176478d9-hel1-2
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	3	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:36.3946+00	info	provision	\N	Created firewall site13-e1966a2b
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	11	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.061904+00	info	provision	primary	site13-e1966a2b-primary-cp1 has its boot script
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	16	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.291292+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	23	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.752024+00	info	bootstrap	primary	site13-e1966a2b-primary-w1: `install` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	25	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.970312+00	info	bootstrap	primary	site13-e1966a2b-primary-w2: `start` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	8	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:42.933122+00	info	bootstrap	primary	kub-dev-m01: `harden` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	10	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.162872+00	info	bootstrap	primary	kub-dev-m01: `network` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	11	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.333853+00	info	bootstrap	primary	kub-dev-w01: `network` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	20	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.458301+00	info	bootstrap	primary	kub-dev-m01: `kubeconfig` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	21	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.581227+00	info	bootstrap	primary	kub-dev-m01 has finished booting
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	23	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.912163+00	info	bootstrap	primary	Applied the platform
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	24	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.912207+00	info	bootstrap	primary	Node kub-dev-m01 is Ready
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	25	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.912213+00	info	bootstrap	primary	Node kub-dev-w01 is Ready
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	26	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.912217+00	info	bootstrap	primary	Region primary is ready
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	2	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:47.447991+00	info	provision	primary	Created container bastion
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	5	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.020985+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	6	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.244402+00	info	bootstrap	primary	kub-dev-m01 has its boot script
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	7	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.456158+00	info	bootstrap	primary	kub-dev-w01 has its boot script
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	13	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.020075+00	info	bootstrap	primary	kub-dev-w01: `install` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	19	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.773683+00	info	bootstrap	primary	kub-dev-m01: `kubeconfig` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	2	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:52.135901+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	6	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.160855+00	info	bootstrap	primary	cp-a: `network` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	8	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.31183+00	info	bootstrap	primary	cp-a: `install` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	23	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.844728+00	info	bootstrap	\N	rack.acme.example is ready
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	1	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:09.833012+00	info	provision	\N	Accepted the request for rack.acme.example
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	31	01a2bffc-0f8b-7554-98df-08027f313585	2026-12-29 04:08:21.112443+00	info	bootstrap	primary	site10-91e1ea3a-primary-cp1: `kubeconfig` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	8	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.138422+00	info	provision	primary	Created server site11-7cff22c1-primary-w2
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	15	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.494489+00	info	bootstrap	primary	site11-7cff22c1-primary-w2 has its boot script
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	17	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.664206+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1: `harden` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	19	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.852013+00	info	bootstrap	primary	site11-7cff22c1-primary-w1: `install` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	24	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.283388+00	info	bootstrap	primary	site11-7cff22c1-primary-w1: `start` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	27	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.438776+00	info	bootstrap	primary	site11-7cff22c1-primary-w1 has finished booting
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	31	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.007268+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1: `kubeconfig` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	39	01a2bffc-3487-71a6-8207-d6b84603e805	2026-12-29 04:08:26.531909+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	2	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:28.313891+00	info	provision	\N	Created ssh-key site12-176478d9
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	6	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.138481+00	info	provision	primary	Created server site12-176478d9-primary-cp1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	9	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.448312+00	info	provision	primary	Created load-balancer-targets site12-176478d9-primary
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	12	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.728954+00	info	provision	primary	site12-176478d9-primary-w2 has its boot script
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	19	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.250905+00	info	bootstrap	primary	site12-176478d9-primary-w1: `network` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	24	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.841063+00	info	bootstrap	primary	site12-176478d9-primary-cp1: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	27	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.987203+00	info	bootstrap	primary	site12-176478d9-primary-w1 has finished booting
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	39	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:31.698667+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	42	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:32.657669+00	info	update	nbg1-1	Created load-balancer site12-176478d9-nbg1-1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	46	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:32.991325+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1 has its boot script
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	49	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.247776+00	info	update	\N	Updated dns site12.pool.example
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	52	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.427757+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w2: `harden` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	55	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.72433+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w2: `network` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	58	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.110096+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w2: `install` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	4	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:36.50347+00	info	provision	primary	Created network site13-e1966a2b-primary
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	77	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:36.698958+00	info	update	hel1-2	Created server site12-176478d9-hel1-2-w1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	78	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:36.804176+00	info	update	hel1-2	Created server site12-176478d9-hel1-2-cp1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	79	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:36.804217+00	info	update	hel1-2	Created load-balancer site12-176478d9-hel1-2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	80	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:36.804223+00	info	update	hel1-2	Created server site12-176478d9-hel1-2-w2
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	9	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:37.860369+00	info	provision	primary	site13-e1966a2b-primary-w2 has its boot script
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	17	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.321418+00	info	bootstrap	primary	site13-e1966a2b-primary-w1: `harden` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	18	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.367755+00	info	bootstrap	primary	site13-e1966a2b-primary-w2: `network` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	1	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:40.980135+00	info	provision	\N	Accepted the request for site14.pool.example
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	14	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.697143+00	info	bootstrap	primary	kub-dev-w01: `start` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	18	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.343261+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	1	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:46.357108+00	info	provision	\N	Accepted the request for site15.pool.example
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	3	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:47.812796+00	info	provision	primary	Created vm kub-dev-m01
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	22	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.995553+00	info	bootstrap	\N	Created dns site15.pool.example
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	9	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.375193+00	info	bootstrap	primary	gpu-a: `network` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	11	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.588386+00	info	bootstrap	primary	cp-a: `start` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	12	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.791032+00	info	bootstrap	primary	gpu-a: `start` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	14	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.89949+00	info	bootstrap	primary	gpu-a has finished booting
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	18	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.359144+00	info	bootstrap	primary	Applied the platform
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	19	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.359175+00	info	bootstrap	primary	Node cp-a is Ready
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	20	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.359182+00	info	bootstrap	primary	Node gpu-a is Ready
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	21	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.359186+00	info	bootstrap	primary	Region primary is ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	4	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:23.31915+00	info	provision	\N	Created ssh-key site11-7cff22c1
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	5	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:23.972136+00	info	provision	primary	Created load-balancer site11-7cff22c1-primary
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	6	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.032765+00	info	provision	primary	Created server site11-7cff22c1-primary-w1
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	13	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.379216+00	info	bootstrap	primary	site11-7cff22c1-primary-w1: `harden` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	16	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:24.642354+00	info	bootstrap	primary	site11-7cff22c1-primary-w1: `network` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	23	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.170092+00	info	bootstrap	primary	site11-7cff22c1-primary-w2: `install` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	29	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.648451+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1: `gateway-api` is done
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	32	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.123703+00	info	bootstrap	primary	site11-7cff22c1-primary-cp1 has finished booting
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	1	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:27.944731+00	info	provision	\N	Accepted the request for site12.pool.example
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	5	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.021394+00	info	provision	primary	Created load-balancer site12-176478d9-primary
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	7	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.254347+00	info	provision	primary	Created server site12-176478d9-primary-w1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	8	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.349327+00	info	provision	primary	Created server site12-176478d9-primary-w2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	26	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.922622+00	info	bootstrap	primary	site12-176478d9-primary-w2: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	32	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.403587+00	info	bootstrap	primary	site12-176478d9-primary-cp1 has finished booting
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	40	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:31.81924+00	info	update	nbg1-1	Created network site12-176478d9-nbg1-1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	50	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.283848+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1: `harden` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	54	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.626991+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w1: `network` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	62	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.48353+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1: `gateway-api` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	67	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.735461+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1 has finished booting
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	5	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:37.340643+00	info	provision	primary	Created load-balancer site13-e1966a2b-primary
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	29	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.201099+00	info	bootstrap	primary	site13-e1966a2b-primary-cp1: `gateway-api` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	30	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.496774+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	31	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.702687+00	info	bootstrap	primary	site13-e1966a2b-primary-cp1: `kubeconfig` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	4	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:42.370638+00	info	provision	primary	Created vm kub-dev-w01
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	12	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.433432+00	info	bootstrap	primary	kub-dev-m01: `install` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	16	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.790756+00	info	bootstrap	primary	kub-dev-w01 has finished booting
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	22	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.631326+00	info	bootstrap	\N	Created dns site14.pool.example
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	27	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:45.271325+00	info	bootstrap	primary	Updated vm kub-dev-m01
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	28	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:45.58692+00	info	bootstrap	\N	site14.pool.example is ready
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	14	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.26293+00	info	bootstrap	primary	kub-dev-w01: `start` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	16	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.357972+00	info	bootstrap	primary	kub-dev-w01 has finished booting
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	23	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:50.27123+00	info	bootstrap	primary	Applied the platform
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	10	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.564671+00	info	bootstrap	primary	gpu-a: `install` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	16	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.147405+00	info	bootstrap	primary	cp-a: `kubeconfig` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	17	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.316374+00	info	bootstrap	primary	cp-a has finished booting
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	3	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:10.207667+00	info	bootstrap	primary	Node cp-a is Ready
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	4	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:10.207693+00	info	bootstrap	primary	Node gpu-a is Ready
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	5	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:10.207698+00	info	bootstrap	primary	Region primary is ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	30	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:25.919787+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	40	01a2bffc-3487-71a6-8207-d6b84603e805	2026-12-29 04:08:26.778286+00	info	update	primary	Draining site11-7cff22c1-primary-w2
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	41	01a2bffc-3487-71a6-8207-d6b84603e805	2026-12-29 04:08:27.444376+00	info	update	primary	Drained site11-7cff22c1-primary-w2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	3	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:28.367343+00	info	provision	primary	Created network site12-176478d9-primary
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	4	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:28.367396+00	info	provision	\N	Created firewall site12-176478d9
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	14	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.893262+00	info	provision	primary	site12-176478d9-primary-cp1: `harden` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	17	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.146012+00	info	bootstrap	primary	site12-176478d9-primary-w2: `harden` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	31	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.337309+00	info	bootstrap	primary	site12-176478d9-primary-cp1: `kubeconfig` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	33	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.513358+00	info	bootstrap	primary	Applied the platform
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	34	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.513393+00	info	bootstrap	primary	Node site12-176478d9-primary-cp1 is Ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	35	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.513399+00	info	bootstrap	primary	Node site12-176478d9-primary-w1 is Ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	36	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.513402+00	info	bootstrap	primary	Node site12-176478d9-primary-w2 is Ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	37	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.513405+00	info	bootstrap	primary	Region primary is ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	38	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.513408+00	info	bootstrap	\N	site12.pool.example is ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	41	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:32.531059+00	info	update	nbg1-1	Created server site12-176478d9-nbg1-1-cp1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	43	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:32.686023+00	info	update	nbg1-1	Created server site12-176478d9-nbg1-1-w2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	44	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:32.686053+00	info	update	nbg1-1	Created server site12-176478d9-nbg1-1-w1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	45	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:32.917496+00	info	update	nbg1-1	Created load-balancer-targets site12-176478d9-nbg1-1
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	53	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.612882+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1: `network` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	59	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.191131+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	63	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.502419+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w1 has finished booting
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	66	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.709224+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1: `kubeconfig` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	75	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:35.349106+00	info	update	\N	Accepted a patch; the spec is at version 3
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	7	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:37.742589+00	info	provision	primary	Created server site13-e1966a2b-primary-cp1
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	8	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:37.742634+00	info	provision	primary	Created server site13-e1966a2b-primary-w1
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	12	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.130752+00	info	provision	primary	site13-e1966a2b-primary-w1 has its boot script
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	14	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.220513+00	info	provision	\N	Created dns site13.pool.example
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	19	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.42125+00	info	bootstrap	primary	site13-e1966a2b-primary-cp1: `network` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	24	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.945279+00	info	bootstrap	primary	site13-e1966a2b-primary-cp1: `start` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	26	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.070674+00	info	bootstrap	primary	site13-e1966a2b-primary-w1: `start` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	11	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.799243+00	info	bootstrap	primary	kub-dev-w01: `network` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	15	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.297591+00	info	bootstrap	primary	kub-dev-m01: `start` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	20	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.899903+00	info	bootstrap	primary	kub-dev-m01 has finished booting
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	1	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:51.964533+00	info	provision	\N	Accepted the request for rack.acme.example
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	4	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:52.891506+00	info	bootstrap	primary	cp-a: `harden` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	22	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.519389+00	info	bootstrap	primary	Created node-labels gpu-a
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	6	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:10.401273+00	info	bootstrap	primary	Created node-labels gpu-a
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	7	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:10.798743+00	info	bootstrap	\N	rack.acme.example is ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	37	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.250311+00	info	bootstrap	primary	Region primary is ready
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	38	01a2bffc-25e5-74be-ac5f-c734217ff274	2026-12-29 04:08:26.250444+00	info	bootstrap	\N	site11.pool.example is ready
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	13	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:29.784688+00	info	provision	\N	Created dns site12.pool.example
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	16	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.07+00	info	bootstrap	primary	site12-176478d9-primary-w1: `harden` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	21	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.444041+00	info	bootstrap	primary	site12-176478d9-primary-cp1: `install` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	28	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:31.034938+00	info	bootstrap	primary	site12-176478d9-primary-w2 has finished booting
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	47	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.047459+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w1 has its boot script
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	56	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.799175+00	info	update	nbg1-1	site12-176478d9-nbg1-1-cp1: `install` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	57	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.078526+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w1: `install` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	61	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.413639+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w2: `start` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	65	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.664386+00	info	update	nbg1-1	Received the kubeconfig
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	74	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:35.206322+00	info	update	\N	The update is complete
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	1	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:35.701668+00	info	provision	\N	Accepted the request for site13.pool.example
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	6	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:37.667502+00	info	provision	primary	Created server site13-e1966a2b-primary-w2
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	10	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:37.968248+00	info	provision	primary	Created load-balancer-targets site13-e1966a2b-primary
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	13	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.194517+00	info	provision	primary	site13-e1966a2b-primary-w2: `harden` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	15	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.267038+00	info	provision	primary	site13-e1966a2b-primary-cp1: `harden` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	21	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.567665+00	info	bootstrap	primary	site13-e1966a2b-primary-w2: `install` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	27	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.121799+00	info	bootstrap	primary	site13-e1966a2b-primary-w1 has finished booting
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	33	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.962736+00	info	bootstrap	primary	Applied the platform
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	34	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.962793+00	info	bootstrap	primary	Node site13-e1966a2b-primary-cp1 is Ready
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	35	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.9628+00	info	bootstrap	primary	Node site13-e1966a2b-primary-w1 is Ready
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	36	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.962806+00	info	bootstrap	primary	Node site13-e1966a2b-primary-w2 is Ready
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	37	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.962811+00	info	bootstrap	primary	Region primary is ready
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	38	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.962815+00	info	bootstrap	\N	site13.pool.example is ready
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	2	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:41.914598+00	info	provision	primary	Created container bastion
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	3	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:42.302623+00	info	provision	primary	Created vm kub-dev-m01
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	6	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:42.679167+00	info	bootstrap	primary	kub-dev-m01 has its boot script
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	15	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.723243+00	info	bootstrap	primary	kub-dev-m01: `start` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	19	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:44.422471+00	info	bootstrap	primary	Updated vm kub-dev-w01
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	8	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.497673+00	info	bootstrap	primary	kub-dev-m01: `harden` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	9	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.596146+00	info	bootstrap	primary	kub-dev-w01: `harden` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	18	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.732661+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	21	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.956133+00	info	bootstrap	primary	Updated vm kub-dev-w01
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	24	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:50.549447+00	info	bootstrap	primary	Updated vm kub-dev-m01
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	25	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:50.804419+00	info	bootstrap	primary	Node kub-dev-m01 is Ready
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	26	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:50.80446+00	info	bootstrap	primary	Node kub-dev-w01 is Ready
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	27	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:50.804466+00	info	bootstrap	primary	Region primary is ready
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	28	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:50.80447+00	info	bootstrap	\N	site15.pool.example is ready
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	5	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:52.998291+00	info	bootstrap	primary	gpu-a has its boot script
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	7	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.229883+00	info	bootstrap	primary	gpu-a: `harden` is done
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	15	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:54.043791+00	info	bootstrap	primary	Received the kubeconfig
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	20	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.397871+00	info	bootstrap	primary	site12-176478d9-primary-w2: `network` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	23	01a2bffc-39ff-75c2-acd7-1dfab430d0b7	2026-12-29 04:08:30.596832+00	info	bootstrap	primary	site12-176478d9-primary-w2: `install` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	48	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.139106+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w2 has its boot script
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	51	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:33.31613+00	info	update	nbg1-1	site12-176478d9-nbg1-1-w1: `harden` is done
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	68	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:34.837553+00	info	update	nbg1-1	Applied the platform
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	73	01a2bffc-48c0-710a-9efb-a1bc0b61240c	2026-12-29 04:08:35.141168+00	info	update	\N	Updated dns site12.pool.example
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	2	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:36.297611+00	info	provision	\N	Created ssh-key site13-e1966a2b
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	81	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:37.097637+00	info	update	hel1-2	Created load-balancer-targets site12-176478d9-hel1-2
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	82	01a2bffc-570b-740e-8aa8-140908cda01e	2026-12-29 04:08:37.273929+00	info	update	\N	Updated dns site12.pool.example
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	20	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.483657+00	info	bootstrap	primary	site13-e1966a2b-primary-w1: `network` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	22	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:38.687068+00	info	bootstrap	primary	site13-e1966a2b-primary-cp1: `install` is done
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	28	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.137082+00	info	bootstrap	primary	site13-e1966a2b-primary-w2 has finished booting
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	32	01a2bffc-57e1-73ea-ad4f-a3284b165499	2026-12-29 04:08:39.871655+00	info	bootstrap	primary	site13-e1966a2b-primary-cp1 has finished booting
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	39	01a2bffc-6a28-72cb-8417-81d351107566	2026-12-29 04:08:40.251286+00	info	update	\N	Accepted a patch; the spec is at version 2
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	5	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:42.407666+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	7	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:42.884811+00	info	bootstrap	primary	kub-dev-w01 has its boot script
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	9	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.080074+00	info	bootstrap	primary	kub-dev-w01: `harden` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	13	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.488472+00	info	bootstrap	primary	kub-dev-w01: `install` is done
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	17	01a2bffc-6c1a-73f9-a6c4-e6325a583910	2026-12-29 04:08:43.986983+00	info	bootstrap	primary	kub-dev-m01: `gateway-api` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	4	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:47.981776+00	info	provision	primary	Created vm kub-dev-w01
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	10	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.730019+00	info	bootstrap	primary	kub-dev-m01: `network` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	12	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:48.968781+00	info	bootstrap	primary	kub-dev-m01: `install` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	17	01a2bffc-811f-72c3-909d-6dbf06988d01	2026-12-29 04:08:49.509423+00	info	bootstrap	primary	kub-dev-m01: `gateway-api` is done
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	29	01a2bffc-9613-73f7-8ccf-db2b2b118c3b	2026-12-29 04:08:51.552482+00	info	update	\N	Asked to move kub-dev-m01 to pve3
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	3	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:52.661801+00	info	bootstrap	primary	cp-a has its boot script
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	13	01a2bffc-977a-7324-9c26-afdea2e078dd	2026-12-29 04:08:53.863474+00	info	bootstrap	primary	cp-a: `gateway-api` is done
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	2	01a2bffc-dd8d-7174-846a-6ed9d1677afe	2026-12-29 04:09:10.005509+00	info	bootstrap	\N	The cloud resources stand; waiting for the nodes and the platform
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (id, tenant_id, deployment_id, region, role, created_by, created_at, expires_at, revoked_at, issued, cleared) FROM stdin;
01a2bffb-cd65-754c-97ce-d7d48997fc3c	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	primary	view	key:01a2bffb-b3b7-762d-8835-84e7ba600a52	2026-12-29 04:08:00.093205+00	2026-12-29 05:08:00+00	\N	t	f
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
\\xc788a4fdfeb315650264512bd29c3bce0fbc517bd8366188825241ec8382d754	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	primary	site1-1c67d5f3-primary-cp1	2026-12-29 06:07:54.0023+00
\\x9f5255b735035ff0a9ac9d0754efbdf19306146a59513b232e0c055cb1e98aa5	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	primary	site1-1c67d5f3-primary-cp2	2026-12-29 06:07:54.0023+00
\\x977a999dbc787de17bb73bebef8afb7cd0cd45d8469c72de984e53347b4c6d03	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	primary	site1-1c67d5f3-primary-cp3	2026-12-29 06:07:54.0023+00
\\x67e1e766031da0b0f8a9187b69c811a0122fd7e01c7c7d84ee8a6bc155050a80	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	primary	site1-1c67d5f3-primary-w1	2026-12-29 06:07:54.0023+00
\\xaf83250b55fbf47ba8e593cba38f7b0b68b09136291a7f5daba0dc39d7d31f64	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	primary	site1-1c67d5f3-primary-w2	2026-12-29 06:07:54.0023+00
\\x9b547a30f33a850c15b26ee5dd5ee71135d6a6202362d4e696d3b6c12d854f4c	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	nbg1-1	site1-1c67d5f3-nbg1-1-cp1	2026-12-29 06:07:54.0023+00
\\xaf9d71bfb37db34cf3b49a51287120ee5b70968fb539d69de80f8cd4d0965932	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	nbg1-1	site1-1c67d5f3-nbg1-1-w1	2026-12-29 06:07:54.0023+00
\\x83b9b56326f016e3bae4768aeee69c65e0508248f63a875a7cc2f03da230cb27	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	hel1-2	site1-1c67d5f3-hel1-2-cp1	2026-12-29 06:07:54.0023+00
\\x224b03a44c85ea6cf2cffdf5aaa1a697e6ac91a0e075f7305130d03e3988d760	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	primary	site2-97be4148-primary-cp1	2026-12-29 06:08:00.458911+00
\\xbaf3fbf98c71f84a18737385ab533e84ade1c86aa704e6d1df8cd1e4c8e24ab3	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	primary	site2-97be4148-primary-w1	2026-12-29 06:08:00.458911+00
\\x15698428a43213e7936a4e68851832bd89025e34a5a6a9507a84b1476b12c274	01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	primary	site3-4f0d0c2d-primary-cp1	2026-12-29 06:08:00.723098+00
\\xfd70789045e300109e902b267dc9d799e0a07ad7565cc5bda7eabc86c12d3113	01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	primary	site3-4f0d0c2d-primary-w1	2026-12-29 06:08:00.723098+00
\\xc84b4242b57241d12d0a57ba1e6e03109ed83cc43e8fbb91c461512855026113	01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	primary	site4-a8faf1e6-primary-cp1	2026-12-29 06:08:01.801287+00
\\xc9d9767e28da5e5b75b1ce26000c4f02788ba3b6b64cbcf359c374a8c774b38d	01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	primary	site4-a8faf1e6-primary-w1	2026-12-29 06:08:01.801287+00
\\xa527d816ed6587a3c0d8ba9018cffb2984af514e7ccde7e4dd048a3d55111867	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	primary	site9-1cfbfbef-primary-cp1	2026-12-29 06:08:13.530417+00
\\xa95d1b437fe7c69a7faf163af741950f221f1a15351cf516508f7541298fb3ec	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	primary	site9-1cfbfbef-primary-w1	2026-12-29 06:08:13.530417+00
\\xc1d71d7cd4406189d802251ec1d8823a8d3f5f6287022bc68e4177650eb5ab0d	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	primary	site9-1cfbfbef-primary-w2	2026-12-29 06:08:13.530417+00
\\xdfaeb79bf13681dfac1a1032dd4b8f712270a3de4aa72d67a1118e5d620c041b	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	primary	site9-1cfbfbef-primary-w3	2026-12-29 06:08:16.626283+00
\\xa3e642a115dfa4ae54cfb867ded818b28e10997dde4894440ff39f9f703e1378	01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	primary	site10-91e1ea3a-primary-cp1	2026-12-29 06:08:17.266399+00
\\x5308cfd63d6bb8bc1a367fdfeb998ead680e579185f136372be4f40c6cfe1338	01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	primary	site10-91e1ea3a-primary-w1	2026-12-29 06:08:17.266399+00
\\xafd5dbe88e2884d83ee9a9b2bcd6602d1300e7807d0b21f5d685ab19e32ba321	01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	primary	site10-91e1ea3a-primary-w2	2026-12-29 06:08:17.266399+00
\\x29704bfc57645c02d5043ea11aa89b04ce78cb8d78736ecef345243330e189de	01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	primary	site11-7cff22c1-primary-cp1	2026-12-29 06:08:22.865594+00
\\x78957b7eaabb11e1bfb8794f2790c454a05f9a26aedd42fc05c8742484b9d080	01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	primary	site11-7cff22c1-primary-w1	2026-12-29 06:08:22.865594+00
\\x19e2c7db1569eb3b66193fb406c1866718f524f6d832d64a6d97ddd9e1fe1846	01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	primary	site11-7cff22c1-primary-w2	2026-12-29 06:08:22.865594+00
\\x85c936a92e28fca7b793542642c59247260a0dbf6903c03029745ed0da9cd87c	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	primary	site12-176478d9-primary-cp1	2026-12-29 06:08:27.959561+00
\\x68b4ed9d047753042cf717abc22cbef10a8bb9ef5299c8f9a28d465d4a097964	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	primary	site12-176478d9-primary-w1	2026-12-29 06:08:27.959561+00
\\x82e5c8b3698587153abbbd1246e86532e82b73b3f65961cb60e326fd0f39b50e	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	primary	site12-176478d9-primary-w2	2026-12-29 06:08:27.959561+00
\\x68ac43ac7963b8cedb3629ff2f9434bb5dd92f60c3a1a2e8010f6dc4fed0f21e	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	nbg1-1	site12-176478d9-nbg1-1-cp1	2026-12-29 06:08:31.723462+00
\\x7483e79fd5ae69134fb277c398d0f507c361010b36a1e13577223900ce349208	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	nbg1-1	site12-176478d9-nbg1-1-w1	2026-12-29 06:08:31.723462+00
\\x68edd0796467e533a3381a5c0d75dfaa192531e204564933387bd8c53a1c729a	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	nbg1-1	site12-176478d9-nbg1-1-w2	2026-12-29 06:08:31.723462+00
\\x9e0b4c229e79e7b0f3f2a682bb1938ebc210eef131923a767e34d0c3b67c057a	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	hel1-2	site12-176478d9-hel1-2-cp1	2026-12-29 06:08:35.358937+00
\\x4b13c87bf468ac68f7bba2843b54d1669b66adf4dbf03a4ecd7ef9309f9578fa	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	hel1-2	site12-176478d9-hel1-2-w1	2026-12-29 06:08:35.358937+00
\\xde2a433fb563e059fe8ebd86d2f6baa535110acc7de48fb517e2b929a7e70305	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	hel1-2	site12-176478d9-hel1-2-w2	2026-12-29 06:08:35.358937+00
\\xfdc5dd84ff0647f0b8ee73dc6c7fa73515a3e3d280407874977075f233d1de72	01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	primary	site13-e1966a2b-primary-cp1	2026-12-29 06:08:35.715906+00
\\x739606e4440ec8e2c83c8fb98291e7471a64f92ef63ff65c30f1fd1a234d8396	01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	primary	site13-e1966a2b-primary-w1	2026-12-29 06:08:35.715906+00
\\x99dd0463cec14fc548f144c11e4cc353c573837d8714ccf2be7dee02090bb9a6	01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	primary	site13-e1966a2b-primary-w2	2026-12-29 06:08:35.715906+00
\\x4296359aac791c9a8e17f0f657553dbc6fec3e050e2f9a78d43d1e2455e438e9	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	primary	kub-dev-m01	2026-12-29 06:08:41.04189+00
\\xa7e5c6a7744719bea9cb8f28680838cb9a1425c51eda9d0dd72dc2b2881a0378	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	primary	kub-dev-w01	2026-12-29 06:08:41.04189+00
\\xf249753cbca5b2ff458564019b16eeec00663f2cab1b0b18e4a31966783dc838	01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	primary	kub-dev-m01	2026-12-29 06:08:46.394886+00
\\x47b69aadc6f5bb3e70bb5b94853704dcd280d18c9ecbc33f482eb5cf3d8bbea8	01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	primary	kub-dev-w01	2026-12-29 06:08:46.394886+00
\\x37383c015691547ebe6f2ed3c008baab2cb50a2dc533e294efb6382d79c6f418	01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	primary	cp-a	2026-12-29 06:08:52.088737+00
\\xc3c127d38a869dc38fb55dad6a18bb9695f998c45720f4b7fa4844e896e299c1	01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	primary	gpu-a	2026-12-29 06:08:52.310276+00
\.


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operations (id, tenant_id, deployment_id, kind, state, phase, options, steps_done, steps_total, error, created_at, phase_started_at, finished_at) FROM stdin;
01a2bffb-dd4a-7095-9d1d-c610d097223a	01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	create	failed	rollback	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	6	6	{"code": "provider-quota", "detail": "Creating server site6-246d62c1-primary-w1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console", "region": "primary", "retryable": false}	2026-12-29 04:08:04.170526+00	2026-12-29 04:08:04.773809+00	2026-12-29 04:08:05.417296+00
01a2bffb-cf8d-7229-bb0b-e8bcd37f00e8	01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	create	running	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	8	11	\N	2026-12-29 04:08:00.653347+00	2026-12-29 04:08:01.546753+00	\N
01a2bffc-231b-7079-8e65-80fdc67ce17f	01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	update	cancelled	wind-down	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	4	\N	2026-12-29 04:08:21.913209+00	2026-12-29 04:08:22.303113+00	2026-12-29 04:08:22.494682+00
01a2bffc-0184-7487-abdc-76fceeddc3ef	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:13.444327+00	2026-12-29 04:08:14.631294+00	2026-12-29 04:08:16.039942+00
01a2bffc-977a-7324-9c26-afdea2e078dd	01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	5	5	\N	2026-12-29 04:08:51.834638+00	2026-12-29 04:08:52.056692+00	2026-12-29 04:08:54.820133+00
01a2bffc-57e1-73ea-ad4f-a3284b165499	01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:35.55349+00	2026-12-29 04:08:38.282288+00	2026-12-29 04:08:39.902602+00
01a2bffc-0d6b-74b7-a349-4780c00072bf	01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	1	10	\N	2026-12-29 04:08:16.415488+00	2026-12-29 04:08:17.578523+00	\N
01a2bffb-f437-70b7-bd56-2888f50c8a8c	01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:10.038943+00	2026-12-29 04:08:11.365016+00	2026-12-29 04:08:13.083233+00
01a2bffb-d3d9-741c-a5e4-fc639d34a533	01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	create	failed	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	8	11	{"code": "boot-failed", "detail": "site4-a8faf1e6-primary-cp1 failed at the step install:\\nno space", "region": "primary", "retryable": true}	2026-12-29 04:08:01.753747+00	2026-12-29 04:08:02.548143+00	2026-12-29 04:08:03.089827+00
01a2bffb-e394-73e2-8b4a-b6bd38c33091	01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:05.780268+00	2026-12-29 04:08:06.841708+00	2026-12-29 04:08:08.664405+00
01a2bffc-6a28-72cb-8417-81d351107566	01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	2	\N	2026-12-29 04:08:40.195228+00	2026-12-29 04:08:40.195228+00	\N
01a2bffb-b502-70f2-89a0-61f9f61723ae	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	36	36	\N	2026-12-29 04:07:53.858309+00	2026-12-29 04:07:56.675342+00	2026-12-29 04:07:59.86742+00
01a2bffb-d9f4-70b6-9950-f1acf5d44e7c	01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	create	running	rollback	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	1	6	{"code": "provider-quota", "detail": "Creating server site5-05a624cf-primary-cp1: Hetzner answered 403: resource_limit_exceeded: server limit reached: server_limit; ask for a higher limit in the Hetzner Console", "region": "primary", "retryable": false}	2026-12-29 04:08:03.316415+00	2026-12-29 04:08:03.807325+00	\N
01a2bffb-f02f-74e5-a35d-deca1471f91e	01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	delete	succeeded	delete	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	9	9	\N	2026-12-29 04:08:08.999321+00	2026-12-29 04:08:08.999321+00	2026-12-29 04:08:09.751995+00
01a2bffc-6c1a-73f9-a6c4-e6325a583910	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	7	7	\N	2026-12-29 04:08:40.718078+00	2026-12-29 04:08:42.38482+00	2026-12-29 04:08:45.543081+00
01a2bffb-cea1-75ae-8d51-82da322198ad	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	create	running	provision	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	4	11	\N	2026-12-29 04:08:00.417157+00	2026-12-29 04:08:00.466885+00	\N
01a2bffc-570b-740e-8aa8-140908cda01e	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	6	19	\N	2026-12-29 04:08:35.314033+00	2026-12-29 04:08:37.295608+00	\N
01a2bffc-48c0-710a-9efb-a1bc0b61240c	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	update	succeeded	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	12	12	\N	2026-12-29 04:08:31.633753+00	2026-12-29 04:08:35.146302+00	2026-12-29 04:08:35.181589+00
01a2bffc-00aa-7390-b417-7654e8b098e9	01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	delete	running	delete	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	6	9	\N	2026-12-29 04:08:13.216103+00	2026-12-29 04:08:13.216103+00	\N
01a2bffc-811f-72c3-909d-6dbf06988d01	01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	7	7	\N	2026-12-29 04:08:46.090092+00	2026-12-29 04:08:47.996929+00	2026-12-29 04:08:50.768+00
01a2bffc-25e5-74be-ac5f-c734217ff274	01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:22.75707+00	2026-12-29 04:08:24.30316+00	2026-12-29 04:08:26.221887+00
01a2bffc-0f8b-7554-98df-08027f313585	01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:17.035693+00	2026-12-29 04:08:19.167354+00	2026-12-29 04:08:21.454937+00
01a2bffc-39ff-75c2-acd7-1dfab430d0b7	01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	13	13	\N	2026-12-29 04:08:27.903333+00	2026-12-29 04:08:29.932796+00	2026-12-29 04:08:31.487279+00
01a2bffc-3487-71a6-8207-d6b84603e805	01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	4	\N	2026-12-29 04:08:26.46267+00	2026-12-29 04:08:27.398462+00	\N
01a2bffc-9613-73f7-8ccf-db2b2b118c3b	01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	update	running	update	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	0	2	\N	2026-12-29 04:08:51.414851+00	2026-12-29 04:08:51.414851+00	\N
01a2bffc-dd8d-7174-846a-6ed9d1677afe	01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	create	succeeded	bootstrap	{"abandon": false, "await_flux": false, "purge_bucket": false, "purge_volumes": false}	5	5	\N	2026-12-29 04:09:09.773377+00	2026-12-29 04:09:09.96134+00	2026-12-29 04:09:10.75298+00
\.


--
-- Data for Name: queue; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queue (deployment_id, tenant_id, run_at, lease_until, epoch, interrupted, crashes) FROM stdin;
01a2bffb-b501-7199-ac18-8ecf1c67d5f3	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	2026-12-29 04:18:00.118269+00	\N	10	f	0
01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	01a2bffb-cefa-73b9-a2dc-a99be599c54c	2026-12-29 04:53:01.549634+00	\N	2	f	0
01a2bffb-e394-73e2-8b4a-b6bc193dfb95	01a2bffb-e2fc-77a9-a689-fed1ee845c8d	\N	\N	11	f	0
01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	01a2bffb-d386-74c4-9328-4dd980330d8d	2026-12-29 04:09:12.166064+00	\N	130	f	0
01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	01a2bffc-0e77-7731-87a1-5682e2387483	2027-08-29 12:06:40.019995+00	\N	10	f	0
01a2bffb-dd4a-7095-9d1d-c60f246d62c1	01a2bffb-dc7d-7134-8fcf-15e60996e8ad	\N	\N	6	f	0
01a2bffc-25e4-749b-81e3-42f47cff22c1	01a2bffc-2534-7788-8867-5314a6f38c40	\N	2026-12-29 04:09:25.419307+00	10	f	0
01a2bffc-57e1-73ea-ad4f-a327e1966a2b	01a2bffc-572f-70d9-838f-ad4b1ef4a422	\N	2026-12-29 04:09:26.035676+00	8	f	0
01a2bffc-39f5-7757-b6c8-fead176478d9	01a2bffc-3923-7711-8a93-e4ef7d039882	\N	2026-12-29 04:09:26.280776+00	106	f	0
01a2bffc-016e-760e-9c02-03fd1cfbfbef	01a2bffc-00bf-7618-9b37-4410e56a6586	\N	2026-12-29 04:09:26.179671+00	137	f	0
01a2bffc-977a-7324-9c26-afdd8f7f377c	01a2bffc-9685-769d-85c8-286e3aa16621	2027-08-29 12:07:13.020557+00	\N	7	f	0
01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	2026-12-29 04:09:11.481776+00	\N	9	f	0
01a2bffb-f436-75b0-a33d-7040828b53a1	01a2bffb-f39b-7718-aa6f-992a93aeb758	\N	2026-12-29 04:09:25.419355+00	8	f	0
01a2bffb-d9f4-70b6-9950-f1ab05a624cf	01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	\N	2026-12-29 04:09:25.419366+00	2	f	0
01a2bffb-cea0-7416-9432-43ed97be4148	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	\N	2026-12-29 04:09:25.419375+00	1	f	0
01a2bffc-8109-773b-9fcf-ab77495acc22	01a2bffc-7f62-7232-840c-a07cca918b45	\N	2026-12-29 04:09:25.419384+00	7	f	0
01a2bffc-dd8d-7174-846a-6ed88f8ce96c	01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	\N	2026-12-29 04:09:25.821697+00	4	f	0
\.


--
-- Data for Name: reservations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reservations (fqdn, id, tenant_id, pool, deployment_id, expires_at) FROM stdin;
site1.pool.example	01a2bffb-b53c-77f0-a2ba-eba915f71bc8	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	pool.example	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	\N
held.pool.example	01a2bffb-cd4d-753f-b462-755c09a2c077	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	pool.example	\N	2026-12-29 04:18:00.073761+00
site2.pool.example	01a2bffb-ceba-731d-b63d-7e740a86795c	01a2bffb-cdfb-711f-a1cc-0a4016170dd6	pool.example	01a2bffb-cea0-7416-9432-43ed97be4148	\N
site3.pool.example	01a2bffb-cfac-73b6-9b77-45d8134be727	01a2bffb-cefa-73b9-a2dc-a99be599c54c	pool.example	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	\N
site4.pool.example	01a2bffb-d3f5-7525-8fa3-e8be35b1b69a	01a2bffb-d386-74c4-9328-4dd980330d8d	pool.example	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	\N
site5.pool.example	01a2bffb-da2b-736e-936a-b9e939aca787	01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	pool.example	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	\N
site8.pool.example	01a2bffb-f456-741d-b44c-382aeeead9c6	01a2bffb-f39b-7718-aa6f-992a93aeb758	pool.example	01a2bffb-f436-75b0-a33d-7040828b53a1	\N
site9.pool.example	01a2bffc-01af-70d9-8d06-0f2d0b47d5ca	01a2bffc-00bf-7618-9b37-4410e56a6586	pool.example	01a2bffc-016e-760e-9c02-03fd1cfbfbef	\N
site10.pool.example	01a2bffc-100d-77a0-be3a-8458c1cb67ed	01a2bffc-0e77-7731-87a1-5682e2387483	pool.example	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	\N
site11.pool.example	01a2bffc-2612-766d-91fe-4dbda7c48d67	01a2bffc-2534-7788-8867-5314a6f38c40	pool.example	01a2bffc-25e4-749b-81e3-42f47cff22c1	\N
site12.pool.example	01a2bffc-3a18-709d-b724-e226c0c67c74	01a2bffc-3923-7711-8a93-e4ef7d039882	pool.example	01a2bffc-39f5-7757-b6c8-fead176478d9	\N
site13.pool.example	01a2bffc-5846-7238-819d-a9aa32533193	01a2bffc-572f-70d9-838f-ad4b1ef4a422	pool.example	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	\N
site14.pool.example	01a2bffc-6cb6-72dd-8452-3a0fce62c4c8	01a2bffc-6a5b-7562-b905-16bb81b0c1e3	pool.example	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	\N
site15.pool.example	01a2bffc-81db-76b0-aa1d-07f87d029c5d	01a2bffc-7f62-7232-840c-a07cca918b45	pool.example	01a2bffc-8109-773b-9fcf-ab77495acc22	\N
\.


--
-- Data for Name: resources; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.resources (tenant_id, deployment_id, kind, name, region, shape, state, facts) FROM stdin;
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	ssh-key	site1-1c67d5f3	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000001"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	firewall	site1-1c67d5f3	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000002"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	placement-group	site1-1c67d5f3-primary	primary	{"hetzner": "placement-group"}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000004"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	network	site1-1c67d5f3-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000005"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	network	site1-1c67d5f3-nbg1-1	nbg1-1	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000006"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	network	site1-1c67d5f3-hel1-2	hel1-2	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000007"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	ssh-key	site3-4f0d0c2d	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000112"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-primary-cp2	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "fsn1", "private_ip": "10.0.1.3", "placement_group": {"kind": "placement-group", "name": "site1-1c67d5f3-primary"}}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.7", "adopted_as": null, "provider_id": "5000000034"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	load-balancer	site1-1c67d5f3-nbg1-1	nbg1-1	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site1-1c67d5f3-nbg1-1"}, "location": "nbg1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}, {"listen_port": 32379, "destination_port": 32379}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.2", "adopted_as": null, "provider_id": "5000000008"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-hel1-2-cp1	hel1-2	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "hel1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.12", "adopted_as": null, "provider_id": "5000000063"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	bucket	site1-1c67d5f3	\N	{"bucket": {"location": "fsn1"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "site1-1c67d5f3"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	network	site4-a8faf1e6-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000139"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	ssh-key	site7-193dfb95	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000199"}
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	ssh-key	site5-05a624cf	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000165"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx42", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.9", "adopted_as": null, "provider_id": "5000000046"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-primary-cp3	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "fsn1", "private_ip": "10.0.1.4", "placement_group": {"kind": "placement-group", "name": "site1-1c67d5f3-primary"}}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.8", "adopted_as": null, "provider_id": "5000000040"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	load-balancer	site1-1c67d5f3-hel1-2	hel1-2	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site1-1c67d5f3-hel1-2"}, "location": "hel1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}, {"listen_port": 32379, "destination_port": 32379}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.11", "adopted_as": null, "provider_id": "5000000058"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	load-balancer	site1-1c67d5f3-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site1-1c67d5f3-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}, {"listen_port": 32379, "destination_port": 32379}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.6", "adopted_as": null, "provider_id": "5000000030"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": {"kind": "placement-group", "name": "site1-1c67d5f3-primary"}}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.4", "adopted_as": null, "provider_id": "5000000018"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-nbg1-1-cp1	nbg1-1	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "nbg1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.5", "adopted_as": null, "provider_id": "5000000024"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx42", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.10", "adopted_as": null, "provider_id": "5000000052"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	server	site1-1c67d5f3-nbg1-1-w1	nbg1-1	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site1-1c67d5f3-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site1-1c67d5f3"}, "firewall": {"kind": "firewall", "name": "site1-1c67d5f3"}, "location": "nbg1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.3", "adopted_as": null, "provider_id": "5000000012"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	firewall	site1-1c67d5f3-primary-mesh	primary	{"hetzner": {"firewall": {"rules": [{"port": "2379-2380", "sources": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-primary-cp1"}, {"kind": "server", "name": "site1-1c67d5f3-primary-cp2"}, {"kind": "server", "name": "site1-1c67d5f3-primary-cp3"}]}, "protocol": "tcp", "description": "etcd"}, {"port": "10250", "sources": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-primary-cp1"}, {"kind": "server", "name": "site1-1c67d5f3-primary-cp2"}, {"kind": "server", "name": "site1-1c67d5f3-primary-cp3"}, {"kind": "server", "name": "site1-1c67d5f3-primary-w1"}, {"kind": "server", "name": "site1-1c67d5f3-primary-w2"}]}, "protocol": "tcp", "description": "Kubelet"}], "ssh_key": null}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000091"}
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	ssh-key	site2-97be4148	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000101"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	firewall	site1-1c67d5f3-nbg1-1-mesh	nbg1-1	{"hetzner": {"firewall": {"rules": [{"port": "2379-2380", "sources": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-nbg1-1-cp1"}]}, "protocol": "tcp", "description": "etcd"}, {"port": "10250", "sources": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-nbg1-1-cp1"}, {"kind": "server", "name": "site1-1c67d5f3-nbg1-1-w1"}]}, "protocol": "tcp", "description": "Kubelet"}], "ssh_key": null}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000087"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	load-balancer-targets	site1-1c67d5f3-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-primary-cp1"}, {"kind": "server", "name": "site1-1c67d5f3-primary-cp2"}, {"kind": "server", "name": "site1-1c67d5f3-primary-cp3"}, {"kind": "server", "name": "site1-1c67d5f3-primary-w1"}, {"kind": "server", "name": "site1-1c67d5f3-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site1-1c67d5f3-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000030"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	load-balancer-targets	site1-1c67d5f3-nbg1-1	nbg1-1	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-nbg1-1-cp1"}, {"kind": "server", "name": "site1-1c67d5f3-nbg1-1-w1"}], "load_balancer": {"kind": "load-balancer", "name": "site1-1c67d5f3-nbg1-1"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000008"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	load-balancer-targets	site1-1c67d5f3-hel1-2	hel1-2	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-hel1-2-cp1"}], "load_balancer": {"kind": "load-balancer", "name": "site1-1c67d5f3-hel1-2"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000058"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	firewall	site1-1c67d5f3-hel1-2-mesh	hel1-2	{"hetzner": {"firewall": {"rules": [{"port": "2379-2380", "sources": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-hel1-2-cp1"}]}, "protocol": "tcp", "description": "etcd"}, {"port": "10250", "sources": {"servers": [{"kind": "server", "name": "site1-1c67d5f3-hel1-2-cp1"}]}, "protocol": "tcp", "description": "Kubelet"}], "ssh_key": null}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000095"}
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	server	site2-97be4148-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site2-97be4148-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site2-97be4148"}, "firewall": {"kind": "firewall", "name": "site2-97be4148"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	creating	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	load-balancer	site2-97be4148-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site2-97be4148-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.13", "adopted_as": null, "provider_id": "5000000105"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	load-balancer	site4-a8faf1e6-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site4-a8faf1e6-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.17", "adopted_as": null, "provider_id": "5000000140"}
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	dns	site1.pool.example	\N	{"dns": {"own": [], "regions": ["primary", "nbg1-1", "hel1-2"], "topology": "active-hotstandby"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	firewall	site2-97be4148	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000102"}
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	network	site2-97be4148-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000104"}
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	server	site2-97be4148-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site2-97be4148-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site2-97be4148"}, "firewall": {"kind": "firewall", "name": "site2-97be4148"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	creating	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	load-balancer	site3-4f0d0c2d-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site3-4f0d0c2d-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.15", "adopted_as": null, "provider_id": "5000000120"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	server	site3-4f0d0c2d-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site3-4f0d0c2d-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site3-4f0d0c2d"}, "firewall": {"kind": "firewall", "name": "site3-4f0d0c2d"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.14", "adopted_as": null, "provider_id": "5000000114"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	server	site3-4f0d0c2d-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site3-4f0d0c2d-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site3-4f0d0c2d"}, "firewall": {"kind": "firewall", "name": "site3-4f0d0c2d"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.16", "adopted_as": null, "provider_id": "5000000124"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	firewall	site3-4f0d0c2d	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000110"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	network	site3-4f0d0c2d-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000109"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	load-balancer-targets	site3-4f0d0c2d-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site3-4f0d0c2d-primary-cp1"}, {"kind": "server", "name": "site3-4f0d0c2d-primary-w1"}], "load_balancer": {"kind": "load-balancer", "name": "site3-4f0d0c2d-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000120"}
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	dns	site3.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	ssh-key	site4-a8faf1e6	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000136"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	load-balancer-targets	site4-a8faf1e6-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site4-a8faf1e6-primary-cp1"}, {"kind": "server", "name": "site4-a8faf1e6-primary-w1"}], "load_balancer": {"kind": "load-balancer", "name": "site4-a8faf1e6-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000140"}
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	load-balancer	site5-05a624cf-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site5-05a624cf-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000167"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	firewall	site4-a8faf1e6	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000137"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	dns	site4.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	server	site8-828b53a1-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site8-828b53a1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site8-828b53a1"}, "firewall": {"kind": "firewall", "name": "site8-828b53a1"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.28", "adopted_as": null, "provider_id": "5000000238"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	server	site8-828b53a1-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site8-828b53a1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site8-828b53a1"}, "firewall": {"kind": "firewall", "name": "site8-828b53a1"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.30", "adopted_as": null, "provider_id": "5000000250"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	server	site8-828b53a1-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site8-828b53a1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site8-828b53a1"}, "firewall": {"kind": "firewall", "name": "site8-828b53a1"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.29", "adopted_as": null, "provider_id": "5000000244"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	load-balancer	site8-828b53a1-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site8-828b53a1-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.31", "adopted_as": null, "provider_id": "5000000256"}
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	network	site6-246d62c1-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000181"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	server	site4-a8faf1e6-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site4-a8faf1e6-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site4-a8faf1e6"}, "firewall": {"kind": "firewall", "name": "site4-a8faf1e6"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.18", "adopted_as": null, "provider_id": "5000000144"}
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	server	site4-a8faf1e6-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site4-a8faf1e6-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site4-a8faf1e6"}, "firewall": {"kind": "firewall", "name": "site4-a8faf1e6"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.19", "adopted_as": null, "provider_id": "5000000150"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	load-balancer-targets	site7-193dfb95-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site7-193dfb95-primary-cp1"}, {"kind": "server", "name": "site7-193dfb95-primary-w1"}, {"kind": "server", "name": "site7-193dfb95-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site7-193dfb95-primary"}}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000200"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	dns	site10.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	server	site6-246d62c1-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site6-246d62c1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site6-246d62c1"}, "firewall": {"kind": "firewall", "name": "site6-246d62c1"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	server	site6-246d62c1-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site6-246d62c1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site6-246d62c1"}, "firewall": {"kind": "firewall", "name": "site6-246d62c1"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.22", "adopted_as": null, "provider_id": "5000000183"}
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	load-balancer	site6-246d62c1-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site6-246d62c1-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000189"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	dns	site9.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	load-balancer-targets	site10-91e1ea3a-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site10-91e1ea3a-primary-cp1"}, {"kind": "server", "name": "site10-91e1ea3a-primary-w1"}, {"kind": "server", "name": "site10-91e1ea3a-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site10-91e1ea3a-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000319"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	load-balancer-targets	site11-7cff22c1-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site11-7cff22c1-primary-cp1"}, {"kind": "server", "name": "site11-7cff22c1-primary-w1"}, {"kind": "server", "name": "site11-7cff22c1-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site11-7cff22c1-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000359"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	ssh-key	site12-176478d9	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000387"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	load-balancer	site12-176478d9-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site12-176478d9-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.45", "adopted_as": null, "provider_id": "5000000388"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	network	site7-193dfb95-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000198"}
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	firewall	site5-05a624cf	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000163"}
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	network	site5-05a624cf-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000166"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	dns	site7.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	server	site9-1cfbfbef-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site9-1cfbfbef-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-1cfbfbef"}, "firewall": {"kind": "firewall", "name": "site9-1cfbfbef"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.33", "adopted_as": null, "provider_id": "5000000281"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	firewall	site7-193dfb95	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000196"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	dns	site8.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	network	site8-828b53a1-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000234"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	ssh-key	site8-828b53a1	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000237"}
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	server	site5-05a624cf-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site5-05a624cf-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site5-05a624cf"}, "firewall": {"kind": "firewall", "name": "site5-05a624cf"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000171"}
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	server	site5-05a624cf-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site5-05a624cf-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site5-05a624cf"}, "firewall": {"kind": "firewall", "name": "site5-05a624cf"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	ssh-key	site9-1cfbfbef	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000275"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	firewall	site8-828b53a1	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleting	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000235"}
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	ssh-key	site6-246d62c1	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000182"}
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	01a2bffb-dd4a-7095-9d1d-c60f246d62c1	firewall	site6-246d62c1	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000179"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	ssh-key	site11-7cff22c1	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000352"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	load-balancer-targets	site9-1cfbfbef-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site9-1cfbfbef-primary-cp1"}, {"kind": "server", "name": "site9-1cfbfbef-primary-w1"}, {"kind": "server", "name": "site9-1cfbfbef-primary-w2"}, {"kind": "server", "name": "site9-1cfbfbef-primary-w3"}], "load_balancer": {"kind": "load-balancer", "name": "site9-1cfbfbef-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000277"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	server	site13-e1966a2b-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site13-e1966a2b-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site13-e1966a2b"}, "firewall": {"kind": "firewall", "name": "site13-e1966a2b"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.59", "adopted_as": null, "provider_id": "5000000493"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	load-balancer	site7-193dfb95-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site7-193dfb95-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.24", "adopted_as": null, "provider_id": "5000000200"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	server	site9-1cfbfbef-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site9-1cfbfbef-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-1cfbfbef"}, "firewall": {"kind": "firewall", "name": "site9-1cfbfbef"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.35", "adopted_as": null, "provider_id": "5000000293"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	ssh-key	site10-91e1ea3a	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000315"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	server	site7-193dfb95-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site7-193dfb95-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site7-193dfb95"}, "firewall": {"kind": "firewall", "name": "site7-193dfb95"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.26", "adopted_as": null, "provider_id": "5000000210"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	server	site7-193dfb95-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site7-193dfb95-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site7-193dfb95"}, "firewall": {"kind": "firewall", "name": "site7-193dfb95"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.25", "adopted_as": null, "provider_id": "5000000204"}
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	01a2bffb-e394-73e2-8b4a-b6bc193dfb95	server	site7-193dfb95-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site7-193dfb95-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site7-193dfb95"}, "firewall": {"kind": "firewall", "name": "site7-193dfb95"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	deleted	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.27", "adopted_as": null, "provider_id": "5000000216"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	network	site9-1cfbfbef-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000276"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	load-balancer	site10-91e1ea3a-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site10-91e1ea3a-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.37", "adopted_as": null, "provider_id": "5000000319"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	firewall	site11-7cff22c1	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000349"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	network	site11-7cff22c1-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000351"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-nbg1-1-w2	nbg1-1	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "nbg1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.50", "adopted_as": null, "provider_id": "5000000425"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.47", "adopted_as": null, "provider_id": "5000000398"}
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	load-balancer-targets	site8-828b53a1-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site8-828b53a1-primary-cp1"}, {"kind": "server", "name": "site8-828b53a1-primary-w1"}, {"kind": "server", "name": "site8-828b53a1-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site8-828b53a1-primary"}}}}	deleted	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000256"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	server	site11-7cff22c1-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site11-7cff22c1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site11-7cff22c1"}, "firewall": {"kind": "firewall", "name": "site11-7cff22c1"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	deleting	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.43", "adopted_as": null, "provider_id": "5000000363"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	server	site9-1cfbfbef-primary-w3	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx42", "image": 161547269, "network": {"kind": "network", "name": "site9-1cfbfbef-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-1cfbfbef"}, "firewall": {"kind": "firewall", "name": "site9-1cfbfbef"}, "location": "fsn1", "private_ip": "10.0.1.12", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.36", "adopted_as": null, "provider_id": "5000000307"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.48", "adopted_as": null, "provider_id": "5000000404"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	load-balancer	site11-7cff22c1-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site11-7cff22c1-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.42", "adopted_as": null, "provider_id": "5000000359"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	server	site11-7cff22c1-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site11-7cff22c1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site11-7cff22c1"}, "firewall": {"kind": "firewall", "name": "site11-7cff22c1"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.41", "adopted_as": null, "provider_id": "5000000353"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	server	site11-7cff22c1-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site11-7cff22c1-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site11-7cff22c1"}, "firewall": {"kind": "firewall", "name": "site11-7cff22c1"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.44", "adopted_as": null, "provider_id": "5000000369"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	firewall	site9-1cfbfbef	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000273"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	firewall	site10-91e1ea3a	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000316"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	network	site10-91e1ea3a-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000318"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-nbg1-1-cp1	nbg1-1	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "nbg1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.49", "adopted_as": null, "provider_id": "5000000419"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	ssh-key	site13-e1966a2b	\N	{"hetzner": {"ssh-key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000473"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	dns	site12.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "active-hotstandby"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	vm	kub-dev-w01	primary	{"proxmox": {"guest": {"host": "pve2", "role": "worker", "birth": {"tag": "dev", "vlan": 20, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 4, "moves": 0, "seeded": false, "disk_gib": 80, "memory_mib": 8192}}}	created	{"host": "pve2", "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "474"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-hel1-2-w1	hel1-2	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "hel1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.53", "adopted_as": null, "provider_id": "5000000450"}
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	dns	site14.pool.example	\N	{"dns": {"own": ["127.90.1.64"], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	container	bastion	primary	{"proxmox": {"guest": {"host": "pve3", "role": null, "birth": {"tag": "dev", "vlan": null, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "debian-13", "iso_storage": "local", "nameservers": []}, "cores": 1, "moves": 0, "seeded": false, "disk_gib": 8, "memory_mib": 512}}}	created	{"host": "pve3", "moves": 0, "usable": false, "address": "127.90.1.66/24", "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "330"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	server	site10-91e1ea3a-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site10-91e1ea3a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site10-91e1ea3a"}, "firewall": {"kind": "firewall", "name": "site10-91e1ea3a"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.38", "adopted_as": null, "provider_id": "5000000323"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	server	site10-91e1ea3a-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site10-91e1ea3a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site10-91e1ea3a"}, "firewall": {"kind": "firewall", "name": "site10-91e1ea3a"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.39", "adopted_as": null, "provider_id": "5000000329"}
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	server	site10-91e1ea3a-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site10-91e1ea3a-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site10-91e1ea3a"}, "firewall": {"kind": "firewall", "name": "site10-91e1ea3a"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.40", "adopted_as": null, "provider_id": "5000000335"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	load-balancer	site9-1cfbfbef-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site9-1cfbfbef-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.32", "adopted_as": null, "provider_id": "5000000277"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	network	site12-176478d9-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000384"}
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	server	site9-1cfbfbef-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site9-1cfbfbef-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site9-1cfbfbef"}, "firewall": {"kind": "firewall", "name": "site9-1cfbfbef"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.34", "adopted_as": null, "provider_id": "5000000287"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	firewall	site12-176478d9	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000385"}
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	dns	site11.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	network	site12-176478d9-nbg1-1	nbg1-1	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000418"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	load-balancer-targets	site12-176478d9-nbg1-1	nbg1-1	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site12-176478d9-nbg1-1-cp1"}, {"kind": "server", "name": "site12-176478d9-nbg1-1-w1"}, {"kind": "server", "name": "site12-176478d9-nbg1-1-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site12-176478d9-nbg1-1"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000431"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	server	site13-e1966a2b-primary-w1	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site13-e1966a2b-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site13-e1966a2b"}, "firewall": {"kind": "firewall", "name": "site13-e1966a2b"}, "location": "fsn1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.60", "adopted_as": null, "provider_id": "5000000499"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-primary-cp1	primary	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "fsn1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.46", "adopted_as": null, "provider_id": "5000000392"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	load-balancer-targets	site12-176478d9-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site12-176478d9-primary-cp1"}, {"kind": "server", "name": "site12-176478d9-primary-w1"}, {"kind": "server", "name": "site12-176478d9-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site12-176478d9-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000388"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	server	site13-e1966a2b-primary-w2	primary	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site13-e1966a2b-primary"}, "ssh_key": {"kind": "ssh-key", "name": "site13-e1966a2b"}, "firewall": {"kind": "firewall", "name": "site13-e1966a2b"}, "location": "fsn1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.58", "adopted_as": null, "provider_id": "5000000487"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-hel1-2-w2	hel1-2	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "hel1", "private_ip": "10.0.1.11", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.56", "adopted_as": null, "provider_id": "5000000466"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	load-balancer	site13-e1966a2b-primary	primary	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site13-e1966a2b-primary"}, "location": "fsn1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.57", "adopted_as": null, "provider_id": "5000000483"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	load-balancer	site12-176478d9-nbg1-1	nbg1-1	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site12-176478d9-nbg1-1"}, "location": "nbg1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.51", "adopted_as": null, "provider_id": "5000000431"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-nbg1-1-w1	nbg1-1	{"hetzner": {"server": {"role": "worker", "size": "cpx32", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-nbg1-1"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "nbg1", "private_ip": "10.0.1.10", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.52", "adopted_as": null, "provider_id": "5000000435"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	network	site12-176478d9-hel1-2	hel1-2	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000449"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	server	site12-176478d9-hel1-2-cp1	hel1-2	{"hetzner": {"server": {"role": "control-plane", "size": "cpx22", "image": 161547269, "network": {"kind": "network", "name": "site12-176478d9-hel1-2"}, "ssh_key": {"kind": "ssh-key", "name": "site12-176478d9"}, "firewall": {"kind": "firewall", "name": "site12-176478d9"}, "location": "hel1", "private_ip": "10.0.1.2", "placement_group": null}}}	created	{"host": null, "moves": 0, "usable": true, "address": null, "revisit": false, "public_ip": "127.90.1.55", "adopted_as": null, "provider_id": "5000000460"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	load-balancer	site12-176478d9-hel1-2	hel1-2	{"hetzner": {"load-balancer": {"kind": "lb11", "network": {"kind": "network", "name": "site12-176478d9-hel1-2"}, "location": "hel1", "services": [{"listen_port": 80, "destination_port": 30080}, {"listen_port": 443, "destination_port": 30443}, {"listen_port": 53, "destination_port": 30053}, {"listen_port": 6443, "destination_port": 6443}], "private_ip": "10.0.1.254"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": "127.90.1.54", "adopted_as": null, "provider_id": "5000000456"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	firewall	site13-e1966a2b	\N	{"hetzner": {"firewall": {"rules": [{"port": "80", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTP"}, {"port": "443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "HTTPS"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "DNS"}, {"port": "6443", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "tcp", "description": "Kubernetes API"}, {"port": "53", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "DNS"}, {"port": "51871", "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "udp", "description": "WireGuard"}, {"port": null, "sources": {"ranges": ["0.0.0.0/0", "::/0"]}, "protocol": "icmp", "description": "ICMP"}], "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000474"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	network	site13-e1966a2b-primary	primary	{"hetzner": {"network": {"zone": "eu-central", "range": "10.0.0.0/16", "subnet": "10.0.1.0/24"}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000476"}
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	container	bastion	primary	{"proxmox": {"guest": {"host": "pve3", "role": null, "birth": {"tag": "dev", "vlan": null, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "debian-13", "iso_storage": "local", "nameservers": []}, "cores": 1, "moves": 0, "seeded": false, "disk_gib": 8, "memory_mib": 512}}}	created	{"host": "pve3", "moves": 0, "usable": false, "address": "127.90.1.72/24", "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "320"}
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	vm	kub-dev-w01	primary	{"proxmox": {"guest": {"host": "pve2", "role": "worker", "birth": {"tag": "dev", "vlan": 20, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 4, "moves": 0, "seeded": false, "disk_gib": 80, "memory_mib": 8192}}}	created	{"host": "pve2", "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "491"}
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	node-labels	gpu-a	primary	{"node-labels": {"force": false, "values": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "manager": "landfall-node-labels"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "gpu-a"}
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	load-balancer-targets	site12-176478d9-hel1-2	hel1-2	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site12-176478d9-hel1-2-cp1"}, {"kind": "server", "name": "site12-176478d9-hel1-2-w1"}, {"kind": "server", "name": "site12-176478d9-hel1-2-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site12-176478d9-hel1-2"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000456"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	dns	site13.pool.example	\N	{"dns": {"own": [], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	vm	kub-dev-m01	primary	{"proxmox": {"guest": {"host": "pve3", "role": "control-plane", "birth": {"tag": "dev", "vlan": 10, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 2, "moves": 1, "seeded": false, "disk_gib": 40, "memory_mib": 4096}}}	creating	{"host": "pve1", "moves": 0, "usable": false, "address": null, "revisit": true, "public_ip": null, "adopted_as": null, "provider_id": "397"}
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	node-labels	gpu-a	primary	{"node-labels": {"force": false, "values": {"hardware": "gpu", "node-role.kubernetes.io/worker": "true"}, "manager": "landfall-node-labels"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "gpu-a"}
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	load-balancer-targets	site13-e1966a2b-primary	primary	{"hetzner": {"targets": {"servers": [{"kind": "server", "name": "site13-e1966a2b-primary-cp1"}, {"kind": "server", "name": "site13-e1966a2b-primary-w1"}, {"kind": "server", "name": "site13-e1966a2b-primary-w2"}], "load_balancer": {"kind": "load-balancer", "name": "site13-e1966a2b-primary"}}}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "5000000483"}
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	dns	site15.pool.example	\N	{"dns": {"own": ["127.90.1.71"], "regions": ["primary"], "topology": "single-region"}}	created	{"host": null, "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": null}
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	vm	kub-dev-m01	primary	{"proxmox": {"guest": {"host": "pve1", "role": "control-plane", "birth": {"tag": "dev", "vlan": 10, "bridge": "vmbr0", "address": null, "gateway": null, "ssh_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOimNH8bc3jgojI33Z5/yD1tmOOzEW5RNQyYsa00K77D ops@acme.example", "storage": "local-lvm", "template": "ubuntu-24.04", "iso_storage": "local", "nameservers": []}, "cores": 2, "moves": 0, "seeded": false, "disk_gib": 40, "memory_mib": 4096}}}	created	{"host": "pve1", "moves": 0, "usable": false, "address": null, "revisit": false, "public_ip": null, "adopted_as": null, "provider_id": "397"}
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (tenant_id, owner_id, name, key_id, sealed) FROM stdin;
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	credentials	dd7a5a05	\\xc2c8c26793f8d0ae5f8455c0871800e09ed2b82147b1740d0da74f37dd1c5be94e4ca84f3741ce9ac2d611b31e2408cdae15e540b029cca250e43587b2c56d1c48561b9b35b9d248f64651a0aa1dc01449bbb1d147fa7407023f316b42146c3393b859f886b23b2d1fe87654c0c7c24d9bd6b6198079791e5dbdcc31abc351c719c4dcb03526af442e0c7f8da1e21863d0c8470234405e47393b439e4e62c1d84485aa8c8b662f380016c4adb629efd20660043b0d1ef59d495a6d30c37121cfeec0aef4a21f33a1cf1c9da360f08441ee61c8db6fc2516062b0c5ad68d2ab9a8dfb6add3faf975089393bd16d1503c8e798
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	region/primary/join	dd7a5a05	\\xd006fca6033b70a069f650c065174c8fc13a0309824bd02d6c86f13028debbfa313d5d26ab76a5499d165730edf5e7954f34b6f4f1eeb9a5e06ea66e513bd08f9376cc38342a25bacc9f10b881189b595ec047c0d5cf421bf817c34cced900e095262a14f51f14c62a5ade27d2dcf3e232996a5909e15c6152ceae95e358af3bb4294f52e890e609a4847838386866388bd9fc3646db9706073236ac7503aacf722e3219d84a571bed3c9e95f2e11e8525fefba7e2210c71ba959f4060ac245e
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	region/nbg1-1/join	dd7a5a05	\\x81370e5e87326a49235d46c2272acfe68c7c7c92ac26e502f0fc7e438cedbc6db68f8dc0c5f3540117cda743999d8de5a5792c7ec1dcbbdce3c2241e07fa9f2979944941b4185b58128039c944229aa43dfc7611c6b410f68a48f2056a2eee171391d984c59b23271ad92832dae4365afcf8252e47857180a7055b69837f6d01bc9c83f1249ab2b52853ce74be854ff20ed1dafef469bae0750dbefc120b5780d43886c9692d26d3bb22c87d1cc187bddae7ebf68e6d8a2b3ac6f883445ffcf5
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	region/hel1-2/join	dd7a5a05	\\xcbdc471689014fef610014cdfb0ffbd04419fbf13f8b14e401a6a487f66b064701f7f800ea951edb14e4e339021656113f95a12d9f55b07c1831674196d1a6d9900e77e65f5f72cabe07243b344a60ec2487bbc76310269fbd9de69af0863d3bed2aa5f9dc63e945112a41fd473965ae12f3910fd74abca96d29dc7b06b2603a1d80dcaeb154f156a18eb68cdb2a64c3288ee416e2b31d2c3b90c9bee81dcc5853c22eab27573ae3c3d3a739affe35c739bbb7cd863c9bf1c235d17c589dbaa3
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	mesh-ca	dd7a5a05	\\xa14d0a8bd1809610600baeccf951863865733df962fb45156b15354719eb4de49102a2d11476666cf27fe0d1e4474fa2753cabdd7549a64a3c54188b438852d6300afd59af8d43a4df31870136c2e9d818414e51a546dbf7231c77de2c13adc247f25854f0e7e27a532a6bdb8eeedffcfb80c61413c4b5d880073bc92b4af7a31d05b7ee80ef2b238ee489d4437a1bcc31b833ae8980f5eb2b83803745d7f77403f499847e40b43038962a147a77df8f4a0f75461ceef0432dd811dad515015cfeb58f6adcf46eb1ac60adccd84e6f9ed9e83b45bcdea552e1f7c4155bf7b8204ec49ee7738bae301be9c903eb853de2e98cbee7f5df9a33b5845ba5d8648dcf953f7235982e4f54a30d9bddf485b5d0a7ee9de8dcb14fac2d65c25175c334f000babc057d172a738286878613360d6b0b3b3420e8958321968f19b39e70db1a07ec178f1d2d0dbf2b90485ca5f8fd203593d682da7ed4294038cd338f45f3b799e0bdc80215150675dffc9502e66d951839ae77058f97e6166037c553b0d32e37bf4d3e5777e258fc64dcbd98cedd4fbab71892968441eb146167acd40d1a5cd8691a7a4a6fe3d0e56b11f8ab0a9d57be4eaee6662c64ed95f2952d033ec0410a1de31fa302bd7d0fe18390ad8a633f493b537a7fca787896490d79001f2daa0ff1bd64b4b232f6966794cd3b9a30c261e5968d0904c90f4f42c33aa1bff9aef4b7aa95524a1af121b18891e9124ec06eef059a16218a573d8a5f44405709156b787c9782d1f0a04b57cf6954192da451982e4c1b1bad8f3002152bf68d28e3c28cbb41863e1002c91ea1a552b08fe9f11d7730b87d8f93a0ca3e55689dbdcc5fead675d72b1c98011bf65d8a575c4f8bb8396c0ef6f6822488272da43d002a6c8136cf314b761c18862b2cea93eed9cfca354fd767fcfa6998277a3ecf472ad854e4e083c87610b4f66b6d633c3c918997c22aa8befff2b1a240750025fb49a6651319671a657c96eeef5b7c2e8c90e73c387aae3dd084cf191e32e1f356bcec59b0844314d25b07d90ceab15b64a1a541a2d82048ac76dfe26ae347e8c62396ce76d8d58f847879fbd5216e372f8525a166399a614632000895a78dd6e60064930692d82b2590da6af290c3ead0d6b5319c6a1922e4dfcac14060f69d8409317172ccbba050249eb2ccf9359ff6294fc676118da2a88dee0435138570ca8c8dcfc8e82f0891607db437a42114e89948bb7f85164f26fc1c0a21afe3dfda947a74abc01115d197245869b7df7368e1181bfb7bd83e5cdbda49927b40c6710b7aee80ae79d172b7c8f8ac700023b11a9b94006218291d05938d1fecf0f7d66a9b3d427acb1285d0966028c516c2a5457d66a293582ca47f444a1e446766a5848eaa81d331d29b1a5a6febafc3257eb8341a256a2b4ada1838e9fc572e9abfb05f024209cb
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	handover-key	dd7a5a05	\\xb13f8737e2b5fe451f7ee9fe059d1278be5d978830936c02ec7c0fc470a3a92945a7ee30ed91eb1b136abc88fafa2d060e8a4303c23b92f652e6566b5eb69c58de2b3d1b72a2879286e9bade55a0f7c494791d072365e291c7af6136d9e6ce3f9027b2577b55f3d64865095a6e98aef23105d90380ef9600693088d4e950268c046b10813a92dcf0e978ddcbf282bfaa3efebe885f29adf957f9f7885d1b507c1e860237bd264d0d303fe4d3474fa10cc0b3b53e937250ca68bc46836b1b329a9197db904179e78d6d68f888913b0ff57960b9f2e3f715feae42a50d22ce0672cf4d800a99e205260319e26977e138507eaaf8aa06e306340a1e37d76aa393cc75c52bdc8d9167613591c8c83e24d44febaea1cd4e780f8b9d46485441c8e8ad36d3f0013172fe05d36879d42eb136d9c9434dd9ba59dc84c7c0c3771c31ab23e4c00196265e9e855de5d1effbaec660ff66b4ffb563d085ed8d0b9a0bab2e2e60220e113f417174d568c15c0487e95665e681b3a8a1391122106588c9f0ccb0f132f32901997e39712a551a6f816ee056e8d430df1b0e7c92c2ec5a46843a0f70fe2615d473f93a42785421c256900ce45290a784f1099008a75ccd3f38ef7aea863d38aec22ef4fb33be9d5b988e3de1ac606639a8e035d5349f454c0c309a90c681724714cab9af6b42f5b09399de1879cddeff594b58d90ec3c635edaeb272dfd2c9e6567996c4e428db301b8501c2d39b8e4619610ae0f7f9134d265a511a1e5964f7c9cd9a44f7923686ddbd791eccd698a9e454a46400588c959de837d5b75d457a4bdaaff49bc5467c0f207ced755b403bf26513165677ed12c7d6f5234f38b92b999334f4b2e54f43ee93cf2a68cca7f05aea798ee01504e578c69f9361d206fa24278ef90c658657c81cfbd54dceaf1cbd48a11a2b31d88ba9be7350d56a07bd9e40b95b52c4e9ed54a6da69c1b89148be085ec943bd14049ed6a5084492df3afd12adbcd27a7bc86ed27651d59a029c6af4eb975f3b04954aeb85d3463fbf996df3f3c03efd33962bd2f9648cbf2b2c39dfba62c101641a207c85b2a8361dd806c675cda708078a0e5414ca8d6d080027adceef705655d67740ae3d33c73b8d40c5716a08717e83497ff37118ef03797cd6378ea2c8fdd01b5449e4300725cd5ae1df815dd3e8da12f05d3597163db2b4a710d63c1304ead3b45e30247286a15f21c060f85ff3ee343e5227e61b47442ca9b11f2cfaab9e98710fc87ab27716c068b534f0405f25ee3fbbf7c14204f023fcdf7dbd042acdcb84027eb9eb90009f6ad838ea34d294cdbd367bf767d0df14db404ed0688ed6c49376f72cae881d0dd6550923a6c335b47d07064f05ffa0667b565e453c4e25bd50121f922e6e5f4964761a2b89863f8dfeb0cc02fc647eeb9689d73a5713f232a8faf8a96bc7228a76dac4607b2e2597649765f416a79508de403c5155d4e11ff7766fe77a50635dc902266f73c727a02e393b354c6c4cf48d6391698aabc45b6b68c2f4e0aa110611f394334e4bbf382db8161b1b6c47895fb1edef8d6864cf85e64a654edc43e2593cfbbab85f98af4d6e76df43fd0bb3c4bded7684052f259488649ac3bd50a5eb9da63b1fa72e95d6646ad6bd3c5ec9213c0c3adb58cd0495aa89c7896e5960e6e1f64c91a4ae4a3b96ebe8e13590fa4f4b2cedf599d565c08f378cbb2ba61f88a207daba520efcc2154ea05e197bc8e99bb62a8a3825acdd2b8362a4c167b443d7dcd35c02491f300fa42eaf282f5bf59f881b80ba7b0f6d9a7ec0a467c5568826ea4f9d84254ecce82f8fb4fc513d1ee9fafcd198a2a08e542241dc82c0f9c79609768cd9d9a89b951f8cd1439feff46f2c8a899242a81491b99fa07cc64468dfac793380d1d6927dce8c4c99ab6e3603582b95929f63c8ffffcb6d8d9bc83aeb6e7282f96d4c5a161ed35614680f2d7ba16c46a5e467441a3264fb653286e7636823019484e4660a574e1ddf0cc1011669bf196fbbcbf9d9ba09b10fe07a7b7a7168818f8a51aa009859aba0bee59e40eae33a3395740370a52c4bc41c88c1e5ff61ab94dc3f6ac19b23c8d8310fd030058c0a47fc972845d606396bf3aaada3c6dd973970fba13a306582977b7fbdabe4867e8e853bb2dd813bc0973cb299009c831710bac5efadc56bae0a2f042ed0b7cec6e1d380b84fa2618abfe5824b03ade5f49fd60ebe9e18d7a87eff35b02f384d6ce7ac62984f05103bc3a9c8bb9d895f9c4bfb3a4607137e32a47de4bb6b2fa6bce8f746f34da0e557a5b6472112ae66ae48460fb852ea6b8782bccd6ac7f64445aebfac41ac179dffa48b0341ee01c92f9b593209797f7371a0d037e1fc9b3ab544021b30398f23388563349c4314852d9148ab52021b6fbd01a81a452fa294aea3399d4f82de719a72eccc05049e94d9e7d078fc49cd11cdce319e9b33c3ba461c50f44a57545df9eaba93c44148428375df6cd4663789aded5083b938bea35fd6208e162b40c9d7baba2cc0aff0327f373f635c3492dc869fbe4e6a2b36f901a7e4243eb289199893571a858b045ba050fe2087a2fa287be4c7823b1be3e4694d910773995c7ce81b4fdff3700d0dfe2eea4d5604c0e3300aaa2e6fe6bbcc7b20ff5484fd210ec7d882e647dc001d5dc44ce9b4ab109c5f1b033242baa5ab012cb12cad6fcd18075d39fba133f071821577c7fd62970d6a70ce622b0fa9a92a3e65496b86d5dce7a4e1e67ecb56202fa58806c6ba2c29ce0641e628d8d3929bfa72f0eaad0f67019c6d60ae9ad721ab1c1877c723f65782180b8408fbd034f1aea430cd4f2b8cccab627c530bc2497158be9d3711a75fc29f10de2fa768305baddce845f25c81a1c3dfebe4191148d4ec0a8dcab9321ef8d32b0288a0ff03a69f10d2e7085106339cfa250039fc87c360a80dc2f22155b413ee9f14adf34b82e5b652a55e9b63b7f516454b6a0d601035c5f550e77a63c617ae30e52b7e676d5e59ce76b925c5f92822b7d8f3eb365f70c78380db0963d6f495fcd7b3d556ee037b42383a6ebd3cab04ba9e650ad432534144b6976fc2bae88013efe6c7fb3fc20f340aaa0c3162b6571a1e01433a98de4e4dd76339f14d787982860fd8c219a4c8e00f499be245e1266de4
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	region/nbg1-1/kubeconfig	dd7a5a05	\\x339065a77391107165bf832b3c8743dcc9beaa0974d8bac1082ca63f1979fc975e7af9f52ea4fe692c981d79a5361f31ad9f5dfb41c28f83cd663335f4a33b23141eb6d636e62704f04126f46d9088ad53585e6afd30e594f42b5a448f57cdb79a400ed2bd1ce2dd016deae73c88fd5fd07d54429eae6903cf9ca0d9142618ceece9ad1af2fef47804e921e6792dc8c3acdc1befd84494c4dbe5acc45632c2ef2f086ea09ef0ca43faeff988e1db583415afc87ab1f1dabef71447332e8572e2c988e12e794025abc038fa31c160f62ebbf27a6da33922e5d1b0b8c34007282a49a3ebcee2933a8fecccc99a9e68f671263f75081c38548545923bd3261775f59228510c46317bd9ce99ee230eec3b92ee3691cb54fe9ea5d2ff149836ee7532ed815e0fed3029d41a6c36c8e45b2fe5476bde7b5a608080a5415e92673b7e616843bb3c6727e644179a55d78ac5fdb266de734daf11bc1e2ea20f80c6c047113adc7bc7e86b5d1e94f7c58871d4ee4eeee64d84d3991e08ffb0ac5839c12b82397c3eb7425bf8de206093cfe04344426f042b71623e75ea802c1221c6a131bbb3e7cb8ca983cdf552b12ebe46a6b377380c205823d1db4642211f4c19cd830ecd17009ebaeb3b68357a38f340c7e449fae092e5969079a3f18f4a9f2e33c6c31c5aec0772af7c160b0d240c31511f9b89afe10ba4f98708945aa876d3bcf9e5be10629bf464f308b3107254dc3f818e2021b690b2ac527f93328a57c8bebc483e04b67484917a19bb13dbfc41886bcf83d18da2bc25719673342f9b7ca90c8855cdbc2a5822f8bce3c3a0cb853e929e472ccd28152a719f70ad0c14c7221e998fafe1d13b7932874e23889defaece859f61b8a0063df6269a71b31e2b8930eb7b63b183ba46b82f9f6db691dbdef99a2094c29e8b3f3db31ea937c3d7d22cb0d06f56b369df41b6b98ec64a964c6962a4c499fcba498431a10aca4d0d6eff68c4697210a2fcc24c738c5df958782603fb3e380c08d6e34587b874f45121376da3f0a26a80e74b23b4ace672580aa2aeb1bff7936e16f35af4a43529f6efbe6d2cb3f617b5845c5a558730ea63f1517a6a8475ffcabf2a964e439cc41d9f3c2b6e62bf42c54b809346aa36bfef89bb8f56628ee2ed413924ce711ebd57b2c2e28ea56854af948c2afdde9523be6d6ac55b0632160a31c86cd9cf1a63564d90b7a3a0cf2b92bc3e9060a9904f613bbe558aa278d3c004fb31f00f033f3e071406e8bd0e901d82f0f10ded54ba3d71b91ca32e4ca28a194a77120c789b876aac1058c75ed78790de79ee1a919686002ea42981fb111e6b0ace5bb3463be6de8bac2298275df7a697afce73e41a1ae91dd87177a90ba83fa96c7fe3eb4434caffdb8dc188efdc92e941505d07802a33bc3977f20383f57ab0c5c2f917fa98be5dbcce3a2b7e44b2a2b32edd848448eb0e0d883125f18d4c61bc62164ffb75333e40f06b9ef1812abc1825a13427f4bc563e17fe54cfc98c35e2eb9213054fa6a90c0107a19279c1097f94ced60f823a1639dfbcc28ee4945fdd61b3d38d56b54c4dff6e368a8a97973cce28d447556a688c9373db1b3e81d546d6136286bbf0ef77acd69494b1fde8a95f5ebaf0f38146b34b2bbfd600c4a8581202cee2d8a7177a5b1569d3e78ae2243b6749a2c725e02e87a3052e9b6304db859d91761182d399a2dde362676e1d005ed53a4781b1f0a5b242c6ef5bf88463935d53a1a3d4b1decded90083ca2144cad02537e8c43a54792310ec86c79395d42bb1384b40122b7bb81d1955163e9655f50ebd2a4bc50a6eca27b5deae1a559fc0b5c607c2908b5a65f34d411a69db193dda21d6ac2fd659749f5c23ea77906cb0bae9e27ed00def7f89cc8b19ef8961d3b9e5619f78034fb05d1aa7beee5c5d196239294dd974f8a6259a961e47f18c36b719502dc9f665bac2d2d3a0e2db45b9de40e78ea01b88e8bc27f83649192251e1e96ec575d29eb5aa248baf538dd6749d2b1fd1fdf43cb6dfdf2bbe4f26ac88a92178b37cc537489bfbc44d270f3779659ed1b77273d4e13aab1ec3d74e1b3b12cc1d2e4484223da8282e35af25d18788feeab066c22c08a1e5b846244c6147994d908c3515b913b0fca87c42becc1d005e795e318f5d12953bf808f297e811753a2641ad2d94a7132ade275562a8c75228c56e69b45c30562547cd9d399db4bf14e9b098ba6513fea93c47446cdb7fb6aaa38f709fe2d3962d78345e32bc41d4025750136fb65e7506f9492090a5323cc6d0114d1adc6bf153f87e97f4276fc340063128bff41378e41f80888d175d649961722b9f220b93372f56062a33aa5695ee68fd7287a7ae43e1efe44b6925c231a6c1ee67c48a888e26aa5a4caa6737d8ba0ddc1a97a781f98b9f93ff46e40041e54cc523566032ee3b2a73afc6bd4182841048b4ef94b185750670d9ca2b12c8d6cdbac028e87accb0ed9892175acd37c66b20b14c5ff5f7bec642d3d2768079ae1df1b1957ae904625602cbe4b3ac53deb066c5917ffe94ad81a6367157f338534ae72cc174a7d8f188fb91fde0565054e0d15048ecb896ed43d6fc8e32275ec935f7f8981c4cbf32c3f7522d75101276b41fb611935df7de40f832afa125604ce8d263b276f8abf59f3a0e987daece94d589ef8da34c14e44ce73b8ecf125faa8e7b728af2be00f823d
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-cd36-7409-ace7-28211a9f4a3e	webhook-key	dd7a5a05	\\xd3ea2bbfa0772247ee1faa9a27d9549ca9bf998808991b902c94b9b7feab56d06380db65321bc28125a00222d65910488f6ca7f57b0d9e5b14ee4cfc117f7161d55a58f3bb3008422cb20b4842738cbf8c61f29f54a8f81e0421174c8e3ab126b7fa1287d869b4f89d115e096e593da728e6c097a466d1f37f03ced7c56bfd3a21be24b3a7b17565b5a15c8a80601362f04b9aa2d961e505664fa28c
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	credentials	dd7a5a05	\\x6b1431856d5cc3cef800c67ec1dab6371a3cd489e6a1b056f6cdfd1c192de258103e30412b85f4b04b5635d0fa895ad1932f990dbb35db95e94b8106b409cdda9dc5b35660133efa331ae0bc14371d511a960bad5bf1debcfd15dc04014b761b5d8ce75449cec7a6fff4408e67e7751fb84fee06a8605dfeaef9f02706298884f27ab937574b
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	credentials	dd7a5a05	\\x8f39c177eb6999f487e492040dda7eac3646452f820b144e0087cd76520a3d9da790914d33a3fa3d14f74eb8fe436eb312bf436df897edd40da019a6d2b7c2aab7a3747d1af3984f8f02a37746d588420cdf62d72ad4eab85c450e800b70b0ea96653dd043da2e2e1affa8f4fe7e35b2cb3517b13f3eb76bf971208e892987b690206b986781
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	region/primary/join	dd7a5a05	\\x6388e0ef40abd1461cdc16e8d5c59e1115a7d7eab67d21516455710036eb7589eab77fc41af4569ea4ac2fa98a700f626b357997feae370322515d5f6363b41ed2eb4a5a1c4fe4ba06fa207529733326b68d176a9f15fef8ca4ade50ca54283e883ec440af3cc4bef9569127d5746b145107b128d20ebd7cf7a8aeb2e29172996969f8e7ff438c212c3747c998260bee220b76a788008f71400b2cbb25985069333099f9c4d0fcb4e88e2e2440a19b0b05c1933b753a3b996ca4d869c9c748b9
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	region/primary/node/site5-05a624cf-primary-cp1	dd7a5a05	\\x817cf41eccef56ba7590540d1f956ea4f0fe2af81b82d62154892c942e92cf1fd02c094d66ba67762d66bba09ec69405ad937bc45c9a603aa48b5a9b73fa131aa6f4b9e4181b24789e1631268479e3fd66112383d7c0c77edfbdfc5b4748e5759f58715ebb22a6038c26a9ea589e
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	01a2bffb-d9f4-70b6-9950-f1ab05a624cf	region/primary/node/site5-05a624cf-primary-w1	dd7a5a05	\\xf422a248c5893c44600dae756f8799f6a295744be9d72472f112fab75b1fe099ce6b59df9950c4e4b0a0db7b27b6fbd435f8648c8e300f13c577017ce3ca29837305b1c18e28502970ff743bd368fcafeebcf3227933f55214c468be58b64e6caab91fad6191c8f6c6cd3d47a14c
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	region/primary/node/site9-1cfbfbef-primary-w3	dd7a5a05	\\xf5fe417c8cbf2728b21842af3c8806ef6917199476ca3bf324fd91184aa14a9d0ed02f2e66ea3f767c37cb750707d0abf3135ae6a88deaaadcfe45e19edcb5b3b2ba7f314670e0a9700ca8cd0cc1142fff9d22445536abc54710a56e7cfb1b094b062464da868a50fd9435312ae2
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	region/primary/kubeconfig	dd7a5a05	\\x780aa1710e8fc882d108a1364d030473cd25bef5e2d4d3b16d191cc3e4baaa451f462ab977e2adb4752a71fe115eee943b3c9bc882c229cb6cdc45a6b89feaa0d3705e90fd0bb992aa329e6cb6c2266240e93686c556590360bba516464d347f047d5b7e90168433f19380c3492761571751e23e6ee2349b6d6df229274470071697ea91737cc3b51841492daf6b661852ff01a49dd0d064295e96b57ccbe026c551abeb0d4c61b34d4d0fc10e6a33aaa7803f54eeefec49bf86dcc81e590e1dec1ae5e93b3b92b83e4ed0f4e84091c7bcbfcd85430a707a81fc839d0b83130fd197f273e0e5294dadcfc00a5f8b706111029addaa6dbf33f764ea91d54561f2ad7820034d5ad7b90a8713d53f3dce8534f1d8dd20d68b74d8a05373e89de05b7513e187fe4736658c72998a0c3be91abd1875468801aba84c0126fa6dd0306c6808433c1835ab4600db77eb42c983fb7deb9aa267e5e9f14fcc93f7cd8818b41aee63e2a8818babf3a2de858d0f7c8155afb433123aac93c456a0b218e50e81c57b79599916cc7f2e851bda38229b2ac527e178c61d96f02328e636b1edfcb49de5c6546d96137873cc31cfb19d2c85feb960de3820c0b89eecf892cf57f9aeb9f5322c1bd9fff2c3b8077323113bad9c7b36b19faf9c77533e1c19d873be67b45427fcfee64d7c57e4f21f8281a0e6676ac913decf30c608d3986152f2c689d4c4dd367086c9aa75bf2a89c1297e5f80be707c67118c8c5a80010ea908862ced3523cd4bd263a796bf1ba1a9f0932ab20584ce952e2943116a0062803fa05f3bd3ae7592850eb537f46995046395edcd15d39b3f110841337646c336bc0f7f44b51b8fb201bb87f4c13ce1b611e75fb117fc54fb87a788132da00c9b428ef80f94d5099f47bbb10cca148d4dd53e95f40448c6f61dd6eff75894a711a1fa97077846073e161c4c672a2dcf94e8eab77d2f2e6a1e1239999efc6dfa210377abcb7595715321ec5179fbb3dddae14945e7cd783b4f47feadc56ced9a659e11e9ef0e07673b8c16500b73144a03b8bc364d700bb3ec84438bb9870e31621be0c94a2a5e20c89f677baca9387d16ef153cc9f5acc2aa2d0f2cd66a60bf9113661571afc99dcec51f0e6514d4d6dddf68dd5a59312f5e8e78420cdf31634c3dbcb3677795fdb79b99616843a89c9d6336cd591d7e97d49e3e7cd794b10571ee0d5aa742beb0675b8fe5ae1d3444ba4eb7b366a7a3d93fe003acbe4394b02a42ed2c6981cbca78d7be4df6f46b22a96e7ba7664bcd4595aef7026c02a8ac28119b6d9b02ec10294a89533371d67c0d9400d5c2adcd46ed53b4012abd15f000b4d9cd427ab79727edca30af528f70b2cb3bd86e2b1d99ddb8e8b63b1c8c7cc5c08b6043ce44f528be6a9cc8b5958a8c3c6ccafdad61015850ab6847d874f1ed1420afc16f48b83a55f18f6e8d2f1b324d429c42fe2aedc224db92c8c2ce540673f70165ab6e4e5a564efd2a47fa9edf08c9b536c2bca3355768f7b7cd5657d267ea76ec11e706526357eb78de8ac4a118c117e4495f9b0d48672e10c884b3df90dbe007d388afd4346bdd9a20462e4e74ce959dbee51275cf887e1e6102dffb4f3ea8744b8e54c3c65b0d8d52d8b1433adf7bf8c44531e176ae9cb14e49f65cef40ad5842159e3a42ef9c38065f7d3e17a93082d8058480b44777b3c0e0446d47f0f12bef9cfd4366f70acff8a64b1b5ac9190dc042f1ce4356c73278900b3aa8266b3a80f1b753ebc879e25c6dd13e179ad2cf2ec4dbf6a13feb33456884930ec9aa9c5bfedbd8e160a8dfc598ce97ad9a91d627ddbd7e311eafcd764ed2c9266c34919c7c5e6bf3050ef797e4f4b87a51c7a70c8f0e5a5a321d80d205f5f280bef376f8ac2baad10b0dae338834a2d9a9032f93bece1d9dd560c6590c2fdfac2ff1e526402e47d9d6c1c394b10f1d4c0b13d260bca912ad16a595fc462b4d38e40e7b159b255ba4653646869416ebd7535cc62a42769760c7b5090bab14fa93781defa4d95072536c8900adfc3b3305a27cd64f31fa79a208f126cf86e59497d0ca11000ad5067f2e04894e7a9a0e62b72db8f874dc24ec88c4ed49cc8a60d67138d796fe74fedf2d15b5c1c1bc6fb33987b7b292dd8f0c499046c0ac93d860d4764ca19dbdfedbc7508b1e86a8f61feba5ea7d1206de3392a7a48f60d8f6a1ff371e14d0c0f256249e9eeae1e8ff692dbbce97f88b914f83980bc6fc4f902731f37e20cf51a8f78fb98864b6a8263b91df319ad7a211c6fa16632bdde0b9af89bd13f0f49b0cb618f896a926f5c3f2a1941384216284dd06ee08d578083b40e8cbedee66795c5b353ebfa042ac0be53d8011115ec4374a670b7cf9f56cd68485aee5811cd0421b4fe177832ece5560dcf32993ef6e5f38cf3db73b7541fa40d23e6c0e12ef79c65f5381678ffadb393fa3e18c7e3c2b22464d832ef469a47cbfc68c2029e811b61526b5e277a818ced3fc25c57485cdc01d824ced615254c4b2d69ed391706e5dd202c6317011f6fbc96b5cd32f2db31a45105cdbf2e269221d52f74160521b3bbd2bba58b36b7812d29cb6f0d64af70354b814eedc53860c53744b694ed34ba7e3e705b510751926bd6430a882e2b7c3d92586945aa9b881d908a8e963e9a3e92098f9e43b3685c7bf89b40b9d0b690532ac496d9bee5461bb2902f1c1ff2ba3818de11d0a4ed8e6d73116024909cd5c18eb94ac010b90ada7be4c13a246ab86f43448efdd79042d1e417b3ef33c3e43eaf16da999f529369af2b7ee328f871d000adcdbd38338cbb20542ee7bff12104feef9be5f413e02d5d2c8172b87891cd8e6a38ef8b0921a8821ca284d7c297f9b1ffc69d9bb5f8c692a27a86abe2bd7537aee27cac1a352a1b4c560a3d28e6ffbdfc1e868bd990f1d4bf6123f270e6aa5fd8afd2e0aac98b88391cf0b1eac9c32ee3dad633d238d8f47a4c40f809e03bf1ddfdea1d08b84644d08f190de71a896c532ed03f4a11fba7ea2aba44234976e0be7547711876dfd72b2a3df7d9eb63b7ce552ac4807b5e02987892b2403b90dc228529ab01929b830ad6c6118257079ab105b0d70858020ba2a18d5fcfcde32adc1e5699840775719c7ceb76cbcc1e348f93f1faa3fcb876dc3d2022bf04a1f083e3da2a7385bfd2050a22f7c4e9e57d5f1a3f01ae840beb791ff9dde3847d3c070ec34c1f4d78b3b8bcd49fd7ad05e0de5925f21bda43d623b995546883dec198ee4c571a517424aacaf7dbe26755c66334b17c962c5eff5347efb0e75245e1354434a16b2a7c10b062ed501c29f58e2411a05b82c5d8176fea7033e568f55dd93e8b3b9c3
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	credentials	dd7a5a05	\\x3e56b7bd8fba80e93d56162dd2e4cd400905c9d3ac407b3e8bdcf4973422e6ddd424b4263389c850218d9eb03428d018a7d761583f1594b205de0f10e69543a2f86bb0f2bf78f374ed7c51d924ad8b130eb2d2d669aad7667be7c57d2ceb106e36
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	region/primary/kubeconfig	dd7a5a05	\\x5fa00fb7307566ab7b201fae491efdb468883b463dc8762bcb596250a930c70920040575a876847dc090e1cd098e3dca8e633c0e845e8e09de6df80e0095ca0d3da5f65f682631f60e81a33a9caacce00ff792e13d8fa32e20c9a7b1575fd58e4ef6654323da296ae223cadeb8876fb2c1af1ecbd35d879ff2de6223faaf83f5c07e2cb1cce41e156cc6dbd81ea3a1fc80dec857ef5d248098044b3b4c23660923d4b76c6719507f4ba31905dfc4138952e454e437fbba214ff82997ab67a5c647745edec78f28d97230051d06e43e9caf36ad2f68682d93faeaf9120f818c4eceed7198d1193a0c2766b87765b5bd9b836dbd1bc24261a9d3f257039d80513d71f1db6629b1b22fbfea4f537ae073035cb0819cc37449e66359811fd6384791a79ca92c9cbfb4375475c194d1b83905a81480e03a904206cd618063c353df48658829a1b5ee40eb1376cf6a8892a97ca3baa90cfd29925486ad812338686aa1d52c91e78a59e5fa384c0bdf09c99148999b73ee6e2b050e38cdc1b219cef4f14c4b09dc00aa16ce9cd57d9e697bc04fea99246575cf6b500e5bf3785cd304fd15680cd4836060ded61788234434cfd3757621fbc7df6c5cc5a43b3911cf4904f63b842b9eb5b5fa44d70f0c8a47dde0991ebbb9d5f1f13b61c54f0b9e9f2f102b14149dc8facce3c1f7a6c53fdd97ddfa8fa9ab6176e022cdbd53c640d2b8f3a5dcd28caf3a550eeee796132ccffa4843e5ddefeab7947cda3f2262549df17bb069def19c2ca19f24528e6f15ef3820f007b0a149d337831f1008921a160e5abea976cd003d8576a16fdc5a5d4127b0b79295376b1d0c6ab74bd5bedd742bd60bce63540f8641f70f1a86a71a6f3dde594d16262d6d90471767e77c5e5d098afb32c77d67fa6123a5b7e676ab85eb31807c16d94e17331415e77357b13941752d6e14ee0ff626cb2e92a619bbe431847342d717b328f4dbf010a3676ca65d6a6f39d3d68ca5e891f8a6258e0828d91f1cbc3b2395c0b5d02a7abd1bfbd88dd6e6ec5b81e72d14e7a79bb19294589217c65052f1f51edd521e93e0be0171fb124936a50506d6d3ad8ac1f59052f000c3a002fe46ba869fee51cfc33832e4b99a3f8abd0dce73d671720875ad9a8bd7faf045f976d109032b551444bb97fdfde3c1906747f6289038a8087095d5927078dae81199e4b76a6476637aafd4096cb04ee8330b2712ebb1768b0fe0057fe1a9b20bb4e11b2229a1324fda8e702e28be294ee7b188108c0f5ee38972b7f1be9410db3775cc62edb067eb15baf16619c3d3e3dda74a9b038f3809f1db78242b2bc9ff1ed9f54c512b9a9a44bdcd88f9bbb7b1d82809e81b7d5301651fa51cf5ef04c234ad8af049a10333e2c9a3ed2400ba2d89c9bc218681d21b5e7ea4e8b832e7f232f53ba7c193a8bcc633dd816ba2d86cba458905bf937fd3c841fdc83801680d37e2b921d46eee47242d391484f8840717ca9d0d64192ffaa10d656a7104ea07a45459ab37dbb3915c4e061047e0899f33a0547f6678090c60fe5848cdb03785454a412b9d4d0f704b76d2e037304f0a0d3035b0558c59edb9842e8f18fecaa3aa1fbab63eee9275e657c2236088de031f62c772a7cdc0fb1475a648a2027a21dfe4ee2eca694fa3fe46f67c58740a993fbd7549e1536c237a7c39b5187ec0ce4e42e344e668c84fc042e542857ecfbcbd2873f9eaf856b6852bd909ea761b0b1a9b7a2229f0074faf58cdef6edf4215f79ed97e571f443639ff8ffec3768bf05c053443bc4b310b8aa8fe5fa24c12556cb62ea10754afe058d43e6291999e75ede179f121488cd76b4895aafdbc027810480435abf54e9cc8dda037c2f26100967aaf8929f70e09f01360daf0658a1a08d76139bb5cf9c3f7974eb3a341a80959f62eab7f02245b8f1b3687e6ae5e1e05e05d150ee85f68791f4b11559a7370c925c775eb96183d06d3bf3c7acc6bf0299a8986065f0dff02f9a06ccc12198059c7e7622e68d9d7e9659f64f222ece50fb5639ddcb7607aded3a850eedc16f5b1b2f01fbdfec530c039031897bfaf983594599716c7264e2be4fd9f65d107c46e336a4d6b3c0dc861b78b93f9a28bf32a99ce05c449587b6164aa1d1912088c7b975bbf64055adcfd29e8fc3169c1a7bfd1874d9ade2bfb56f4a690f2b21af287ce132571274b6433bea9af74fa66136e2daaf1bc90e441814c033d1d3712183f4358ce35507deccc3d3b469ee12d52cfead51ee07a27c09dfbd403acb01ed8ed1c391089e1d038aa9ce5fd324cb9f01ba08cdc4933d67b29731944c1416b643b967169b93f5493e70ad1ae92ba19a71715c74169503810977441eaf65a4444871ff09b050e04651aa169734bf672d89271889d3589baa7728d113e90ddc121462cfa486e6a87dd1697386fab5380162880bbc03dae76f08a673b837796bbee336618065347696d3421265601df1cab92a9d4afed47ffec133b83a6a1eedce7bb6d47bd8df7adaef66af65276dc4f854e1ee26df5c4e9257fa278ea84f353d01c6fb0559a500c390227b1fce1f4868914fbc2a7a3fe4b02df4f2cabc5949ed838014ff8bf420c386c523f8a1abc8d585074edbfcb7a928703913a0560581e8ddcd060eca0e65be372b40491f0ce4d3e8ff1cd61b097319e7cf3a83a99991643163f7e8c53d36dcaa62893554748b9db785ca18c771c3a
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	credentials	dd7a5a05	\\xce7229ac565ef241409e348fe4b7e8f2dc9143c0c4acb0bb55cfee42ad1934f4a5955e2dda7c84fe4da2bb440b8ca8488747783c3b30fe863fec2e920bc9978451ffafe4b117623c6e9f083a777ade8c7eed1968a28e92d0580b8866cb8abfe6e5e3800a7f006efe79b50bb75fbbae8ed47b965a354c31012ea9bee814bf08a10b253d31741f
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	region/primary/join	dd7a5a05	\\x51648a04fa6331e6a7edaabe1276e319b02b7d1691ef51588a21b474e958345ca4d6cdb58604dcd623f81778e27eefa8490f2acefc76aacaa0c8906306fdc715827ad544a3ae9986a3364f5b880d1adaa8dcfcd4089d029d1d1d195f933f051763d557457aa61de3a1e824e2a415ceebaa891e5af83cd86d41dc7854a1e9519db9282309429185bd24a413dd68844071cb842e5c0f92db85f315fb4c008a5102230f967eef68b3db671bf7120d930513cff56a5b7e49888d1f06d1b91d0ecc29
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	region/primary/node/site4-a8faf1e6-primary-cp1	dd7a5a05	\\x26a68bcb090bab54ea323db5250380ff0aa3c321d0df007cdbb188f1f614b9ebd8b52f999d5e321759a114d133546ea98bee01a54b3962c028932615491e966dd81fca3ac50401cc1bf2c55939bbf9b303e82a7e47151b1c769d324a019cab1778bb35d9f38091d91edd9938fe54
01a2bffb-d386-74c4-9328-4dd980330d8d	01a2bffb-d3d9-741c-a5e4-fc62a8faf1e6	region/primary/node/site4-a8faf1e6-primary-w1	dd7a5a05	\\x3e6975d963ab42c9518679ac0a1902c85978849b14e8c9a8c45eeec6d4133a5aa84d614c9b37ca0c2d3b935f5c52b9065aa1e2e02855fb55665173b33948be723d8c5594cd991390126017fa3d6dce691a00af037a0be85901ce0c8a2cb5de97007f6f3e29c7c0f053b10b4d5481
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	region/primary/join	dd7a5a05	\\xfff6924d89fc1cf5d4580743753b87ed2c09104ec530644907e6c23f5fc638dab0329ebb53701eedf8c128b47b111556620d2ff6b9a12a698ed2735d436394eb5edcc47e052772d894aeee347e9ba6e26abf7b94ea8fee371da37bf700e82c5a63074caffe2c29e712369ac8dc93e02dd2846a5efb259d68ffd1f68a064bf2bb11ef3abddb80358c0ad4e05324c9342499f8ae29ce453fc7fd6021eaeeca300e75276f269c29ca90465a5cb2429bdd309535a125259699ca4203cd498ecaf11a
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	region/primary/join	dd7a5a05	\\x4f213df80b286bf8d9fc84bddd423b86c32e54327e0f2d5b045ba4ef4f83fcd7eebf20b34a8687d116627bf9ce4ad1c49472110576345bae71934c7b0c2a5c3ab8fafbc0b28b6c7f71e69aa41218dc07a5961d69b4b79cf78c3f6517a96d62af57aa770fb670fc0fca25bc8b42382baf017afcf6fa59433dc0258103167ec1fe2a6fabb4becc5aa75683527653715191bb01250059c711737dc772c17ac76d94e66854327f6eb1e6ed53edd8a1da0631304dc2ae2fc5db62e9e5b79029c95a8d
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	region/primary/join	dd7a5a05	\\xa40611922d575322d9c1b37d14b55406b014874442107574aedf26a8c42da95cd59b0ee21e0780217573342fcf00d76bc6495f8413326840f1ee20c7a9047a09ad323bcd2292ac20333dd0f85996807427a592fe35f22e09c0e490b45c88c900c6c98b01ac56ab96edacb4a1ed68616f97c6bc6d71e1862b471b6a6ab24c00335a6d06469e6905f705531ad98d50dd67ab67fdc6b13b1432dac1cd1ecdee17d17d2b254f6354c7414bb0278a4d03a9f5a6da3c8a420a1f6f9d3ddb74c214c4bd
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/primary/join	dd7a5a05	\\xc2e40fbb611bfc3d73bb067fef04ddd63f292c0cbf9eb4e884c402b18e587ce666d8ca330569e00422c7d5640ff2543ddea0b5af0c641a174fd526e46ac62acd683e6ecd667ac4a55e513adb310771de4ed8dcf5aad6debf2b22fce621700282819ae18cd2391a5a0172d33d8c4dd6cb5bf00a6aad222df54408efae6dff2b01a7f53681184845ab28f735ed37740c93abab1c799cdb4d16d38060135add43d2e6ee2ecf780166e89c01cdc911283537dceb3c141c8500b3346dc9dfd3ecc880
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	credentials	dd7a5a05	\\x5e65eff3e9bb29932d9a3b62e15459905f9496fc49b48ff8a648e3a3dacecf12dd90bc5bd502eb3157ae2e1c00f14a1a43038206b6429d7b4e920af64981a9d178991c2f8557f34bfa73d3860f16b6401652687a1c4e3ae13761417999bea89917a06cfd478aa93395590da82cb02231afff8467ad4c8750253208f08624eefb12c7c102a6ddb1e61dcf4708e529bf2b4f8e0b804ce9d326bf16047bf60e4a0de5b719683abdafad7b97f57fdd0dc9cfb42b35096dceb2e910f27518501b1e46782e46ab7d8b4ef8fd9b619522ee05cff28761a4e7bbd2c3871b62e4babad9dc3bb3c6e7f5a0bb2e1556fe53f757443a319b8f0a6d33f330b6bc007257d86b363fcc8e49f9bd6297c0e7fa6adfb10a3088
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	01a2bffb-b501-7199-ac18-8ecf1c67d5f3	region/hel1-2/kubeconfig	dd7a5a05	\\xf4110bc2c5151b96c885fe93f32ccaf4546de9243240853942a5f7f0c303e5ff024cace5643ae835a336f578d98e0847a584508e276739a2ab78c55b73135551372d883b8b1c2db17b17271e5ce7b25a7dc5f89742b99b75ccfe11604029140e1b15337caf72745dc167a071bea9f2ac58491d70f8e63644e4cfd8a65e76c9e06a497ec850c444f6d505e9cf37a49625af4b912017caa2f2faa85429bba30931ea8410c34045e1627001dc291d122f78d78d66def4e77c694c55fbc0a2fb5776cefef4d0b316490b10d7f56d695642e1a35b90cdfc19e25fe33ef76166ffc225a5a01b6a974b4bf0532afef19d80aec269571dd8ed45c2124fa1f30aa793eb2a576a06a021699791bc1f74ebf4162231e66b3c29a9b93db56ff3287221eb30337f11b0463e178a2663a55f223fb1722e6af85bfc85a550b21d3a9def874993b35f05da7bb8ac5fb1871d0f093fe1bd470d9de9a5fa3c15f6b34f375d0c15dcf087c08cdc9d050cc85271c82ee5bfdbba9b914597cad069ff6d569c1d290c760ed075ac9b16174aef010e8c1a7f7d26747bb1932d6c4e42030261ec6b1f2e01614fa4460e36e2863fdf1be1b9a8c1947649a3a5f6b0df332fe1bf8f61cb03daa9a7018d9e1e54b52189128aa00950f5e2b21417411172a7c72332f2de9d8998b47b6aafdb2e2474134d6e37a5375dd9997b5c912decef99c987f65f0d13d6a37b4c363c46afc418fee9f6040495dafd3ba32aa0b081f0d72c8768c42679ca69dfb39e0a3dcac95b44f57c6b4a94df180c2ffba075345f37484707c1439c1f84e06122cc56683f8a018c8a732a5c812228a960a7f086603f99c6811e2ce3f93b7739012b36c69ba57b82e07319d2bd9dcc73c66bb4d0b3507367a97b4923164572df9e4e2baa854136fcae57fc91145025944bdaa1df41208fb418515670f7bed62d72d68b92fd4c9acbeb61361bf3d64ca9d913b566e13ceafd37052d8ae7d05cd5abfe67b056a8860709b50ca9970ef1c83bec1a6777cfc4bf64ee105838c083fcaff59ab3192a240f2ff20edf311fb85fd6284047e2532dfccccc75efa8d16ee42e05d8695302cf8841dc28731d5aa7f544c8a1e8cc55ee5dfe7a5e7c98972860ec2b4148261e8dbed87986846e9c68dcc3de8275f8b72a571167973df49b1022841e7b8ab5f674cd4a0b91a6943578c26d8356c7225bf05ec078c9b8e237af611b8053a99fdea9895e1e496835d1591de035fabe68e22ab70a68f44bfb54923494da458b4a516c6d4b5cf34de194c2b81650345b7074680f2cdb185a1536677b4f2061aaea0e90782be624a3255d1f4150cb3f53fad4002cafada86b84c7fd9515246c3944914ebb89eed706c7b7afdda812fae6a571fb5ee42054c1583a0e47225d01227c79e215065a654e21b177e82134856f86d685b3b1b73265e984b2a69fa1648b242c1cb689a6fb0c89ca661289f72159414a6e90e8af5e6077cb683e54af4c4c2eaaf982656457561beb6e564f6e9edc8dd2c5d1f535e0298de0e9dd4195d454a86d502bb614e5be689a363630c793391ad981f1c73bdbfd19e66c7ab37b6d9db9d5e6e5409838ac91d3d414c342f12295c4a5cf8038b61c669fc87c57f94db8450e4c390ea5a9257a7535580eb53de6943027baa390047eecf9ed5e08ba07b0574a795b5b18878e6ddb1e4f55984ab6a4acc7a9fe99f0e89eabaa5d0f37385f0d8558102a3afb9d9d743fadbdbfd28e5fd710451fe65f3dc4a56163ab63418e6e7f6b5a0428103d7927210c9f2c86e186162d7145683bfe90c11177316e326567a9a7ab81b0ceaf94e2d37c3ab4bac221186b263220fe4e82b3b3c36ce35b68435264ec717423bff20db57fd8266f7faa12c08d2fd19bc70f1df9aae388eab68b80bad70481fa84b4c0952bd2e3c4143807f11c39dfce11fedc256ad59ab384b76fa7ffd374d0e327d4bb446f7e4e178a9299d84fbdcf85b523c0c06a928fea1784c8369e6a98191060d809ebbf8e214526188ca559415c68b45c2e7db59efac9b176dcd7bd23b6f320ef64e42806f0d738bcf9e322ea2da72801d2a056824d6ae7aebddf595669a921f7fe0d195f05515a873603d63cdbf000ba96090dd3ff9b22a70bd99a8edb6fc66dea9b237c2b845c0e6627f3e471aba11f2a30235aa72d14df336304d5c6df376154f854b7ac8e2382ced1e6f0c23888b96e2440e59d6dfb7fc998e532d837dba28ca147610c990ec8e68017a9521f2c6a683e78b6e0b279fb5f51dbead57f145efcc18ea88b970f7b3df00c645d81c1c941f22655809d1f177f4b9046b2cea6af52d9d60719c1a95bb45fcc496c97df4d10e82c793c10691dbe3585b47453f67b3d369fa1745ef89124d052f1952e635123c7ea7bec7db4b394b3a7c61d625a8d6fd08093120c10fecd3f8004da39f6bab9a694d9a990dd892d505ace0ab9499674878705daffe361cef0d9089197f7f2f56e80d117a722f981967c10e0cb7b8360eab208218250144bd642887d6c04ccacf78f1b3e0eef6a57fb2ece9136c2a9c1b7f66f494f74e53545fefb91b6b8e762ff0f40a1cd4bda4e3ea66a48b8cbdf2211ff128291677bd37303129a640251988a3801cd66261cee6b90052213d66c35bf348c73ff63a8aaa5bd928dba53fec51efacbefdf933396574f265f487f2637e5addc7190f5eef08aadb2bca7649eb6fae8d084ac829a72
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	region/primary/join	dd7a5a05	\\x094f3a1bebde8a46bc5ca354a60765437fccfa2039bbd6601937570720d376f0e6544980ec306b5853d99f4f09a770b9a6711b4211faf7b5d9e250aea464e136959f0cd1d5b4e17170bdb406650ba5ee1e170ad0d496b09a0cfc1c23df35ce60a56477f2931f0d13ff15891b7f61c74155b4e492c32347b86ae08680eea6a6b792a4349b0c3110ca5d30fe858299290b432e4b73a72b7f6168d576cd0ec46985153b8ff4ef640a6426954a4d30f4f2843a2e596d3fd70b18f623f03581845605
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	region/primary/node/site2-97be4148-primary-cp1	dd7a5a05	\\x98fb819c09e8e45508be6d8590c5749912ff7a2c32978afeeb65c02a4feeb592440767e326af7367c5eec081bac595ee1395c402b8eb6b02f81d94c7d573d718d3762d6d8815a7cd5fcdc4d1029e8b3887763d0e7edcf130bb944665f76ef29d5661118afa0b97c9db73f5848575
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	01a2bffb-cea0-7416-9432-43ed97be4148	region/primary/node/site2-97be4148-primary-w1	dd7a5a05	\\x499f2711590d6ceddc52b1e928202d3b7640e2206c1e9b308d062b37aeded9021cd45db344c856353c3f5dcfdbf005fff9c52b97c56fce0815c99b211f85a955f0c23099e24273e03f233db935471853523cd39649ef290a4b449ec7492dd49ea59e11eb8ca9dace688965258737
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	credentials	dd7a5a05	\\x83e5f665e1774d75ec80bca3d53b55973e924502e24d814224ec4fcbc23f13b72786b05a78ff6803ced5cba58987275f0aca8b754a3f8621fa67c0b92c829e67ce6148056bcc4c44b04453b9c03a2d3b457596ed73a829a3adde977c5f16ba458a26ff03ba5f6da5f62b58eb0d6d060df6ccf6db2bfb8f80305197c2aa43550f2ea258432173
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	region/primary/join	dd7a5a05	\\x10aa5e06cff8a7dea2a518cf4c6486d7ec147397d04f3fcf2aa8f9f24fcd6d19913d7cb3366afe720cffa878bfb837bb7d11f3e2c1ee9529c4b755aba152b2d470acbd237b349835cb1e8344e0559e2cb5714af95e38a2ffa4074afbb86bb1e41b338fe627a4dbbb0a4a2be01fde8ca19b0b106633dc8f28648ba9d21ca7769b56c43eff7792c9f5fd1f7ba071f068724258f270525668770dcd9c90014ceab6658bc773f623a87d1097e9cee80754918b18e317fbdea57cc3052d8bb5aa39a5
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	region/primary/node/site3-4f0d0c2d-primary-cp1	dd7a5a05	\\x5e6e3f22d15151dbe48ed98b2b1f6faf3822fda1b8675a3659a5cd058145b6ab28a736929bc6c2f7b508e2edb153f78eb487265cb527a905d5c4ac7ca68c6957a68c3b457f4e1633f94ccf3a0cc540f77d0f1b4cafb16ed816cd43fcab389aedb18648ffe56f5eab33f1bf2aa43e
01a2bffb-cefa-73b9-a2dc-a99be599c54c	01a2bffb-cf8d-7229-bb0b-e8bb4f0d0c2d	region/primary/node/site3-4f0d0c2d-primary-w1	dd7a5a05	\\x78cb337ad192f6317b372505b0707e7f5d451b87f4767aba334b21924ed9dd65ffe3157103ecb4acc88a1b1ea8ddeeb284ede8e1ef6a07c4c887b2a68fd95df228f4e3af905dfac6dfb4db926048d9f6d75e7a9474152fd48bad6f1aeceac71be2bbee9eb29f29dab83df4f75568
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	credentials	dd7a5a05	\\x4675f550dd903d16218e64586fdafb501ffd4e73bbcdd35bce5a04e3154c980ebd1bb862e87a9d5d420a9e4340c4d60c4d032e0a97e782346a671af846058db2f106c383e36d852f4c5c7f6dbbfbf2245ab66fcfe3de9b625ffa3bb9a8f7dd59f3c697cfd3ed51b708480aa85da2b08ec50cc7d0bc1c8608058dd5d83a91d055415403fd5d09
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	region/primary/kubeconfig	dd7a5a05	\\x09aa04d52ba09168f79eda1ceac3cc92a6b3b7e2a54897ef5ccd3e6e18c9cf6acb8a77b5493f8638741f71d64492692f2983cc548ae32f0fc3696cbd134a1052beafa03eb262b5525d9876042fa1ffc0cf683c8c3008b344e6be5826768e4aa9f600c570879a7feea25ff7c67c9af7efac691c96dad9900b14f54148b9bec46a27c615c02d765eb1db9dd99c1e7f6bf78d374972034f3a0acce5720c95150a0e87db1d6fc1e4246a7d39d4f32feb8309cbcd24b82c2e36f621dc7e1c87f403034018958ff463e62b96e13f7b107417047a533a59cceb0ba36ab9d0ad9c7a2a1c5a4ea1fe4e505bcae970e2dbdcc1b105ee7c7b06b1981936cbe9a7ad2d1224ffdc0e52839460a09641ec5f853251972ed199e7e7f6525e154f19593f00758ecec709756cf5bf88b07adc36230d544b9e022cdce658734a2efcf80808d1a65938106cbfb197a735d03ea8cb1c0bc01b1830e66363a41c54f6f3783594e3c66f0856619018cdac798045c48f5e1bf2f27b4c500421eeb862ab56d28f977015aa3cc7cf420a9c08c6412a5315227c5fc86f4f6c5287e6ba08b416f4a10f918cecc2c5b762c9a2176277c3235cf75163a9e37f35005b78889f3338f170cbbad1a4a6c30d2862b8b2b3d43d1b52ff69b39ac2cd3e9f73d4476ac9aa6202378dbcfc500b0cf6e037ae25feec071e499102806553df8043a90f88fac232ccdbaaef15ab0a9c215cb84f16658c4ca7b02a7d8b98345108286ed8fc330bc5827e1cf4c12c99e6b3cb5bef6865352dd4c454ceaac112ab5ba6bca75f08890afd47638f506926dfcd27f39e1107003f6d8f6bdac17c349547baff69b95651266147090dfe50d8752334e6ad312e05c30346e0d24164494ea58edb2f2cd5e1ac521d1abba8301501707aa1abd9d3ccc3dd2182e9d10c07540d4454d80375db9419fd2662001b1035e6d786922a43714e8576a954a965a53321b4234fbb8bf9a063358725d0f3f34bee236f83a621ee83c62a4484576fe3b2e0847abf70236813121c6b6f24017b46593b3d1389b06be201991490ccd74d1d0afe93ddec86be32cd9fe8552b6b74a5acec34a353919586f150326fdadabda4a95a69a574ab9b1bdf7e6018774df4d3ea00d57b8957110bb2af14066d39bf29b74b16a97ec86e0a0b94ab4d26e30e0c52f5907f558e872cbf6436e53d2a073c959b546d8f53338d9a08073e15e3b4d26eee459d9107a7989a472077ae21453caa3cd22a502fc034606a539b40abf7e1a60cab91c76a979871c27add8bc322dcd22fb726fe4ce1ecd3887b85313934ab814fe77a9505d5a5b5dbd2141e3cc66d9c5f1e1818787358b3e80a97bd8e3585ed63c049996c31126fc655b2af93916dd99caee5ebd2c49a46f767da675209d93bcaee9840b844c40e134d16444dd8080783e90c5fb932dde2435abda515ae4c9341bc75325969366d5fb456d9f45f97729e5523653bd3a2757dd34ba7f266762dd49dd371a824416865378b6cf1eff7ffb84ec72dc55ce450b1c85e70715922d095ffa645fc0f8c2c2c79ba8d5e3e69f1f6a2f509830feac81974887f3b5cce164a59a38614361b29e9fd76e931c11f523ff44d68fc3759a07b3113c9972cc19c80e5a058268475516de6d0063e558887bb9cb8bb66dd670be216bdb554098e410ba0c4a20929c2dfb01a9671f349c6d9e6c44534dc9bc0ced01da9acc87b72823ba57f4bebacc97bc35a7f007949adf5f96f334f69e24202013eddb6903c1728587d3b73739b6011d26cf7e6eeca447509192ee282a77e58fd65a42a4ba6f7836c32424df76032e76e1ce7e3bf99517ba220ab606e39611cacb51ca8266ba67bb563716b74e2bca1e2af4e64c43b2d2ce7cdf584339d601dc87fc637f8a2c2a64f5e7a4e961e2cb9bc09dd93bc125217e014c0fce4fb742cd02abfaa7f0d090f8b553b7a2caa30edf26b7314cb76367f6ed2cf1f81feb74dcb0f2ad9a47a4a68d9af1c64734bf2d22781c13da477e21bb197ebc86fd948661cab25dbee622c0e45ff363e9446d80e2586b3e18886ea1f5153f0c47a43fa7aefd070b2bdc88c192d2c14a1df70354af05495fcc2f16ddfd5a485c90ff2af94cdc70e96bb2b8b98f949b4126eefb0b4f1fed6e6384164b80f9b02dfd2c9c86fde969068db3e54a4f3ba4d56c6ad7deec9a6dd936bcfc2f7bae5c314726d91bb014eb13922f0bebd95eccdf71cbfe2a3ff420a920fa3696a6ae51490f330c0d6e3535c86b9446b87296b1d518cd38eedb7e419d4b735cd20576ea6950636e149aa45f967643d1e7d3a5b593397581964de689e0d548dd48b4fdb10a606ae818c7b3b8cbbdc66572c9c350722bcdb373c1ac5f444773c40bac682651f0cdbd0a2629d82c74f5bcc8e0c421a527480010a88d7e597fd81d412d4b9b1f54438931ff2ea2a3b11338add0eb51b33fbe4ae9b4e3abccc56996ea4e9b5c7459e1d260179553e42c49f4709c3511d38c5b7390846a97b56d9c0d1b2a7b1763a96dc4996c7ed6a2fbeb3d58c54f7efd94a292a9243299988a8c60532ab63547422d27d8cdb771e7dd7ddd4fc5c71a59c7d6e225a3efaf4c9bf920d40156e27fbda2d3cf75edeed64e8e9495bbab44673a8f7cfcc26d62b0a8d91ad6207d853e92db782fd68e22100f13f5443650f74562f9155f3c4f0e2f36bd40782a3b32ceb46905953cd85724af02b8c
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	credentials	dd7a5a05	\\x3b62699961f864df2f4172cd3bc9143d946ef0fc50e1027cbb8bbc0a2e2566c426d4347f5fb400489139a2799d677e531997062f324fdf60613c522d0b31afb3cbed03cb403411c71f682da3fca43b4ce3d560514a5fa1190f992b4aae61ae70ca6d4b207d12cc550dae78a2b3daacf619be267c912c5ccf21e7cadadf74ea675438ab1c2b8a
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	credentials	dd7a5a05	\\x3194656efad34cf932f9f40f11f5e2d1045ee18e71e5def70fa4d46f9000ef852a4f87e7a9320a45bb54e89c5292dfc0cd5265f37ddcae24b63e5990d6feb390621c783fd958b748ecf4ab130d8ef84c4ab62effb1a5c480c9d8345390c4ca392c628330e697c47adb544a45329355527ac33e0b31f1446fa5c23978e4768abc4632c6936853
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/hel1-2/join	dd7a5a05	\\x27d14759c262148a8171719c8b6808044f1ab81d023edca8cba25e33c874d11e251ff963f875e55f82e09dc2652882ecde8cdba34d824c88b5b7936c967a629cce456e68bc9ebcb0ca969a011d7dcf8730df02575e66ce49e90f01d9eefbb3cd9bace0498c8958de608350f00c4c19ecc079d6a1f11e9a12cd63f6fcdbb64c56acf15aedaf89f650566a30d6f83d92351babf8959058827c64175fef4c96a69916fe69a9db928c26f8ddacd0f2d32f73cc1f2d083d2f3b9eb19456b57ad7715c
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/hel1-2/node/site12-176478d9-hel1-2-cp1	dd7a5a05	\\x3a5263fcef888cd326af5c3ddc2b462fc62ef55f25199a279232587bae7ca955f851443d6f42ff00993b4165b0742faa01cf5373b39507573bbbeda3b32f48a8981753d0c998e9416d4a03ab8915a37c72f7aab2f9a2e5279db75a49e2ec1595dfdc5fdfb6432d9a39b6cedeb1f6
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/hel1-2/node/site12-176478d9-hel1-2-w1	dd7a5a05	\\xe4b7bf0eec9ff1dccf8c25a451e0ec7cb5240657e78fd96e2fb99c9dfdf2fd79f0203f929c754fed22fee5cd3fbbc5b9ce9f48e8d4f3179cb3e8b2923676a1bd70455abbb5c97f71b05b1b0398163a884534944d21e16fc0a7f4842d6ffe45346dd72b0190f1276246f07e539e0b
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/hel1-2/node/site12-176478d9-hel1-2-w2	dd7a5a05	\\x20a20ffe842d586e362d01d834672cc430f857532b363419f310a645416d02b78d1c89212be22967dc399d9bd58f471d617d40f6484c47b7f584ba305770369fb98ad71bbc4208fc0c91653d4826d86b0a386f801e44569c78ca0764aa26cdc01b17c89ead74fa4aa3023dc57316
01a2bffb-f39b-7718-aa6f-992a93aeb758	01a2bffb-f436-75b0-a33d-7040828b53a1	region/primary/join	dd7a5a05	\\x5e0215a5e578b4d3e9aa6f6cc91ae16ae483d5df434605ea887afbbde65076e81b90c4d028dc50c58f40c68a76df30366f0fffc7b3ff62c7eca15bdf17c34a9626f5c6152716f73c24613ed4502f385f06811b7e59a4a3b9a2de8c581c8413270bfe28505693f82701943610d2fd9126ce6052f4d2051e2439e2caa43ce3e41e8a9154b03be42134b16a2c917b3e8571e1dde50bc6bc775e4e7b6c299f409faaec45fe5b8578cf8953eee21d94985653447cd6f645ee0c97a3b1f7e261919198
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	credentials	dd7a5a05	\\x000869c6c254020a7344ebda901cf24800edcfe18e66e7b4246e3d4b0cf7f59dab0f8d06e4ddde3438796206d8c07fc6b0774693fc7063c6b72849e51a20e72167fc4138a1e4bf8481e2bc81b3fa5d46880b3f37d6513d8089190b4351a04a0536af477fdcde63db1245ed41730536473276ef16b542139c10b9d2ef3d9eee890c359728a0d7
01a2bffc-00bf-7618-9b37-4410e56a6586	01a2bffc-016e-760e-9c02-03fd1cfbfbef	region/primary/kubeconfig	dd7a5a05	\\xddfa476f65ab69970fe35dbbdee65f6e8ac5b2b89551b3ea1e7d27de0204dff23fcb7c4ccdc47c9fdc4ecd3ced650a5b94a8b22ba3e17a2934b7dca816ad47f34b0327e81a39556065d2545bcaf5b907b60ebcb6fa5e7ad1bf33ddb33d068b857feac2cd1e1e4e6252ae72a31591c19e2c8d0d98ed5c7137ad572d69c70b7abbc73afd0e9c1cbc30864f290330c635d946532d72ab6c7434ca58bcfca095e2632352e0907eb200db31ec74db816e291846a92b9177e2fe595c8d077e1e320b535c09b503ef40d8c47f9f02d31fc20ef4f9a3b9d4928e86600503413ac86a5422d99b57f1f02cc2b63a304d20cce4046a4da045b4aee346aa25c69ff6dfa3ed66bf604aa3dc574f0867d563221b5ea29819a8c6d93495f07e47c07c868054763041483fd3e5f595c4f43f48fc11ab82ba74b1c5c7372948fda3b779cca7bd4a7b17d6f25163a75a59f40f2de9d6dde61ce8334b654e67ea4784be4e9e28ef4849564ea3b138d92012c9ebb896b16c6a8c7f95eed9fab2f1174a563d58031c765ff9554a9c424ebdf652c17caefd8bf114c8644a4e0dd2b02afab45efa4a75a6960e0204cb8e1bca154d7d4ca732b0d71f65a6ec7140341c38e2c067af5fb25a99085d63f7e33cf0a367489482dcde841e0126322a4f0a35ef3e22748f3547b5382b958e6502040a55fbc1a975f7c01dada275bc2e128510a3081dddf2f9e4e21f73697c1d2ec2414b1f1cb7e26d73f8fae9c7499db150ebec2af82b47083c8962fa88c061d117d926dd31853a3ea143470519e7952835448db19d3194e745113ca65e2c5343b4d666d316af37fe99a7ef00f4c0a3d5e08fd45eb414aafe48d2f365e9a5759fc89916e0124dc9dc0e0e2533781283cbc1b838f1c1947d7a82dfa4712cbec8981caa39071f0a7b6900cac587a1cbee26eaade78d69fb514004eed35f860329a1f29764b6374b76497f3b280bff075ecef479cb7cbc80c0205d40fec97c02dd22eca398cd4a3e06537e6238ffee4eb020eb75cceb3396c7a9c610715ba4def5cbf476307885631e6546462edd5f55b33bde5e7d6d533827396913235615db80a520f0801f501a4c817d2e04a25c1cce6685deefcf096a97b6c5b148a8fc0a8d800f4772f43e847d26f383fd0d17d51757a4046dd91ca8bb4e3a2065142b66ea259587dfdd55140c6d4be0e367b497e6333faa0a0c729950b0d30da2f5223b257611ae87c6eafac38b4e7757f38c5bfcdf85e2e4faccc4320f88a5f9164db5e88dd46e8514af49c2641d6c9d8ae656fe16bf2933e670a43c212cbe67d1e45b9887a431cc9e17078b85c58e049d482c4338e43d558d3d32f6d218571d705fceb5b6250ce478ee63612da0f43f7c4a2e3f4dd5fdc5620229e57b430a9e7ebb701c3a42fd4d6f0422bd53b66a804f9af1f2a25e30c3cc11c90a7cd178f28fb783f8dcab8c5040e3338addaad0e0aac631ce389e1d508203e39390c4088ebfcf92229ef8f1867cf776f6fabe593c0a2cf521fa2daf6ffe08803b80ac9af7d5f336373d2a1a33b46754b2747f500bdacec382e313756485a71432a4e29401a1a8f491b4759b31585a11d3ebbfcb1c230b5bec9f87a661255b569ab4a84a447ce6aadbf9b65ebc2ae684b1f0b3b64026004a0cc02122adbcffc71fa2633d420f475ee813e0ec922c7c561de75d5d342227224f21e72d27a0dc520e52ac6c118d0bac3b5494e494a06a91b27b968d0a103dc47d6ab28ccc025da35af04cc97eb860fb65173d66fa4aed796b9a02e1ac29e6bc85f0438083874715421a38a9a91089482353b6bb873a7a251d44503f65a36269c054490a2ad1cdd987674f573c9adf45c2b8fb1d68066992ae163906d3e282ad1cc1f41bb40eadc2535f786d0a9918513c340f6bff3b81f7896797c23e675130b546afb5fe481e458667b35bf8457bc89429a9e5c7ffd224f423a351370f81cf1226701e5bb988c3a7846803e6924db835cabfa674ea92eba35faebbe8c04306eb3116908624ec27dd999577ced870706ab8e4cc702544099dcb866fc847863e7604f49f8b8c8fb06d8a78f702d4924e2c60ca2046f513259e4f9d9c65db47223e5bfff14afa88974da50b02a7e5683ae2fbe34bec996f7d5dd83d1ec09d1b1bdb2730a7891e5ecedb14a8660c67dcf691c9117596ab87e9f5a2626757525a960bd4cbd24d22cad32af354465f2f4e8f016a4f811e15b5d5a5af308df29d71ac68dfebd3141b693171eadb890e4901c672c374df9d323ce811940f5cc19deafcbcbc4d40f50528085e7ec4ea06e6373d977835585e4c7f5a582eaeb58b23f252c6fd2f7c570d675611fd966fe99a3e8fd9f97f577d6dcb60cc2cbf74897da5342af4b0971efa37dd95310fc80be850c2bc20db01597e17d5cd566275c5e16205319f75b720ded319d8e48187fd894b6e7e7e0f1583199685bb4b2be27da540cd52396d2e8b3dad55a1f813ecd1914b4cdc4cd1da3f802c940dc8a0dcdac217b0fc35147044a62e6639a74cf63586727cfa0d1b05353a2d044a2fe82e585139f3327b66d65aa0c2446af10cb4319e8cfbb0bb54585e87fc490251025b187255643f5889ea7a47861632356d6fe379aa5d6016f15f443f2a2140753a13587dbc01e3d02dece5565893c3ecc000c3100d62a484fda883bd43fd6102334f6b07a3f8e9b74e9e18076a512575dd0e4d221080b93678c59450cc
01a2bffc-0e77-7731-87a1-5682e2387483	01a2bffc-0f72-70e8-aa32-6efe91e1ea3a	region/primary/kubeconfig	dd7a5a05	\\x87e9b8850700faea51b5a9426596bf9583c9ab0793dd906f957ec573cac36a3dc13f53d67009f79464acdea6709ee02452e50db804c1e93d8b0f242611c45029b7ebb6f4eb1e4c022a6307afca98236d850e954d2b70419c5baf3f027ddee4908a824025464a7884d6c3afe52092a6d096c230a4aa133f50688dba066a3fb201d1ca59a44d085021e689c70ce3f18461b9cce5c66397e95520c069236250ee65df1f50aca3b11062021ccf203754cf7a57e02f3cb86b10777d1f0dcffc08082447515f362429673d5bf2b2b319c9e0216cb3f90d58fa4f60694981d5308723111f914705447ef68c9b7980de7211efd486c3ae43d3002dc40ca21e7f41528690896bd3156ba996c77757010dc9bdb73c2574831dd8904cf114b7bea0e987904ed2d3a6a388e160197e338c7f2a38f19ac6df1754b08211d61f27c356aae18e4f69b82d29b082fb99fa3e275c8a87ebce05e3fbad4900b68b6bdfbfefbf0ae877dae9b95bb48e568fc95d755ead14f112857b0acc4e662989b8807163aa7da11f72d81ed7e50887db8bc3c48fb13f3cad7ff3ae9b371b649b36258342bdf5ceafcc7d4b65a45b583def22bc72445c491f7d81cbea8ab5c48370d7b93ab383c1eed0366e050987de9830f597b93cc951f005cd512d0b649d87cd00861c2b54a26d2dbe9a602cf40e3d777e2869aa4f8d353e4f8f8a4fd5ffb3c24356312b04c49d75c40779e45bf8484fc429e843cd50842cb2aff3fdf551180be7f0f90c8f421f8c6fbea6ddfe3f450293ab5b740e136f5a817a35d7b35872e3f54aecd16a34a58f600246793d2ba7153bed9074c93de539e71ac4401e7b90f8df34e2aad4618c19a9eeaa4d1eb99f34705cdcbb959607d96526cf79e665525dd7c887f1a7d0e256d3aeac88e4e3b776f14ffebc88d3211710f1155ea5034e401f1ef30dc8af95ba44e05d70a32a4e46aca43ea0a39e0c6163b7c4353641de2baf15d0aff2a615c1959560b709a5b847d339f7adbb86da33d939a2fa54bd030d34cb10ea2ef33b6bee427be70e50b6374cb8564083ac5f8387e2513d3c6ae23a2d2ef148dab56b241d797cd68bf67c21512f131484f7a3aabff83b83122c33b55bec8adb1f7a11ad882d1eb0286817c1f0a526e8c667fe4e8bac7199ebadb91545b5f7f4eb982fed0d68fcffb38989ece10dd23ab070477fd93cf76fa3aa81fddf4030eaef89defd54f3b8a7ba8dead7e1410494c649ddf0186f919cbe01f5d758370698c0de4f210637d7aaaebee35ae607dfbf8de7060184cb8f907f097d18b996a38143b0211cec8e986cbf52d58758b0384e81b0afc51a07f15c5bb831048d39182cc1e2f467f3bd1604b797869d7cf26322928bd944a7fc803349f4c78b873a5257c946e938d2cca169a7a5f6cefc4f60bd767d61e9102e69ffca0a91603f8ce95b57b20533c2cd7b83629a60c263cf7179da5eeef7bedf67964714ae62adfede2056e6eceea94e47a1693367774d4646b705e3b91721cf3b630c7cc19a84918ce89b1d3c65b60a82102335625759c2bc060e826e8f14b1b6eabd3d9d7751abe62f57e894bdc79a9ed8a14ffa34f9a3bcd08e3c222d9309c3401fd1eabd607d63bd23d5865995d8aafac1a63371f8c68d2d969976849fd06899d5a2bd32fac0f101f701552df4a67f4756b957552aaf9ae42ce16760cc598b7fe040a0dd677903a1a05ca760e481a0f715437a2700a8b216cbfc00877460bb337c264c232dd166aa706c4819d3e6ca5591db893ce8aa66c24c182694cb7e2d8d38478b66d2310d1fd746d449632149af304bded379d5ea9bc2af0f04cc155fd39ab4a035c49cf6931cd991eacb4b0264b7ea0f92ecab64f20a6d7b22a51397e680818dfa1a9b5f99905b736ca215814becc3aac07aac54cfcc50115e644cdcc40b2c24b3ed0039fa651e54580f19e9ad82961b9720a7a019738b6c92b20d49013a243721228104281414303ef9e8a999c7b5f69e011ee185006cd68b5b2c29f9023f4a5732e5ddba5412e70d76808096438278ac23857a04b9f757cb161968b534c1aa6b45ec51daf7676ccca7c19364923684b2c734443669beb0ea2be3461d8f1b0599a9a89ddec55162b429277448100e03715c3e73bc48aa1f5d79cb195834f2813ecbca93e4ba85d0ea67eeb040fe37d53535256606e314226cc2b198b14097a6112d88f24e6beb6491e9f945d6ffddd6e76cd5c87154de394257f36d26ed256b38076e9cdcb5e1ecaecd7afbcc8d727f891c33939d4522d23590494ed4cb0b9ca90a89f03d98337415909979ea9a3bc2804da40dcfcb51e3f846b409384e147e677b43ea67745222c350e749a8b51d13f0fa109cba76ece60ca65d60603c73516c8679e3a5c04cab92f42f43aba7cd3a3c3c07f07f1327a682e953f4b155ac39b3f5497c5684e23bd8214c8cec8299742cc955a7bead6a387cb1244e6aa51c1f5bc2aa5c441fa599f246aef9828765f8e41026d16d0bd727e4397a2369e7cb2d647b2a0a2694730f2d7d09532f8892bc0cf2d567cc8c34ed4bb5d519b1ce177b78b96f4c52d9b814420741e87a174b207a58f95e45966eeca6ab912a6ce335e65090a5682e185095bbfca9b2c9c68e19f9eded4859fd82ede97084e5f7d175959b535fb0a3f2b857084c97617c6d5d5287fbb231683abca7cd52fb767ec6114f15f43edd47b38f73b316
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	credentials	dd7a5a05	\\x75acc6396e72d18da10386025475585039cf6b9887c1aa80862085d4484fa1619a41b1b600e976ed92b7d98ca3058f06d0faf1817185413f65ef46376c05c4e16c2352353a589134ac98342153198122075da115bd5a12710bfc2767a33a504fbf852029ab7db57e9bd479783ddc35358197fb7471005a58ce48e65e2ff44007b460095af8ff
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/primary/kubeconfig	dd7a5a05	\\x32c6a95bfaf46be04e01f2e252f0d75b09e3d1f583735712384c748d234ead5b49f2f49da8f5cc0dd6f0147c92857a760078d92ab1ced5588f5f060665e5536d41b70d432705c33f7d2976198924e3def21cd6d565e3520eb6007e0678f16da28284032be33e69398fcb972beea2cb9b37b6cff1434964ad1a85e9aa04d210aeced46f38b6133362a618d2dc8c73d5a3048f4cf1d51e53b87310460f8bfe0e6313d3af222a828ef0850ae3dc34e57683c116d56b22ffa1c18d805af370375448410798c78abce0dca9a49b034000cd513e3ee9c062e7f3605d82cba8c7b28151dccf5fceacd0642cb0d35725052ae1177f9288fc8504d5747abb6e697e52f71a0211b29ff8da44b641befd63014d0ad9265e5362af40a66be54d82c8f1e84a19dd0ed5c0fee090f6eb3d78da01fbdeb5d078713b3385e634c48d7c59ef5fa4f46ef1560070e6cf53f8dc0bbe6b028fbf68eae40e9fa9375754999d2dc871e05f8f55cf7c5022aabe30fad76dccd23456a32a28f6bf0cc3f5fac9616825b6da2f6e71b5cb7b13ce5a07e98c54e77ddfa906f69c8781d06c597fabf288e46018156fb419d56db009a943c4cf54fd63a92841d7149543a09e0c3e05b3c330c4e49344c5073c07118b49b6019b119c2815b2da7647a5ec0c15b70426b7c3c7e779521ace4c5310e3701e3e63d04dcea8072ca9ff90b97e3dd23ed4ed4ad019025511034290357f0a20d15e1d8f5de5ce20f1932030aa2abec4b19eb5196e5dad35a3d4eb20578d81d1c0f47d7010bd9fffdbd431cc1a1ec627ab900b206b86dcf62d07307e2c7d3e45b642b6fd0ad5733af5abba53a7884cf934ba7c83a1fc5dbb6db4636b2bab8ccc24b254e0b3f16a0a4ad9b91248411fd4d8f29368128de039364a284f2a205bb8bb1a215b3a12102529b302a1907e36b3d293469cec76e75e2faa532073618ec852690cb03b675e649441fe6a1dde206c96d2bf2262b4bb6ba15ed307b8733d033e0bf47fe1e0b89d777b420a7718f22502772c0a001f28283e93393c02a72c6996879851ee768ae314f5c362ca6b0870d52ff457f5438d465d30153dcac23ff8543059a3bea63b440c5aa45920081c3b58c28460dede746b97210377e9fbb7a75cf11d120afa1a67a551367333c69abdbc1df6d764aa00efd0f8179117b213bfb54d7900018b7efbf8019ef9bf66cee162d362fb4f4d8d9439231b1eb93f18b5b1abaeb36a44e9af031eac8b0366d6be64146d77deea13e8f5b40efcb53dfb78f7ea077ccf41772ff19c721838f12c12b7431cdf7d1777b834d9f323d9267636c80e735a228d2cfb2d8ccd29df5e4acd60b3f8eb30f83b5624a701b249b23917a40fe3b1b96a127aefd3c08306d5ace1e403286961558e405a7e9d48e57938e9283ba39e57d447f6c322a30dc0fda02b70ad6f0a34a2530a656b2af3c8f68c35dcdbc1b1a883d8e01eb25b27d149412309b3bb378be8fc286d8838def7b4a1d3d934b39971857533e1d8de3a3face4c4811217b031ac5ecbeeacd10c42b7585a3034d3eca2f6dffdbcd94192cc538e514681190423582096d0200b89b2f9dcc236b4aea48dc3414f588eeb7f0d79ab53b419c3c9170a1d5c0ae9e7a9739ef4a4bba82ad6a6f33088990fba6600d155486867230f2271f5fb519c7096daffc3826342153cd3eacb7f424d1a78bca9a54bbe9178905e6c8f572e0fea7243e845afbf4deb982fc9521a56847318a2cbabd186729a4b45dfc4e469ff7aea1888fba878931928e2ee9805644123f1b8cde6daae523857521ae1c12575eb113adb4535e8af510f3ae10de371ab3cb305c48e8a6bbc76eda3eeaced8200b5d358034be06fbbbbf28531f395968a316ef6e1c2b46aa2dc147bf275d0342f86d88f923c9d44b1dfe0643710585298ead8dcd946f93a8836aa06b4893c70521a33349b1fa91b6284f42288df33b10db172864e0542b02efe6eb286f8878257051e9c51c79a5cc59600f2ae214ac1f20edca0a63206b138765bfc881cb8f7f348a9c1bf3de24c7ecfa9337f92e3f52c4abdb883338668239d9d8192894796e37c3fb7036230b0ac919909e218bb1d007631f22441dc2036c4f4e2a475274691a2f2cb7fe71ace134a42f4f50b789ca09932cf050b085a978b6c307f62f52d19365bb34a8f5c2e1af8494a062f8a83634bb2bcf5d06fedef71e4a191f0c917da1278757d9d123dfd916b4f4bffa31fda5918a7570f66fc6ee69fe2041b4dc68e02ca3e1ffe297ead19f644511c3349f834670f78fb3ea99f256da43bacfed7e783c8cc51bdf814b44f89f98c6139df23d4f99761cfa7b37d0bd7ab065733bdfa44c601eb1d476431e1aac9274ebf8123756bb36d8c90b672065e68aa74cb70d83ab3c1c19466c17c74f0193dab3583c5f11a94f65399855778c3cbad80850e7bb7f05ffe2b402e2cd4868a79320dc8466a36a6eb05b3ba8ce661e741c8e062efb126c1f5e2dd3986be96249f525fc87ef7de1429b18b9e953169e14104a1a9c5a095c73064cce366d22c180771d87895028c15158c89338e74a6f32d07cfcaf80ca8df8a84b5dfec27fc076af562ed3d2984d79af0d3b2b4eddc69027255d4ac9e4c60fb9765ab3d52f2bd95616c7a959db3ddd3beddea435d1b0986ca6f40fd8e89ba8c42f906b5e94262703bc2e24db70bddfa8480803906cd04964746236a848036bdf0
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/nbg1-1/join	dd7a5a05	\\xaa9c4ac6a2a3f32978aae3342c28f6f0c856983fc192944dc7f72cafa846dc63a6e6a127d4eeebae9a0c559c19dbdd62127ee1321e15da4c7709c0fe1d73e72be61fff9f77a9bf99d66247b827ed0980e13503638f4733c5698d56e7b9b0d2ca7167a406af34ea762ad0d9bd41ea4cca761c2d28f37a6f29c77217785b1e0a2e7a677b119143de641c70e77981130c50efb4b6afc822236fe5dbf6aee96b3cbb83f94eec6310ba372a868ac63d65d63bbc9f2a867a7f85419d0c1c640d5aa262
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	region/primary/join	dd7a5a05	\\xbc08db6dcd90b6df143fc9c1493f28867ef1057c1d9456def6ce7d6803600a5296e955e32dd6c53e5e67cc4c910061510b75b79e97ae22548db37d0e8cd978185260424920f6fcf5b7d3783b43efc6eb71ba76ceadcf0b8af98235ac25cdae40735e57bf0dcb4c40854fd48bc50288cf19ea42087096398e4fcd1cbeedb5d385ba2185d943c340346883b8efc29f6af115e5dcd8f7301a85687b954416cb4f75601630bd7b711515fe4f6fa10c53e82625ed695b9aa54259d3360cbdaf4e24f3
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	region/primary/join	dd7a5a05	\\xabefd01295dfad2b397aeb20980107c767376247015da212aeb980deab37992d9c58fd262abb431c7b865c0aa9bada6fc33213904ceaa2cfce65e37187cd2f232a0bd8ab5e5a1d75fdd3b7e2b502f0dcc6cdff2da00c84766fa4f530d1b49113a7341e90d8eb812a890780c4ea6c7b7a04102274d9bc63c93332c26ec8aa9984bdbb44f487b789f7acc89b2ce29f2ea0a9a57801d36145b5b2d2e4256e62beeb103398c5197babe90e74f1ae57e13ca0ed04f79d191ebfd8633828f2feb15cc5
01a2bffc-2534-7788-8867-5314a6f38c40	01a2bffc-25e4-749b-81e3-42f47cff22c1	region/primary/kubeconfig	dd7a5a05	\\x874d5f7407a4bae5b8f66b39fde0adcb91bc4d78ea413daa7a13ce56ed6a1f71c8a338d8515d4e5f9c8560bee6da0e664ca7cbdee12c4383e24862f0119b4b53bf074a43f430270f3249e10a22cf8c20aef997d29228e5c815318ada0f8beea1ac7b39d8a8d911efae3bf057ea512a323eeb70c57ac7aee3311a50d878cefe81c4e7c159e03500806486664fca4b764cda6b22b4b5d8067cdedaf13e857957e8a9636f2909a65de710251748f4f8f325a8bc6d48b986f9f9e5dff0d6da171e65d289bf9490a2e974af9ef0a6aca6a5aa753f017c1298b9844cb70e0166e5f74e3de2a5bd69a9f90a970964e682d3d69ae2c233159a6bdbe06fb7895016da9cedec43d59d42322bfaffbf585d6b130f05aed8d4db4a3737fe65660b6b833ba6e4de8ef11b56f46b08e44fcde6595f1ba1444eb81224b48fb1b9d4a38637f6130e8d63eca48443eb8c3220e91320e1ea59f1527dbf8122a3915356c03463ab0085d09ebab0d75d4d5f1796b85515d664d3b27d159c5bf67a1338533180af21d34f700ec0b157f0d386b229b6b48fc3c2b87e3ec82d988af1105886e403a38e58590fd8923c1545fde7ef89738bc16c35674af1c9fb3f410fafedfd4f15b9e2ab80378cbf761af1a7c9f0066323fe44b8d4ca2a10dc2465803cd11d1dbd0d01b407cbcd700b690b616c2abc8cc91525ffc928494ae85ea530e2b745c5dc34eb04846d7d60526bf9de936a1cae1bc429dffdc4704588ddecbf69ec40ebc9f04319c0810843e94dd7bf65408a404da8519d989d554c38b76cbf33c2a94e32054a6d1bee64b4e8f120dd88fba13bee5d3173d18838a18a421c2b1ebc6c4c4d21259b30042b7f1affe7ecfa0cdac479be9d1c2fc17973da288006e2c9c60db6ab87241793b3a066b941fefb9028a3f7238ccb0591312ea754dfaeab13a3f6d23a7bce6fc153d0badec272d718132ccb076ed15378ab6bb48ee9151b2cb3f89f330dfd32652edbf81c6aa0e99041b631e9dd4f788f6d14964bc3096495ca25814a7635224bc939290e6f24bc419279d9caf1cb52e6a36d207cd0578a57ecf79d50ec59c8abc9a3a6743b951e0d849a247f17c5df3eca4a3e1633ff713b8e45b326782efd4c1ede8e6e28a0b2720e501137162ccd104dbe5fca3c7f42aaea307df3931bb7f2a68cd163b1773d7d04b056b59f57613c55f33c7a704c9136ce9f7ff621f533def7b60f72c33195b5516b2271fe8bfab2d7a528815fb46a22859665184f8ba6fd55ef4596558a0cfb7fe10939f433df1ebafbc879ab0bafe8884df040549faec760335f21ea546153a59c3b6b8cc67043c0ad71abbadb8847aeacfaba88a38b193e6375cdd8fba5868ca41f29e1c854d663d255984fa438f2fb796ca1f7c289be20b89495fea8516ac47dcd5bea237ec3bffeb6e913fb25741f2a6b80c78507212f1b98ca10d683da3631c59b65dfecee51e00f93c1c2e223b8f326a40d24f878e9815bae84cf52fe86057f7aadf413c437597b45b3ec8dff0eccb184dc009fdf28db0769a50c8d4f82ae5926876bfff13ed3f9296417dbda0356bff3c7577e45c2a64828fac0233ab27ad0729c9f0a0d64af45ed3df41cbad359cf524224d283b894bf5c07012dda63da6f1eebcb704f2eabbca2763e2cb5d8aeeea1037f847ab0c32046b5034a05b68bf4d4c794277b235e5499873c3558d0f15be244429111a8fdc8f3128506dbaa3e238d03017c5388620e960101204375235684cdfd66a0119da7ef8affa9f13c070430292491073aa6ff503e63acec73ae3d91d695ef4ebe35b1efb62bfe61fe3e7e2c001b810573e7745940fd0b46d9530bd56a6a6b864f756c63d657ac4290a8eabbf9d4092efc3cb3bca39c9b36f18a29688c99adce9a6e250c2f825461b618bfe476e95febb0d930d7aef0e738bbfec3306ad1e4d9c139ab03b9466e9d8a7403c36a06b9691b81dce1f55799b59dd8f837fea08c953ebb021d4cfb54b0d18c9843eaa88240e10b2c3a224ff299ebf8c6de859e6e94b75d04a8ed466e705ee8eddb81931eb62d8eae951c71d24cdc7a6e8a1b4b3eb7ffcd86fd6ed196692bb0055cf72a9e7738db3656b5e255dc84413148470d20f3db9641d3942f4f4dd0f2d3c8ba4295806b15883ef66da0078d3616b873ce4da669be6fbe4d727c59454bf41f14bee343b1af659781767b750b91f13a39d0841be92ea1f03ac74b4318a0efedd5ef3e5065cfe0b45336d939ee0ce85e3df542791f2408762289fb612f80b0563c8e191c204d5dae76ccd2193fcbc96b644ea82ffff33a23fa770a021d492ff6433b5cbff9122db938894521fcf7a067f181231524329f717414685b9b3309cd6077b3dcd31d2d78873e32523a91418ea481f5429e8471f9b2d00170c8fa71af96fcd1130caedc9ac4262f5ecd6b5dc870904151cb07c36fe32c32ed4428504567ffd746b092079a963bc6e6634bfc479e6cff51ac285a10ccf03dde384cc2df51b690d7ebf075ec1c4333376dba73606c68808232828afc8a5a136c1c357e826b92671b4bf0fcd64f971fa8c63416e728f2b1c75e39ca9b9daf7d265913076026f7d9bc47797e1dbeb9a7459fd0802bab92b11f9c7aa861b782b1b0e4c9c3843ed0ad19cbf9b29fb68213c7e1e434648e70ac22dbbaec5dd9cd0db2b4eee6995e338f3434a422b97a20fce0f8a45ad867e528af5f8c5a6e
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	credentials	dd7a5a05	\\x1b3acf2708910979df191f3459f86eccccad2ec7a554f4ec4f025e3e502d9944f1b2c327bab5e8fe178c69f7d48e5601b01e1a8d9a6b1df89c35c86bb4f27a86957ad0e617ea80e59dcde8b562d8511e81ba249deeba60517c8f66b45d16fa544d
01a2bffc-3923-7711-8a93-e4ef7d039882	01a2bffc-39f5-7757-b6c8-fead176478d9	region/nbg1-1/kubeconfig	dd7a5a05	\\xa3f56e72eba95642a7bfb6feffdd6e953c9013a2779e121596cfc9dfbd1841d2f55cfd7298210181064ea782d75002e59a6561e3139fe1c315936d350e119f6fa31c4baa8b5ab79b05b95bf2f99b12c8713405cdfe6dd6605a0f45a2ffe9c897d60433952ef170001a77245c01db78f23e645f6ee1c5e2b9ced0d9e9b27be3581e9ab2c8b85d9809b554c3fdc3fc56db55930d9142e4a12852fbe73dafebbee463e6ea2447bb567c1ef2ac32e851716ad3bcb79adc0e384bc66499e67a9d7331e1a7f94c739bb65d3153a7c3b36ecdb1c91014a21cd1dcd0a83384a08ca94c5cc3bdec7cf2a55ba9f579e45b3c7062b9161b9013c1606d0612a593b01bd43615605910b9f6cb70cdd3d2d29223a3e4f5ee921fcdb3f0454dacf0b33e66223a8e0ff8d9d4ee56f89b2bfddbcf6eccbfd5d16d114e9d9bf402d3fc019b95cc31374239fa9a3c74ead9c3a24ab0f07600c866c2e9330aebf06c740cbd3be0626e48cdd30b9026e4dab62c7fc3fcc63bd820fa845c0b689815e6cdd08da6f862a299ad9d07f88059015148ca46864e07403d82beb19f79d79770d7057c22f86687c3ce656b5bbe788b9ec2a6c14882bae1665d9a783d6ebdfe06d155facc34c95c62175816a60c1c1e89de54216295d2f691f0f6839212ff0dc0f174bfa8bd5503d25476d695d51d48936722e6697edd03430f826aff5ddd1db332ebdab7ccbd9cdb8a3236d250d74f059d662570eff2ff503c4724805d744942a3b813691ce1a0606ca16a2b66143f127651b874f1e094eff1189af7c78b8a3f6aada17bd2066bd82b2434d2055444cd166f42df158be31ad098dd06e840c3024bb27bd6bc1609e02ac858626fd262cbe6027ea46538f99dbf625c65fd65fd2a8003673934c1ff32dabef77a6ab70d8737b3fe8e7bf6fc01d3b8d6bc95798bf8bc308d3ba6edbebcbd9677a3bbf43c87ee8d6f07ddd3f7721237d6fcf617f14b1435d04eda4e4abf6bc66ef879e564f7a0e49a0e8331cd606c625efd5a6b0e653c5df102fac9970f6ae124379b6ef66cb922273498faa711d459373debb752a003a198e7dbbf6dadde48046c8c73f94e8da1e0f24ba0588da8dfc900e470b63c5a4d010ea40f8eab3dca9e05a33bd2f618102819abf677863c966f64ad51ae48f2fb113af8665ba3d365347f4130c3f71c9dcac375b211d1826897b1a5f114d433907180581ceca34c1b6c2ef1e5ca6a4fb54537bbae7a5e86b7e3fd394346e58f3105ececbddc2314aee9fe6bce20432de48c3cfe50d6c0c33ea66eba8d59a73e9e5a3b15d1d065520112bad58a4f20071c37f8d5f415336fe0aa83bae229a10d6701a6aa9e353c63e7358e670b3c4969fc10dcc7c5ffa488389de8434013cc893e149346312769b1457ca51e9013f7fa88c10caf4efd25055047bdb3979ab69e6974a5a08392bed9c573236bf8f4c61c6717d7a54a5638fb36d54a0aeea46fe673d8ff5d9b600c644f9aa4dcdcaed85c5801c3b4bd543e34b17cf388d8fe4970c373b5eefba91d0b02ee081ae2a91af2205aa9af6d5b279e6f04f556ab9bd4df8bd28a320f228d5c43013553fb30f832abd9570b99b75e55309fdc49c97f09f550ee665e6fc80f299d7792cb1e4a951d187f56849ff803d7376cce5327bb2d3c570ac571c15eb9d39f91f4f12ed48a9b541ade80150c59c20cf1113ce4a516580363d8c5884184db162499c88e8c8e452f81596bdb42c954f5833ee58f6bce666117bcb78ed6fb22b4f2a34e80465fb7687eaa83e2877d3d3d19894c97dc366983042ee0262975f3eed51e77428cae8563de4a51fc8c5b04928af77ee01d0bc71a6d34ef6caeb39d762449443a202ae9a1a9a98de27d8317dd4c8c14cf5cf4891d15d8240c07e153281799f0f41d0a04bf62902b95ae6beb366343b8e49c8d9e8a461c0ebbc1d394f09f6e604a3eea0976899bbd894581861e4634e09dd3a459347300fde8966a72bca34611a93fcbfb33bdd9020e30955f0ff508b7b45c3d9210492afd451544d9508dd7b0ac1d8b391be17a2bb714bed8d06eeda51b3086a0a998d03ae61fa06e608f7a867c12b316e75c5f15bb52581308c0a2b1375963e230636618af6bfa3d9ad5dc25f3ea417bdd4c1a610307ef786bb663cae26ca6c934f5c456e6e72f1005fa96fbce99899e1bf89535541a37be45a27913b9bc22ea95a4fe93858532b4deea2d45cd415d056d1336cebc4e810b83b3c67a988381bdf813fea64f575acf54f85a5fa72ab9f533279cae0672424d11d858bacf38e06d022137d197122bca083b16e4e17cde63cedf6767185a681f1c0f0646d057ba3d28b56f81980ca7eb6632d9480f8f488623ccdcd22a790a6b0b8626e4268c0249f9db23fb29404886e8d4afe41193734328acfea39b6f8925b33a775a814b9b53af4f49ce5b76481a887983912c6e36343da6c78439e1f1e99808e752cb6d7eb4c7e06f71149f431445727e2583532ba71a708166365d631f09012aabe0c10d918275a30fdfb637b960ab2c0eafc1d47a959fa6dbf038c047879d2c9bd967c0756d44ae5f1700422d27435b82d68e82dfaa4f90e4d2c85301e2e8d15e27e6275289c58aa145d853492dfefc320015df9275aa8aec840cf4628e9d4b1f440566314d286ea440b5959ad98f736493625bcfddbb6399d50abf274a6247d9deff4e54b8a5fdc7e100bcfd30136db8
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	credentials	dd7a5a05	\\xcb2495357c333607231b67be1113823a99d18a27a415249b665f4c7001a94860850a5b0eecd9e5bdf668e73016ba8145dd766eb0c82a5c59e6eecad1ed127057f4c0c9445ac3197b814535fa7b5946cad69a59a9802c422ce7ac056eb8e313c98f78152a3a25c838c69c3a4336c00d9895f32455aa7a68d4ba87dda346309269c6ab2fc6f9aa
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	region/primary/join	dd7a5a05	\\x9b4ec7c156a8fd3a8e8b407418d3a8d87b2bfa9ce2066a1e84db9226eaa6bfb88a0a8c48f5f3d43ef69e6bb0ce95b2a4888dc0881a68b4c6e47589bd443a290b5cb260974d8ef70523894defbec1451223ac712e23c449a7b8edbb7c523c2478807320286423746c2e3b0ceb91fb5e02a921b105c98d8989ec324b324e703ab3df103f1aa5ee9b6e57bf5dfcb956ce7b2e3df3d50b3764fbc351b88606b50673d32c28784e59e4fd14f15688417e0de5a43bf8c81216ca6bce2271329542e7c4
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	region/primary/kubeconfig	dd7a5a05	\\x765e2d776538a754bcbaf1b36adbdff3d58cce73bef8225f547b0536e8e8c1169d766ca3ebc3bcead0d9b7921c007220a2711f767d9a5f6b924b24c0210a4ccdadb6902893e6443ba9ded9da80ed2cb4df584d28c6b2564ff8481e3dfa4eca4258522c01e9ee99552c9cfd4f0e9b9034d71550348d0f22c01b510f9a6fc64b84969a49252632ab9b3a399ad1bb074d5ce84c653db14309c1ec2b983b4148a2e00472b4aa3545b32e94861595c0005275ac4cb7b2a2e464c43fbf1657691c8c4d58ae4d2006cd57c70f7efa0cfcdc43436068a9fdc71df9494c3b2a957d45a79212917e904411f24a5dde21fad82a471e1977f30b13a14490e6e6bb9dbb60f60ec5d3a32a50d1d703a223df6ecc7f21108b5bb2db37e067ef6bc0393e226262d0e72a169d1fe8225352a505a4df22ed0028dac3770a30d624da6c582e82cba1b3118b6a022623e83c738e47754aba9bf5d1cb441f1bf651604a6bcd7a280c63babf7d0755c45cb2548fe2291146f4a7a860149943fe3c6f07bc3f3bd7cbc24c280c836b82f1b7eb92698ec850624660661e4f6268901574fc4ab99f7b1abc4ffb452a7b7d104295bf22bc10bca77819722f7f0e26782532b725f5d0ad708f5a22c9ee1c33f00cea169ca7e5c6c8807f6170322c5ffc3874be7c412c2e47f7518fee771ad7b35e476cb79c060a5f406fba2d7a4036fc0c8c2371297e565a55840b68bc9f746b546b4830b643f1527760b590612f61deaf50f6e75caad252c6fd3ef04c7adce13449566a6760287a1338d3ebb2a93db7c448abdeb4db6e5d96c4b8bf6fb1423a32e8cc46d3a1cdc0807dc0b76f3418744ca4678b7405ece6cb4ada83aeb39d753c5dc38543843e6640bbaaf46260221db699540c8b06c932d84e692e11e0797104eb7042fa858e3c23d3f89d76d9b55f1d8346fac696ea7e40405a7c088e4b66132d3418411392ab86d51e829c3ceb25bf164335736e4291a20f103bbc43cd8c4f16d066b0c18d0073ae64f773d71b05a5bd092de59ff6e0498aae8f5cab8e7af3eb2b66ac60cccd9c41bc42fe42a49db3102749f8226dd96dea422b8cf7efd001ca2a8ed802b61e4ec423dfba2295b9a9f274d36154fffd8767ccada871d35dc12fa98bc9f50e4d83d144183910af75aad0d6188a1e559157bce514922c21b2c2cbd000d7a6e462d66168f578ba2055588c2414a88b4c65f385aa7db1efef7b9f7f0eb368cedd5db0ea4c4fb651ed92ac43708fd92ebf5d6ff7db54833458905d842d00b572f20af2b18493c4f2d3378f3aef325ef87b09e4577fed59a6928ece7e2de265603e6ebe1acb835baa88f906cf4d1ce9538e14bd6abd2c3c5c5f2af547095ae460eeb50259715bf9c15d73fc9d0f4a8520d8aa68a3d4c9f805d8d90c528b38f36b560531b709a288f9c71b344fce157ecab7529c4765231c0f340a199b76b8d475371273e33f43401ec72fce9bdeefd74df889bb75a94ea0c8b3447097888d601695a6957a6876b040ec29d4af7b0c26173800e8ed3f43786e5b10381cfdccf6c6dca94f172646fd76387e3f562aaa15453ff053125b92281f7bc198c992ebd01f9071890c78b816f3bc026793f849e5440a287fa75cad7283ba4ca032ba7be48af128b4ae810a5ca4db32303a5a84b081876f452ef8f63fe7d48b3479af091a1d68c2bc5767ab4de1a01fc76a1d064cefd997ddf5eb35b4bae99d093705b1e074d36b559015ef1955c9421ef34373f7b3e4536f62ef761cf4dfb50c9e48e39c20682c5922c5eecf5a61bdaf86ff46383c98c91babcb8fee53cb29deb1bd56a2615a9809a9bbd9b24d2796c8c88f493bda448e067e2a5e4748a10afacf32a4f98fa3586cb94bc74d54e8edf6585ce12ce2e53039005ec26c49c653e42b26d32f79a9b57888a2db88203c6976137cd4e26a1166758b570355c2c43455c8814aa168017d74872663a460465f7b030308bf7eb892ab9bb4613ae729fe2f09048938362c663f7770bc21d5e481ecc83303d9a511ba91191f6f3cf342b93f9f219406fd464406fad8d60252ada6af1517c530f0da746edb083989785baddc402ff68ecaf3ee938bd2561ea1321cd7705b43afae0055fdab1678a97b7a10f50a984b906409c1680ed0ad924406782df3e27579f0a321f278ac915e72f25a3615dce53aa37e9373ca7ea5d59169d06df08cca0290d605c1e81615fd428e273b8d2282dbd4c8fb465e2516c63dfe9c3d472636ccd8604b0624cd3267df4f5c526b8a370c085045c79a03c10cb68fd9473d36a4773eb2679274b9f6d16fa73b52b6de63f01d90c079b25331c3bbcdd2fde538cd2d004b90ffbc2e2a1f9273c3172e333e9241725c9a22e46b4415cbe3f4eb232a8c0cb5293ed15e09d804225069e4d10b8821c7cfa659d3fbfd01b7d41a7e9fb31c090aa8727ee268b9418a022c09648f812cb9ddc73ae8ac6236338cc11ec941d074b982888574c4c9ac65a95364f34a452b8c66346dc943637574be1d8d1601b4fc00d53ef612e104c795e78a279ac4c9295fef52255c57b62f519730faaf0bb7e9a439d1ef1ffb191495507bf1ff890d504697158950dc40f197127e83fe11803d40b14aa44d5b765b1ccf90ece0ea031b56b279d0845ffd8ff7b12a8a18df2de0abb91d8eb5260750c756832b5580bcfb6eb072a8add578a90b29d0630c2273376070c443e3d683ee94be76d8
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	region/primary/kubeconfig	dd7a5a05	\\x8ee440ff7805a1215a7478c06b750f0561ca5625cd109cf243403d9cc54ac8f9d0a108c30a5eb5e4d86f3b63e4830e70a7edfaf347f61da8fc3166b9d5950c8b9ee0b16f13f15cefdc4c39f57fae9a3ed562a3f9add690fdc42d532e24a7b1f5bdff05578b9b14dee02d037a7b83a1dcbfff4fa87dca5fbf481dd5fbca3670189b36bbd0cb39400baa9d8071dd704d493d1d10a74dd9827d4f523225f0d6491a707f90124ce069b9d0ef062292f2f48fb346785b593cd5e588dc2dd680e80754c854694b61fdfd5a755ba5ec459c776f5830f5d5ab82c8c557d760b9e3bcf2941acb989ff4d456c1c4fdc665b8fdcc119bdc61d42e8219d95afc6bc24f77eec8245092315b2ec1a524193f8a0b0dff4f7e2644320d46d461dd0bdb2cd9ee250caba6997a0994334cdfe83f09049f501b4d008c5f4c3f76bbbe347dcfb0db815ff5cda93ae9a972b09d854497d89894e6e3fd0673626470c7479bf96844036042a9824f9c15c59481f6d9434130f791617c825cf139e237cc516e5e53a012df9458c6859a18e5875a0aa057bf797596696b947ef31e26e3f0d35c24352c7cfe6a93b6af66d76c109d0cc766dd98f2c526b41f3c4e14399f095fffb29e774bcd854c8e77477a6c66bdaff4553f9ea72f20eca33b539578a920e76d8c50d5efbcf8c062df8db862b0c72a0f7bd5a380a9ab6444625ff0685886ed1271dabb571d0d27958feb732c8198a018c50720984bdd2d22a544ac94b561c4e258938a034382ecdd82bd588a4c9301b3854ad4c228ae6ce83abcae06262a10567ae544589ba9dd639f87719278a4b342ac5e2c42616d26ba6fa81e5507b1687e26df0a8661d009d684b8af340a2f329cd2c20132478a21986341968538de25374c4f18b14d155f986d7205ce85fdc5d3edd7063cbae92a87fd865b90560cddd8d342e6c745bfc5d8afe09e5dc1f7cfbae3f8231886c28073936d3a726b9f365f75a36894903523a49e021ad3395a93bcc158aae1bcc592ce3edf3544179463edd679a42d4a276af315826b682d4272e728db45486db58dcfe407717a29e30637b4cf12cc91c32f660d9edc9b68086f76b39230b830f757c76502dc51dcf07aed38883f38263f42901fa7424dd7be93b3a21e0b0b3650c6e263e92d1a6e3ec48650f20b8f38dbe1554591a8addf85346b501b70d62fcc093fbc1dd4ddcadfdae964d574dca3be7ecabf0248e887a30fd25d8e6a8f2c16d462f61d74bce329d6e43e62bd384e0da224d889088f485b10b7329bcf47a6ed82a7e7c402c48ea129a5540229f1b4701f4ac3de99beadd60bd919d55dc27ef0d0856d2d02d1e96f1c086eebb00b61bedcf12b2d046a1dc0d86e62e9734121b7be3936ae30caa8777c420aa0cdb40bc71ed02a7a25c3d9deadee085a06f4c35c14700df00ec79c1c13a7491159e5c9501a74e5447b0e40401e729ed09c289b8a72146004ebe22d08cd763858822885d3a14064dd56521b99ce1f8b84afa82b166cc0b12febcdaf024794bf1904747b427f6ec5f9dca445ff77b7fd5d6d073c70d87f84a7b097971c97c010280c87b05b39bbbadc5bc91a42d2cf3ed833ff130cc55b16b596037a2e5d4fcbc45744fb4dfe4856e6558410b75f38af64e76fd6319d806f598055f6d34f054d3c65c1fe2dd1d5a0e13da6b46d2fb7ff101a3fa9db5be31774153f2733ae3f6300b54bff5c64ee4ca7612a82e248a95514b28c85490c463806e60e6ec75df4b8dfc3934f159449ecebc5842f389ff913ccad2c4b4798b3c142d9ef44db8bfc4b1aa088cf0b3e4e613012dd11522ea4e8bf5fbd2c3aa8da0c17359fa1d9243e47dfce99fe48a4b0331e78ed304b7ee295da14afcb834caafbd0ab1a0e2b6e85473969c84a3fc2e37cc1c3b10dde28ae96e829af4b2edd44f13f70249af555c65e84f201adb5acffcd1331822c1e750e37cc253951427253db9059238a973f4881805f2edb8f86d3ad64f466c8f7cc41c0888f77596f551d5952469829b930c4856544af0e7556baccd40ad4e0a3b3ddf697f9d94636a9ab1064f0e916e608eba7c17a2392c0b8603261bb7f64e8680a7dae7ca51c141a6b5814fbddf1e98fadddb15638263140e3bad9271e7cb4c0e471861ca62e41027403b853434773e927d818a5c029de58b5f381e01dd26d43b9ad6ba095529aa7c9c2f34ce4c238d791c9843ed84ea9245b77e04b2ee37013cb57cdac92ca1f548f4d53881b7ee989d0fd04737cd437f06e4227c57befbcde23f67594a1d8104d7768f134dd179954d7102c3172d2fe34c6fd12a5a510efc5b33516ea46d4c5b1e5f025f92dbd27eaa810884ae60259e8c2cc2f1b7876d481409ea6af7ab2d00868caa7f98a6640e7aea3bf4ff04aff530e8e50d986300a2c4372eb9a24367bb02cad560ddbb640d8488660ecf1ed33564bbf6557615aa942de7d623edf4df8a7b5bc653b59a7b4b4c5630655f1c50c52a6a2bb5f2297622b8b35886293d779daaa0c2ff414aa32fe72515125ba86c3b835b3221b5a6e37e0d8474be08fb1541a739170e0fd0e5cb2808eabdb567cfdd7dd97f83d7843d8b72a735b99343579384a7e5ea9b83154f40fccf630c6db96673aade3e6c9e469ee27f0a015f7c2e2a7bcfeb60a0dcd7a3c1fa721a42edab6682807832480f0f1f0798780dc2178211d7cb2fa598a31630427d9811db4d47961a2b720d2859035
01a2bffc-572f-70d9-838f-ad4b1ef4a422	01a2bffc-57e1-73ea-ad4f-a327e1966a2b	region/primary/kubeconfig	dd7a5a05	\\xc61998754bd3c3498d5826d804d257d05b53f16928aab0b8fcf568660b5bee79fbcf905d1b551084c8759e6a29f4779f0636690ed1738e81f5a558c80abfda5776cb28022b0bb875f050ae07073364623f97b3215f4554b6064a05b2aa52b9ec079e2dba464a447ff45c1937fcb878a50e78d9bd379ccbbae63e5bc8c4af5c24b86294cd5eb5f0bb5c49742e96cce5e11e7beaa25ee532fe68387df468bc1e610a105de7d6e852dc9e8a1f1c3ddcfedcbf589fe1a9446d223eecbca68d6d5c1c7f600c7da7a296d168276ce00bade015a46b104c29118b5581b9c87441078a1e02d9c7fa2f700d88463bcd2c2bf4b223a531e4e364688a2e055a9b5101529566c96b96a853fd399e0e4c8e320158f685ca7dc1de2532e505d69a3e847bacec0d017f52f3d9fceb33287830e80f12c3c26a4ddecd816a1642d1d4d656100ecb5b6ff7bc96957bdc693948564cdbe23a56b93e43d1b936ef7a40e1ff7f91ae4058eeb997ad82490c38b3614c4b2cb8f621164b5a09b7fec6a5932c86bc031dee18dc236b17bbeb82792f69bb73ab8a0953cd25454a9446e03b0d6a8b726ccdbc544fa953df34bda6c9a59362584534aff156ea6aaf697418d8a1248bae4eac61af4d10d8a5f3bb17f450c51973e250e619c3daccb497ffda20ddfb6a0aad84b25f4c0752207641b48a362eef5805a2a84ea35ae2ae39be37693bf379e47eee6b505981759295a046fb9122d27d4230bbd15077b03cdf5ca078fa663c6bccc3254ecbfc77da41bc8632ebab9383bbd81010ba098bfd06ed931e6e8af9467f2006bb4484b9bd5d330f73f17cd42080beedc8e59a58939bdea26742144c764b008e799034466860f789f12386e59f6e881f4338315d1d925d0611fb57f425cca0b88611123b0eac77fab2172a719e2f0719735f21985697a15def07e1c1e0e913e10bb3d2fd75c21e85d8e3d11159a8844ba361bb54862b17399c5a1513328fc81b46d3aab426ad7cfb49bfe62c1fcfeb1d52aec982350975537f12cae4e30e63febd84a4b8b50612b0f11bb72bffecc0bffe20bac09f5c3517715f61025c043adbfdc87edde448866984211938b19cafee44d7715d6498c837b1f2514f139b2a146d8d29b4e2ad178739bc21a037d489af175cb429f536e2ddbfbc4365c038b9c586c93286b26992868f3d61ef77e5509aa25de8464f29d3f1f6b982297fbe264eec682f435b28c6ba0449edee73204f2b24c4153dd41066134f878671814437c8c716d9e938929b0ecda43be28b7e69603fd9dd724afcd7e1bcf440f980c714e2907cc9c4e771aa6b2b544c4bcbedece7402dc7a69fc1f7cbc22052b701efd678ee9895d5983484daa3916b3961533af142616bd636db4abe065c288e5b6fd46a502eb2d8cc8ae6b2e72e9071059a4dec66e4583229ad89a634f01f6507181ecead8106b5dc0c07b36642f6a4637ba58691c3e5084a9a50619d4216df0065be96b8c6ca30347cb0a33fdb52057cb085b0d98e80cb9f607c10acee01cce778802c1a8d5204f5fa34e84e50627a006aefa8deb602964d953d2289dafe73fdd768818212ef94371fbe9898a6432745a40ad14d16418e09f5301d32624f45384367a7b7c6adf83d6762e1a85321f72233c75691f145cc4b044c3cc724ed6ff97d48e0886aee42e430c0616fc69647fbe7e198abbfd61d3d63f5f6c6a23dd6b2d4948fc827f0414d71b1d4e8ae1f7b75d1d6111e2b9ff27e37e3bcc22b5b49a39fb0d5609ce3c7930982fd7c733235bec185f4a7773076f2ee7342e9b928dc2ad2deeb5cd49cd627e16c41c40fc3a2ca07eb3106fc92d42dfdf357b64887ce07452186c3ab84f709571e237cdd128ec77c108c4b9a2ea35ff4796224c1e461fa4ef772d512858ba904e5acd0a97289b80b7ba8ae944938caf5c1a49a0f47d9d44bf88421ab3a51cf0ee733239832ec3e41f349109bc29ad86f02ae0cdbe10d62c4ade2ca900d6e371a528a4fb77199426fe356ea6f2947c5ac85e66cece6eaedc0108b91648b913a72806a1a012ee3e835da069659bc5b99454a200ad2776cd90083beee1b43c340890f37ad403f09906bf1b35dcb8ceb5097d9467e5880076629d0cbbdbf70d3b0f737535e172cdfdba34502363b3fb05e78208ac0a1eb0b94f8b5a37e8d6cc90adc9aa4d483388259393ff944a0df73a37be4aca4a3c5c1b91aa0806c2e5413c644a19fb7a8de21041cce7483642ce4075f59961dff35cc7cbfd5721d6940e4ce5a227147465cb1a597369e6743f4b33b8400354818b1a1e9c4be62ce61362a8d2da19ff030e3e5e4033eec74b8ab94c70358357c636aaf3569a6646564446b1ce5dccefeb14dbacab0de7a8d622703f708805d5c53807df34b355f2739f4781f6502d17ac667f84e9f71db510f78619048d09580c811bd5afbdd0884719c074a42da72d3f724651b7977eafed885fe9f6255614438cac6e7acc144de28d0add4bdb5b95b0994c68438edd805880243808f020e3719728826d849f757dc55540ba1663bb283b67d354b889cb5478a038b292624c122fec7d1b00ff69d0da26afc5b8c256742bbe9f4c85752717a397514a5c9d91c2f529df29c0fdebec7a1532e9440a9d1fb45bb6d60868a03ca2ab83ee374935f07ed3cdefdb92cf1dfca9b2cf5a7542f687ac7e9f11649cd07942710368808be67a4a44b1b7fb55ce7ba0cacd07d5102739951
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	01a2bffc-6c0d-70a3-b3a0-a8e2bc85c17b	region/primary/kubeconfig	dd7a5a05	\\x141f10f7f4ba52a919cc90f88fc713fcf50737fa97fd0ded825fea49f1eee2b074f61f7da1ba69e5d8102aa368ca3f52ec0ea5950c94cfb759b58b6e8418a612314ec77c42294fcb02b7895227b68784f91f3ef7cc2bd4f85aa2094b01df25f61e157a3d827a88086dec2a10664e34bf1df84bba23aa109c00d347ba79e9ab654fe32c842add71c41707aca67e0778fe335adafe982f2051eb8d2a7d0510ffb2d43466ed77b2acf26c1cc1a02510e65e3cdda377ce9f7af4f9b17a90eaa8e5db9240091459632ae4cd3a182dffda70b359a5836a5fde9dbebcff4bb5d74a9163a6e944b9337ff57843e8b6adec04448c166734cac22585f51dbd2931b70c0144c3c4897b1e4e8cf4a78f606e03d76a58720d80ac039916f588855604ff1628f1dd7b007824d420788bd6d2c4a50ea693f3b5f9a132dff8ad857d70e4ce93076289b16d55ebbcc5ea596a6bdcbbd44379cad97a50fc12106975652f0ed859df7f50934787fca2290126aaa44ba7e9f5b27fc8182e3482e424d32d49679bea931d9beab049dd9e5ac25c79f4a4f044e877849704d69ced0b9eafe166b6662bc14b53d86eb8fb6b92eda75cb3dab2adfdb4b5bb908030e93890ab3a0047b4c82a52723168952f7d02dbc1488b5c53a4d88a734f1db4e517496f250522209426d1e2b0c7586d93f087112815825e0f97a35f7364759c8a1fc428fe86ad2d7a8df1dc6e90330abcb171edf2044afd9e78b1e5f9a657055aeb712eeed9c00bae6a35a5508363b7bd91a95ce9601a83240122b1f6eb10fa134c05c99bcbb5d1bbab0e3df8017f6f7a5949ffbfd505c80478a092895b5c1b5787e7759860ee091d1542d230541873706e1720f5c61d2c3347818f2a4cae5fa2a2d43ea939dc902d48b513ff69cf6328ac1db586a140d6417b8092b07db9534e7d1dcc120a3185e4557e017fb101a1354bea1b25cb1204f3cc3eb2378d98f4e687cf8715e471f6fb899826275d9153329c87ff6bf067e72d5844369948a2f299b1284fcab23d5d82034bdb9e4ae0315b78e6c40485f36f437863093270fd90ec0628e1efeb5b3c20dc52c5a6de7c6f778d6fa6e85a75f2315b1688f4e7a900958d1a688ee0ccb0d73c5438f1aefe2f38c18d3e5083bd048e5e021f309abcacc5b549d3fe369c5829ce52bf0ed440161f3b80d3e60ac03f0b0fbb759415e8f68b8b3728d65cc05c52321bed4a87e9c38418de49855fa7a00157ded14b20f4c776ab12be63d6cecf772a005be630fbff9a0a4853c893004a31741d821f2314e1f97c9053471425408784968409b5694cd1222cd5517482d500a87186baabab5b7b5ea02372a359f453636d71531fa8a8aa6e4eb8b375fca13a6607d5c36ba1251e2a6a9a63df4d2c8b25f0c235fa6ab3a81a63c0c522b10f244bac8c3a9f18b3d6a477c29dead7f7ea3fc46e2de562a2e097ce2b4629f5417c7edca8a674b2e6be6244a0faa456efd2aaff21537d81bbc8cb64cf54384bc5bc9654cf6f0a442148a8152008427fa4377ba508ac1c1a9756c5270b6297b1c0c35fd6cad1aba0df3c5cd51cb052461246507caf6300b459aebdaaad5a2198abe42a76b99c979e7ae0ffb75e768c15c7a106ef1ea17986b2c07a6147ebb5621b77e66018a88ca185dd20de386d2696f580f2d79407d223cf2ffbfab3309050e48aeca394e47e0dd5b86da4cb7b9de3215785586340ba1e1301113fde94ec8057e30b9e90f70659a473ae52179c4d18003a8c5b9519778af00486850325fec74c0a92e43505ee3a80fe6f0244efe1d8dca502e151a8c2a644590f95bc0a191711d7b33453f1247b90ee10064bc6affd6c24f9d0197436443aa793a0dc2bbcd1f1fd2121393969e642911ee89b5af808593491060953716bec588fce32a06e953c9f151a7918c27566908a9a285ebaa90141a05b0c07dfe84daca6489c6cbece8d7bde710d546534105f44e1dc5feed1e4b5927ef62133f00f7b5ef20abec26586b4ab255e9dbea1dcf256bf18d68955930df96c4d523ded3a59f941683472067ac7dbc551065e6b5abee00a1f6f81cc8f001eebee4e92cfe058fdf8ac6a67236c05f0a69edf60c016ced4ae3f7bc38e84b6d26e05a3f0010eee1463601bff01a0d2041804f43a7affc1dcdac8a2671164baaef0d9af8fac9edf72303c07fa862da57413b0896a124a99234722f4040e63815422f31596450569b416adcbc1d0d8bc1a79e56005a0a001377b13d5750b01d64e6327da0a163c9f7f49bb7273296a3c6e5f1cbcf053a5db66f2259976687015bd74d0989a1d16cba0f72b67f744ee1f521ede174063d1fd241df279b21255c1f53aeaf5d9881e09bf400030a5cb4d7cb0b8d4b44f7ef043d1ec6b03d53c72f6c566555bd12287fc846ddf9a27859be1c00bff0689fc2af2978d8c14d0528c3d0a4a0ac58777ba370f7b16504bc59ddd0b137a10859b1c9aefb5924a046e092294ab2b440651eafe618c2dfa2f9ba3c51d644fd32fa0330ede34d3d21a39aef783ee6e03277ea09a26c651361bb444d3c553e6dd246ac89358aa154ed675cf2b71571ab6c72febe78a0dba87e3eef63d66e454e11a3f2466717daf1ea775b8592d8f4968c7c63d6d5e2774d3b2fd0fdd25d5962b6825b879bb7e28a630170a04085e859497046143d806af63b46104a677c8b0ccd30017c921e0f39b952bc30737f38dfc73682508144afcd6
01a2bffc-7f62-7232-840c-a07cca918b45	01a2bffc-8109-773b-9fcf-ab77495acc22	credentials	dd7a5a05	\\xecce7224f1c65d31dfc73d958d9bd6e26bc0bd67f6e4a7e1100f3865135c783a5cf3b98535cf3c7f14398805e1cde17ad3a2581a2c57cf67842e1c4ed412f1850c2418d2db64ec0377065702977ff46d842ec25647eb5d78a244747ee177788f034676061f1b3aa3fa7832c613bc28ebbc35c80b1e85d964dec4ab348d4987cc52e9a0b291dcb216b6a711d178db12eacb9b74ad8aa91b116d82f8b6906affa385ce1e77d2dde923caf5198def502a5e762ba93ff8ee2d2519f8368b39270cf7f8a021e5be8566766bbadb17ff995e0d980280ae385f158b82d77c12524365af6b37720738de289639f08f60345d4576edc3d50d0c43453bd420cec8f96b53ebf64e3bd66cbd5bdb67aa43af10879215aa
01a2bffc-9685-769d-85c8-286e3aa16621	01a2bffc-977a-7324-9c26-afdd8f7f377c	region/primary/join	dd7a5a05	\\xc051fe2c6a9192f6256401e0a9c8745584e5acd7352f957ac37238a2b596778731fe08b473eb4d9e6de4049588921698f99294317c75a779be256122382b575e4830330cb837b8ee7b3d4554404562d2a4bf64cb29e8f1e3f3a04c120cc36049498bc5a33309d1b5d26f016cd5f2f4ba20d326835bcedfa8293357b7981e493c62af8097e7790a862eb9fbae3d2725ea806ed78a35828eb044a07cc3ad4f2eaa62031f10f53f08f7c55507bdffe1c77086bf6d968f186014698ff3ff43831370
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	01a2bffc-dd8d-7174-846a-6ed88f8ce96c	region/primary/join	dd7a5a05	\\x3c76cada7fab932455ad31847c14df730176bc0493cf24ecfd71ad06f20a7e07428e55fdc6d7cf303b3d6ab308379caf167841b6cd90ada1208326c03d39b160ffaf53bee2f5bd3e7b18d4d3361f945f0aeba7054915c6e6b24ca619c746dc14bd93f9b0554bac1b237c4979fb9e8b9becd9a3e3bb2d1e01ade957f75c57b42e0b7abb46e87d0e6aaf44044e843e4309d6a33d952d0ff05c1922b39f3e094c2ca8555b5a0b031e68d80c93ee458e944f469f254fb6afbb0ceee5fe7a28fc40eb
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
01a2bffb-b3b2-70fd-85ca-a35576e76ba3	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:07:53.522786+00
01a2bffb-cdfb-711f-a1cc-0a4016170dd6	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:00.252183+00
01a2bffb-cefa-73b9-a2dc-a99be599c54c	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:00.506932+00
01a2bffb-d386-74c4-9328-4dd980330d8d	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:01.672194+00
01a2bffb-d97b-7209-b7d9-4b680ab6ebf0	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:03.195917+00
01a2bffb-dc7d-7134-8fcf-15e60996e8ad	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:03.966212+00
01a2bffb-e2fc-77a9-a689-fed1ee845c8d	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:05.628432+00
01a2bffb-f39b-7718-aa6f-992a93aeb758	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:09.885042+00
01a2bffc-00bf-7618-9b37-4410e56a6586	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:13.247639+00
01a2bffc-0e77-7731-87a1-5682e2387483	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:16.762277+00
01a2bffc-2534-7788-8867-5314a6f38c40	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:22.580582+00
01a2bffc-3923-7711-8a93-e4ef7d039882	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:27.68384+00
01a2bffc-572f-70d9-838f-ad4b1ef4a422	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:35.375499+00
01a2bffc-6a5b-7562-b905-16bb81b0c1e3	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:40.284036+00
01a2bffc-7f62-7232-840c-a07cca918b45	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:45.667306+00
01a2bffc-9685-769d-85c8-286e3aa16621	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:08:51.592439+00
01a2bffc-dc86-77e8-aa8b-7e041a0eecf4	Acme Freight	{"servers": null, "deployments": null, "reservations": null}	f	2026-12-29 04:09:09.528084+00
\.


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.webhooks (id, tenant_id, url, created_at, disabled_at, busy_until) FROM stdin;
01a2bffb-cd36-7409-ace7-28211a9f4a3e	01a2bffb-b3b2-70fd-85ca-a35576e76ba3	http://127.0.0.1:20000/	2026-12-29 04:08:00.049572+00	\N	2026-12-29 04:08:00.049572+00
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

\unrestrict hgqLidTdMZVCzBolhkcsoCQLtv7Fs27erOc9dhFntnoMjw6hm0NzUJ3BUxgUVk1


