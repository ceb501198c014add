//! Free text that users supply. It is checked for shape only, and stays text wherever it goes.

use super::checked_text;

/// A type that can say in a sentence what it is.
pub trait Described {
    const DESCRIPTION: &str;
}

/// Text that has passed the check of its type.
pub trait CheckedText {
    /// Only for text that was checked before it was stored. It stays readable when a check gets
    /// stricter.
    fn unchecked(text: String) -> Self;
}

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

/// Whether a character shows on a screen, or is the ordinary space. Go's `unicode.IsPrint` agrees.
pub fn is_visible(c: char) -> bool {
    // An accent is escaped only where it has no letter in front.
    let escaped = format!("a{c}").escape_debug().to_string();
    !c.is_control() && !escaped.contains("\\u{")
}

/// Names a character that the reader of an error could not see or tell from another.
pub fn code_point(c: char) -> String {
    let kind = match c {
        '\u{a0}' | '\u{202f}' => "a no-break space",
        '‘' | '’' | '“' | '”' | '„' => "a typographic quote",
        _ if c.is_whitespace() => "an unusual space",
        _ if is_visible(c) => "a character outside ASCII",
        _ => "an invisible character",
    };
    format!("{kind} (U+{:04X})", u32::from(c))
}

/// Whether `text` is the name of a file, where the file's content was wanted.
pub fn is_file_path(text: &str) -> bool {
    let starts = ["~", "/", "./", "../", "$", "%", "@", "file:"];
    let endings = [".pub", ".pem", ".yaml", ".yml", ".conf", "config"];
    let has_drive = text.get(1..3).is_some_and(|it| it == ":\\" || it == ":/");
    let looks_like_one = has_drive
        || starts.iter().any(|start| text.starts_with(start))
        || (!text.contains(' ') && endings.iter().any(|ending| text.ends_with(ending)));
    looks_like_one && !text.contains('\n')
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
    /// `git@host:path` stands for `ssh://git@host/path`.
    RepositoryUrl,
    |text| {
        let url = url::Url::parse(scp_address_as_url(text).as_deref().unwrap_or(text));
        if url == Err(url::ParseError::InvalidPort) {
            return Err("has a colon after the host that no port follows; \
                        put a `/` between the host and the path"
                .into());
        }
        let Some(url) = url.ok().filter(|url| ["https", "http", "ssh"].contains(&url.scheme())) else {
            return Err("must start with https://, http:// or ssh://, or be git@host:path".into());
        };
        if url.password().is_some() || (url.scheme() != "ssh" && !url.username().is_empty()) {
            return Err("must not hold credentials: the URL is shown to every viewer".into());
        }
        printable(url.as_str(), 2000)
    }
);

/// The `ssh://` URL for `user@host:path`, the form that Git hosts offer for copying.
fn scp_address_as_url(text: &str) -> Option<String> {
    let (login, path) = text.split_once(':')?;
    let is_login = login.contains('@') && !login.contains('/');
    is_login.then(|| format!("ssh://{login}/{}", path.trim_start_matches('/')))
}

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
