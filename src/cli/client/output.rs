//! Printing. Colour is used only on a terminal, and not under `NO_COLOR`.

use std::fmt::Display;
use std::io::{Write, stdout};

use anyhow::Result;
use chrono::{DateTime, Local, Utc};
use comfy_table::{Table, presets};
use console::{Style, StyledObject};
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints a reply either unchanged or as `describe` formats it.
    pub fn show<T: DeserializeOwned>(
        self,
        reply: &Value,
        describe: impl FnOnce(T) -> String,
    ) -> Result<()> {
        match self {
            Self::Json => say(format_args!("{reply:#}")),
            Self::Text => say(describe(T::deserialize(reply)?).trim_end()),
        }
    }
}

/// Prints a line. `println!` would panic when the reader closes the pipe.
pub fn say(text: impl Display) -> Result<()> {
    Ok(writeln!(stdout(), "{text}")?)
}

/// Styles `text` in the colour of a status, a log level or an action.
pub fn tinted<T>(state: &str, text: T) -> StyledObject<T> {
    let style = match state {
        "ready" | "healthy" | "installed" | "create" => Style::new().green(),
        "failed" | "unreachable" | "not-ready" | "rolled-back" | "error" | "delete" => {
            Style::new().red()
        }
        "pending" | "unknown" | "deleted" => Style::new().dim(),
        "info" => Style::new(),
        _ => Style::new().yellow(),
    };
    style.apply_to(text)
}

pub fn state(state: &str) -> StyledObject<&str> {
    tinted(state, state)
}

pub fn warnings(all: &[impl Display]) -> String {
    let label = tinted("warn", "warning:");
    all.iter().map(|text| format!("{label} {text}\n")).collect()
}

/// Aligned columns under a line of headings.
pub fn table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(headings).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    table.trim_fmt()
}

pub fn local_time(time: DateTime<Utc>) -> String {
    time.with_timezone(&Local).format("%F %R").to_string()
}
