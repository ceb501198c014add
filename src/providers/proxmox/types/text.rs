//! Names and credentials of Proxmox VE, as people copy them from its pages.

use url::Url;

use crate::input::text_schema;
use crate::model::{certificates, checked_text, dns_label, is_loopback};

const PORT: u16 = 8006;
const MAX_USER_CHARS: usize = 64;
const MAX_PEM_BYTES: usize = 32 * 1024;

fn is_plain(text: &str, marks: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || marks.contains(c);
    text.len() <= 128
        && text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(allowed)
}

checked_text!(
    /// Where Proxmox's API is, such as `https://pve.example:8006`. Plain HTTP only on loopback.
    ApiUrl,
    |text| {
        let bare = !text.contains("://");
        let url = Url::parse(&if bare { format!("https://{text}") } else { text.to_owned() });
        let mut url = (url.ok().filter(|url| url.as_str().len() <= 2000))
            .ok_or("must be a URL such as https://pve.example:8006")?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err("must not hold credentials; use tokenId and tokenSecret".into());
        }
        if url.scheme() != "https" && !(url.scheme() == "http" && is_loopback(&url)) {
            return Err("must start with https://, since the token travels with every call".into());
        }
        if bare && !text.contains(':') {
            url.set_port(Some(PORT)).ok();
        }
        // A browser's address bar adds the open view after `#`.
        let root = url[..url::Position::AfterPath].trim_end_matches('/');
        Ok(root.strip_suffix("/api2/json").unwrap_or(root).to_owned())
    }
);
text_schema!(ApiUrl);

impl ApiUrl {
    pub fn url(&self) -> Url {
        self.0
            .parse()
            .expect("the URL was parsed when this value was made")
    }
}

checked_text!(
    /// An API token's id: `user@realm!name`.
    TokenId,
    |text| {
        // The Authorization header's value has this prefix, and people often copy it whole.
        let text = text.strip_prefix("PVEAPIToken=").unwrap_or(text);
        let form = "must be `user@realm!name`, such as landfall@pve!provision";
        let (user, realm, name) = token_parts(text).ok_or(form)?;
        if name.contains('=') {
            return Err("must be only `user@realm!name`; what follows `=` goes in tokenSecret".into());
        }
        if user.contains(|c: char| c.is_whitespace() || c.is_control() || ":/".contains(c)) {
            return Err("must have no space, `:` or `/` in the user's name".into());
        }
        let is_realm = realm.chars().all(|c| c.is_ascii_alphanumeric() || "._+-".contains(c));
        match (1..=128).contains(&user.len()) && realm.len() <= 128 && is_realm && is_plain(name, "._-") {
            true => Ok(text.to_owned()),
            false => Err(form.into()),
        }
    }
);
text_schema!(TokenId);

/// The user's name may itself hold `@` and `!`.
fn token_parts(id: &str) -> Option<(&str, &str, &str)> {
    let (account, name) = id.rsplit_once('!')?;
    let (user, realm) = account.rsplit_once('@')?;
    Some((user, realm, name))
}

impl TokenId {
    /// Checks the rest of Proxmox's rules for a token id, which an id that is already
    /// stored need not meet.
    pub fn check_parts(&self) -> Result<(), String> {
        let (user, realm, name) = token_parts(self).unwrap_or_default();
        for (what, part) in [("realm", realm), ("token's name", name)] {
            let starts_well = part.starts_with(|c: char| c.is_ascii_alphabetic());
            if part.len() < 2 || !starts_well || !is_plain(part, "._-") {
                return Err(format!(
                    "the {what} must be a letter and then one or more letters, digits, `.`, `_` or `-`"
                ));
            }
        }
        match user.chars().count() + 1 + realm.len() <= MAX_USER_CHARS {
            true => Ok(()),
            false => Err(format!(
                "`user@realm` must be at most {MAX_USER_CHARS} characters long"
            )),
        }
    }
}

