//! Every operation in the OpenAPI document and every page as every kind of caller, and every table
//! as a stranger.

use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection};

use super::{Silent, document, key, without_worker};
use crate::support::app::TestApp;
use crate::support::client::{Client, Reply};
use crate::support::peers::postgres::execute;
use crate::web::Visitor;

/// Who may call an operation. Each of a tenant's roles includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Access {
    Viewer,
    Operator,
    Admin,
    ServiceAdmin,
    Node,
    Anyone,
}

/// Written by hand, so that a new route needs a decision. An operation with a body is sent `{}`.
fn access(operation: &str) -> Access {
    match operation {
        "checkHealth" | "checkReadiness" | "getMetrics" => Access::Anyone,
        "getBootScript" | "reportBootProgress" | "putKubeconfig" => Access::Node,

        "getDeployment" | "listDeployments" | "planDeployment" => Access::Viewer,
        "listOperations" | "listEvents" | "listResources" | "streamLogs" => Access::Viewer,
        "listPools" | "checkSubdomain" | "listReservations" | "getCatalog" => Access::Viewer,
        "listGrants" | "getHandoverKeys" | "planPatch" | "getDrift" => Access::Viewer,
        "getInventory" | "getFluxManifests" | "listSnapshots" => Access::Viewer,

        "createDeployment" | "deleteDeployment" | "retryDeployment" => Access::Operator,
        "patchDeployment" | "cancelUpdate" | "replaceNode" | "repairDeployment" => Access::Operator,
        "getKubeconfig" | "createReservation" | "deleteReservation" => Access::Operator,
        "grantAccess" | "revokeGrant" | "createHandoverToken" => Access::Operator,
        "validateCredentials" | "validateObjectStorageCredentials" => Access::Operator,
        "enrolNode" | "migrateNode" | "rebuildRegion" => Access::Operator,

        "createApiKey" | "listApiKeys" | "revokeApiKey" | "listAuditEntries" => Access::Admin,
        "createWebhook" | "listWebhooks" | "deleteWebhook" => Access::Admin,
        "listWebhookDeliveries" | "getRecovery" => Access::Admin,

        "createTenant" | "listTenants" | "getTenant" | "updateTenant" => Access::ServiceAdmin,
        "deleteTenant" | "createTenantApiKey" | "listAllDeployments" => Access::ServiceAdmin,
        "exportRequest" | "listSavedCredentials" | "getUsage" => Access::Viewer,
        "getOwnTenant" | "getVersions" => Access::Viewer,
        "applyRequest" | "planReplacement" | "planRebuild" => Access::Operator,
        "saveCredentials" | "rotateCredentials" | "deleteSavedCredentials" => Access::Admin,
        "getAllUsage" | "deleteTenantDeployment" => Access::ServiceAdmin,
        unknown => panic!("say in `access` who may call {unknown}"),
    }
}

impl Access {
    fn as_documented(self) -> Value {
        match self {
            Self::Anyone => Value::Null,
            Self::Node => json!({"node": []}),
            Self::ServiceAdmin => json!({"admin": []}),
            role => json!({"tenant": [format!("{role:?}").to_lowercase()]}),
        }
    }
}

/// A log stream has no end to wait for.
async fn call(client: &Client, method: &Method, path: &str, has_body: bool) -> Reply {
    let request = client.request(method.clone(), path);
    let response = request
        .body(if has_body { "{}" } else { "" })
        .send()
        .await
        .unwrap();
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    let text = match headers
        .get("content-type")
        .is_some_and(|it| it == "text/event-stream")
    {
        true => String::new(),
        false => response.text().await.unwrap(),
    };
    Reply {
        status,
        headers,
        json: serde_json::from_str(&text).unwrap_or_default(),
        text,
    }
}

