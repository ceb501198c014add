//! SSH public keys.

use base64::prelude::{BASE64_STANDARD, Engine};
use md5::{Digest, Md5};
use ssh_key::PublicKey;
use ssh_key::public::KeyData;

use super::{checked_text, is_file_path, printable};

/// OpenSSH loads no shorter RSA key.
const MIN_RSA_BITS: u32 = 1024;
const SEVERAL_KEYS: &str = "holds more than one key; send one";
const CERTIFICATE: &str = "is a certificate; send the key itself, from the .pub file without -cert";

checked_text!(
    /// One OpenSSH public key, as in a `.pub` file.
    SshPublicKey,
    |text| {
        if text.contains("PRIVATE KEY") || text.starts_with("PuTTY-User-Key-File") {
            return Err("is a private key; send the public one, from the .pub file".into());
        }
        // As in authorized_keys, blank lines and comments do not count.
        let is_content = |line: &&str| !line.is_empty() && !line.starts_with('#');
        let lines: Vec<_> = text.lines().map(str::trim).filter(is_content).collect();
        let words: Vec<_> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
        let line = printable(&words.join(" "), 4096)?;
        match PublicKey::from_openssh(&line) {
            Ok(_) if lines.len() == 1 => Ok(line),
            _ => Err(what_it_is_instead(&lines.join("\n")).into()),
        }
    }
);

impl SshPublicKey {
    /// The MD5 digest that providers know a key by.
    pub fn md5(&self) -> [u8; 16] {
        let blob = self.parsed().to_bytes();
        Md5::digest(blob.expect("a key that was read can be written")).into()
    }

    /// Whether servers would take it. Only a new key is asked this: a stored one has to stay readable.
    pub fn check_usable(&self) -> Result<(), String> {
        match self.parsed().key_data() {
            _ if encoded_keys(self).len() > 1 => Err(SEVERAL_KEYS.into()),
            KeyData::Certificate(_) => Err(CERTIFICATE.into()),
            KeyData::Other(_) => {
                Err("is of a type that servers do not take; use Ed25519, ECDSA or RSA".into())
            }
            KeyData::Rsa(key) if key.key_size() < MIN_RSA_BITS => Err(format!(
                "is an RSA key of {} bits, and OpenSSH needs at least {MIN_RSA_BITS}",
                key.key_size()
            )),
            _ => Ok(()),
        }
    }

    pub fn is_dsa(&self) -> bool {
        self.parsed().key_data().is_dsa()
    }

    fn parsed(&self) -> PublicKey {
        PublicKey::from_openssh(self).expect("the key was parsed when this value was made")
    }
}

/// The runs of base64 in `text` that start as every key does, and are as long as the shortest.
fn encoded_keys(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c));
    runs.filter(|run| run.starts_with("AAAA") && run.len() >= 68)
        .collect()
}

/// Why `text` is not one line of a `.pub` file.
fn what_it_is_instead(text: &str) -> &'static str {
    let is_md5 = |word: &str| word.split(':').count() >= 16;
    match encoded_keys(text)[..] {
        _ if text.is_empty() => "holds only a comment; take away the `#` in front of the key",
        _ if text.starts_with("---- BEGIN SSH2") => {
            "is in PuTTY's format; convert it with `ssh-keygen -i -f FILE`"
        }
        _ if text.starts_with("-----BEGIN RSA PUBLIC") => {
            "is in the PEM format; convert it with `ssh-keygen -i -m PEM -f FILE`"
        }
        _ if text.starts_with("-----BEGIN PUBLIC") => {
            "is in the PEM format; convert it with `ssh-keygen -i -m PKCS8 -f FILE`"
        }
        [_, _, ..] => SEVERAL_KEYS,
        _ if text.contains("-cert-v01@openssh.com") => CERTIFICATE,
        _ if text.contains('\n') => "is spread over several lines; send one key on one line",
        [encoded] => what_is_wrong_around(encoded, text),
        [] if text.contains(" AAAA") => "is cut short; copy the whole line of the .pub file",
        [] if text.contains("SHA256:") || text.contains("MD5:") || is_md5(text) => {
            "is a key's fingerprint; send the whole line of the .pub file"
        }
        [] if text.contains("://") => "is a URL; send the key itself",
        [] if is_file_path(text) => "is a file's path; send the line that the .pub file holds",
        [] => "must be an OpenSSH public key such as `ssh-ed25519 AAAA…`, the line in a .pub file",
    }
}

fn what_is_wrong_around(encoded: &str, line: &str) -> &'static str {
    let blob = BASE64_STANDARD.decode(encoded).unwrap_or_default();
    let Ok(key) = PublicKey::from_bytes(&blob) else {
        return "is cut short or damaged; copy the whole line of the .pub file again";
    };
    let before = line.split(encoded).next().unwrap_or_default().trim_end();
    match before.strip_suffix(key.algorithm().as_str()) {
        None if before.is_empty() => "lacks the key's type in front, such as `ssh-ed25519`",
        None => "names another type than the key has; copy the line of the .pub file again",
        Some("") => "needs a space between the type, the key and the comment",
        Some("\"" | "'" | "“" | "‘" | "`") => "has quotes around the key; take them away",
        Some(_) => {
            "has authorized_keys options or a host's name in front of the key, and Landfall \
             cannot apply those; start at the key's type, and limit addresses with sshAllowedCidrs"
        }
    }
}

checked_text!(
    /// A login name.
    SshUser,
    |text| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "._-@".contains(c);
        match (1..=64).contains(&text.len()) && !text.starts_with('-') && text.chars().all(allowed) {
            true => Ok(text.to_owned()),
            false => Err("must be a login name of letters, digits, `.`, `_`, `-` and `@`".into()),
        }
    }
);

checked_text!(
    /// A path on the machine that reads the inventory.
    SshPath,
    |text| {
        if text.contains("PRIVATE KEY") {
            return Err("is a private key, which Landfall never takes; give the file's path".into());
        }
        // Ansible would run these as templates on the reader's machine.
        if ["{{", "{%", "{#"].iter().any(|opening| text.contains(opening)) {
            return Err("must not hold `{{`, `{%` or `{#`".into());
        }
        printable(text, 1024)
    }
);
