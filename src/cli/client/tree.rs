//! Prints a deployment as a tree, in which similar healthy nodes share a line.

use console::style;

use super::output::{state, tinted, warnings};
use super::wire::{Component, Container, Deployment, Health, Node, Region};

/// Similar nodes are listed one by one up to this count, and share a line above it.
const FOLD_ABOVE: usize = 3;
const LOG_LINES: usize = 10;

struct Branch {
    label: String,
    children: Vec<Branch>,
}

impl Branch {
    fn leaf(label: String) -> Self {
        Self::new(label, [])
    }

    fn new(label: String, children: impl IntoIterator<Item = Self>) -> Self {
        let children = children.into_iter().collect();
        Self { label, children }
    }

    fn draw(&self, indent: &str, text: &mut String) {
        *text += &format!("{}\n", self.label.trim_end());
        for (index, child) in self.children.iter().enumerate() {
            let (fork, stem) = match index + 1 == self.children.len() {
                true => ("└─ ", "   "),
                false => ("├─ ", "│  "),
            };
            *text += &style(format!("{indent}{fork}")).dim().to_string();
            child.draw(&format!("{indent}{stem}"), text);
        }
    }
}

pub fn describe(deployment: &Deployment, fold: bool) -> String {
    let Deployment { operation, dns, .. } = deployment;
    let (name, status) = (style(&deployment.fqdn).bold(), state(&deployment.status));
    let label = format!(
        "{name}  {status}  {}  {}  {}",
        deployment.price(),
        style(deployment.id).dim(),
        deployment.k3s_versions()
    );
    let regions = deployment.regions.iter().filter(|_| !deployment.is_gone());
    let mut text = String::new();
    Branch::new(label, regions.map(|it| region(it, fold))).draw("", &mut text);

    if operation.state == "running" {
        let (done, total) = (operation.steps_done, operation.steps_total);
        text += &format!(
            "\nThe {} is running: {done} of {total} steps are done.\n",
            operation.kind
        );
    } else if operation.state == "cancelled" {
        let name = deployment.name();
        text += &format!(
            "\nThe update was cancelled, and what it made stays. `landfall retry {name}` resumes it.\n"
        );
    }
    if dns.state == "external" && !dns.records.is_empty() && operation.kind != "delete" {
        text += "\nSet these DNS records:\n";
        for record in &dns.records {
            for value in &record.values {
                text += &format!("  {}. {} {value}\n", record.name, record.kind);
            }
        }
        for address in &dns.standby {
            text += &format!("To fail over, point them at the standby {address}.\n");
        }
    }
    text += &deployment.known_health().map(health).unwrap_or_default();
    text += &warnings(&deployment.warnings);
    if let Some(error) = &operation.error {
        let label = tinted("error", format!("{}:", error.code));
        text += &format!("{label} {}\n", error.detail);
    }
    text
}

fn health(health: &Health) -> String {
    let mut text = format!("\nHealth: {}\n", state(&health.state));
    for problem in &health.problems {
        text += &format!(
            "  {} {}\n",
            tinted("warn", format!("{}:", problem.code)),
            problem.detail
        );
        if let Some(why) = &problem.repair_held_back {
            text += &format!("    Auto-repair holds back: {why}\n");
        }
    }
    text
}

fn region(region: &Region, fold: bool) -> Branch {
    let silence = region
        .health
        .as_ref()
        .filter(|it| it.state == "unreachable" && region.status == "ready");
    let status = state(silence.map_or(&region.status, |it| &it.state));
    let key = style(&region.key).bold();
    let api = region.api_url.as_deref().unwrap_or_default();
    let label = format!(
        "{key}  {status}  {} {}  {api}",
        region.provider, region.cloud_region
    );
    let balancer = region.load_balancer_ip.iter();
    let mut children: Vec<_> = balancer
        .map(|ip| Branch::leaf(format!("load balancer  {ip}")))
        .collect();

    let alike = |a: &Node, b: &Node| {
        (kind(a), &a.size, &a.status) == (kind(b), &b.size, &b.status)
            && (&a.host, &a.k3s_version) == (&b.host, &b.k3s_version)
            && a.status != "failed"
    };
    let width = region
        .nodes
        .iter()
        .map(|it| it.name.len())
        .max()
        .unwrap_or_default();
    for group in region.nodes.chunk_by(alike) {
        if fold && group.len() > FOLD_ABOVE {
            let name = format!("{} nodes", group.len());
            let line = node_line(&name, width, &group[0]) + &on_host(group[0].host.as_deref());
            children.push(Branch::leaf(line));
        } else {
            children.extend(group.iter().map(|it| node(it, width)));
        }
    }
    children.extend(region.containers.iter().map(container));
    children.extend(
        region
            .waiting_for
            .iter()
            .map(|what| Branch::leaf(format!("waiting for {what}"))),
    );
    if !region.components.is_empty() {
        children.push(components(&region.components, fold));
    }
    Branch::new(label, children)
}

/// The node's role, or its pool if that is not the role's standard one.
fn kind(node: &Node) -> String {
    let pool = node.pool.as_ref().filter(|pool| **pool != "default");
    let name = pool.unwrap_or(&node.role);
    match node.autoscaled {
        true => format!("{name} (auto)"),
        false => name.to_string(),
    }
}

fn node_line(name: &str, width: usize, node: &Node) -> String {
    let size = node.size.as_ref().map(|size| format!("  {size}"));
    let (status, role) = (state(&node.status), kind(node));
    format!(
        "{name:width$}  {status:7}  {role:13}{}",
        size.unwrap_or_default()
    )
}

fn node(node: &Node, width: usize) -> Branch {
    let address = node.public_ip.as_deref().or(node.private_ip.as_deref());
    let label = format!(
        "{}  {}{}",
        node_line(&node.name, width, node),
        address.unwrap_or_default(),
        on_host(node.host.as_deref())
    );
    let failure = node.failure.iter().map(|failure| {
        let lines: Vec<_> = failure.log.lines().collect();
        let tail = &lines[lines.len().saturating_sub(LOG_LINES)..];
        let log = tail.iter().map(|line| Branch::leaf((*line).into()));
        Branch::new(format!("failed at `{}`", failure.step), log)
    });
    Branch::new(label, failure)
}

fn container(container: &Container) -> Branch {
    let (address, host) = (
        container.address.as_deref().unwrap_or_default(),
        on_host(container.host.as_deref()),
    );
    Branch::leaf(format!("{}  container  {address}{host}", container.name))
}

fn on_host(host: Option<&str>) -> String {
    host.map(|host| format!("  on {host}")).unwrap_or_default()
}

fn components(all: &[Component], fold: bool) -> Branch {
    let behind: Vec<_> = all.iter().filter(|it| it.state != "installed").collect();
    let label = format!(
        "components  {} of {} installed",
        all.len() - behind.len(),
        all.len()
    );
    let line = |it: &Component| {
        let message = it.message.as_deref().unwrap_or_default().replace('\n', " ");
        let version = it.version.as_ref().map(|version| format!(" {version}"));
        let (version, state) = (version.unwrap_or_default(), state(&it.state));
        Branch::leaf(format!("{}{version}  {state}  {message}", it.name))
    };
    let listed = if fold { behind } else { all.iter().collect() };
    Branch::new(label, listed.into_iter().map(line))
}
