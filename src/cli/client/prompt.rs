//! Questions at the terminal.

use std::io::{IsTerminal, stdin};

use anyhow::{Result, ensure};

/// Without a terminal it fails, and says `instead`.
pub fn ask(question: &str, instead: &str) -> Result<String> {
    ensure!(stdin().is_terminal(), "{instead}");
    eprint!("{question} ");
    let mut answer = String::new();
    ensure!(stdin().read_line(&mut answer)? > 0, "there was no answer");
    Ok(answer.trim().into())
}

#[derive(clap::Args)]
pub struct Consent {
    /// Do not ask before anything is removed
    #[arg(short, long)]
    yes: bool,
}

impl Consent {
    /// `deed` is such as "remove the pool db".
    pub fn require(&self, deed: &str) -> Result<()> {
        if self.yes {
            return Ok(());
        }
        let answer = ask(
            &format!("This will {deed}. Go on? [y/N]"),
            &format!("add --yes to {deed} without being asked"),
        )?;
        ensure!(
            ["y", "yes"].contains(&&*answer.to_lowercase()),
            "nothing was changed"
        );
        Ok(())
    }
}
