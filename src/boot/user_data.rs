//! Cloud-init's user data. Cloud-init runs once, so all it does is install a unit that retries.

use serde_json::{Value, json};
use url::Url;

use super::shell;
use crate::model::{DeploymentId, ErrorCode, RegionKey, Secret, StepError, to_yaml};

/// The smallest limit among the providers is 32 KiB.
const MAX_BYTES: usize = 30_720;
const FETCH_LOOP: &str = include_str!("../../templates/boot/fetch.sh");
const UNIT: &str = include_str!("../../templates/boot/landfall-boot.service");

/// Everything that a node needs to request its boot script.
pub struct NodeIdentity<'a> {
    pub public_url: &'a Url,
    pub deployment: DeploymentId,
    pub region: &'a RegionKey,
    pub token: &'a Secret,
}

impl NodeIdentity<'_> {
    /// Renders the identity as `NAME=value` lines.
    pub(super) fn settings(&self) -> Result<String, StepError> {
        let url = self.public_url.as_str().trim_end_matches('/');
        shell::assignments(&vec![
            ("LANDFALL_URL", url.to_owned()),
            ("LANDFALL_DEPLOYMENT", self.deployment.to_string()),
            ("LANDFALL_REGION", self.region.to_string()),
            ("LANDFALL_TOKEN", self.token.expose().to_owned()),
        ])
    }
}

/// Any pod can read user data, so its only secret is the token, which is void once the boot ends.
pub fn user_data(node: &NodeIdentity) -> Result<String, StepError> {
    let settings = file("/etc/landfall/node.env", "0600", &node.settings()?);
    cloud_config(FETCH_LOOP, vec![settings])
}

/// User data that writes `files`, and runs `program` until it succeeds.
pub fn cloud_config(program: &str, mut files: Vec<Value>) -> Result<String, StepError> {
    files.extend([
        file("/usr/local/sbin/landfall-boot", "0700", program),
        file("/etc/systemd/system/landfall-boot.service", "0644", UNIT),
    ]);
    let config = to_yaml(&json!({
        "ssh_pwauth": false,
        "write_files": files,
        "runcmd": [
            ["systemctl", "daemon-reload"],
            ["systemctl", "enable", "--now", "--no-block", "landfall-boot.service"],
        ],
    }));
    let text = format!("#cloud-config\n{config}");
    if text.len() > MAX_BYTES {
        let size = text.len();
        let detail = format!("the user data would be {size} bytes, over the limit of {MAX_BYTES}");
        return Err(StepError::permanent(ErrorCode::Internal, detail));
    }
    Ok(text)
}

fn file(path: &str, permissions: &str, content: &str) -> Value {
    json!({"path": path, "permissions": permissions, "content": content})
}
