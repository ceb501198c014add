//! Object Storage's bucket calls, path style. Signatures are read for their key and region but
//! not verified, since the simulator knows no secret keys.

mod folder;

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use axum::{
    body::Bytes,
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use chrono::{DateTime, SecondsFormat, Utc};
use md5::{Digest, Md5};

pub use self::folder::Folder;
use super::{call::Call, clock::timestamp, kubernetes::Snapshot, project::Project, world::lock};

const REGIONS: [&str; 3] = ["fsn1", "nbg1", "hel1"];
const PAGE_SIZE: usize = 1000;

/// By name, which is unique across all owners.
pub type Buckets = BTreeMap<String, Bucket>;

pub struct Bucket {
    id: u64,
    owner: String,
    created: String,
    visible: Instant,
    public: bool,
    objects: BTreeMap<String, Object>,
}

struct Object {
    body: Bytes,
    modified: DateTime<Utc>,
    /// What the file stands for, if a simulated k3s has written it.
    snapshot: Option<Arc<Snapshot>>,
}

impl Object {
    fn new(body: Bytes) -> Self {
        Self {
            body,
            modified: Utc::now(),
            snapshot: None,
        }
    }
}

/// An HTTP status and S3's code for it.
type Outcome = Result<Response, (u16, &'static str)>;

/// The access key and region of a version 4 signature.
fn credential(call: &Call) -> Option<(&str, &str)> {
    let (_, scope) = call.header("authorization").split_once("Credential=")?;
    let mut parts = scope.split('/');
    Some((parts.next()?, parts.nth(1)?))
}

pub fn access_key(call: &Call) -> Option<String> {
    credential(call).map(|(key, _)| key.to_owned())
}

pub fn answer(project: &mut Project, call: &Call) -> Response {
    route(project, call).unwrap_or_else(|(status, code)| {
        error(StatusCode::from_u16(status).unwrap_or_default(), code, "")
    })
}

pub fn error(status: StatusCode, code: &str, message: &str) -> Response {
    let content = text("Code", code) + &text("Message", message);
    (status, document("Error", &content)).into_response()
}

fn is_valid(project: &Project, key: &str) -> bool {
    !key.starts_with("invalid") && !project.settings().revoked.iter().any(|it| it == key)
}

fn route(project: &mut Project, call: &Call) -> Outcome {
    let (key, region) = credential(call).ok_or((403, "AccessDenied"))?;
    if !is_valid(project, key) {
        return Err((403, "InvalidAccessKeyId"));
    }
    let owner = project.key.clone();
    let world = project.world.clone();
    let mut buckets = lock(&world.buckets);
    let path = call.path.strip_prefix("/s3/").unwrap_or_default();
    let (name, key) = path.split_once('/').unwrap_or((path, ""));
    let has = |parameter| call.param(parameter).is_some();
    let subresource = [
        "acl",
        "policy",
        "tagging",
        "delete",
        "versioning",
        "versions",
        "uploads",
    ]
    .into_iter()
    .find(|parameter| has(*parameter));
    match (call.method.as_str(), name, key, subresource) {
        ("GET", "", _, _) => return Ok(list_buckets(&buckets, &owner)),
        ("PUT", _, "", None) => return create(project, &mut buckets, call, name, region),
        _ => {}
    }
    let bucket = buckets
        .get_mut(name)
        .filter(|bucket| bucket.visible <= Instant::now())
        .ok_or((404, "NoSuchBucket"))?;
    if bucket.owner != owner {
        return Err((403, "AccessDenied"));
    }
    match (call.method.as_str(), key, subresource) {
        ("HEAD", "", None) => Ok(().into_response()),
        ("GET", "", None) => Ok(list_objects(bucket, name, call)),
        ("GET", "", Some("versions")) => Ok(list_versions(bucket)),
        ("GET", "", Some("uploads")) => Ok(document("ListMultipartUploadsResult", "")),
        ("GET", "", Some("acl")) => Ok(acl(bucket)),
        ("PUT", "", Some("acl")) => {
            bucket.public = is_public(call)?;
            Ok(().into_response())
        }
        ("DELETE", "", Some("policy")) => Err((403, "AccessDenied")),
        ("DELETE", "", None) if !bucket.objects.is_empty() => Err((409, "BucketNotEmpty")),
        ("DELETE", "", None) => {
            project.journal.deleted(bucket.id);
            buckets.remove(name);
            Ok(StatusCode::NO_CONTENT.into_response())
        }
        ("PUT", _, None) if call.header("content-encoding").contains("aws-chunked") => {
            Err((400, "XAmzContentSHA256Mismatch"))
        }
        ("PUT", _, None) => {
            bucket
                .objects
                .insert(key.to_owned(), Object::new(call.body.clone()));
            let etag = format!("\"{}\"", hex::encode(Md5::digest(&call.body)));
            Ok([("etag", etag)].into_response())
        }
        ("GET" | "HEAD", _, None) => {
            let object = bucket.objects.get(key).ok_or((404, "NoSuchKey"))?;
            Ok(object.body.clone().into_response())
        }
        ("DELETE", _, None) => {
            bucket.objects.remove(key);
            Ok(StatusCode::NO_CONTENT.into_response())
        }
        _ => Err((501, "NotImplemented")),
    }
}

fn create(
    project: &mut Project,
    buckets: &mut Buckets,
    call: &Call,
    name: &str,
    region: &str,
) -> Outcome {
    let settings = project.settings();
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    if !(3..=63).contains(&name.len())
        || !name.chars().all(allowed)
        || name.trim_matches('-') != name
    {
        return Err((400, "InvalidBucketName"));
    }
    let body = String::from_utf8_lossy(&call.body);
    let constraint = body
        .split_once("<LocationConstraint>")
        .and_then(|(_, rest)| rest.split('<').next());
    if constraint.is_none() && settings.location_constraint_required {
        return Err((400, "InvalidLocationConstraint"));
    }
    if !REGIONS.contains(&region) || constraint.is_some_and(|wanted| wanted != region) {
        return Err((400, "LocationConstraintConflict"));
    }
    match buckets.get(name) {
        Some(bucket) if bucket.owner != project.key => return Err((409, "BucketAlreadyExists")),
        Some(_) if settings.recreate_bucket_conflicts => {
            return Err((409, "BucketAlreadyOwnedByYou"));
        }
        Some(_) => return Ok(().into_response()),
        None => {}
    }
    if buckets.values().filter(|b| b.owner == project.key).count() >= settings.bucket_limit {
        return Err((400, "TooManyBuckets"));
    }
    let bucket = Bucket {
        id: project.world.next_id(),
        owner: project.key.clone(),
        created: timestamp(),
        visible: project.world.clock.after(settings.bucket_visible_seconds),
        public: is_public(call)?,
        objects: BTreeMap::new(),
    };
    project.journal.created("bucket", bucket.id, name);
    buckets.insert(name.to_owned(), bucket);
    Ok(().into_response())
}

fn is_public(call: &Call) -> Result<bool, (u16, &'static str)> {
    match call.header("x-amz-acl") {
        "" | "private" => Ok(false),
        "public-read" | "public-read-write" => Ok(true),
        _ => Err((400, "InvalidArgument")),
    }
}

fn list_buckets(buckets: &Buckets, owner: &str) -> Response {
    let entries: String = buckets
        .iter()
        .filter(|(_, bucket)| bucket.owner == owner && bucket.visible <= Instant::now())
        .map(|(name, bucket)| text("Name", name) + &text("CreationDate", &bucket.created))
        .map(|entry| element("Bucket", &entry))
        .collect();
    let content = element("Owner", &text("ID", owner)) + &element("Buckets", &entries);
    document("ListAllMyBucketsResult", &content)
}

fn list_objects(bucket: &Bucket, name: &str, call: &Call) -> Response {
    let prefix = call.param("prefix").unwrap_or_default();
    let after = call.param("continuation-token").unwrap_or_default();
    let wanted = call.param("max-keys").and_then(|n| n.parse().ok());
    let mut rest = (bucket.objects.iter())
        .filter(|(key, _)| key.starts_with(&prefix) && key.as_str() > after.as_str());
    let page: Vec<_> = (rest.by_ref())
        .take(wanted.unwrap_or(PAGE_SIZE).min(PAGE_SIZE))
        .collect();
    let truncated = rest.next().is_some();
    let mut content = text("Name", name)
        + &text("KeyCount", &page.len().to_string())
        + &text("IsTruncated", &truncated.to_string());
    if let Some((last, _)) = page.last().filter(|_| truncated) {
        content += &text("NextContinuationToken", last);
    }
    for (key, object) in page {
        let entry = text("Key", key)
            + &text(
                "LastModified",
                &object.modified.to_rfc3339_opts(SecondsFormat::Millis, true),
            )
            + &text("Size", &object.body.len().to_string());
        content += &element("Contents", &entry);
    }
    document("ListBucketResult", &content)
}

/// No bucket has versioning, so each object's one version is `null`.
fn list_versions(bucket: &Bucket) -> Response {
    let keys = bucket.objects.keys().take(PAGE_SIZE);
    let versions =
        keys.map(|key| element("Version", &(text("Key", key) + &text("VersionId", "null"))));
    let is_truncated = text(
        "IsTruncated",
        &(bucket.objects.len() > PAGE_SIZE).to_string(),
    );
    document(
        "ListVersionsResult",
        &(is_truncated + &String::from_iter(versions)),
    )
}

fn acl(bucket: &Bucket) -> Response {
    let grant = |kind: &str, who: &str, permission: &str| {
        let namespace = r#"xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance""#;
        let grantee = format!(r#"<Grantee {namespace} xsi:type="{kind}">{who}</Grantee>"#);
        element("Grant", &(grantee + &text("Permission", permission)))
    };
    let owner = text("ID", &bucket.owner);
    let mut grants = grant("CanonicalUser", &owner, "FULL_CONTROL");
    if bucket.public {
        let everyone = text("URI", "http://acs.amazonaws.com/groups/global/AllUsers");
        grants += &grant("Group", &everyone, "READ");
    }
    let content = element("Owner", &owner) + &element("AccessControlList", &grants);
    document("AccessControlPolicy", &content)
}

fn document(root: &str, content: &str) -> Response {
    let xml = r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned() + &element(root, content);
    ([(CONTENT_TYPE, "application/xml")], xml).into_response()
}

fn element(name: &str, content: &str) -> String {
    format!("<{name}>{content}</{name}>")
}

fn text(name: &str, text: &str) -> String {
    element(name, &text.replace('&', "&amp;").replace('<', "&lt;"))
}
