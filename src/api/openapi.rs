//! The OpenAPI document: what the handlers declare, and what follows from each route's kind.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use serde_json::{Value, json};
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::{OneOfBuilder, RefBuilder, SchemaType};
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{
    Content, HeaderBuilder, KnownFormat, ObjectBuilder, Ref, RefOr, Required, Response, Schema,
    SchemaFormat, Type,
};
use utoipa::{OpenApi, PartialSchema};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::problem::Problem;
use super::{App, problem, routes};
use crate::providers::{PROVIDERS, SettingsBlock};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Landfall",
        description = "Turns one request into running multi-region k3s clusters.",
    ),
    components(schemas(Problem, super::deployments::LogEnd)),
    tags(
        (name = "deployments", description = "One k3s cluster per region under one domain name"),
        (name = "access", description = "Grants, handover tokens and recovery"),
        (name = "names", description = "Subdomains of the operator's pool domains"),
        (name = "providers", description = "Credential checks and catalogs"),
        (name = "tenant", description = "The caller's own tenant"),
        (name = "admin", description = "For the service's operator"),
        (name = "nodes", description = "The boot protocol, which only nodes use"),
        (name = "probes", description = "Health and metrics"),
    ),
)]
struct Frame;

const SCHEMES: [(&str, &str); 3] = [
    (
        "tenant",
        "An API key, or a JWT from the operator's OIDC issuer.",
    ),
    ("admin", "The service's admin token."),
    ("node", "A node's own token, from its user data."),
];

/// For the kinds of text that many schemas share.
const EXAMPLES: [(&str, &str); 17] = [
    ("BootStep", "install"),
    ("BucketName", "acme-81c4e7ab"),
    ("DeploymentId", "0198f0c2-5b7e-7c31-9a40-6f2d81c4e7ab"),
    ("Email", "ops@acme.example"),
    ("Fqdn", "acme.pool.example"),
    ("K3sVersion", "v1.36.6+k3s1"),
    ("Line", "Acme Freight"),
    ("Location", "fsn1"),
    ("MeshName", "acme-fsn"),
    ("RegionKey", "primary"),
    ("RepositoryUrl", "https://git.acme.example/platform"),
    ("Schedule", "0 */6 * * *"),
    ("Size", "cpx22"),
    (
        "SnapshotName",
        "etcd-snapshot-acme-81c4e7ab-primary-cp1-1798588800",
    ),
    ("StorageEndpoint", "https://s3.acme.example"),
    ("Subdomain", "acme"),
    ("WebhookUrl", "https://hooks.acme.example/landfall"),
];

pub fn openapi_json() -> String {
    let mut document = Frame::openapi().merge_from(routes().into_openapi());
    document.info.license = None;
    let components = document.components.get_or_insert_default();
    for (name, description) in SCHEMES {
        let bearer = HttpBuilder::new().scheme(HttpAuthScheme::Bearer);
        let bearer = bearer.description(Some(description)).build();
        components.add_security_scheme(name, SecurityScheme::Http(bearer));
    }
    add_provider_blocks(components);
    for (name, example) in EXAMPLES {
        if let Some(RefOr::T(Schema::Object(text))) = components.schemas.get_mut(name) {
            text.examples = vec![example.into()];
        }
    }
    for (path, item) in &mut document.paths.paths {
        let operations = [
            &mut item.get,
            &mut item.post,
            &mut item.put,
            &mut item.patch,
            &mut item.delete,
        ];
        for operation in operations.into_iter().flatten() {
            add_errors(path, operation);
            add_path_parameters(path, operation);
            loosen_structured_text(operation);
        }
    }
    document.to_pretty_json().expect("the document is JSON") + "\n"
}

/// The document, and a viewer for it that loads nothing from outside.
pub fn pages() -> Router<App> {
    let document = axum::body::Bytes::from(openapi_json());
    let serve = async move || ([(CONTENT_TYPE, "application/json")], document.clone());
    let config = Config::from("../openapi.json").validator_url("none");
    Router::from(SwaggerUi::new("/docs").config(config)).route("/openapi.json", get(serve))
}

