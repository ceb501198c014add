//! Who may log in to the machines: `sshPublicKey`.

use crate::input::ValidationErrors;
use crate::model::SshPublicKey;

pub(super) fn check_key(key: &SshPublicKey, errors: &mut ValidationErrors) {
    errors.check("/sshPublicKey", key.check_usable());
    if key.is_dsa() {
        errors.warn("sshPublicKey is a DSA key, with which OpenSSH lets nobody log in.".into());
    }
}
