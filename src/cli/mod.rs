//! Subcommands and wiring.

mod client;
mod database;
mod demo;
mod help;
mod hints;
mod serve;
mod telemetry;

#[cfg(test)]
pub use demo::isolated_settings;

use std::ffi::OsStr;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use nix::sys::signal::Signal;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::secrets::KeyRing;
use crate::simulator::Simulator;
use crate::{api, simulator, store};

#[derive(Parser)]
#[command(name = "landfall", version, about, long_about = None)]
enum Command {
    /// Run the API, the pages and the worker
    Serve(Box<serve::Options>),
    /// Provision a sample against the simulator, with nothing but Postgres installed
    Demo(demo::Options),
    /// Stand in for the cloud providers, on loopback
    Simulator(simulator::Options),
    /// Print the OpenAPI document
    Openapi,
    /// Bring the database's schema up to date, as `serve` does when it starts
    Migrate(database::Location),
    /// Manage the keys that seal tenants' secrets
    #[command(subcommand)]
    Keys(Keys),
    #[command(flatten)]
    Client(Box<client::Command>),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
enum Keys {
    /// Print a new key for LANDFALL_ENCRYPTION_KEYS
    Generate,
    /// Move every secret under the first of LANDFALL_ENCRYPTION_KEYS; replicas may keep running
    Reseal(database::Options),
}

/// Runs the `landfall` command with this process's arguments.
pub fn main() -> ExitCode {
    let arguments = without_blank_variables(help::grouped(Command::command())).try_get_matches();
    let arguments = arguments.unwrap_or_else(|error| hints::without_far_suggestions(error).exit());
    match run(Command::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<client::Differs>() => ExitCode::from(3),
        Err(error) if is_broken_pipe(&error) => ExitCode::from(128 + Signal::SIGPIPE as u8),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Treats an empty environment variable as unset, since `.env` files and Compose often leave them so.
fn without_blank_variables(command: clap::Command) -> clap::Command {
    let is_blank = |name: &OsStr| std::env::var(name).is_ok_and(|value| value.trim().is_empty());
    let command = command.mut_args(|arg| match arg.get_env().is_some_and(is_blank) {
        true => arg.env(None),
        false => arg,
    });
    command.mut_subcommands(without_blank_variables)
}

/// Whether the reader of the output, such as `head`, has closed the pipe.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

#[tokio::main]
async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Serve(options) => serve::run(*options).await?,
        Command::Demo(options) => demo::run(options).await?,
        Command::Simulator(options) => {
            let simulator = Simulator::bind(options).await?;
            println!("listening on {}", simulator.url());
            simulator.run().await;
        }
        Command::Client(command) => command.run().await?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "landfall", &mut script);
            client::say(String::from_utf8(script)?.trim_end())?;
        }
        Command::Openapi => client::say(api::openapi_json().trim_end())?,
        Command::Migrate(location) => {
            location
                .with_url(async |url| store::migrate(url).await)
                .await?;
            println!("The schema is up to date.");
        }
        Command::Keys(Keys::Generate) => println!("{}", KeyRing::generate_key().expose()),
        Command::Keys(Keys::Reseal(options)) => {
            let moved = options
                .with_store(database::IDLE_TRANSACTION_TIMEOUT, async |store| {
                    Ok(store.reseal().await?)
                })
                .await?;
            println!("Resealed {moved} secrets. All are now under the first key.");
        }
    }
    Ok(())
}

/// Returns a token that is cancelled on SIGTERM or SIGINT.
fn termination() -> anyhow::Result<CancellationToken> {
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        drop(guard);
    });
    Ok(stop)
}
