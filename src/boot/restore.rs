//! What the founder of a rebuilt region needs to restore its snapshot.

use super::shell::Variables;
use super::{Inputs, k3s, known};
use crate::model::StepError;

/// Nothing, unless the region is being rebuilt from a snapshot.
///
/// k3s cannot read its Secret during a restore, so it gets the same settings as flags. The keys go
/// through its environment, since any user can read a process's arguments.
pub fn variables(inputs: &Inputs) -> Result<Variables, StepError> {
    let rebuild = inputs.region.rebuild.as_ref();
    let Some(snapshot) = rebuild.and_then(|rebuild| rebuild.snapshot.as_ref()) else {
        return Ok(Variables::new());
    };
    let mut flags = vec![format!("--cluster-reset-restore-path={snapshot}")];
    let mut variables = Variables::new();
    for (name, value) in known(k3s::snapshot_settings(inputs)?, "the bucket")? {
        match name {
            "etcd-s3-access-key" => variables.push(("RESTORE_ACCESS_KEY", value)),
            "etcd-s3-secret-key" => variables.push(("RESTORE_SECRET_KEY", value)),
            "etcd-s3-retention" => {}
            _ => flags.push(format!("--{name}={value}")),
        }
    }
    // No value can hold a space.
    variables.push(("RESTORE_FLAGS", flags.join(" ")));
    Ok(variables)
}
