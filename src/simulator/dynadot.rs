//! Dynadot's `get_dns` and `set_dns2`. An account serves one request at a time, reports errors
//! with status 200, and replaces a domain's whole record set unless told to append.

use std::{
    collections::{HashMap, VecDeque},
    net::{Ipv4Addr, Ipv6Addr},
    time::Instant,
};

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{call::Call, gateway::Latency, project::Project, settings::Settings};

const REQUEST_SECONDS: u32 = 1;
const MAX_APEX_RECORDS: usize = 20;
const MAX_OTHER_RECORDS: usize = 100;
const TTLS: [u32; 9] = [60, 300, 1800, 3600, 7200, 14_400, 28_800, 43_200, 86_400];

#[derive(Default)]
pub struct Account {
    domains: HashMap<String, Domain>,
    busy_until: Option<Instant>,
    /// When each request of the last minute stops counting.
    recent: VecDeque<Instant>,
}

#[derive(Clone, Default)]
struct Domain {
    records: Vec<Record>,
    ttl: Option<u32>,
}

#[derive(Clone, PartialEq)]
struct Record {
    /// `None` at the apex.
    subhost: Option<String>,
    kind: String,
    value: String,
    extra: Option<String>,
}

pub fn answer(project: &mut Project, call: &Call) -> Response {
    let (settings, clock, now) = (project.settings(), project.world.clock, Instant::now());
    let refuse = |text| error(&settings, StatusCode::OK, text);
    if project.key.is_empty() || project.key.starts_with("invalid") {
        return refuse("invalid key");
    }
    let account = &mut project.dynadot;
    if account.busy_until.is_some_and(|until| now < until) {
        return refuse("currently processing another request from this account");
    }
    account.recent.retain(|counts_until| now < *counts_until);
    if account.recent.len() >= settings.dynadot_rate_limit {
        let status = if settings.dynadot_answers_429 {
            StatusCode::TOO_MANY_REQUESTS
        } else {
            StatusCode::OK
        };
        return error(
            &settings,
            status,
            "Too many requests. Please try again in 1 minutes.",
        );
    }
    account.recent.push_back(clock.after(60));
    account.busy_until = Some(clock.after(REQUEST_SECONDS));
    let response = account.command(&settings, call).unwrap_or_else(refuse);
    (Extension(Latency(REQUEST_SECONDS)), response).into_response()
}

pub fn error(settings: &Settings, status: StatusCode, text: &str) -> Response {
    if settings.dynadot_plain_errors {
        return (status, format!("error: {text}")).into_response();
    }
    (
        status,
        Json(json!({"Response": {"ResponseCode": "-1", "Error": text}})),
    )
        .into_response()
}

impl Account {
    fn command(&mut self, settings: &Settings, call: &Call) -> Result<Response, &'static str> {
        let name = call.param("domain").unwrap_or_default().to_lowercase();
        if !name.is_ascii() {
            return Err("domain must be in ascii");
        }
        if name.is_empty() || name.starts_with("unknown") {
            return Err("could not find domain in your account");
        }
        let number = |n: u32| {
            if settings.dynadot_numbers_as_text {
                json!(n.to_string())
            } else {
                json!(n)
            }
        };
        let mut body = json!({"ResponseCode": number(0), "Status": "success"});
        let wrapper = match call.param("command").as_deref() {
            Some("get_dns") => {
                body["GetDns"]["NameServerSettings"] = match self.domains.get(&name) {
                    None if name.starts_with("delegated") => json!({
                        "Type": "Name Servers",
                        "NameServers": [{"ServerId": "1", "ServerName": "ns1.elsewhere.example"}],
                    }),
                    domain => domain.cloned().unwrap_or_default().render(number),
                };
                "GetDnsResponse"
            }
            Some("set_dns2") => {
                let old = self.domains.get(&name).cloned().unwrap_or_default();
                match old.written(settings, call) {
                    Ok(new) => drop(self.domains.insert(name, new)),
                    Err(text) => {
                        body = json!({"ResponseCode": "-1", "Status": "error", "Error": text})
                    }
                }
                "SetDnsResponse"
            }
            _ => return Err("incorrect command name"),
        };
        Ok(Json(json!({wrapper: body})).into_response())
    }
}

