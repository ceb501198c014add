//! k3s release names, and which of them a platform supports.

use std::fmt;

use serde::Deserialize;

use super::checked_text;

checked_text!(
    /// A k3s release, such as `v1.36.6+k3s1`.
    K3sVersion,
    |text| match numbers(&text.to_lowercase()) {
        Some([major, minor, patch, build]) => Ok(format!("v{major}.{minor}.{patch}+k3s{build}")),
        None => Err("must name a k3s release in full, such as v1.36.6+k3s1".into()),
    }
);

impl K3sVersion {
    /// Major, minor, patch and build, which sort as releases do.
    pub fn numbers(&self) -> [u16; 4] {
        numbers(self).expect("the text was parsed when this value was made")
    }

    pub fn minor(&self) -> MinorVersion {
        let [major, minor, ..] = self.numbers();
        MinorVersion(major, minor)
    }
}

fn numbers(text: &str) -> Option<[u16; 4]> {
    let (kubernetes, build) = text.strip_prefix('v').unwrap_or(text).split_once("+k3s")?;
    let parts = kubernetes.split('.').chain([build]);
    let numbers: Vec<u16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    numbers.try_into().ok()
}

/// A minor version of Kubernetes, such as `v1.36`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct MinorVersion(u16, u16);

impl TryFrom<String> for MinorVersion {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parse = || {
            let (major, minor) = text.trim().trim_start_matches(['v', 'V']).split_once('.')?;
            Some(Self(major.parse().ok()?, minor.parse().ok()?))
        };
        parse().ok_or("must be a minor version, such as \"v1.33\"")
    }
}

impl fmt::Display for MinorVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}.{}", self.0, self.1)
    }
}

/// The k3s versions that the platform's charts support.
#[derive(Clone, Copy, Debug)]
pub struct SupportedVersions {
    /// Not known for an operator's own charts, unless the platform file says it.
    pub oldest: Option<MinorVersion>,
    pub newest: MinorVersion,
}

impl SupportedVersions {
    const WARNING: &str = "than the platform's charts support";

    /// Only a new cluster is refused. One that runs must be able to upgrade through older versions.
    pub fn check_new_cluster(&self, version: &K3sVersion) -> Result<(), String> {
        match self.is_too_old(version) {
            true => Err(self.describe(version, "older")),
            false => Ok(()),
        }
    }

    pub fn warning(&self, version: &K3sVersion) -> Option<String> {
        if self.is_too_old(version) {
            Some(self.describe(version, "older") + ". Go on upgrading.")
        } else if version.minor() > self.newest {
            Some(self.describe(version, "newer") + ". They may not work on it.")
        } else {
            None
        }
    }

    pub fn is_warning(text: &str) -> bool {
        text.contains(Self::WARNING)
    }

    fn is_too_old(&self, version: &K3sVersion) -> bool {
        self.oldest.is_some_and(|oldest| version.minor() < oldest)
    }

    fn describe(&self, version: &K3sVersion, comparison: &str) -> String {
        let range = match self.oldest {
            Some(oldest) => format!("{oldest} to {}", self.newest),
            None => format!("up to {}", self.newest),
        };
        format!("k3s {version} is {comparison} {} ({range})", Self::WARNING)
    }
}
