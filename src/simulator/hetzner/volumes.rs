//! Volumes, which a cluster's storage driver makes behind Landfall's back.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Error, Reply, Result, actions,
    catalog::{IdOrName, Location},
    error::{body, require},
    resource::{Meta, Resource, edit, find, insert, remove, render, stored_in},
    servers::Server,
};
use crate::simulator::{call::Call, project::Project};

pub struct Volume {
    meta: Meta,
    size: u32,
    format: Option<String>,
    location: &'static Location,
    pub server: Option<u64>,
}

impl Resource for Volume {
    const KIND: &'static str = "volume";
    stored_in!(volumes);

    fn fields(&self, _: &Project) -> Value {
        json!({
            "size": self.size, "format": self.format, "server": self.server,
            "status": "available", "location": self.location.render(),
            "linux_device": format!("/dev/disk/by-id/scsi-0HC_Volume_{}", self.meta.id),
        })
    }

    fn admit(project: &mut Project, id: u64) -> Result<()> {
        project.cloud.actions.ensure_unlocked(id)
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        #[derive(Deserialize)]
        struct Request {
            size: u32,
            format: Option<String>,
            location: Option<IdOrName>,
            server: Option<u64>,
        }
        let request: Request = body(call)?;
        require(
            (10..=10_240).contains(&request.size),
            "size",
            "must be 10 to 10240",
        )?;
        let location = match (request.server, &request.location) {
            (None, Some(location)) => Location::find(location)?,
            (Some(server), None) => {
                project.cloud.actions.ensure_unlocked(server)?;
                find::<Server>(&project.cloud, server)?.location
            }
            _ => return Err(Error::invalid("location", "give either location or server")),
        };
        let volume = Self {
            meta: Meta::requested::<Self>(project, call)?,
            size: request.size,
            format: request.format,
            location,
            server: None,
        };
        let id = insert(project, volume);
        let action = actions::apply(project, "create_volume", &[(Self::KIND, id)], |_| {});
        let attach = request.server.map(|server| link(project, id, server, true));
        Ok(Reply::Created(json!({
            "volume": render::<Self>(project, id),
            "action": action,
            "next_actions": Vec::from_iter(attach),
        })))
    }

    fn act(project: &mut Project, call: &Call, id: u64, command: &str) -> Result {
        #[derive(Deserialize)]
        struct Attach {
            server: u64,
        }
        let volume = find::<Self>(&project.cloud, id)?;
        let server = match (command, volume.server) {
            ("attach", None) => {
                let Attach { server } = body(call)?;
                let location = find::<Server>(&project.cloud, server)?.location;
                require(
                    location.name == volume.location.name,
                    "server",
                    "is in another location",
                )?;
                server
            }
            ("detach", Some(server)) => server,
            ("attach", _) => return Err(Error::new(422, "service_error", "volume is attached")),
            ("detach", _) => {
                return Err(Error::new(422, "service_error", "volume is not attached"));
            }
            _ => return Err(Error::no_route()),
        };
        project.cloud.actions.ensure_unlocked(server)?;
        actions::accepted(link(project, id, server, command == "attach"))
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        if find::<Self>(&project.cloud, id)?.server.is_some() {
            return Err(Error::new(
                422,
                "service_error",
                "volume is still attached to a server",
            ));
        }
        remove::<Self>(project, id);
        Ok(Reply::NoContent)
    }
}

fn link(project: &mut Project, id: u64, server: u64, attach: bool) -> Value {
    let command = if attach {
        "attach_volume"
    } else {
        "detach_volume"
    };
    let subjects = [(Server::KIND, server), (Volume::KIND, id)];
    actions::apply(project, command, &subjects, |cloud| {
        edit(cloud, id, |volume: &mut Volume| {
            volume.server = attach.then_some(server);
        });
    })
}