impl Domain {
    /// An empty list is left out.
    fn render(&self, number: impl Fn(u32) -> Value) -> Value {
        let mut json = json!({"Type": "Dynadot DNS", "TTL": number(self.ttl.unwrap_or(300))});
        for (list, apex) in [("MainDomains", true), ("SubDomains", false)] {
            let records = self
                .records
                .iter()
                .filter(|it| it.subhost.is_none() == apex);
            let records: Vec<_> = records.map(Record::render).collect();
            if !records.is_empty() {
                json[list] = json!(records);
            }
        }
        json
    }

    fn written(self, settings: &Settings, call: &Call) -> Result<Self, &'static str> {
        let params: HashMap<_, _> = form_urlencoded::parse(call.query.as_bytes())
            .into_owned()
            .collect();
        let append = match params.get("add_dns_to_current_setting").map(String::as_str) {
            Some("yes") => settings.dynadot_yes_appends,
            flag => flag == Some("1"),
        };
        // Records past the last index are silently lost, like any unknown parameter.
        let apex = (0..MAX_APEX_RECORDS).filter_map(|n| Record::read(&params, "main", n));
        let others = (0..MAX_OTHER_RECORDS).filter_map(|n| Record::read(&params, "sub", n));
        let sent = apex.chain(others).collect::<Result<Vec<_>, _>>()?;
        let at_apex = |records: &[Record]| records.iter().filter(|it| it.subhost.is_none()).count();
        if sent.is_empty() && !settings.dynadot_allows_empty_set {
            return Err("please enter at least one DNS record");
        }
        if append && settings.dynadot_append_needs_apex && at_apex(&sent) == 0 {
            return Err("please enter a main record");
        }
        let ttl = params
            .get("ttl")
            .map(|ttl| ttl.parse().ok().filter(|ttl| TTLS.contains(ttl)));
        let ttl = ttl.map(|ttl| ttl.ok_or("invalid ttl")).transpose()?;
        let mut new = if append { self } else { Self::default() };
        new.ttl = ttl.or(new.ttl);
        for record in sent {
            if !(append
                && settings.dynadot_append_skips_duplicates
                && new.records.contains(&record))
            {
                new.records.push(record);
            }
        }
        let apex = at_apex(&new.records);
        if apex > MAX_APEX_RECORDS || new.records.len() - apex > MAX_OTHER_RECORDS {
            return Err("too many DNS records");
        }
        Ok(new)
    }
}

impl Record {
    fn read(
        params: &HashMap<String, String>,
        side: &str,
        n: usize,
    ) -> Option<Result<Self, &'static str>> {
        let param = |name: &str| params.get(&format!("{name}{n}")).cloned();
        let record = Self {
            kind: param(&format!("{side}_record_type"))?,
            value: param(&format!("{side}_record")).unwrap_or_default(),
            extra: param(&format!("{side}_recordx")),
            subhost: (side == "sub").then(|| param("subdomain").unwrap_or_default()),
        };
        let valid = match record.kind.as_str() {
            "a" => record.value.parse::<Ipv4Addr>().is_ok(),
            "aaaa" => record.value.parse::<Ipv6Addr>().is_ok(),
            "cname" | "txt" => true,
            "srv" => record.subhost.is_some(),
            "mx" | "forward" | "stealth" | "email" => record.extra.is_some(),
            _ => false,
        };
        let complete = !record.value.is_empty() && record.subhost.as_deref() != Some("");
        Some(
            (valid && complete)
                .then_some(record)
                .ok_or("invalid DNS record"),
        )
    }

    fn render(&self) -> Value {
        let mut json = json!({"RecordType": self.kind.to_uppercase(), "Value": self.value});
        json_patch::merge(
            &mut json,
            &json!({"Subhost": self.subhost, "Value2": self.extra}),
        );
        json
    }
}
