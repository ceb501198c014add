//! Parameters in the path, the query and the headers.

use axum::extract::{FromRequestParts, Path};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::input;
use crate::service::{Error, ProblemCode, Result};

/// The query parameters that may be given more than once.
const LISTS: [&str; 1] = ["label"];
/// The query parameters that are text, even if it looks like a number.
const TEXTS: [&str; 3] = ["action", "search", "target"];

/// What the path names. Something that cannot be a name or an id does not exist.
pub struct InPath<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for InPath<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let detail = "Nothing has this path: an id or a name in it is malformed.";
        match Path::from_request_parts(parts, state).await {
            Ok(Path(named)) => Ok(Self(named)),
            Err(_) => Err(ProblemCode::NotFound.because(detail)),
        }
    }
}

/// The query, read by the rules for a body, so that a misspelt filter is refused and not ignored.
pub struct Params<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let read = input::read(as_object(parts.uri.query().unwrap_or_default())?);
        let read = read.and_then(|(value, errors)| errors.finish(Some(value)));
        read.map(Self).map_err(|errors| {
            let errors = errors.into_list().into_iter();
            let each =
                errors.map(|f| format!("`{}` {}", f.pointer.trim_start_matches('/'), f.detail));
            ProblemCode::InvalidParameter.because(each.collect::<Vec<_>>().join("; "))
        })
    }
}

fn as_object(query: &str) -> Result<Value> {
    let mut fields = Map::new();
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        if LISTS.contains(&&*name) {
            let list = fields.entry(name).or_insert(json!([])).as_array_mut();
            list.into_iter().for_each(|list| list.push(json!(text)));
            continue;
        }
        let value = match (text.to_lowercase().parse::<bool>(), text.parse::<i64>()) {
            _ if TEXTS.contains(&&*name) => json!(text),
            (Ok(flag), _) => json!(flag),
            (_, Ok(number)) => json!(number),
            _ => json!(text),
        };
        if fields.insert(name.to_string(), value).is_some() {
            let detail = format!("`{name}` is given more than once");
            return Err(ProblemCode::InvalidParameter.because(detail));
        }
    }
    Ok(fields.into())
}

/// A header's value, unless it is absent or blank.
pub fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Result<Option<&'a str>> {
    let text = headers.get(name).map(|value| value.to_str()).transpose();
    let not_ascii = |_| ProblemCode::InvalidParameter.because(format!("`{name}` must be ASCII"));
    Ok(text.map_err(not_ascii)?.filter(|text| !text.is_empty()))
}
