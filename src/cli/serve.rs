//! `landfall serve`: one replica.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{database, telemetry, termination};
use crate::secrets::TokenKind;
use crate::service::Service;
use crate::{api, backends, engine, monitor, service, web};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Role {
    /// Both of the others
    All,
    /// Answers requests, and makes nothing
    Api,
    /// Works the queue and checks health, and answers only /healthz, /readyz and /metrics
    Worker,
}

#[derive(Debug, clap::Args)]
#[group(id = "serve")]
pub struct Options {
    /// The address to listen on; port 0 picks a free port
    #[arg(long, env = "LANDFALL_LISTEN", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,

    /// What this replica does
    #[arg(long, env = "LANDFALL_ROLE", default_value = "all", ignore_case = true)]
    role: Role,

    #[command(flatten)]
    pub database: database::Options,
    #[command(flatten)]
    service: service::Settings,
    #[command(flatten)]
    api: api::Settings,
    #[command(flatten)]
    backends: backends::Settings,
    #[command(flatten)]
    engine: engine::Settings,
    #[command(flatten)]
    monitor: monitor::Settings,
    #[command(flatten)]
    telemetry: telemetry::Options,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let listener = bind(options.listen).await?;
    let announce = |address| println!("listening on http://{address}");
    options.serve(listener, termination()?, announce).await
}

pub async fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let bound = TcpListener::bind(address).await;
    bound.with_context(|| {
        format!("cannot listen on {address}; choose another address with --listen")
    })
}

impl Options {
    /// Calls `started` once requests can be served. After `stop`, it returns as soon as the
    /// requests in flight have been answered and the worker has released its work.
    pub async fn serve(
        mut self,
        listener: TcpListener,
        stop: CancellationToken,
        started: impl FnOnce(SocketAddr),
    ) -> anyhow::Result<()> {
        let metrics = self.telemetry.install()?;
        let files = rlimit::increase_nofile_limit(u64::MAX)
            .context("cannot raise the limit of open files")?;
        let quarter = usize::try_from(files / 4).unwrap_or(usize::MAX);
        self.service.tenant_streams = self.service.tenant_streams.min(quarter);
        let (database, lease) = (&self.database, self.engine.lease());
        let replica = async |store| {
            let token = &mut self.service.admin_token;
            *token = database
                .location
                .secret(token, "admin-token", || TokenKind::Admin.generate())?;
            let address = listener.local_addr()?;
            let backends = Arc::new(self.backends.connect(store, address)?);
            let service = Service::new(backends.clone(), self.service)?;
            let watch = Box::pin(monitor::watch(
                backends.clone(),
                service.clone(),
                self.monitor,
            ));
            let answer = async {
                let _stop_the_worker_too = stop.drop_guard_ref();
                match self.role {
                    Role::Worker => {
                        api::serve_probes(listener, service, metrics, stop.clone()).await
                    }
                    _ => {
                        api::serve(
                            listener,
                            service,
                            web::pages(),
                            self.api,
                            metrics,
                            stop.clone(),
                        )
                        .await
                    }
                }
            };
            let work = async {
                if self.role != Role::Api {
                    tokio::select! {
                        () = Box::pin(engine::work(backends.clone(), self.engine, stop.clone())) => {}
                        () = watch => {}
                    }
                }
            };
            started(address);
            tokio::select! {
                _ = async { tokio::join!(Box::pin(answer), Box::pin(work)) } => {}
                () = backends.signals.listen(&backends.store) => {}
            }
            Ok(())
        };
        database.with_store(lease, replica).await
    }
}
