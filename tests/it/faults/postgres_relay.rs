//! Stands between Landfall and Postgres, like a proxy that can lose track of its connections.

use std::sync::{Arc, Mutex};

use sqlx::postgres::PgConnectOptions;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, UnixStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::support::peers::postgres::Postgres;

pub struct PostgresRelay {
    pub url: String,
    /// Cancelling it silences the connections that were opened while it stood here.
    current: Arc<Mutex<CancellationToken>>,
    _server: AbortOnDropHandle<()>,
}

impl PostgresRelay {
    pub async fn start(postgres: &Postgres) -> Self {
        let options: PgConnectOptions = postgres.url().parse().unwrap();
        let socket = options
            .get_socket()
            .cloned()
            .unwrap_or(options.get_host().into())
            .join(format!(".s.PGSQL.{}", options.get_port()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!(
            "postgres://{}@{}/postgres",
            options.get_username(),
            listener.local_addr().unwrap()
        );
        let current = Arc::new(Mutex::new(CancellationToken::new()));
        let shared = current.clone();
        let server = tokio::spawn(async move {
            loop {
                let (mut client, _) = listener.accept().await.unwrap();
                client.set_nodelay(true).unwrap();
                let mut server = UnixStream::connect(&socket).await.unwrap();
                let silence = shared.lock().unwrap().clone();
                tokio::spawn(async move {
                    let relay = copy_bidirectional(&mut client, &mut server);
                    if silence.run_until_cancelled(relay).await.is_none() {
                        std::future::pending::<()>().await;
                    }
                });
            }
        });
        Self {
            url,
            current,
            _server: AbortOnDropHandle::new(server),
        }
    }

    /// They stay open and pass nothing more. New ones work.
    pub fn silence_open_connections(&self) {
        std::mem::take(&mut *self.current.lock().unwrap()).cancel();
    }
}
