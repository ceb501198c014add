//! Subcommands and wiring.

use std::process::ExitCode;

/// Runs the `landfall` command with this process's arguments.
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}