/// Gives the schemas of a region a property for each provider that has a block of its own.
fn add_provider_blocks(components: &mut utoipa::openapi::Components) {
    for provider in PROVIDERS {
        let Some(block) = provider.settings_block().map(SettingsBlock::schemas) else {
            continue;
        };
        components.schemas.extend(block.components);
        let optional = |schema: &str, description: &str| -> RefOr<Schema> {
            let reference = RefBuilder::new()
                .ref_location_from_schema_name(schema)
                .description(Some(description));
            let null = ObjectBuilder::new().schema_type(Type::Null);
            OneOfBuilder::new()
                .item(reference.build())
                .item(null)
                .into()
        };
        // A patch may hold `null` where a create may not, so the create's schema does not fit it.
        let patch = ObjectBuilder::new()
            .schema_type(SchemaType::from_iter([Type::Object, Type::Null]))
            .description(Some(format!(
                "Any fields of the create's block. {}",
                block.patch_note
            )))
            .additional_properties(Some(Value::schema()))
            .property_names(Some(ObjectBuilder::new().schema_type(Type::String)));
        let name = provider.kind().name;
        let properties = [
            (
                "RegionRequest",
                optional(
                    &block.request,
                    &format!("Required with the provider `{name}`."),
                ),
            ),
            ("RegionPatch", patch.into()),
            ("RegionSpec", optional(&block.reply, "")),
        ];
        for (region, property) in properties {
            if let Some(RefOr::T(Schema::Object(region))) = components.schemas.get_mut(region) {
                region.properties.insert(name.into(), property);
            }
        }
    }
}

fn add_path_parameters(path: &str, operation: &mut Operation) {
    let names = path
        .split('/')
        .filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let in_path = names.map(|name| {
        let format = ["id", "grant", "deployment"]
            .contains(&name)
            .then_some(SchemaFormat::KnownFormat(KnownFormat::Uuid));
        let schema = ObjectBuilder::new()
            .schema_type(Type::String)
            .format(format);
        let parameter = ParameterBuilder::new()
            .name(name)
            .parameter_in(ParameterIn::Path);
        RefOr::T(
            parameter
                .required(Required::True)
                .schema(Some(schema))
                .build(),
        )
    });
    let all: Vec<_> = in_path
        .chain(operation.parameters.take().into_iter().flatten())
        .collect();
    operation.parameters = Some(all).filter(|all| !all.is_empty());
}

/// Generated clients read YAML, CSV and event streams as text, and validators parse them. Only the
/// schema that allows anything is true for both.
fn loosen_structured_text(operation: &mut Operation) {
    for response in operation.responses.responses.values_mut() {
        let RefOr::T(response) = response else {
            continue;
        };
        for (media_type, content) in &mut response.content {
            if let RefOr::T(content) = content
                && (media_type.ends_with("/yaml")
                    || ["text/event-stream", "text/csv"].contains(&media_type.as_str()))
            {
                content.schema = Some(Value::schema());
            }
        }
    }
}

/// A handler declares only the errors that are its own, and those without a body.
fn add_errors(path: &str, operation: &mut Operation) {
    let security = json!(operation.security.get_or_insert_default().first());
    let role = security["tenant"][0].as_str();
    let guarded = !security.is_null();
    let has_body = operation.request_body.is_some();
    let forbidden = format!(
        "`forbidden`: this needs the role `{}`. `tenant-suspended`.",
        role.unwrap_or_default()
    );
    let names_something = path.contains('{') && security["node"].is_null();
    let implied = [
        (
            operation.parameters.is_some(),
            "400",
            "`invalid-parameter`: in the query or a header.",
        ),
        (
            has_body,
            "400",
            "`malformed-request`: the body cannot be read.",
        ),
        (
            guarded,
            "401",
            "`unauthorized`: no token, or not a valid one.",
        ),
        (role.is_some(), "403", &forbidden),
        (
            names_something,
            "404",
            "`not-found`: it does not exist, or is another tenant's.",
        ),
        (
            has_body,
            "408",
            "`request-timeout`: the body came too slowly.",
        ),
        (has_body, "413", "`body-too-large`."),
        (
            has_body,
            "422",
            "`invalid-request`: `errors` lists every fault.",
        ),
        (
            guarded && security["admin"].is_null(),
            "429",
            "`rate-limited`.",
        ),
        (guarded, "500", "`internal`."),
        (
            guarded,
            "503",
            "`unavailable`: the database or the OIDC issuer does not answer.",
        ),
    ];
    let responses = &mut operation.responses.responses;
    for (_, status, words) in implied.into_iter().filter(|(applies, ..)| *applies) {
        if let RefOr::T(response) = responses
            .entry(status.into())
            .or_insert(Response::new("").into())
        {
            response.description = format!("{} {words}", response.description).trim().into();
        }
    }
    for (status, response) in responses.range_mut("400".to_owned()..) {
        let RefOr::T(response) = response else {
            continue;
        };
        let content = Content::new(Some(Ref::from_schema_name("Problem")));
        response
            .content
            .insert(problem::MEDIA_TYPE.into(), content.into());
        if ["429", "503"].contains(&status.as_str()) {
            let header = HeaderBuilder::new().schema(Some(u32::schema()));
            let header = header.description(Some("Seconds to wait")).build();
            response.headers.insert("Retry-After".into(), header.into());
        }
    }
}
