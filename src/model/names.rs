//! Names that end up in DNS, at a provider or in a cluster.

use super::{Line, checked_text};

/// Checks one lower-case DNS label of at most `max` characters.
pub fn dns_label(text: &str, max: usize) -> Result<String, String> {
    let label = text.to_lowercase();
    if let Some(odd) = label
        .chars()
        .find(|c| !c.is_ascii_alphanumeric() && *c != '-')
    {
        return Err(format!(
            "may hold only letters, digits and hyphens, not {odd:?}"
        ));
    }
    if label.is_empty() || label.len() > max {
        return Err(format!("must be 1 to {max} characters long"));
    }
    if label.starts_with('-') || label.ends_with('-') {
        return Err("must not start or end with a hyphen".into());
    }
    Ok(label)
}

/// Checks a name of DNS labels with dots between them, and returns it in lower case.
pub fn dotted_name(text: &str, max: usize) -> Result<String, String> {
    if text.chars().count() > max {
        return Err(format!("must be at most {max} characters long"));
    }
    check_dots(text)?;
    let labels: Result<Vec<_>, _> = text.split('.').map(|label| dns_label(label, max)).collect();
    Ok(labels?.join("."))
}

fn check_dots(name: &str) -> Result<(), String> {
    if name.starts_with('.') || name.ends_with('.') || name.contains("..") {
        return Err("must have a letter or digit on both sides of each dot".into());
    }
    Ok(())
}

/// At most `max` characters of an ASCII label, still a valid label.
pub fn shortened(label: &str, max: usize) -> &str {
    label[..label.len().min(max)].trim_end_matches('-')
}

fn ascii_form(text: &str) -> Result<String, String> {
    let ascii = idna::domain_to_ascii(text)
        .map_err(|_| "is not a valid international domain name".to_owned())?;
    Ok(ascii.strip_suffix('.').unwrap_or(&ascii).to_owned())
}

checked_text!(
    /// A domain name in lower-case ASCII, without a trailing dot.
    Fqdn,
    |text| {
        if text.contains('/') {
            return Err("must be a domain name such as k8s.example.com, not a URL".into());
        }
        let name = ascii_form(text)?;
        if name.len() > Fqdn::MAX_LENGTH {
            return Err(format!("must be at most {} characters long", Fqdn::MAX_LENGTH));
        }
        let Some((_, top_level)) = name.rsplit_once('.') else {
            return Err("must have at least two labels, such as example.com".into());
        };
        check_dots(&name)?;
        for label in name.split('.') {
            dns_label(label, 63).map_err(|why| format!("each label {why}"))?;
        }
        if top_level.bytes().all(|b| b.is_ascii_digit()) {
            return Err("must be a domain name, not an address".into());
        }
        Ok(name)
    }
);

impl Fqdn {
    /// DNS allows 253, and `_acme-challenge.console.` must still fit in front.
    const MAX_LENGTH: usize = 229;

    pub fn first_label(&self) -> &str {
        self.0.split('.').next().unwrap_or_default()
    }

    /// Whether this is `zone` or a name below it.
    pub fn is_within(&self, zone: &Fqdn) -> bool {
        self.0
            .strip_suffix(&zone.0)
            .is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }
}

checked_text!(
    /// One DNS label that starts with a letter.
    Subdomain,
    |text| {
        let label = dns_label(&ascii_form(text)?, 63)?;
        if label.starts_with(|c: char| c.is_ascii_alphabetic()) {
            Ok(label)
        } else {
            Err("must start with a letter".into())
        }
    }
);

impl Subdomain {
    pub fn under(&self, pool: &Fqdn) -> Result<Fqdn, String> {
        format!("{self}.{pool}").parse()
    }
}

checked_text!(
    /// A provider's location, such as `fsn1`.
    Location,
    |text| dns_label(text, 20)
);

checked_text!(
    /// A provider's server type, such as `cpx22`.
    Size,
    |text| dns_label(text, 32)
);

checked_text!(
    /// A region's key in its deployment: `primary`, or `<cloudRegion>-<index>`.
    RegionKey,
    |text| dns_label(text, 24)
);

impl RegionKey {
    /// That of the region which has this key.
    pub fn index(&self) -> u8 {
        let number = self
            .rsplit_once('-')
            .and_then(|(_, number)| number.parse().ok());
        number.unwrap_or_default()
    }

    pub fn primary() -> Self {
        Self("primary".into())
    }

    pub fn new(location: &Location, index: u8) -> Self {
        match index {
            0 => Self::primary(),
            _ => Self(format!("{location}-{index}")),
        }
    }
}

checked_text!(
    /// A Cilium cluster name.
    MeshName,
    |text| match dns_label(text, MeshName::MAX_LENGTH)? {
        name if name == "default" => Err("must not be `default`, which Cilium reserves".into()),
        name => Ok(name),
    }
);

impl MeshName {
    const MAX_LENGTH: usize = 32;

    /// `<first label>-<location without digits>`.
    pub fn derived(fqdn: &Fqdn, location: &Location) -> Self {
        let place = location.replace(|c: char| c.is_ascii_digit(), "");
        let place = Some(place.trim_matches('-')).filter(|place| !place.is_empty());
        Self::joined(fqdn.first_label(), place.unwrap_or(location))
    }

