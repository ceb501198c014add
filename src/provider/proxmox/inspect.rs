//! Looks at a cluster for a request: whether what it names is there, and how much room is left.

use futures_util::future::{join_all, try_join_all};

use super::api::Api;
use super::error::{Error, Result};
use super::guests::Seen;
use super::network::Bridge;
use super::wire::{self, Listed, Storage, tag};
use super::{privileges, template};
use crate::domain::input::nearest;
use crate::domain::proxmox::{Access, ClusterId, Host, Occupant, Spec, Survey};
use crate::domain::{Fault, Pace};
use crate::egress::Egress;
use crate::provider::Inspection;

/// One host's answers.
#[derive(Default)]
struct Report {
    host: Host,
    occupants: Vec<Occupant>,
    templates: Vec<Listed>,
    storages: Vec<Storage>,
    bridges: Vec<Bridge>,
    /// The fields whose values it lacks, each with what it has instead.
    lacks: Vec<(&'static str, Vec<String>)>,
}

pub async fn inspect(
    spec: &Spec,
    access: &Access,
    egress: &Egress,
    pace: Pace,
) -> std::result::Result<Inspection, Fault> {
    let mut found = Inspection::default();
    match (spec.api_address, spec.control_plane.addresses.first()) {
        (Some(api), _) => found.check_api("apiAddress", api, egress),
        (_, Some(first)) => found.check_api("controlPlane/addresses/0", first.addr(), egress),
        _ => {}
    }
    // Here and not where requests are read, so that a stored id does not fail every patch.
    if let Err(why) = access.endpoint.token_id.check_parts() {
        found.object("tokenId", why);
    }
    match survey(&Api::new(access, egress, None, pace), spec, &mut found).await {
        Ok(survey) => found.survey = Some(survey),
        Err(Error::Unusable { field, detail }) => found.object(field, detail),
        Err(
            error @ Error::Refused {
                status: 401 | 403, ..
            },
        ) => {
            found.object(
                "tokenSecret",
                format!("is refused with this tokenId. {error}"),
            );
        }
        Err(
            error @ Error::Refused {
                status: 300..=407 | 501,
                ..
            },
        ) => {
            found.object("url", format!("is not the root of Proxmox's API. {error}"));
        }
        Err(error) => return Err(error.into()),
    }
    Ok(found)
}

async fn survey(api: &Api, spec: &Spec, found: &mut Inspection) -> Result<Survey> {
    let hosts = api.hosts().await?;
    if hosts.iter().all(|host| host.maxmem == 0) {
        let detail = "cannot see the hosts' memory; the token needs Sys.Audit".into();
        return Err(Error::Unusable {
            field: "tokenId",
            detail,
        });
    }
    let mut reports = Vec::new();
    let answers = join_all(hosts.iter().map(|host| report(api, spec, host))).await;
    for (host, answer) in hosts.iter().zip(answers) {
        reports.push(match answer {
            Err(Error::Refused { status: 595.., .. }) => offline(host),
            other => other?,
        });
    }
    if let Some(wanted) = spec
        .default_node
        .as_deref()
        .filter(|it| hosts.iter().all(|host| host.node != *it))
    {
        found.object(
            "defaultNode",
            not_among(wanted, hosts.iter().map(|it| &it.node)),
        );
    }
    for (field, wanted) in [
        ("storage", &spec.storage),
        ("isoStorage", &spec.iso_storage),
        ("bridge", &spec.bridge),
    ] {
        let online = reports.iter().filter(|it| it.host.memory_mib > 0);
        let lacking: Option<Vec<_>> = online
            .map(|it| it.lacks.iter().find(|lack| lack.0 == field))
            .collect();
        if let Some(lacking) = lacking.filter(|it| !it.is_empty()) {
            found.object(
                field,
                not_among(wanted, lacking.iter().flat_map(|it| &it.1)),
            );
        }
    }
    check_obstacles(spec, &reports, found);
    let copies = read_template(api, spec, &reports, found).await?;
    let bridges: Vec<_> = reports.iter().flat_map(|it| &it.bridges).collect();
    let privileges = privileges::check(api, spec, &copies, &bridges).await?;
    if let Some(missing) = &privileges.missing {
        found.object("tokenSecret", format!("cannot make guests: {missing}"));
    }
    if !privileges.can_migrate && hosts.len() > 1 {
        let warning = "The Proxmox token lacks VM.Migrate, so no guest can be moved, \
                       and only hosts that have the template get VMs.";
        found.warnings.push(warning.into());
    }
    for index in 0..reports.len() {
        let report = &reports[index];
        let source = source_for(report, spec, &copies, &reports, privileges.can_migrate);
        let obstacle = source.clone().map_or_else(Some, |copy| {
            template::obstacle(&copy.config, report.host.cores, &report.bridges)
        });
        let host = &mut reports[index].host;
        host.vm_obstacle = obstacle.map(|why| api.quote(&why));
        host.memory_rule = source.map(|it| it.config.memory_rule()).unwrap_or_default();
    }
    let identity = |host: &wire::Host| {
        host.ssl_fingerprint
            .clone()
            .unwrap_or_else(|| host.node.clone())
    };
    Ok(Survey {
        cluster: ClusterId {
            origin: api.endpoint.url.url().origin().ascii_serialization(),
            fingerprints: hosts.iter().map(identity).collect(),
        },
        missing_privileges: privileges.missing,
        guests: reports
            .iter_mut()
            .flat_map(|it| std::mem::take(&mut it.occupants))
            .collect(),
        hosts: reports.into_iter().map(|it| it.host).collect(),
    })
}

fn offline(host: &wire::Host) -> Report {
    let host = Host {
        name: host.node.clone(),
        unfit: Some("is offline".into()),
        ..Host::default()
    };
    Report {
        host,
        ..Report::default()
    }
}

/// Asks the host itself, since the cluster's list learns a new guest's size late.
async fn report(api: &Api, spec: &Spec, host: &wire::Host) -> Result<Report> {
    if !host.is_online() {
        return Ok(offline(host));
    }
    let (name, mut guests) = (&*host.node, Vec::new());
    for kind in ["qemu", "lxc"] {
        let listed: Vec<Listed> = api.get(&["nodes", name, kind], &[]).await?;
        guests.extend(listed.into_iter().map(|it| Listed {
            node: name.into(),
            kind: kind.into(),
            ..it
        }));
    }
    let (templates, mut guests): (Vec<_>, Vec<_>) =
        guests.into_iter().partition(|it| it.template == 1);
    // A clone under way has no size yet.
    guests.retain(|it| it.lock.as_deref() != Some("clone"));
    let storages = api.storages(name).await?;
    let holding = |content| {
        storages
            .iter()
            .filter(|it| it.holds(content))
            .map(|it| it.storage.clone())
            .collect()
    };
    let bridges = api.bridges(name).await?;
    let bridge = bridges.iter().find(|it| it.name == *spec.bridge);
    let needs: [(_, _, Vec<String>); 3] = [
        ("storage", &spec.storage, holding("images")),
        ("isoStorage", &spec.iso_storage, holding("iso")),
        (
            "bridge",
            &spec.bridge,
            bridges.iter().map(|it| it.name.clone()).collect(),
        ),
    ];
    let lacking: Vec<_> = needs
        .into_iter()
        .filter(|(_, wanted, has)| has.iter().all(|it| *it != ***wanted))
        .collect();
    Ok(Report {
        host: Host {
            name: name.into(),
            memory_mib: host.maxmem >> 20,
            cores: host.maxcpu,
            unfit: lacking
                .first()
                .map(|(field, wanted, _)| format!("lacks the {field} {wanted}")),
            container_obstacle: (!template::holds(&storages, &spec.storage, "rootdir")).then(
                || {
                    format!(
                        "cannot keep containers on {}, whose content lacks `rootdir`",
                        spec.storage
                    )
                },
            ),
            vlan_obstacle: (bridge.and_then(Bridge::vlan_obstacle))
                .map(|why| format!("cannot tag a guest's traffic: {why}")),
            container_templates: match spec.containers.is_empty() {
                true => Vec::new(),
                false => api.volumes(name, "vztmpl").await?,
            },
            ..Host::default()
        },
        occupants: try_join_all(guests.iter().map(|guest| occupant(api, guest))).await?,
        templates,
        storages,
        bridges,
        lacks: lacking
            .into_iter()
            .map(|(field, _, has)| (field, has))
            .collect(),
    })
}

async fn occupant(api: &Api, guest: &Listed) -> Result<Occupant> {
    let seen = match guest.may_be_marked() {
        true => api.read(guest).await?,
        false => None,
    };
    let owner = seen.as_ref().and_then(Seen::mark);
    Ok(Occupant {
        host: guest.node.clone(),
        memory_mib: guest.maxmem >> 20,
        // By the list, whose size is from the same moment as its tags.
        configured: owner
            .as_ref()
            .is_some_and(|it| guest.tags.contains(&tag(it.deployment))),
        owner,
        memory_rule: seen.map(|it| it.config.memory_rule()).unwrap_or_default(),
    })
}

/// Objects to what no host can do. Placement avoids a host that alone cannot.
fn check_obstacles(spec: &Spec, reports: &[Report], found: &mut Inspection) {
    let hosts = reports.iter().map(|report| &report.host);
    let fit: Vec<_> = hosts.filter(|host| host.unfit.is_none()).collect();
    let Some(first) = fit.first() else { return };
    if let Some(why) = &first.container_obstacle
        && !spec.containers.is_empty()
    {
        // A storage has the same content types on every host.
        found.object("storage", format!("{} {why}", first.name));
    }
    if let Some(why) = &first.vlan_obstacle
        && fit.iter().all(|host| host.vlan_obstacle.is_some())
    {
        for (path, _) in spec.hardware().filter(|(_, it)| it.vlan.is_some()) {
            found.object(format!("{path}/vlan"), format!("{} {why}", first.name));
        }
    }
}

/// Checks each copy of the template, and gives them in the order of their hosts' names.
async fn read_template(
    api: &Api,
    spec: &Spec,
    reports: &[Report],
    found: &mut Inspection,
) -> Result<Vec<Seen>> {
    let all = reports.iter().flat_map(|it| &it.templates);
    let all: Vec<_> = all.filter(|it| it.is_vm()).collect();
    let named = all.iter().filter(|it| it.is_template(&spec.template));
    let reads: Vec<_> = named.map(|it| api.read(it)).collect();
    let mut copies: Vec<_> = try_join_all(reads).await?.into_iter().flatten().collect();
    copies.sort_by_key(|copy| copy.at.node.clone());
    let can_clone =
        |copy: &Seen| template::holds(storages_at(copy, reports), &spec.storage, "images");
    if copies.is_empty() {
        let names = all.iter().map(|it| &it.name);
        found.object("template", not_among(&spec.template, names));
    } else if !copies.iter().any(can_clone) {
        let host = api.quote(&copies[0].at.node);
        let why = format!("is not on {host}, which has the template and so must clone it");
        found.object("storage", why);
    }
    for copy in &copies {
        template::check(&copy.config, spec, found);
    }
    Ok(copies)
}

fn storages_at<'a>(copy: &Seen, reports: &'a [Report]) -> &'a [Storage] {
    let report = reports.iter().find(|it| it.host.name == copy.at.node);
    report.map_or(&[], |report| &report.storages)
}

/// The copy that VMs for this host are cloned from, or why there is none.
fn source_for<'a>(
    report: &Report,
    spec: &Spec,
    copies: &'a [Seen],
    reports: &[Report],
    can_migrate: bool,
) -> std::result::Result<&'a Seen, String> {
    if let Some(own) = copies.iter().find(|it| it.at.node == report.host.name) {
        return Ok(own);
    }
    let mut why = "cannot reach the template".to_owned();
    for copy in copies {
        let storages = storages_at(copy, reports);
        let refusal = format!("cannot get a clone from {}", copy.at.node);
        if !template::is_shared(&copy.config, storages) {
            continue;
        } else if !template::holds(storages, &spec.storage, "images") {
            why = format!("{refusal}, which lacks the storage {}", spec.storage);
        } else if !can_migrate {
            why = format!("{refusal}, since the token lacks VM.Migrate");
        } else {
            return Ok(copy);
        }
    }
    Err(why)
}

fn not_among<'a>(wanted: &str, known: impl Iterator<Item = &'a String>) -> String {
    let hint =
        nearest(wanted, known.map(String::as_str)).map(|it| format!("; did you mean `{it}`?"));
    format!(
        "no online host has `{wanted}` for this use{}",
        hint.unwrap_or_default()
    )
}
