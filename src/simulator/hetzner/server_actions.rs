//! `POST /servers/{id}/actions/…`. The server is known to exist and to be unlocked.

use serde::Deserialize;

use super::{
    Error, Result,
    actions::{accepted, run},
    catalog::{IdOrName, ServerType},
    error::body,
    networks::{AttachRequest, Network},
    placement_groups,
    resource::{Resource, change, edit, find, find_mut},
    servers::{Server, Status},
};
use crate::simulator::{call::Call, project::Project, settings::AttachMode};

pub const MAX_NETWORKS: usize = 3;
pub const POWER_ON_SECONDS: u32 = 8;
const ATTACH_SECONDS: u32 = 5;
const SHUTDOWN_SECONDS: u32 = 10;

pub fn act(project: &mut Project, call: &Call, id: u64, command: &str) -> Result {
    match command {
        "poweron" => power(project, id, "start_server", true),
        "poweroff" => power(project, id, "stop_server", false),
        "shutdown" => shut_down(project, id),
        "reboot" | "reset" => {
            edit(&mut project.cloud, id, |it: &mut Server| it.power(false));
            power(project, id, &format!("{command}_server"), true)
        }
        "attach_to_network" => attach(project, id, &body(call)?),
        "detach_from_network" => detach(project, id, body::<AttachRequest>(call)?.network),
        "change_type" => resize(project, call, id),
        "add_to_placement_group" => add_to_group(project, call, id),
        "remove_from_placement_group" => change(project, command, id, |it: &mut Server| {
            it.placement_group = None;
        }),
        _ => Err(Error::no_route()),
    }
}

fn power(project: &mut Project, id: u64, command: &str, on: bool) -> Result {
    let server = find_mut::<Server>(&mut project.cloud, id)?;
    let was_on = server.status == Status::Running;
    let seconds = match (was_on, on) {
        (false, true) => {
            server.status = Status::Starting;
            POWER_ON_SECONDS
        }
        (true, false) => {
            server.status = Status::Stopping;
            1
        }
        _ => 1,
    };
    let ended = move |project: &mut Project, ok| {
        let on = if ok { on } else { was_on };
        edit(&mut project.cloud, id, |it: &mut Server| it.power(on));
    };
    accepted(run(project, command, &[(Server::KIND, id)], seconds, ended))
}

/// The action only sends the signal; the guest stops some time later.
fn shut_down(project: &mut Project, id: u64) -> Result {
    let ended = move |project: &mut Project, ok| {
        if ok {
            project.after(SHUTDOWN_SECONDS, move |project| {
                edit(&mut project.cloud, id, |it: &mut Server| it.power(false));
            });
        }
    };
    accepted(run(
        project,
        "shutdown_server",
        &[(Server::KIND, id)],
        1,
        ended,
    ))
}

fn attach(project: &mut Project, id: u64, request: &AttachRequest) -> Result {
    let server = find::<Server>(&project.cloud, id)?;
    if server.is_in(request.network) {
        let message = "the server is already attached to the network";
        return Err(Error::new(422, "server_already_attached", message));
    }
    if server.attachments.len() >= MAX_NETWORKS {
        return Err(Error::limit("networks_per_server_limit"));
    }
    let attachment = request.place(project, server.location)?;
    let mode = project.settings().attach_mode;
    let network = find_mut::<Network>(&mut project.cloud, request.network)?;
    if network.attaching > 0 {
        network.refused_last = match mode {
            AttachMode::Serial => true,
            AttachMode::Conflict => !network.refused_last,
            AttachMode::Parallel | AttachMode::Queued => false,
        };
        if network.refused_last {
            return Err(Error::conflict());
        }
    }
    network.attaching += 1;
    let turns = if mode == AttachMode::Queued {
        network.attaching
    } else {
        1
    };
    attachment.hold(project, id);
    let ended = move |project: &mut Project, ok| {
        let Ok(network) = find_mut::<Network>(&mut project.cloud, attachment.network) else {
            return;
        };
        network.attaching -= 1;
        if ok {
            edit(&mut project.cloud, id, |it: &mut Server| {
                it.join(attachment)
            });
        } else {
            attachment.free(project);
        }
    };
    let subjects = [(Server::KIND, id), (Network::KIND, request.network)];
    accepted(run(
        project,
        "attach_to_network",
        &subjects,
        ATTACH_SECONDS * turns,
        ended,
    ))
}

fn detach(project: &mut Project, id: u64, network: u64) -> Result {
    let attachments = &find::<Server>(&project.cloud, id)?.attachments;
    let &attachment = (attachments.iter().find(|it| it.network == network)).ok_or_else(|| {
        let message = "the server is not attached to the network";
        Error::new(422, "server_not_attached_to_network", message)
    })?;
    let ended = move |project: &mut Project, ok| {
        if ok {
            edit(&mut project.cloud, id, |it: &mut Server| it.leave(network));
            attachment.free(project);
        }
    };
    let subjects = [(Server::KIND, id), (Network::KIND, network)];
    accepted(run(
        project,
        "detach_from_network",
        &subjects,
        ATTACH_SECONDS,
        ended,
    ))
}

fn stopped(project: &Project, id: u64) -> Result<&Server> {
    Some(find::<Server>(&project.cloud, id)?)
        .filter(|server| server.status == Status::Off)
        .ok_or_else(|| Error::new(422, "server_not_stopped", "the server must be stopped"))
}

fn resize(project: &mut Project, call: &Call, id: u64) -> Result {
    #[derive(Deserialize)]
    struct Request {
        server_type: IdOrName,
    }
    let size = ServerType::find(&body::<Request>(call)?.server_type)?;
    let server = stopped(project, id)?;
    if size.architecture() != server.size.architecture() || size.disk < server.size.disk {
        let message = "the type has another architecture or a smaller disk";
        return Err(Error::new(422, "invalid_server_type", message));
    }
    size.ensure_orderable(server.location, &project.settings())?;
    change(project, "change_server_type", id, |it: &mut Server| {
        it.size = size
    })
}

fn add_to_group(project: &mut Project, call: &Call, id: u64) -> Result {
    #[derive(Deserialize)]
    struct Request {
        placement_group: u64,
    }
    let Request { placement_group } = body(call)?;
    stopped(project, id)?;
    placement_groups::ensure_room(&project.cloud, placement_group)?;
    change(project, "add_to_placement_group", id, |it: &mut Server| {
        it.placement_group = Some(placement_group);
    })
}
