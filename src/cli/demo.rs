//! `landfall demo`: the real service, with a throwaway Postgres and the simulator for a cloud.

use std::fs::Permissions;
use std::net::{Ipv4Addr, SocketAddr};
use std::os::unix::fs::PermissionsExt;

use anyhow::Context;
use clap::{Args, FromArgMatches};
use serde_json::json;
use tokio::sync::oneshot;

use super::client::{Api, Format};
use super::{client, serve, termination};
use crate::model::Secret;
use crate::postgres::Durability;
use crate::secrets::TokenKind;
use crate::simulator;
use crate::simulator::Simulator;

const SAMPLE: &str = include_str!("../../examples/requests/demo.json");
const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

#[derive(Debug, clap::Args)]
#[group(id = "demo")]
pub struct Options {
    /// End once the sample is ready
    #[arg(long)]
    exit: bool,

    /// A loopback address to listen on [default: 127.0.0.1:8080, or else a free port]
    #[arg(long, env = "LANDFALL_LISTEN")]
    listen: Option<SocketAddr>,

    /// How many times faster than the real services everything happens
    #[arg(long, default_value_t = 10.0)]
    speed: f64,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let listener = match options.listen {
        Some(address) => serve::bind(address).await?,
        None => match serve::bind((Ipv4Addr::LOCALHOST, 8080).into()).await {
            Ok(listener) => listener,
            Err(_) => serve::bind(ANY_PORT).await?,
        },
    };
    let simulator = Simulator::bind(simulator::Options {
        listen: ANY_PORT,
        speed: options.speed,
    })
    .await?;
    // Under root, Postgres runs as another user, who must be able to traverse this folder.
    let data = tempfile::Builder::new()
        .prefix("landfall-demo-")
        .permissions(Permissions::from_mode(0o711))
        .tempdir()?;
    let admin_token = TokenKind::Admin.generate();
    let mut service = isolated_settings(&[
        ("data-dir", &data.path().to_string_lossy()),
        ("admin-token", admin_token.expose()),
        ("pool-domains", "pool.example"),
        ("hetzner-url", &format!("{}/hetzner/v1", simulator.url())),
        ("s3-url", &format!("{}/s3", simulator.url())),
        ("egress-allow", "127.0.0.0/8"),
        ("pace", &options.speed.to_string()),
        ("log", "warn"),
    ])?;
    service.database.location.durability = Durability::Throwaway;
    let cloud = simulator.url();
    tokio::spawn(simulator.run());

    println!(
        "Starting Landfall, Postgres and a simulated cloud at {cloud}. Nothing leaves this machine.\n"
    );
    let (stop, (started, address)) = (termination()?, oneshot::channel());
    let tour = async {
        let _stop_the_service = stop.drop_guard_ref();
        // The service's own error says why it never started.
        let Ok(address) = address.await else {
            return Ok(());
        };
        let shown = stop
            .run_until_cancelled(provision_sample(address, &admin_token))
            .await;
        if let Some(key) = shown.transpose()?.filter(|_| !options.exit) {
            client::say(invitation(address, &key, &admin_token))?;
            stop.cancelled().await;
        }
        anyhow::Ok(())
    };
    let announce = |address| started.send(address).unwrap_or_default();
    let (served, toured) = tokio::join!(service.serve(listener, stop.clone(), announce), tour);
    served.and(toured)
}

/// The environment is not read: it may name a real database, provider or DNS service.
pub fn isolated_settings(flags: &[(&str, &str)]) -> anyhow::Result<serve::Options> {
    let command = serve::Options::augment_args(clap::Command::new("demo").no_binary_name(true));
    let flags = flags
        .iter()
        .map(|(name, value)| format!("--{name}={value}"));
    let matches = command
        .mut_args(|arg| arg.env(None))
        .try_get_matches_from(flags)?;
    Ok(serve::Options::from_arg_matches(&matches)?)
}

async fn provision_sample(address: SocketAddr, admin_token: &Secret) -> anyhow::Result<Secret> {
    let url = format!("http://{address}").parse()?;
    let (admin, name) = (
        Api::new(&url, admin_token.expose())?,
        json!({"name": "Demo"}),
    );
    let tenant = admin.post("/v1/admin/tenants", &name).await?;
    let key = tenant["apiKey"].as_str().context("the tenant has no key")?;
    let api = Api::new(&url, key)?;
    let accepted = api.create(&serde_json::from_str(SAMPLE)?, None).await?;
    client::conclude(&api, &accepted, true, Format::Text).await?;
    Ok(key.into())
}

fn invitation(address: SocketAddr, key: &Secret, admin_token: &Secret) -> String {
    let (key, admin_token) = (key.expose(), admin_token.expose());
    // The program is shown as it was invoked, since it may not be on the PATH.
    let program = std::env::args().next().unwrap_or_else(|| "landfall".into());
    format!(
        "
Open http://{address} and sign in with this API key:

  {key}

The wizard there takes any text as a Hetzner token. The API's manual is at http://{address}/docs
Or, in another terminal:

  export LANDFALL_URL=http://{address} LANDFALL_API_KEY={key}
  {program} list
  {program} scale sample --region hel1 --workers 3 --wait
  {program} kubeconfig sample
  {program} delete sample --wait

The operator's commands, such as `admin tenant list`, need LANDFALL_ADMIN_TOKEN={admin_token}

The demo stays up until you press Ctrl-C, and keeps nothing."
    )
}
