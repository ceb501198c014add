//! `landfall demo`: the real service, with a throwaway Postgres and the simulator for a cloud.

use std::fs::Permissions;
use std::net::{Ipv4Addr, SocketAddr};
use std::os::unix::fs::PermissionsExt;

use anyhow::{Context, ensure};
use clap::{Args, FromArgMatches};
use eventsource_stream::Eventsource;
use futures_util::TryStreamExt;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{serve, termination};
use crate::domain::{Event, Secret};
use crate::postgres::Durability;
use crate::secrets::TokenKind;
use crate::simulator::{self, Simulator};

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
    // Under root, Postgres runs as another user, who must be able to pass through.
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
    tokio::spawn(simulator.run());

    println!("Starting Landfall, Postgres and a simulated cloud. Nothing leaves this machine.\n");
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
        shown.transpose()?;
        if !options.exit {
            println!("\nThe demo stays up until you press Ctrl-C, and keeps nothing.");
            stop.cancelled().await;
        }
        anyhow::Ok(())
    };
    let announce = |address| started.send(address).unwrap_or_default();
    let (served, toured) = tokio::join!(service.serve(listener, stop.clone(), announce), tour);
    served.and(toured)
}

/// The environment is not read: it may name a real database, provider or DNS service.
fn isolated_settings(flags: &[(&str, &str)]) -> anyhow::Result<serve::Options> {
    let command = serve::Options::augment_args(clap::Command::new("demo").no_binary_name(true));
    let flags = flags
        .iter()
        .map(|(name, value)| format!("--{name}={value}"));
    let matches = command
        .mut_args(|arg| arg.env(None))
        .try_get_matches_from(flags)?;
    Ok(serve::Options::from_arg_matches(&matches)?)
}

async fn provision_sample(address: SocketAddr, admin_token: &Secret) -> anyhow::Result<()> {
    let (url, http) = (
        format!("http://{address}"),
        reqwest::Client::builder().no_proxy().build()?,
    );
    let json = async |request: reqwest::RequestBuilder| {
        request
            .send()
            .await?
            .error_for_status()?
            .json::<Value>()
            .await
    };
    let tenant = http
        .post(format!("{url}/v1/admin/tenants"))
        .bearer_auth(admin_token.expose());
    let tenant = json(tenant.json(&json!({"name": "Demo"}))).await?;
    let key = tenant["apiKey"].as_str().context("the tenant has no key")?;
    let create = http.post(format!("{url}/v1/deployments")).bearer_auth(key);
    let created = json(create.json(&serde_json::from_str::<Value>(SAMPLE)?)).await?;
    let path = format!(
        "/v1/deployments/{}",
        created["id"].as_str().context("the deployment has no id")?
    );

    let logs = http
        .get(format!("{url}{path}/logs"))
        .bearer_auth(key)
        .send()
        .await?;
    let mut logs = logs.bytes_stream().eventsource();
    while let Some(message) = logs.try_next().await?.filter(|it| it.event != "done") {
        let event: Event = serde_json::from_str(&message.data)?;
        println!(
            "{:<8} {}",
            event.region.as_deref().unwrap_or_default(),
            event.message
        );
    }
    let deployment = json(http.get(format!("{url}{path}")).bearer_auth(key)).await?;
    ensure!(
        deployment["status"] == "ready",
        "the sample did not become ready: {}",
        deployment["error"]["detail"]
    );
    println!(
        "\nTry it from another terminal:\n\n  export LANDFALL_URL={url} LANDFALL_API_KEY={key}\n  \
         curl -H \"Authorization: Bearer $LANDFALL_API_KEY\" $LANDFALL_URL{path}\n\nThe API's manual is at {url}/docs"
    );
    Ok(())
}
