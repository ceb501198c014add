//! Spread placement groups.

use serde_json::{Value, json};

use super::{
    Cloud, Error, Reply, Result,
    error::{body, require},
    resource::{Meta, Resource, find, insert, remove, render, stored_in},
};
use crate::simulator::{call::Call, project::Project};

const MAX_GROUPS: usize = 50;
const MAX_MEMBERS: usize = 10;

pub struct PlacementGroup {
    meta: Meta,
}

fn members(cloud: &Cloud, group: u64) -> Vec<u64> {
    (cloud.servers.values())
        .filter(|server| server.placement_group == Some(group))
        .map(|server| server.meta.id)
        .collect()
}

pub fn ensure_room(cloud: &Cloud, group: u64) -> Result<()> {
    find::<PlacementGroup>(cloud, group)?;
    if members(cloud, group).len() >= MAX_MEMBERS {
        return Err(Error::new(
            422,
            "placement_error",
            "the placement group is full",
        ));
    }
    Ok(())
}

impl Resource for PlacementGroup {
    const KIND: &'static str = "placement_group";
    const PROTECTABLE: bool = false;
    stored_in!(placement_groups);

    fn fields(&self, project: &Project) -> Value {
        json!({"type": "spread", "servers": members(&project.cloud, self.meta.id)})
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        require(
            body::<Value>(call)?["type"] == "spread",
            "type",
            "must be spread",
        )?;
        let meta = Meta::requested::<Self>(project, call)?;
        if project.cloud.placement_groups.len() >= MAX_GROUPS {
            return Err(Error::limit("placement_group_limit"));
        }
        let id = insert(project, Self { meta });
        let group = render::<Self>(project, id);
        Ok(Reply::Created(
            json!({"placement_group": group, "action": null}),
        ))
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        if !members(&project.cloud, id).is_empty() {
            return Err(Error::new(
                422,
                "service_error",
                "the placement group has servers",
            ));
        }
        remove::<Self>(project, id);
        Ok(Reply::NoContent)
    }
}
