//! SSH public keys.

use md5::{Digest, Md5};
use ssh_key::PublicKey;

use super::{checked_text, printable};

checked_text!(
    /// One OpenSSH public key, as in a `.pub` file.
    SshPublicKey,
    |text| {
        if text.contains("PRIVATE KEY") || text.starts_with("PuTTY-User-Key-File") {
            return Err("is a private key; send the public one, from the .pub file".into());
        }
        if text.starts_with("SHA256:") || text.starts_with("MD5:") {
            return Err("is a key's fingerprint; send the whole line of the .pub file".into());
        }
        if text.starts_with("---- BEGIN SSH2") {
            return Err("is in PuTTY's format; convert it with `ssh-keygen -i -f FILE`".into());
        }
        if text.lines().count() > 1 {
            return Err("must be one key on one line".into());
        }
        let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "), 4096)?;
        PublicKey::from_openssh(&line).map_err(|why| {
            format!("must be an OpenSSH public key such as `ssh-ed25519 AAAA…`: {why}")
        })?;
        Ok(line)
    }
);

impl SshPublicKey {
    /// The MD5 digest that providers know a key by.
    pub fn md5(&self) -> [u8; 16] {
        let blob = PublicKey::from_openssh(self).and_then(|key| key.to_bytes());
        Md5::digest(blob.expect("the key was parsed when this value was made")).into()
    }
}
