//! k3s release names.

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
}

fn numbers(text: &str) -> Option<[u16; 4]> {
    let (kubernetes, build) = text.strip_prefix('v').unwrap_or(text).split_once("+k3s")?;
    let parts = kubernetes.split('.').chain([build]);
    let numbers: Vec<u16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    numbers.try_into().ok()
}
