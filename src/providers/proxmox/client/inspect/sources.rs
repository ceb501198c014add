//! The copies of the template, and which of them each host gets its VMs from.

use futures_util::future::try_join_all;

use super::not_among;
use super::report::Report;
use crate::providers::Inspection;
use crate::providers::proxmox::client::api::Api;
use crate::providers::proxmox::client::error::Result;
use crate::providers::proxmox::client::guests::Seen;
use crate::providers::proxmox::client::template;
use crate::providers::proxmox::client::wire::Storage;
use crate::providers::proxmox::types::ProxmoxSettings;

/// Checks each copy of the template, and returns them in the order of their hosts' names.
pub async fn read_template(
    api: &Api,
    spec: &ProxmoxSettings,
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
        found.reject("template", not_among(&spec.template, names));
    } else if !copies.iter().any(can_clone) {
        let host = api.quote(&copies[0].at.node);
        let why = format!("is not on {host}, which has the template and so must clone it");
        found.reject("storage", why);
    }
    for copy in &copies {
        template::check(&copy.config, spec, found);
    }
    Ok(copies)
}

/// Notes for each host whether it can get VMs, and which sizes of memory they can have.
pub fn assign(
    api: &Api,
    spec: &ProxmoxSettings,
    copies: &[Seen],
    reports: &mut [Report],
    can_migrate: bool,
) {
    for index in 0..reports.len() {
        let report = &reports[index];
        let source = source_for(report, spec, copies, reports, can_migrate);
        let obstacle = source.clone().map_or_else(Some, |copy| {
            template::obstacle(&copy.config, report.host.cores, &report.bridges)
        });
        let host = &mut reports[index].host;
        host.vm_obstacle = obstacle.map(|why| api.quote(&why));
        host.memory_rule = source.map(|it| it.config.memory_rule()).unwrap_or_default();
    }
}

fn storages_at<'a>(copy: &Seen, reports: &'a [Report]) -> &'a [Storage] {
    let report = reports.iter().find(|it| it.host.name == copy.at.node);
    report.map_or(&[], |report| &report.storages)
}

/// The copy that VMs for this host are cloned from, or why there is none.
fn source_for<'a>(
    report: &Report,
    spec: &ProxmoxSettings,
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