checked_text!(
    /// A certificate's SHA-256 fingerprint, as `AB:CD:…`.
    Fingerprint,
    |text| {
        // OpenSSL puts `sha256 Fingerprint=` in front.
        let digits = text.rsplit('=').next().unwrap_or(text).replace([':', ' '], "");
        match hex::decode(digits) {
            Ok(digest) if digest.len() == 32 => Ok(Fingerprint::from_digest(&digest).0),
            _ => Err("must be a SHA-256 fingerprint: 32 pairs of hex digits".into()),
        }
    }
);
text_schema!(Fingerprint);

impl Fingerprint {
    pub fn from_digest(digest: &[u8]) -> Self {
        let pairs: Vec<_> = digest.iter().map(|byte| format!("{byte:02X}")).collect();
        Self(pairs.join(":"))
    }
}

checked_text!(
    /// A certificate authority in PEM, such as `/etc/pve/pve-root-ca.pem`.
    Authority,
    |text| {
        if text.contains("PRIVATE KEY") {
            return Err("holds a private key; send the certificate alone".into());
        }
        let pem = format!("{}\n", text.replace("\r\n", "\n"));
        match pem.len() <= MAX_PEM_BYTES && certificates(&pem).is_some() {
            true => Ok(pem),
            false => Err("must be a PEM certificate, such as /etc/pve/pve-root-ca.pem".into()),
        }
    }
);
text_schema!(Authority);

checked_text!(
    /// The name of a host, storage, bridge or template.
    Name,
    |text| match is_plain(text, "._-") {
        true => Ok(text.to_owned()),
        false => Err("must be a name of letters, digits, `.`, `_` and `-`".into()),
    }
);
text_schema!(Name);

checked_text!(
    /// A container template, such as `local:vztmpl/debian-13-standard_13.1-2_amd64.tar.zst`. The
    /// start of the file's name is enough, and means the last match.
    Volume,
    |text| match is_plain(text, "._+-:/") {
        true => Ok(text.to_owned()),
        false => Err("must be a template such as local:vztmpl/debian-13-standard…tar.zst".into()),
    }
);
text_schema!(Volume);

impl Volume {
    /// Finds the volume that this names among a host's volumes.
    pub fn among<'a>(&self, volumes: &'a [String]) -> Option<&'a String> {
        let file_matches = |volume: &&String| {
            let file = volume.rsplit('/').next();
            file.is_some_and(|file| file.starts_with(&self.0))
        };
        let exact = volumes.iter().find(|volume| **volume == self.0);
        exact.or_else(|| volumes.iter().filter(file_matches).max())
    }
}

checked_text!(
    /// A part of a guest's name: a DNS label of at most 40 characters.
    Env,
    |text| dns_label(text, Env::MAX_LENGTH)
);
text_schema!(Env);

impl Env {
    pub const MAX_LENGTH: usize = 40;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_as_people_copy_them_come_out_clean() {
        for typed in [
            "pve.example",
            "PVE.example:8006",
            "https://pve.example:8006/",
            "https://pve.example:8006/api2/json/",
            "https://pve.example:8006/#v1:0:=qemu%2F100:4",
        ] {
            assert_eq!(
                &*typed.parse::<ApiUrl>().unwrap(),
                "https://pve.example:8006"
            );
        }
        for refused in [
            "http://pve.example",
            "https://u:p@pve.example",
            "ftp://127.0.0.1",
            "a b",
        ] {
            assert!(refused.parse::<ApiUrl>().is_err(), "{refused}");
        }
    }

    #[test]
    fn a_token_id_that_proxmox_would_refuse_still_opens_when_stored() {
        for stored in ["u@pve!t", "a@b+c!1st", "a@!name"] {
            assert!(stored.parse::<TokenId>().unwrap().check_parts().is_err());
        }
        let pasted: TokenId = "PVEAPIToken=root@pam!ci".parse().unwrap();
        assert_eq!((&*pasted, pasted.check_parts()), ("root@pam!ci", Ok(())));
    }

    #[test]
    fn fingerprints_of_every_tool_come_out_alike() {
        let clean = ["AB"; 32].join(":");
        for typed in [
            "ab".repeat(32),
            ["aB"; 32].join(" "),
            format!("sha256 Fingerprint={clean}"),
        ] {
            assert_eq!(*typed.parse::<Fingerprint>().unwrap(), clean);
        }
        assert!(["AB"; 20].join(":").parse::<Fingerprint>().is_err());
    }
}
