//! Reads the assignments at the head of a boot script. The script itself is never run here.

use std::{
    collections::HashMap,
    net::{Ipv4Addr, SocketAddrV4},
};

use anyhow::{Context, Result, bail, ensure};

use super::{k3s::K3sSettings, restore::Restore};

pub struct Variables(HashMap<String, String>);

impl Variables {
    /// The first assignment of a name counts.
    pub fn from_words(words: impl IntoIterator<Item = String>) -> Self {
        let mut variables = HashMap::new();
        for word in words {
            if let Some((name, value)) = word.split_once('=') {
                let entry = variables.entry(name.to_owned());
                entry.or_insert_with(|| value.to_owned());
            }
        }
        Self(variables)
    }

    /// Lines that are one assignment and nothing else.
    pub fn from_lines(text: &str) -> Self {
        Self::from_words(text.lines().filter_map(|line| {
            let mut words = shlex::split(line)?;
            words.retain(|word| word != "readonly" && word != "export");
            words.pop().filter(|_| words.is_empty())
        }))
    }

    pub fn optional(&self, name: &str) -> Option<&String> {
        self.0.get(name).filter(|value| !value.is_empty())
    }

    pub fn required(&self, name: &str) -> Result<String> {
        let value = self.optional(name).cloned();
        value.with_context(|| format!("{name} is not set"))
    }
}

pub struct Script {
    pub name: String,
    pub control_plane: bool,
    pub api: SocketAddrV4,
    /// `None` starts a new cluster.
    pub join: Option<Ipv4Addr>,
    pub token: String,
    pub gateway_api_url: String,
    pub restore: Option<Restore>,
    /// Whether a report names the step before it. The first release's scripts report each end by itself.
    pub reports_step_before: bool,
    pub k3s: K3sSettings,
}

/// The script of a worker that boots without Landfall.
pub struct WorkerScript {
    /// Private addresses, of which it takes the first that answers.
    pub join: Vec<Ipv4Addr>,
    pub k3s: K3sSettings,
}

impl WorkerScript {
    pub fn parse(text: &str) -> Result<Self> {
        let urls = Variables::from_lines(text).required("JOIN_URLS")?;
        let addresses = urls.split(' ').map(|url| Ok(*endpoint(url)?.ip()));
        Ok(Self {
            join: addresses.collect::<Result<_>>()?,
            k3s: K3sSettings::parse(text)?,
        })
    }
}

impl Script {
    pub fn parse(text: &str) -> Result<Self> {
        let variables = Variables::from_lines(text);
        let control_plane = match variables.required("NODE_ROLE")?.as_str() {
            "control-plane" => true,
            "worker" => false,
            other => bail!("NODE_ROLE is {other:?}"),
        };
        let init: bool = (variables.required("CLUSTER_INIT")?.parse()).context("CLUSTER_INIT")?;
        let join = variables.optional("JOIN_URL").map(|url| endpoint(url));
        ensure!(control_plane || !init, "a worker cannot start a cluster");
        ensure!(
            init == join.is_none(),
            "a node needs either CLUSTER_INIT=true or a JOIN_URL"
        );
        Ok(Self {
            name: variables.required("NODE_NAME")?,
            control_plane,
            api: endpoint(&variables.required("API_URL")?)?,
            join: join.transpose()?.map(|endpoint| *endpoint.ip()),
            token: variables.required("JOIN_TOKEN")?,
            gateway_api_url: variables.required("GATEWAY_API_URL").unwrap_or_default(),
            restore: Restore::parse(&variables)?,
            reports_step_before: text.contains(r#"\"after\""#),
            k3s: K3sSettings::parse(text)?,
        })
    }
}

fn endpoint(url: &str) -> Result<SocketAddrV4> {
    (url.strip_prefix("https://")
        .and_then(|rest| rest.parse().ok()))
    .with_context(|| format!("{url:?} is not https://<IPv4 address>:<port>"))
}
