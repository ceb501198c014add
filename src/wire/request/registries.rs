//! `registries`: the tenant's own mirrors, and its logins to registries.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use url::{Position, Url};
use utoipa::ToSchema;

use super::node_settings::quoted_size;
use crate::input::{ValidationErrors, below};
use crate::model::{Registry, RegistryLogin, Secret, http_url, printable};

/// They go into an autoscaled server's user data, which has little room.
const MAX_BYTES: usize = 6144;
const MAX_REGISTRIES: usize = 16;

pub type Logins = BTreeMap<String, RegistryLogin>;

/// How nodes pull the images of one registry.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RegistryRequest {
    /// A mirror's URL. Default: the registry itself.
    endpoint: Option<String>,
    /// Regular expressions over image names, and their replacements.
    rewrite: Option<BTreeMap<String, String>>,
    auth: Option<RegistryAuthRequest>,
}

/// The login at the endpoint. In a patch, `{}` takes it away.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RegistryAuthRequest {
    username: Option<Secret>,
    password: Option<Secret>,
}

/// A deployment's registries, with their logins.
#[derive(Clone, Default)]
pub struct Registries {
    pub settings: BTreeMap<String, Registry>,
    pub logins: Logins,
}

impl Registries {
    /// Lays `sent` over them by name. A login that changes gets the number `revision`.
    pub fn merge(
        &mut self,
        sent: &BTreeMap<String, RegistryRequest>,
        revision: i64,
        errors: &mut ValidationErrors,
    ) {
        errors.at_most("/registries", sent.len(), MAX_REGISTRIES);
        for (typed, request) in sent.iter().take(MAX_REGISTRIES) {
            let base = below("/registries", typed);
            if let Some(name) = errors.check(&base, clean_name(typed)) {
                self.merge_one(name, request, revision, &base, errors);
            }
        }
        errors.at_most("/registries", self.settings.len(), MAX_REGISTRIES);
        let all = (self.settings.iter())
            .map(|(name, it)| json!([name, it.endpoint, it.rewrite, self.logins.get(name)]));
        if all
            .map(|it| quoted_size(&it.to_string()) + 50)
            .sum::<usize>()
            > MAX_BYTES
        {
            errors.add("/registries", "must fit into 6 KiB");
        }
    }

    pub fn remove(&mut self, typed: &str) {
        if let Ok(name) = clean_name(typed) {
            self.settings.remove(&name);
            self.logins.remove(&name);
        }
    }

    fn merge_one(
        &mut self,
        name: String,
        request: &RegistryRequest,
        revision: i64,
        base: &str,
        errors: &mut ValidationErrors,
    ) {
        let stored = self.settings.get(&name);
        let endpoint = match (&request.endpoint, stored) {
            (Some(given), _) => clean_endpoint(given),
            (None, Some(stored)) => Ok(stored.endpoint.clone()),
            (None, None) => own_endpoint(&name),
        };
        let Some(endpoint) = errors.check(&below(base, "endpoint"), endpoint) else {
            return;
        };
        let (at, kept) = (below(base, "auth"), self.logins.get(&name));
        let login = match &request.auth {
            Some(auth) => auth.checked(&at, errors),
            None => kept.cloned(),
        };
        let has_moved = stored.is_some_and(|it| origin(&it.endpoint) != origin(&endpoint));
        if has_moved && request.auth.is_none() && kept.is_some() {
            errors.add(
                &at,
                "must be sent again for another endpoint; `{}` takes it away",
            );
        }
        if login.is_some() && endpoint.starts_with("http:") {
            errors.warn(format!(
                "The endpoint of {name} is http://, so nodes send its password unencrypted."
            ));
        }
        let registry = Registry {
            endpoint,
            rewrite: (request.rewrite.clone())
                .or_else(|| Some(stored?.rewrite.clone()))
                .unwrap_or_default(),
            login_revision: match login.as_ref() == kept {
                true => stored.and_then(|it| it.login_revision),
                false => login.is_some().then_some(revision),
            },
        };
        self.logins.remove(&name);
        self.logins.extend(login.map(|login| (name.clone(), login)));
        self.settings.insert(name, registry);
    }
}

impl RegistryAuthRequest {
    /// Nothing if it is empty, or has a fault.
    fn checked(&self, base: &str, errors: &mut ValidationErrors) -> Option<RegistryLogin> {
        if self.username.is_none() && self.password.is_none() {
            return None;
        }
        let mut line = |field, given: &Option<Secret>| {
            let given = errors.require(&below(base, field), given.as_ref())?;
            errors.check(&below(base, field), printable(given.expose(), 4096))
        };
        let (username, password) = (
            line("username", &self.username),
            line("password", &self.password),
        );
        Some(RegistryLogin {
            username: username?.into(),
            password: password?.into(),
        })
    }
}

/// A host with its port, if it has one, or `*` for every registry.
fn clean_name(typed: &str) -> Result<String, &'static str> {
    let name = typed.trim().to_lowercase();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-.:".contains(c);
    let is_host = name.chars().all(is_plain) && Url::parse(&format!("https://{name}")).is_ok();
    match is_host || name == "*" {
        true => Ok(name),
        false => Err("must be named as in an image, such as ghcr.io: with no scheme and no path"),
    }
}

fn own_endpoint(name: &str) -> Result<String, &'static str> {
    match name {
        "*" => Err("is required for `*`"),
        "docker.io" => Ok("https://registry-1.docker.io".into()),
        _ => Ok(format!("https://{name}")),
    }
}

fn clean_endpoint(text: &str) -> Result<String, &'static str> {
    match http_url(text)? {
        url if url.authority().contains('@') => {
            Err("must not hold credentials; they go into `auth`")
        }
        url => Ok(url.as_str().trim_end_matches('/').into()),
    }
}

fn origin(endpoint: &str) -> Option<String> {
    Some(Url::parse(endpoint).ok()?[..Position::AfterPort].to_owned())
}
