//! The field `gitopsAuth`, checked by the rules of Flux's Git client.

use rustls::pki_types::PrivateKeyDer;
use rustls::pki_types::pem::PemObject;
use serde::Deserialize;
use ssh_key::known_hosts::{Entry, HostPatterns};
use url::Url;
use utoipa::ToSchema;

use crate::input::ValidationErrors;
use crate::model::{GitAuth, RepositoryUrl, Secret, Spec, is_file_path, printable};

const POINTER: &str = "/gitopsAuth";
const MAX_PASSWORD_CHARS: usize = 4096;
const MAX_FILE_BYTES: usize = 32 * 1024;

/// For a private repository: `username` and `password` over HTTPS, or `sshPrivateKey` and
/// `knownHosts` over SSH. In a patch, `{}` takes the credentials away.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GitAuthRequest {
    username: Option<Secret>,
    /// Or an access token.
    password: Option<Secret>,
    /// Without a passphrase.
    ssh_private_key: Option<Secret>,
    /// What `ssh-keyscan` prints for the repository's host.
    known_hosts: Option<String>,
}

impl GitAuthRequest {
    /// Nothing if it is empty, or has a fault.
    pub fn checked(&self, errors: &mut ValidationErrors) -> Option<GitAuth> {
        let has_password = self.username.is_some() || self.password.is_some();
        let has_key = self.ssh_private_key.is_some() || self.known_hosts.is_some();
        match (has_password, has_key) {
            (false, false) => None,
            (true, false) => self.password(errors),
            (false, true) => self.ssh_key(errors),
            (true, true) => {
                let why = "must have either username and password, or sshPrivateKey and \
                           knownHosts; over SSH the user goes into the URL";
                errors.add(POINTER, why);
                None
            }
        }
    }

    fn password(&self, errors: &mut ValidationErrors) -> Option<GitAuth> {
        let mut line = |pointer, given: &Option<Secret>| {
            let given = errors.require(pointer, given.as_ref())?;
            errors.check(pointer, printable(given.expose(), MAX_PASSWORD_CHARS))
        };
        let username = line("/gitopsAuth/username", &self.username);
        let password = line("/gitopsAuth/password", &self.password);
        Some(GitAuth::Password {
            username: username?.into(),
            password: password?.into(),
        })
    }

    fn ssh_key(&self, errors: &mut ValidationErrors) -> Option<GitAuth> {
        let mut file = |pointer, given: Option<&str>, check: fn(&str) -> Result<(), String>| {
            let text = errors.require(pointer, given)?;
            let clean = errors.check(pointer, tidy_lines(text))?;
            errors.check(pointer, check(&clean)).map(|()| clean)
        };
        let key = self.ssh_private_key.as_ref().map(Secret::expose);
        let key = file("/gitopsAuth/sshPrivateKey", key, check_private_key);
        let hosts = self.known_hosts.as_deref();
        let hosts = file("/gitopsAuth/knownHosts", hosts, check_known_hosts);
        Some(GitAuth::SshKey {
            private_key: key?.into(),
            known_hosts: hosts?,
        })
    }
}

/// A file's text without the indentation and the line ends that pasting adds.
fn tidy_lines(text: &str) -> Result<String, String> {
    if text.len() > MAX_FILE_BYTES {
        return Err("must be at most 32 KiB".into());
    } else if is_file_path(text) && !text.contains(' ') {
        return Err("is a file's path; send what the file holds".into());
    }
    let lines = text
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()));
    let lines = lines.filter(|words| !words.is_empty());
    Ok(lines.map(|words| words.join(" ") + "\n").collect())
}

fn check_private_key(text: &str) -> Result<(), String> {
    let openssh = ssh_key::PrivateKey::from_openssh(text).ok();
    let has_passphrase = openssh.as_ref().is_some_and(|key| key.is_encrypted())
        || text.contains("ENCRYPTED PRIVATE KEY")
        || text.contains("Proc-Type: 4,ENCRYPTED");
    let why = if has_passphrase {
        "has a passphrase; make a deploy key without one, with `ssh-keygen -t ed25519 -N ''`"
    } else if openssh.is_some() || PrivateKeyDer::from_pem_slice(text.as_bytes()).is_ok() {
        return Ok(());
    } else if ssh_key::PublicKey::from_openssh(text.trim()).is_ok() {
        "is a public key; send the private one, from the file without .pub"
    } else if text.starts_with("PuTTY-User-Key-File") {
        "is in PuTTY's format; convert it with `puttygen FILE -O private-openssh`"
    } else if text.starts_with("-----BEGIN") && text.lines().count() == 1 {
        "has lost its line breaks; in YAML, write it as a block after `|`"
    } else {
        "must be a whole private key, from its BEGIN line to its END line"
    };
    Err(why.into())
}

