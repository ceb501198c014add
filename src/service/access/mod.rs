//! Ways into a deployment besides its admin kubeconfig. Each use is in the audit log.

mod grants;
mod handover;
mod recovery;

pub use grants::{GrantRequest, IssuedGrant};
pub use handover::{Handover, KeySet};
pub use recovery::Recovery;