    pub fn numbered(&self, number: usize) -> Self {
        Self::joined(self, &number.to_string())
    }

    fn joined(stem: &str, ending: &str) -> Self {
        let stem = shortened(stem, Self::MAX_LENGTH - ending.len() - 1);
        Self(format!("{stem}-{ending}"))
    }
}

checked_text!(
    /// An S3 bucket's name.
    BucketName,
    |text| match dns_label(text, 63) {
        Ok(name) if name.len() >= 3 => Ok(name),
        _ => Err("must be 3 to 63 letters, digits and inner hyphens".into()),
    }
);

impl BucketName {
    const RESERVED_PREFIXES: [&str; 3] = ["xn--", "sthree-", "amzn-s3-demo-"];
    const RESERVED_SUFFIXES: [&str; 4] = ["-s3alias", "--ol-s3", "--x-s3", "--table-s3"];

    /// `<first label>-<ending>`. The label of an international domain starts with what S3 reserves.
    pub fn derived(fqdn: &Fqdn, ending: &str) -> Self {
        let name = Self(format!("{}-{ending}", shortened(fqdn.first_label(), 40)));
        match name.check_unreserved() {
            Ok(()) => name,
            Err(_) => Self(format!("landfall-{name}")),
        }
    }

    /// For new buckets only: a stored name has to stay readable.
    pub fn check_unreserved(&self) -> Result<(), String> {
        let mut prefixes = Self::RESERVED_PREFIXES.iter();
        let mut suffixes = Self::RESERVED_SUFFIXES.iter();
        if let Some(prefix) = prefixes.find(|prefix| self.starts_with(**prefix)) {
            return Err(format!("must not start with `{prefix}`, which S3 reserves"));
        }
        match suffixes.find(|suffix| self.ends_with(**suffix)) {
            Some(suffix) => Err(format!("must not end with `{suffix}`, which S3 reserves")),
            None => Ok(()),
        }
    }
}

checked_text!(
    /// The name of a Kubernetes namespace or a like object.
    ObjectName,
    |text| dns_label(text, 63)
);

checked_text!(
    /// A node pool's name in its region.
    PoolName,
    |text| dns_label(text, 20)
);

checked_text!(
    /// The name under which Kubernetes records who set a field.
    FieldManager,
    |text| match text.parse::<Line>()? {
        name if (1..=128).contains(&name.len()) => Ok(name.to_string()),
        _ => Err("must be 1 to 128 bytes long".into()),
    }
);

impl Default for FieldManager {
    fn default() -> Self {
        Self("landfall-node-labels".into())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn domains_as_people_type_them_come_out_clean() {
        for (typed, clean) in [
            (" Pool.Example. ", "pool.example"),
            ("k8s.Müller.example", "k8s.xn--mller-kva.example"),
            ("例え。テスト", "xn--r8jz45g.xn--zckzah"),
        ] {
            assert_eq!(&*typed.parse::<Fqdn>().unwrap(), clean);
        }
    }

    #[test]
    fn what_is_not_a_domain_is_refused_with_the_cause() {
        for (typed, cause) in [
            ("https://acme.example", "not a URL"),
            ("localhost", "two labels"),
            ("192.0.2.1", "not an address"),
            ("a..example", "both sides of each dot"),
            ("*.acme.example", "not '*'"),
            ("-a.example", "hyphen"),
        ] {
            let error = typed.parse::<Fqdn>().unwrap_err();
            assert!(error.contains(cause), "{typed}: {error}");
        }
    }

    #[test]
    fn a_zone_holds_whole_labels_only() {
        let name = |text: &str| text.parse::<Fqdn>().unwrap();
        let pool = name("pool.example");
        assert!(pool.is_within(&pool));
        assert!(name("a.b.pool.example").is_within(&pool));
        assert!(!name("carpool.example").is_within(&pool));
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn a_parsed_name_is_plain_and_parses_to_itself(
            typed in r"[ ]?[a-cA-Cß東1.。-]{1,12}(\.[a-zé]{1,5}){0,2}\.?|\PC{0,20}",
        ) {
            if let Ok(name) = typed.parse::<Fqdn>() {
                prop_assert!(name.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.')));
                prop_assert_eq!(name.parse::<Fqdn>(), Ok(name.clone()));
            }
            if let Ok(label) = typed.parse::<Subdomain>() {
                prop_assert!(!label.contains('.'));
                prop_assert_eq!(label.parse::<Subdomain>(), Ok(label.clone()));
            }
        }

        #[test]
        fn derived_mesh_names_are_valid(
            label in "[a-z]([a-z0-9-]{0,50}[a-z])?",
            location in "[a-z0-9]([a-z0-9-]{0,18}[a-z0-9])?",
            number in 2..20usize,
        ) {
            let Ok(fqdn) = format!("{label}.example").parse() else { return Ok(()) };
            let name = MeshName::derived(&fqdn, &location.parse().unwrap());
            for name in [name.numbered(number), name] {
                prop_assert_eq!(name.parse::<MeshName>(), Ok(name.clone()));
            }
        }
    }
}
