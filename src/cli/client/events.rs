//! Following a deployment's events across lost connections.

use std::time::{Duration, Instant};

use anyhow::Result;
use chrono::Local;
use console::style;
use eventsource_stream::Eventsource;
use futures_util::StreamExt;
use reqwest::Method;
use serde_json::Value;

use super::api::{Api, is_transient};
use super::output::tinted;
use super::wire::{Deployment, Event};

/// Long enough for the service to be restarted or upgraded.
const LONGEST_OUTAGE: Duration = Duration::from_secs(300);

/// Calls `each` once for every event, and returns when no operation is running.
pub async fn follow(
    api: &Api,
    deployment: &Deployment,
    mut each: impl FnMut(&Value) -> Result<()>,
) -> Result<()> {
    let (mut last_id, mut heard) = (String::new(), Instant::now());
    loop {
        let request = api.request(Method::GET, &deployment.path("/logs"));
        match api.send(request.header("Last-Event-ID", &last_id)).await {
            Ok(response) => {
                let mut stream = response.bytes_stream().eventsource();
                while let Some(Ok(message)) = stream.next().await {
                    if message.event == "done" {
                        return Ok(());
                    }
                    each(&serde_json::from_str(&message.data)?)?;
                    last_id = message.id;
                }
                heard = Instant::now();
            }
            Err(error) if is_transient(&error) && heard.elapsed() < LONGEST_OUTAGE => {}
            Err(error) => return Err(error),
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

pub fn describe(event: &Event) -> String {
    let time = style(event.time.with_timezone(&Local).format("%H:%M:%S")).dim();
    let region = event.region.as_deref().unwrap_or_default();
    let level = match &*event.level {
        "info" => String::new(),
        level => format!("{} ", tinted(level, format!("{level}:"))),
    };
    format!("{time}  {region:8} {level}{}", event.message)
}
