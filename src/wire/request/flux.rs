//! The fields that Flux gets, checked by the rules of Flux, Git and Kubernetes.
//!
//! These rules are for new values only. A stored value has to stay readable, and may be sent again.

use std::collections::BTreeMap;

use serde_json::json;
use url::Url;

use crate::input::ValidationErrors;
use crate::model::{Commit, Line, RepositoryUrl, Spec, dotted_name, to_json_line};

/// etcd stores no object over 1.5 MiB, and the rest of the Kustomization needs room too.
const MAX_SUBSTITUTION_BYTES: usize = 1024 * 1024;

pub(super) struct Settings {
    pub repository: Option<RepositoryUrl>,
    pub branch: Option<Line>,
    pub tag: Option<Line>,
    pub commit: Option<Commit>,
    pub path: Option<Line>,
    pub storage_class: Option<Line>,
}

impl Settings {
    /// The clean form of each value that has no fault.
    pub fn checked(self, errors: &mut ValidationErrors) -> Self {
        if let Some(url) = &self.repository {
            errors.check("/gitopsRepoURL", check_repository(url));
        }
        let references = [
            self.branch.is_some(),
            self.tag.is_some(),
            self.commit.is_some(),
        ];
        if references.into_iter().filter(|is_set| *is_set).count() > 1 {
            let pointer = self
                .commit
                .as_ref()
                .map_or("/gitopsTag", |_| "/gitopsCommit");
            errors.add(
                pointer,
                "takes the branch's place: send one of gitopsBranch, gitopsTag and gitopsCommit",
            );
        }
        let mut clean = |pointer, given: Option<Line>, rule: fn(&str) -> Result<String, String>| {
            errors.check(pointer, rule(&given?).and_then(|text| text.parse()))
        };
        Self {
            repository: self.repository,
            branch: clean("/gitopsBranch", self.branch, branch),
            tag: clean("/gitopsTag", self.tag, tag),
            commit: self.commit,
            path: clean("/gitopsPath", self.path, path),
            storage_class: clean("/storageClass", self.storage_class, storage_class),
        }
    }

    /// Checks and sets the values that differ from the spec's. A branch, a tag or a commit replaces
    /// whichever of them was followed, but the present branch may be sent along with a tag or a commit.
    pub fn apply_to(self, spec: &mut Spec, errors: &mut ValidationErrors) {
        if self.branch.is_some() || self.tag.is_some() || self.commit.is_some() {
            (spec.gitops_tag, spec.gitops_commit) = (None, None);
        }
        let changed = Self {
            tag: self.tag,
            commit: self.commit,
            repository: (self.repository).filter(|new| Some(new) != spec.gitops_repo_url.as_ref()),
            branch: self.branch.filter(|new| *new != spec.gitops_branch),
            path: self.path.filter(|new| **new != *spec.gitops_path),
            storage_class: (self.storage_class)
                .filter(|new| Some(new) != spec.storage_class.as_ref()),
        };
        let changed = changed.checked(errors);
        spec.gitops_repo_url = changed.repository.or(spec.gitops_repo_url.take());
        spec.gitops_tag = changed.tag.or(spec.gitops_tag.take());
        spec.gitops_commit = changed.commit.or(spec.gitops_commit.take());
        spec.storage_class = changed.storage_class.or(spec.storage_class.take());
        if let Some(branch) = changed.branch {
            spec.gitops_branch = branch;
        }
        if let Some(path) = changed.path {
            spec.gitops_path = path.to_string();
        }
    }
}

