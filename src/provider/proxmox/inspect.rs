//! Looks at a cluster for a request: whether what it names is there, and how much room is left.

use futures_util::future::{join_all, try_join_all};

use super::api::Api;
use super::error::{Error, Result};
use super::wire::{self, Interface, Listed, tag};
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
    check_template(api, spec, &mut reports, found).await?;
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
    let bridges: Vec<Interface> = api
        .get(
            &["nodes", name, "network"],
            &[("type", "any_bridge".into())],
        )
        .await?;
    let needs: [(_, _, Vec<String>); 3] = [
        ("storage", &spec.storage, holding("images")),
        ("isoStorage", &spec.iso_storage, holding("iso")),
        (
            "bridge",
            &spec.bridge,
            bridges.into_iter().map(|it| it.iface).collect(),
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
            has_template: templates.iter().any(|it| it.is_template(&spec.template)),
            container_templates: match spec.containers.is_empty() {
                true => Vec::new(),
                false => api.volumes(name, "vztmpl").await?,
            },
        },
        occupants: try_join_all(guests.iter().map(|guest| occupant(api, guest))).await?,
        templates,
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
    let owner = seen.and_then(|seen| seen.mark());
    Ok(Occupant {
        host: guest.node.clone(),
        memory_mib: guest.maxmem >> 20,
        // By the list, whose size is from the same moment as its tags.
        configured: owner
            .as_ref()
            .is_some_and(|it| guest.tags.contains(&tag(it.deployment))),
        owner,
    })
}

async fn check_template(
    api: &Api,
    spec: &Spec,
    reports: &mut [Report],
    found: &mut Inspection,
) -> Result<()> {
    let all: Vec<_> = reports
        .iter()
        .flat_map(|it| it.templates.clone())
        .filter(Listed::is_vm)
        .collect();
    let copies: Vec<_> = all
        .iter()
        .filter(|it| it.is_template(&spec.template))
        .collect();
    if copies.is_empty() {
        found.object(
            "template",
            not_among(&spec.template, all.iter().map(|it| &it.name)),
        );
    }
    for copy in try_join_all(copies.into_iter().map(|it| api.read(it)))
        .await?
        .iter()
        .flatten()
    {
        let gib = copy
            .config
            .system_disk()
            .map_or(0, |(_, bytes)| bytes.div_ceil(1 << 30));
        for (field, group) in [
            ("controlPlane", &spec.control_plane),
            ("worker", &spec.worker),
        ] {
            if u64::from(group.hardware.disk_gib) < gib {
                found.object(
                    format!("{field}/diskGiB"),
                    format!("must be at least the template's {gib} GiB"),
                );
            }
        }
        if reports.iter().any(|it| !it.host.has_template) && api.is_on_shared_storage(copy).await? {
            reports
                .iter_mut()
                .for_each(|it| it.host.has_template = true);
        }
    }
    Ok(())
}

fn not_among<'a>(wanted: &str, known: impl Iterator<Item = &'a String>) -> String {
    let hint =
        nearest(wanted, known.map(String::as_str)).map(|it| format!("; did you mean `{it}`?"));
    format!(
        "no online host has `{wanted}` for this use{}",
        hint.unwrap_or_default()
    )
}