/// Flux refuses the whole file if it cannot read one line.
fn check_known_hosts(text: &str) -> Result<(), String> {
    let entries: Result<Vec<_>, _> = entries(text).collect();
    match entries.is_ok_and(|entries| !entries.is_empty()) {
        true => Ok(()),
        false => Err("must be lines of a host's name, a key's type and the key, \
                      as `ssh-keyscan HOST` prints them"
            .into()),
    }
}

fn entries(known_hosts: &str) -> impl Iterator<Item = ssh_key::Result<Entry>> {
    let lines = known_hosts.lines().filter(|line| !line.starts_with('#'));
    lines.map(str::parse)
}

/// Checks that the credentials suit the spec's repository.
pub fn check_against(auth: &GitAuth, spec: &Spec, errors: &mut ValidationErrors) {
    if errors.touches("/gitopsRepoURL") {
        return;
    }
    let Some(url) = spec.gitops_repo_url.as_ref().and_then(parsed) else {
        return errors.add(POINTER, "needs a gitopsRepoURL");
    };
    match (auth, url.scheme()) {
        (GitAuth::Password { .. }, "ssh") => {
            errors.add(
                POINTER,
                "must have sshPrivateKey and knownHosts for an ssh:// URL",
            );
        }
        (GitAuth::Password { .. }, "http") => errors
            .warn("The gitopsRepoURL is http://, so Flux sends its password unencrypted.".into()),
        (GitAuth::Password { .. }, _) => {}
        (GitAuth::SshKey { known_hosts, .. }, "ssh") => {
            errors.check("/gitopsAuth/knownHosts", check_has_host(known_hosts, &url));
        }
        (GitAuth::SshKey { .. }, _) => errors.add(
            POINTER,
            "has an SSH key, which needs a gitopsRepoURL such as git@host:path",
        ),
    }
}

/// A hashed name or a pattern may be the host's, which only Flux finds out.
fn check_has_host(known_hosts: &str, url: &Url) -> Result<(), String> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let (name, option) = match url.port().filter(|port| *port != 22) {
        Some(port) => (format!("[{host}]:{port}"), format!("-p {port} ")),
        None => (host.to_owned(), String::new()),
    };
    let may_match = |pattern: &String| {
        pattern.eq_ignore_ascii_case(&name)
            || *pattern == format!("[{name}]:22")
            || pattern.contains(['*', '?'])
    };
    let has_host = |entry: Entry| match entry.host_patterns() {
        HostPatterns::Patterns(patterns) => patterns.iter().any(may_match),
        HostPatterns::HashedName { .. } => true,
    };
    match entries(known_hosts).flatten().any(has_host) {
        true => Ok(()),
        false => Err(format!(
            "has no key for {name}; add what `ssh-keyscan {option}{host}` prints"
        )),
    }
}

/// Stored credentials are never sent to another server than the one that they were given for.
pub fn check_kept(before: &Spec, after: &Spec, errors: &mut ValidationErrors) {
    let server = |spec: &Spec| {
        let url = spec.gitops_repo_url.as_ref().and_then(parsed)?;
        Some(url[..url::Position::AfterPort].to_owned())
    };
    if before.gitops_auth_method.is_some() && server(before) != server(after) {
        errors.add(
            POINTER,
            "must be sent again for a repository on another server; `{}` takes it away",
        );
    }
}

pub fn warn_of_missing_key(spec: &Spec, errors: &mut ValidationErrors) {
    let is_ssh = (spec.gitops_repo_url.as_ref()).is_some_and(|url| url.starts_with("ssh:"));
    if is_ssh && spec.gitops_auth_method.is_none() {
        errors.warn(
            "Flux reads an ssh:// gitopsRepoURL only with a key. Send one in gitopsAuth, \
             or use https:// for a public repository."
                .into(),
        );
    }
}

fn parsed(url: &RepositoryUrl) -> Option<Url> {
    url.parse().ok()
}
