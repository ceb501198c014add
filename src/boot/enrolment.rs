//! The command that does on an existing host what user data does on a new server.

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::{NodeIdentity, unrenderable};
use crate::domain::Fault;

#[derive(Template)]
#[template(path = "boot/own/enrol.sh", escape = "none")]
struct Installer;

/// One line. The token travels in the environment, since any user can read a process's arguments.
pub fn enrolment_command(node: &NodeIdentity) -> Result<String, Fault> {
    let settings = node.settings()?.replace('\n', " ");
    let installer = BASE64_STANDARD.encode(Installer.render().map_err(unrenderable)?);
    Ok(format!(
        r#"{settings}bash -c "$(echo {installer} | base64 -d)""#
    ))
}