fn check_repository(text: &str) -> Result<(), &'static str> {
    let url = Url::parse(text).ok().filter(Url::has_host);
    let url = url.ok_or("must have `//` and a host after the scheme, as in ssh://git@host/path")?;
    let segments: Vec<_> = url.path().split('/').collect();
    let is_page = match url.host_str() {
        Some("github.com") => matches!(segments[..], [_, _, _, "tree" | "blob", ..]),
        Some("bitbucket.org") => matches!(segments[..], [_, _, _, "src", ..]),
        // GitLab's and Gitea's pages, which can be on any host.
        _ => ["/-/tree/", "/-/blob/", "/src/branch/"]
            .iter()
            .any(|part| text.contains(part)),
    };
    let is_escape = |rest: &str| rest.get(..2).is_some_and(|it| hex::decode(it).is_ok());
    if is_page || url.query().is_some() || url.fragment().is_some() {
        Err("is a page in a browser; give the URL to clone, \
             with the branch in gitopsBranch and the folder in gitopsPath")
    } else if !text.split('%').skip(1).all(is_escape) {
        Err("has a `%` that starts no escape; write it as %25")
    } else {
        Ok(())
    }
}

/// Flux puts `refs/heads/` in front.
fn branch(text: &str) -> Result<String, String> {
    let name = text.strip_prefix("refs/heads/").unwrap_or(text);
    let is_commit = [40, 64].contains(&name.len()) && hex::decode(name).is_ok();
    if is_commit || name == "HEAD" || name.starts_with("refs/tags/") {
        return Err(
            "must be a branch's name, and not HEAD; a tag goes into gitopsTag, \
                    and a commit into gitopsCommit"
                .into(),
        );
    }
    reference_name(name)
}

/// Flux puts `refs/tags/` in front.
fn tag(text: &str) -> Result<String, String> {
    match text.starts_with("refs/heads/") {
        true => Err("must be a tag's name; a branch goes into gitopsBranch".into()),
        false => reference_name(text.strip_prefix("refs/tags/").unwrap_or(text)),
    }
}

/// The rules of `git check-ref-format`.
fn reference_name(name: &str) -> Result<String, String> {
    let forbidden = [" ", "~", "^", ":", "?", "*", "[", "\\", "..", "@{", "//"];
    let is_bad_part = |part: &str| part.starts_with('.') || part.ends_with(".lock") || part == "@";
    let why = if let Some(mark) = forbidden.iter().find(|mark| name.contains(**mark)) {
        format!("hold `{mark}`")
    } else if name.is_empty() || name.starts_with(['-', '/']) || name.ends_with(['.', '/']) {
        "start with `-` or `/`, or end with `.` or `/`".into()
    } else if name.split('/').any(is_bad_part) {
        "have a part that is `@`, starts with `.` or ends with `.lock`".into()
    } else {
        return Ok(name.into());
    };
    Err(format!("is not a name that Git allows: it must not {why}"))
}

/// A folder, counted from the repository's root. Windows writes its separators as backslashes.
fn path(text: &str) -> Result<String, String> {
    let path = text.replace('\\', "/");
    let mut depth = 0;
    for part in path.split('/').filter(|part| !["", "."].contains(part)) {
        depth += if part == ".." { -1 } else { 1 };
        if depth < 0 {
            return Err("must not lead out of the repository with `..`".into());
        }
    }
    let last = path.rsplit('/').next().unwrap_or_default();
    if path.contains(":/") || path.starts_with("~/") {
        Err("must be a folder counted from the repository's root, such as clusters/prod".into())
    } else if ["kustomization.yaml", "kustomization.yml"].contains(&last) {
        Err(format!(
            "must be the folder that holds {last}, not the file"
        ))
    } else {
        Ok(path)
    }
}

fn storage_class(text: &str) -> Result<String, String> {
    dotted_name(text, 253).map_err(|why| format!("is a name in Kubernetes, and so {why}"))
}

/// Each value is in the Kustomization twice: as it is, and quoted as `<NAME>_JSON`.
pub(super) fn check_size(substitutions: &BTreeMap<String, String>, errors: &mut ValidationErrors) {
    // Kubernetes stores each of these three characters as an escape of six.
    let stored =
        |text: &str| json!(text).to_string().len() + 5 * text.matches(['<', '>', '&']).count();
    let both_forms = |value: &String| stored(value) + stored(&to_json_line(&json!(value)));
    if substitutions.values().map(both_forms).sum::<usize>() > MAX_SUBSTITUTION_BYTES {
        errors.add(
            "/substitutions",
            "are too large together for one Kubernetes object; put long values in the repository",
        );
    }
}
