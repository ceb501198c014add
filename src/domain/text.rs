//! Free text that users supply. It is checked for shape only, and stays text wherever it goes.

use super::checked_text;

/// Checks one line of printable text of at most `max` characters.
pub fn printable(text: &str, max: usize) -> Result<String, String> {
    if text.chars().count() > max {
        return Err(format!("must be at most {max} characters long"));
    }
    // YAML 1.1 reads the two Unicode separators as line breaks.
    let breaks = |c: &char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    match text.chars().find(breaks) {
        Some(odd) => Err(format!(
            "must be one line of printable text, without {odd:?}"
        )),
        None => Ok(text.to_owned()),
    }
}

/// The last `max` bytes of `text`, where a log has its cause.
pub fn tail(text: &str, max: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(max))..]
}

checked_text!(
    /// One line of printable text, at most 200 characters.
    Line,
    |text| printable(text, 200)
);

checked_text!(
    /// An email address.
    Email,
    |text| {
        let plain = email_address::Options::default()
            .with_required_tld()
            .without_display_text()
            .without_domain_literal();
        email_address::EmailAddress::parse_with_options(text, plain)
            .map_err(|why| format!("must be an email address such as ops@example.com: {why}"))?;
        printable(text, 254)
    }
);

checked_text!(
    /// A Git repository's `https://`, `http://` or `ssh://` URL, without a password.
    RepositoryUrl,
    |text| {
        let url = url::Url::parse(text).ok();
        let Some(url) = url.filter(|url| ["https", "http", "ssh"].contains(&url.scheme())) else {
            return Err("must start with https://, http:// or ssh://; \
                        write git@host:path as ssh://git@host/path"
                .into());
        };
        if url.password().is_some() || (url.scheme() != "ssh" && !url.username().is_empty()) {
            return Err("must not hold credentials: the URL is shown to every viewer".into());
        }
        printable(url.as_str(), 2000)
    }
);

pub fn http_url(text: &str) -> Result<url::Url, &'static str> {
    url::Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or("must be a URL that starts with http:// or https://")
}

/// Whether a URL's host is this machine, without asking DNS.
pub fn is_loopback(url: &url::Url) -> bool {
    match url.host() {
        Some(url::Host::Ipv4(address)) => address.is_loopback(),
        Some(url::Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(url::Host::Domain("localhost")),
    }
}
