//! Who acts, and what they may do.

use super::states;

states!(
    /// What a caller may do. Each role includes the ones before it.
    Role {
        /// Reads, but gets no credentials.
        Viewer,
        /// Changes deployments and gets their credentials.
        Operator,
        /// Also manages keys and reads the audit log.
        Admin,
    }
);

states!(
    /// What a grant allows in its cluster. `view` reads, but not Secrets.
    AccessRole {
        View,
        Admin,
    }
);

/// Who asked for something, and in which request.
#[derive(Clone, Debug)]
pub struct Actor {
    pub name: String,
    pub request_id: String,
}