#[tokio::test]
async fn every_operation_admits_its_callers_and_no_others() {
    let app = TestApp::start().await;
    let (owner, stranger) = (app.tenant().await, app.tenant().await);
    let made = async |path, body| {
        owner.post(path, body).await.expect(201)["id"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let api_key = made("/v1/api-keys", json!({"name": "spare", "role": "viewer"})).await;
    let webhook = made("/v1/webhooks", json!({"url": app.simulator.url})).await;
    let hold = made(
        "/v1/pools/pool.example/reservations",
        json!({"subdomain": "held"}),
    )
    .await;
    let saved = json!({"name": "owners-own", "hetznerToken": owner.project});
    owner.post("/v1/saved-credentials", saved).await.expect(201);
    let solo = || json!({"workerCount": 0});
    let (site, theirs) = tokio::join!(
        Silent::start(&app, &owner, solo()),
        Silent::start(&app, &stranger, solo())
    );
    let node = site.deployment.get().await["regions"][0]["nodes"][0]["name"].take();
    let in_paths = [
        ("deployments/{id}", &*site.deployment.id),
        ("api-keys/{id}", &api_key),
        ("webhooks/{id}", &webhook),
        ("tenants/{id}", &owner.id),
        ("pools/{domain}", "pool.example"),
        ("reservations/{subdomain}", "held"),
        ("nodes/{name}", node.as_str().unwrap()),
        ("access/{grant}", &hold),
        ("regions/{key}", "primary"),
        ("saved-credentials/{name}", "owners-own"),
        ("deployments/{deployment}", &site.deployment.id),
    ];
    let callers = [
        (Some(Access::Viewer), key(&owner, "viewer").await),
        (Some(Access::Operator), key(&owner, "operator").await),
        (Some(Access::Admin), (*owner).clone()),
        (Some(Access::ServiceAdmin), app.admin()),
        (Some(Access::Node), site.nodes[0][0].clone()),
        (None, theirs.nodes[0][0].clone()),
        (None, app.client(Some("lfk_made-up"))),
        (None, app.client(None)),
    ];

    let document = serde_json::from_str(&document::generated().await).unwrap();
    let mut operations: Vec<_> = document::operations(&document).collect();
    // Reads first and deletions last, the deepest of them first, so that each finds its object.
    operations.sort_by_key(|(method, path, _)| {
        (
            *method == "delete",
            *method != "get",
            usize::MAX - path.len(),
        )
    });
    for (method, template, operation) in operations {
        let id = operation["operationId"].as_str().unwrap();
        let needed = access(id);
        assert_eq!(operation["security"][0], needed.as_documented(), "{id}");
        let path = in_paths
            .iter()
            .fold(template.to_owned(), |path, (place, value)| {
                path.replace(
                    place,
                    &format!("{}/{value}", place.split('/').next().unwrap()),
                )
            });
        assert!(
            !path.contains('{'),
            "say in `in_paths` what goes into {path}"
        );
        let method = method.to_uppercase().parse().unwrap();
        let send =
            async |client| call(client, &method, &path, operation["requestBody"].is_object()).await;

        let foreign = send(&stranger).await;
        let names_an_object = ["{id}", "{subdomain}", "{name}"]
            .iter()
            .any(|it| template.contains(it));
        match needed {
            Access::ServiceAdmin | Access::Node => assert_eq!(foreign.status, 401, "{id}"),
            _ if names_an_object => assert_eq!(foreign.status, 404, "{id}: {}", foreign.text),
            _ => assert!(
                [200, 422].contains(&foreign.status),
                "{id}: {}",
                foreign.text
            ),
        }
        for private in [
            &site.deployment.id,
            &api_key,
            &webhook,
            &hold,
            &owner.id,
            "owners-own",
        ] {
            assert!(
                !foreign.text.contains(private),
                "{id} shows another tenant's data"
            );
        }

        for (held, client) in &callers {
            let reply = send(client).await;
            let context = format!("{id} as {held:?}: {} {}", reply.status, reply.text);
            let both_roles = needed <= Access::Admin && held.is_some_and(|it| it <= Access::Admin);
            if needed == Access::Anyone
                || *held == Some(needed)
                || (both_roles && *held > Some(needed))
            {
                assert!(![401, 403, 500].contains(&reply.status), "{context}");
            } else {
                assert_eq!(
                    reply.status,
                    if both_roles { 403 } else { 401 },
                    "{context}"
                );
            }
            // Or the stranger's 404 would prove nothing.
            if *held == Some(needed) && names_an_object {
                assert_ne!(reply.json["detail"], foreign.json["detail"], "{context}");
            }
            let documented = &operation["responses"][reply.status.to_string()];
            assert!(documented.is_object(), "undocumented: {context}");
        }
    }
}

/// `None` for what is the same for everybody.
fn page_access(route: &str) -> Option<Access> {
    match route {
        "/sign-in" | "/sign-out" | "/assets/{*path}" => None,
        "/sign-in/issuer" | "/sign-in/callback" => None,
        "/" | "/deployments/{id}" | "/usage" | "/credentials" => Some(Access::Viewer),
        "/deployments/new" => Some(Access::Operator),
        "/keys" | "/webhooks" | "/audit" => Some(Access::Admin),
        unknown => panic!("say in `page_access` who may see {unknown}"),
    }
}

#[tokio::test]
async fn every_page_admits_its_visitors_and_no_others() {
    let app = without_worker().start().await;
    let (owner, stranger) = (app.tenant().await, app.tenant().await);
    let site = owner
        .create("minimal", json!({"sovereignSubdomain": "private"}))
        .await;
    owner
        .post("/v1/api-keys", json!({"name": "private", "role": "viewer"}))
        .await
        .expect(201);
    let saved = json!({"name": "private", "hetznerToken": owner.project});
    owner.post("/v1/saved-credentials", saved).await.expect(201);
    let webhook = json!({"url": format!("{}/private", app.simulator.url)});
    owner.post("/v1/webhooks", webhook).await.expect(201);
    let billed =
        "INSERT INTO usage (tenant_id, deployment_id, fqdn, labels, name, price, started_at)
                  SELECT tenant_id, id, fqdn, '{}', fqdn, cost, created_at FROM deployments";
    execute(&app.database_url, billed).await;
    let stranger = Visitor::sign_in(&stranger).await;
    let visitors = [
        (
            Access::Viewer,
            Visitor::sign_in(&key(&owner, "viewer").await).await,
        ),
        (
            Access::Operator,
            Visitor::sign_in(&key(&owner, "operator").await).await,
        ),
        (Access::Admin, Visitor::sign_in(&owner).await),
    ];

    // Pages are in no document, and a router cannot be asked for its routes.
    let routes = include_str!("../../../src/web/mod.rs")
        .split(".route(")
        .skip(1);
    let routes = routes.map(|rest| rest.split('"').nth(1).unwrap());
    let pages: Vec<_> = routes
        .filter_map(|route| Some((route, page_access(route)?)))
        .collect();
    assert_eq!(pages.len(), 8);
    for (route, needed) in pages {
        let path = route.replace("{id}", &site.id);
        assert_eq!(app.client(None).get(&path).await.status, 303, "{route}");
        let foreign = stranger.open(&path).await;
        assert_eq!(
            foreign.status,
            if route == path { 200 } else { 404 },
            "{route}"
        );
        assert!(
            !foreign.text.contains("private") && !foreign.text.contains(&site.id),
            "{route}"
        );
        for (held, visitor) in &visitors {
            let Reply { status, text, .. } = visitor.open(&path).await;
            assert_eq!(
                status,
                if *held >= needed { 200 } else { 403 },
                "{route} as {held:?}"
            );

            assert_eq!(
                text.contains("private"),
                status == 200,
                "{route} as {held:?}"
            );
            assert!(!text.contains(&owner.project), "{route} shows a credential");
        }
    }
}

const VIEWS: [&str; 1] = ["deployment_records"];
/// They hold nothing of any tenant, and a tenant's transaction may not touch them.
const SHARED_TABLES: [&str; 4] = ["_sqlx_migrations", "budgets", "health_groups", "locks"];

#[tokio::test]
async fn every_table_confines_a_tenant_to_its_own_rows() {
    let app = TestApp::start().await;
    let (owner, stranger) = (app.tenant().await, app.tenant().await);
    owner
        .post("/v1/webhooks", json!({"url": app.simulator.url}))
        .await
        .expect(201);
    let deployment = Silent::start(&app, &owner, json!({"workerCount": 0}))
        .await
        .deployment;

    Visitor::sign_in(&owner).await;

    let mut database = PgConnection::connect(&app.database_url).await.unwrap();
    let tables: Vec<(String, bool, bool, Vec<String>)> = sqlx::query_as(
        // A view that runs as its caller has the policies of its tables.
        "SELECT relname::text, relrowsecurity OR 'security_invoker=true' = ANY(reloptions) IS TRUE,
             has_table_privilege('landfall_tenant', c.oid, 'SELECT, INSERT, UPDATE, DELETE'),
             array(SELECT pg_get_expr(polqual, polrelid) FROM pg_policy WHERE polrelid = c.oid AND polpermissive)
         FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v', 'm')",
    )
    .fetch_all(&mut database)
    .await
    .unwrap();
    let as_tenant = async |tenant: &str, sql: String| {
        let sql = format!("SET ROLE landfall_tenant; SET landfall.tenant = '{tenant}'; {sql}");
        execute(&app.database_url, &sql).await
    };
    let mut own_rows = 0;
    for (table, secured, reachable, policies) in tables {
        if SHARED_TABLES.contains(&&*table) || !reachable {
            assert!(!reachable, "{table} is open to tenants");
            assert!(
                SHARED_TABLES.contains(&&*table) || secured,
                "{table} has no policy"
            );
            continue;
        }
        let column = if table == "tenants" {
            "id"
        } else {
            "tenant_id"
        };
        assert!(secured, "{table} has no row-level security");
        if !VIEWS.contains(&&*table) {
            assert_eq!(
                policies,
                [format!("({column} = current_tenant())")],
                "{table}"
            );
        }
        let rows = format!("SELECT FROM {table} WHERE {column} = '{}'", owner.id);
        assert_eq!(as_tenant(&stranger.id, rows.clone()).await, 0, "{table}");
        own_rows += as_tenant(&owner.id, rows).await;
    }
    assert!(own_rows > 10);

    // The service is itself subject to the policies.
    let closed = "CREATE POLICY closed ON deployments AS RESTRICTIVE USING (false)";
    execute(&app.database_url, closed).await;
    owner.get(&deployment.path).await.expect(404);
    assert!(owner.list("/v1/deployments").await.is_empty());
}
