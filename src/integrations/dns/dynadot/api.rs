//! Dynadot's `api3.json`. The key travels in the URL, so no URL ever enters an error or a log.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde_json::Value;
use url::Url;

use super::records::Records;
use crate::integrations::dns::{no_answer, permanent, quoted, transient};
use crate::model::{Fqdn, Retry, Secret, StepError};

const BUSY: &str = "currently processing another request";

pub struct Api {
    http: reqwest::Client,
    url: String,
    key: Secret,
}

impl Api {
    pub fn new(http: reqwest::Client, root: &Url, key: Secret) -> Self {
        let url = format!("{}/api3.json", root.as_str().trim_end_matches('/'));
        Self { http, url, key }
    }

    /// Waits briefly if another client is using the account. Only a read may do so: a delayed write
    /// could undo that client's change.
    pub async fn read(&self, domain: &Fqdn) -> Result<Records, StepError> {
        let backoff = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(200))
            .with_max_times(4)
            .with_jitter();
        let reply = (|| self.call("get_dns", domain, &[]))
            .retry(backoff)
            .when(|error| error.detail.contains(BUSY))
            .await?;
        Records::parse(&reply["GetDns"]["NameServerSettings"]).map_err(|why| {
            permanent(format!(
                "Landfall will not rewrite {domain} at Dynadot: {why}"
            ))
        })
    }

    /// Replaces all of the domain's records.
    pub async fn write(&self, domain: &Fqdn, records: &Records) -> Result<(), StepError> {
        let parameters = records.parameters();
        self.call("set_dns2", domain, &parameters).await.map(drop)
    }

    async fn call(
        &self,
        command: &str,
        domain: &str,
        parameters: &[(String, String)],
    ) -> Result<Value, StepError> {
        let key = self.key.expose();
        let request = self.http.get(&self.url);
        let request = request.query(&[("key", key), ("command", command), ("domain", domain)]);
        let unanswered = |error| no_answer("Dynadot", error);
        let reply = request.query(parameters).send().await.map_err(unanswered)?;
        let status = reply.status().as_u16();
        parse_reply(status, &reply.text().await.map_err(unanswered)?, key)
    }
}

/// Returns the content of a successful reply. Errors come with status 200, under either of two
/// wrappers, or as plain text.
fn parse_reply(status: u16, body: &str, key: &str) -> Result<Value, StepError> {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let content = json.as_object().and_then(|json| json.values().next());
    let content = content.unwrap_or(&Value::Null);
    let code = &content["ResponseCode"];
    if *code == 0 || *code == "0" {
        return Ok(content.clone());
    }

    let reason = quoted(content["Error"].as_str().unwrap_or(body), key);
    let detail = match status {
        200 => format!("Dynadot answered: {reason}"),
        _ => format!("Dynadot answered {status}: {reason}"),
    };
    let says = |text| reason.to_lowercase().contains(text);

    let is_limited = status == 429 || says("try again in") || says("connection to main server");
    let is_busy = says(BUSY) || *code == 5 || *code == "5" || content["Status"] == "system_busy";
    let is_refusal = content["Error"].is_string()
        || reason.to_lowercase().starts_with("error")
        || says("invalid key")
        || status >= 300;
    let is_outage = status == 408 || status >= 500;
    Err(if is_limited {
        transient(detail).retried(Retry::Slowly)
    } else if is_refusal && !is_busy && !is_outage {
        permanent(detail)
    } else {
        transient(detail)
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn error(text: &str) -> String {
        json!({"Response": {"ResponseCode": "-1", "Error": text}}).to_string()
    }

    #[test]
    fn errors_are_judged_by_their_text() {
        let system_busy = r#"{"GetDnsResponse":{"ResponseCode":5,"Status":"system_busy"}}"#;
        for (status, body, retry) in [
            (200, error("invalid key"), Retry::Never),
            (200, "error: invalid key".into(), Retry::Never),
            (
                200,
                error("could not find domain in your account"),
                Retry::Never,
            ),
            (
                200,
                error(&format!("{BUSY} from this account")),
                Retry::Soon,
            ),
            (200, system_busy.into(), Retry::Soon),
            (200, "error: invalid ttl".into(), Retry::Never),
            (200, format!("error: {BUSY}"), Retry::Soon),
            (301, String::new(), Retry::Never),
            (414, "<html>".into(), Retry::Never),
            (408, String::new(), Retry::Soon),
            (502, "<html>".into(), Retry::Soon),
            (200, r#"{"GetDnsResponse":{"Resp"#.into(), Retry::Soon),
            (
                200,
                error("problem with connection to main server"),
                Retry::Slowly,
            ),
            (
                200,
                error("Too many requests. Try again in 1 minutes"),
                Retry::Slowly,
            ),
            (429, String::new(), Retry::Slowly),
        ] {
            let error = parse_reply(status, &body, "s3cret").unwrap_err();
            assert_eq!(error.retry, retry, "{body}");
        }
    }

    #[test]
    fn a_reply_that_quotes_the_key_is_cleaned() {
        let error = parse_reply(
            404,
            "no page /api3.json?key=s3%2Bcret for s3+cret",
            "s3+cret",
        );
        let detail = error.unwrap_err().detail;
        assert_eq!(
            detail,
            "Dynadot answered 404: no page /api3.json?key=… for …"
        );
    }
}
