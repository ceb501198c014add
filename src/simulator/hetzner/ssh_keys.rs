//! SSH keys, which are unique by name and by fingerprint.

use md5::{Digest, Md5};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Error, Reply, Result,
    error::body,
    resource::{Meta, Resource, insert, remove, render, stored_in},
};
use crate::simulator::{call::Call, project::Project};

pub struct SshKey {
    pub meta: Meta,
    public_key: String,
    fingerprint: String,
}

fn fingerprint(key: &str) -> Option<String> {
    let key = key.trim_end();
    if key.starts_with(char::is_whitespace) || key.contains('\n') {
        return None;
    }
    let key = ssh_key::PublicKey::from_openssh(key).ok()?;
    // Hetzner takes Ed25519, ECDSA, RSA and DSA keys and those of security keys, and no others.
    if key.key_data().is_other() || key.key_data().is_certificate() {
        return None;
    }
    let blob = key.to_bytes().ok()?;
    let pairs: Vec<_> = Md5::digest(blob)
        .iter()
        .map(|b| format!("{b:02x}"))
        .collect();
    Some(pairs.join(":"))
}

impl Resource for SshKey {
    const KIND: &'static str = "ssh_key";
    const PROTECTABLE: bool = false;
    stored_in!(ssh_keys);

    fn fields(&self, _: &Project) -> Value {
        json!({"public_key": self.public_key, "fingerprint": self.fingerprint})
    }

    fn passes(&self, call: &Call) -> bool {
        let wanted = call.param("fingerprint");
        wanted.is_none_or(|wanted| wanted == self.fingerprint)
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        #[derive(Deserialize)]
        struct Request {
            public_key: String,
        }
        let Request { public_key } = body(call)?;
        let fingerprint = fingerprint(&public_key)
            .ok_or_else(|| Error::invalid("public_key", "not a valid public key"))?;
        let meta = Meta::requested::<Self>(project, call)?;
        let mut keys = project.cloud.ssh_keys.values();
        if keys.any(|key| key.fingerprint == fingerprint) {
            return Err(Error::not_unique("public_key"));
        }
        let key = Self {
            meta,
            public_key,
            fingerprint,
        };
        let id = insert(project, key);
        Ok(Reply::Created(
            json!({"ssh_key": render::<Self>(project, id)}),
        ))
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        remove::<Self>(project, id);
        Ok(Reply::NoContent)
    }
}
