//! The error for a wait that has reached its deadline.

use crate::model::{ErrorCode, Region, StepError};
use crate::providers;

/// `awaited` follows the words "waiting for".
pub fn timed_out(seconds: u32, awaited: &str, region: &Region) -> StepError {
    let advice = silent_node_advice(region).unwrap_or_default();
    let detail = format!("after {seconds} seconds, still waiting for {awaited}{advice}");
    StepError::permanent(ErrorCode::TimedOut, detail).in_region(Some(&region.key))
}

/// A node that never calls cannot report its own trouble, so the error says where to look.
fn silent_node_advice(region: &Region) -> Option<String> {
    let silent = region.nodes.iter().find(|node| {
        !region.is_adopted()
            && node.needs_machine()
            && node.is_desired()
            && !node.is_ready()
            && !node.boot.is_admitted()
            && region.boot_obstacle(node).is_none()
    })?;
    let check = providers::of(region.provider).silent_node_hint();
    Some(format!(
        ". {} has never called. {check}, and that it can reach Landfall's public URL; \
         `journalctl -u landfall-boot` there shows its attempts",
        silent.name
    ))
}
