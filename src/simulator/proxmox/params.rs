//! A request's parameters, from its query, form, JSON or multipart body. All are text.

use std::{collections::BTreeMap, str::FromStr};

use axum::{
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, FromRequest, Multipart, Request},
};
use serde_json::Value;

use super::{Error, Result};
use crate::simulator::call::Call;

const BODY_LIMIT: usize = 512 * 1024;

#[derive(Default)]
pub struct Params {
    pub values: BTreeMap<String, String>,
    /// An upload's file name and content.
    pub file: Option<(String, Bytes)>,
    /// `USER@REALM!TOKENID`, which a task's id holds.
    pub user: String,
}

impl Params {
    pub async fn read(call: &Call) -> Result<Self> {
        let mut params = Self {
            user: super::token(call).map(|(id, _)| id).unwrap_or_default(),
            ..Self::default()
        };
        params.add_form(&call.query);
        let content_type = call.header("content-type");
        if !call.header("transfer-encoding").is_empty() {
            return Err(Error::new(501, "chunked transfer encoding not supported"));
        } else if call.body.is_empty() {
            return Ok(params);
        } else if !matches!(call.method.as_str(), "POST" | "PUT") {
            return Err(Error::new(
                501,
                format!("Unexpected content for method '{}'", call.method),
            ));
        } else if content_type.starts_with("multipart/form-data") {
            let read = params.add_multipart(call).await;
            read.ok_or_else(|| Error::new(501, "malformed upload: wrong field name or order"))?;
        } else if call.body.len() > BODY_LIMIT {
            return Err(Error::new(501, "for data too large"));
        } else if content_type.starts_with("application/json") {
            params.add_json(&call.body)?;
        } else {
            params.add_form(&String::from_utf8_lossy(&call.body));
        }
        Ok(params)
    }

    /// An unencoded `;` separates fields too.
    fn add_form(&mut self, form: &str) {
        let form = form.replace(';', "&");
        self.values
            .extend(form_urlencoded::parse(form.as_bytes()).into_owned());
    }

    fn add_json(&mut self, body: &[u8]) -> Result<()> {
        let fields: BTreeMap<String, Value> =
            serde_json::from_slice(body).map_err(|_| Error::new(501, "malformed JSON string"))?;
        self.values
            .extend(fields.into_iter().map(|(name, value)| match value {
                Value::String(text) => (name, text),
                Value::Bool(flag) => (name, u8::from(flag).to_string()),
                other => (name, other.to_string()),
            }));
        Ok(())
    }

    /// The server reads the fields in a fixed order, with the file last.
    async fn add_multipart(&mut self, call: &Call) -> Option<()> {
        let mut request = Request::new(Body::from(call.body.clone()));
        request.headers_mut().clone_from(&call.headers);
        DefaultBodyLimit::disable().apply(&mut request);
        let mut multipart = Multipart::from_request(request, &()).await.ok()?;
        let mut expected = ["content", "checksum-algorithm", "checksum", "filename"].into_iter();
        while let Some(field) = multipart.next_field().await.ok()? {
            match expected.find(|name| field.name() == Some(name))? {
                "filename" => {
                    self.file = Some((field.file_name()?.to_owned(), field.bytes().await.ok()?))
                }
                name => drop(
                    self.values
                        .insert(name.to_owned(), field.text().await.ok()?),
                ),
            }
        }
        Some(())
    }

    /// Refuses any parameter that is not among the space-separated names. `net#` is `net0` and so on.
    pub fn allow(&self, names: &[&str]) -> Result<()> {
        let known = |given: &str| {
            let stem = given.trim_end_matches(|c: char| c.is_ascii_digit());
            (names.iter().flat_map(|names| names.split_whitespace()))
                .any(|name| name == given || name.strip_suffix('#') == Some(stem) && stem != given)
        };
        let reason =
            "property is not defined in schema and the schema does not allow additional properties";
        let unknown = self.values.keys().find(|name| !known(name));
        unknown.map_or(Ok(()), |name| Err(Error::parameter(name, reason)))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        let missing = || Error::parameter(name, "property is missing and it is not optional");
        (self.get(name).ok_or_else(missing)?.parse())
            .map_err(|_| Error::parameter(name, "type check failed"))
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        match self.get(name) {
            None | Some("0") => Ok(false),
            Some("1") => Ok(true),
            Some(_) => Err(Error::parameter(name, "type check ('boolean') failed")),
        }
    }

    pub fn vmid(&self, name: &str) -> Result<u32> {
        Some(self.required(name)?)
            .filter(|id| (100..=999_999_999).contains(id))
            .ok_or_else(|| Error::parameter(name, "value must be between 100 and 999999999"))
    }
}
