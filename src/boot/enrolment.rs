//! The enrolment command, which does for an existing host what user data does for a new server.

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::{NodeIdentity, unrenderable};
use crate::model::StepError;

#[derive(Template)]
#[template(path = "boot/own/enrol.sh", escape = "none")]
struct Installer;

/// Returns a one-line command. It passes the token in the environment, since any user can read a
/// process's arguments.
pub fn enrolment_command(node: &NodeIdentity) -> Result<String, StepError> {
    let settings = node.settings()?.replace('\n', " ");
    let installer = BASE64_STANDARD.encode(Installer.render().map_err(unrenderable)?);
    Ok(format!(
        r#"{settings}bash -c "$(echo {installer} | base64 -d)""#
    ))
}
