//! Inspects a cluster for a request: whether the things it names exist, and how much capacity is left.

mod privileges;
mod report;
mod sources;

use report::report;
use std::sync::Arc;

use futures_util::future::join_all;

use self::report::{Report, offline};
use super::api::Api;
use super::error::{Error, Result};
use super::wire;
use crate::input::nearest;
use crate::integrations::egress::TenantEgress;
use crate::model::{Pace, StepError};
use crate::providers::proxmox::types::{Access, ProxmoxSettings, Survey};
use crate::providers::{ClusterId, Inspection, SharedHosts};

pub async fn inspect(
    spec: &ProxmoxSettings,
    access: &Access,
    egress: &TenantEgress,
    pace: Pace,
) -> std::result::Result<Inspection, StepError> {
    let mut found = Inspection::default();
    match (spec.api_address, spec.control_plane.addresses.first()) {
        (Some(api), _) => found.check_api("apiAddress", api, &egress.policy),
        (_, Some(first)) => {
            found.check_api("controlPlane/addresses/0", first.addr(), &egress.policy)
        }
        _ => {}
    }
    // This is checked here and not during parsing, so that a stored id does not fail every patch.
    if let Err(why) = access.endpoint.token_id.check_parts() {
        found.reject("tokenId", why);
    }
    match survey(&Api::new(access, egress, None, pace), spec, &mut found).await {
        Ok(survey) => {
            found.hosts = Some(SharedHosts {
                cluster: survey.cluster.clone(),
                survey: Arc::new(survey),
                claims: Vec::new(),
            });
        }
        Err(Error::Unusable { field, detail }) => found.reject(field, detail),
        Err(
            error @ Error::Refused {
                status: 401 | 403, ..
            },
        ) => {
            found.reject(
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
            found.reject("url", format!("is not the root of Proxmox's API. {error}"));
        }
        Err(error) => return Err(error.into()),
    }
    Ok(found)
}

async fn survey(api: &Api, spec: &ProxmoxSettings, found: &mut Inspection) -> Result<Survey> {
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
        found.reject(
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
            found.reject(
                field,
                not_among(wanted, lacking.iter().flat_map(|it| &it.1)),
            );
        }
    }
    check_obstacles(spec, &reports, found);
    let copies = sources::read_template(api, spec, &reports, found).await?;
    let bridges: Vec<_> = reports.iter().flat_map(|it| &it.bridges).collect();
    let privileges = privileges::check(api, spec, &copies, &bridges).await?;
    if let Some(missing) = &privileges.missing {
        found.reject("tokenSecret", format!("cannot make guests: {missing}"));
    }
    if !privileges.can_migrate && hosts.len() > 1 {
        let warning = "The Proxmox token lacks VM.Migrate, so no guest can be moved, \
                       and only hosts that have the template get VMs.";
        found.warnings.push(warning.into());
    }
    sources::assign(api, spec, &copies, &mut reports, privileges.can_migrate);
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

/// Rejects what no host can provide. If only some hosts cannot, placement avoids them.
fn check_obstacles(spec: &ProxmoxSettings, reports: &[Report], found: &mut Inspection) {
    let hosts = reports.iter().map(|report| &report.host);
    let fit: Vec<_> = hosts.filter(|host| host.unfit.is_none()).collect();
    let Some(first) = fit.first() else { return };
    if let Some(why) = &first.container_obstacle
        && !spec.containers.is_empty()
    {
        // A storage has the same content types on every host.
        found.reject("storage", format!("{} {why}", first.name));
    }
    if let Some(why) = &first.vlan_obstacle
        && fit.iter().all(|host| host.vlan_obstacle.is_some())
    {
        for (path, _) in spec.hardware().filter(|(_, it)| it.vlan.is_some()) {
            found.reject(format!("{path}/vlan"), format!("{} {why}", first.name));
        }
    }
}

fn not_among<'a>(wanted: &str, known: impl Iterator<Item = &'a String>) -> String {
    let hint =
        nearest(wanted, known.map(String::as_str)).map(|it| format!("; did you mean `{it}`?"));
    format!(
        "no online host has `{wanted}` for this use{}",
        hint.unwrap_or_default()
    )
}
