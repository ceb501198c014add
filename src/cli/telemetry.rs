//! Logs and metrics.

use std::io::{IsTerminal, stderr};

use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const SECONDS: [f64; 14] = [
    0.002, 0.01, 0.05, 0.25, 1.0, 5.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0,
];
const RATIOS: [f64; 6] = [0.05, 0.1, 0.25, 0.5, 0.75, 1.0];

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Format {
    Json,
    Text,
}

#[derive(Clone, Debug, clap::Args)]
#[group(id = "telemetry")]
#[command(next_help_heading = "Logs")]
pub struct Options {
    /// off, error, warn, info, debug or trace
    #[arg(long, env = "LANDFALL_LOG", default_value = "info")]
    log: LevelFilter,

    /// [default: text on a terminal, else json]
    #[arg(long, env = "LANDFALL_LOG_FORMAT", ignore_case = true)]
    log_format: Option<Format>,
}

impl Options {
    pub fn install(&self) -> anyhow::Result<PrometheusHandle> {
        // Libraries log URLs, headers and bodies at the finer levels, and those hold secrets.
        let filter = Targets::new()
            .with_default(self.log.min(LevelFilter::WARN))
            .with_target("landfall", self.log);
        let on_terminal = stderr().is_terminal();
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(stderr)
            .with_ansi(on_terminal);
        let lines = match self
            .log_format
            .map_or(on_terminal, |format| format == Format::Text)
        {
            true => lines.boxed(),
            false => lines
                .json()
                .flatten_event(true)
                .with_span_list(false)
                .boxed(),
        };
        tracing_subscriber::registry()
            .with(lines)
            .with(filter)
            .try_init()?;

        let metrics = PrometheusBuilder::new().set_buckets(&SECONDS)?;
        let metrics = metrics.set_buckets_for_metric(Matcher::Suffix("_ratio".into()), &RATIOS)?;
        Ok(metrics.install_recorder()?)
    }
}
