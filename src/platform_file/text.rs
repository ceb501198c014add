//! The validated string types that only the platform file uses.

use crate::model::{checked_text, printable};

checked_text!(
    /// An `https://` or `http://` URL without credentials or a trailing slash.
    WebUrl,
    |text| match url::Url::parse(text) {
        Ok(url) if !url.username().is_empty() || url.password().is_some() => {
            Err("must not hold credentials".into())
        }
        Ok(url) if ["https", "http"].contains(&url.scheme()) => {
            Ok(url.as_str().trim_end_matches('/').to_owned())
        }
        _ => Err("must be a URL that starts with https:// or http://".into()),
    }
);

checked_text!(
    /// The name of a variable that Flux substitutes.
    VariableName,
    |text| match made_of(text, "_") && !text.starts_with(|c: char| c.is_ascii_digit()) {
        true => Ok(text.to_owned()),
        false => Err("must be letters, digits and `_`, and not start with a digit".into()),
    }
);

checked_text!(
    /// The value of a variable that Flux substitutes.
    VariableValue,
    |text| printable(text, 4096)
);

checked_text!(
    /// A key in a Kubernetes Secret.
    DataKey,
    |text| match made_of(text, "-_.") {
        true => Ok(text.to_owned()),
        false => Err("must be letters, digits, `-`, `_` and `.`".into()),
    }
);

checked_text!(
    /// A Kubernetes API's group and version.
    ApiVersion,
    |text| match text.split_once('/') {
        Some((group, version)) if made_of(group, "-.") && made_of(version, "") => Ok(text.into()),
        _ => Err("must be a group and a version, such as hcloud.crossplane.io/v1beta1".into()),
    }
);

fn made_of(text: &str, marks: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || marks.contains(c);
    !text.is_empty() && text.chars().all(allowed)
}
