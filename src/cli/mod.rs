//! Subcommands and wiring.

use std::process::ExitCode;

use clap::Parser;

use crate::simulator::{self, Simulator};

#[derive(Parser)]
#[command(name = "landfall", version, about)]
enum Command {
    /// Stand in for the cloud providers, on loopback
    Simulator(simulator::Options),
}

/// Runs the `landfall` command with this process's arguments.
pub fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(command: Command) -> anyhow::Result<()> {
    let Command::Simulator(options) = command;
    let simulator = Simulator::bind(options).await?;
    println!("listening on {}", simulator.url());
    simulator.run().await
}
