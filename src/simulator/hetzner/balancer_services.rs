//! A load balancer's services.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Error, Result,
    balancers::Balancer,
    error::{body, decode, require},
    resource::{change, find},
};
use crate::simulator::{call::Call, project::Project};

#[derive(Serialize, Deserialize)]
pub struct Service {
    protocol: Protocol,
    pub listen_port: NonZeroU16,
    destination_port: NonZeroU16,
    #[serde(default)]
    proxyprotocol: bool,
    health_check: Option<HealthCheck>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Protocol {
    Tcp,
    Http,
    Https,
}

#[derive(Serialize, Deserialize)]
struct HealthCheck {
    protocol: Protocol,
    port: NonZeroU16,
    #[serde(flatten)]
    timing: Timing,
}

/// The API's reference requires these, but Hetzner's own cloud controller leaves them out.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct Timing {
    interval: u32,
    timeout: u32,
    retries: u32,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            interval: 15,
            timeout: 10,
            retries: 3,
        }
    }
}

impl Service {
    fn check(&self) -> Result<()> {
        let Some(HealthCheck { timing: check, .. }) = &self.health_check else {
            return Ok(());
        };
        require(
            (3..=60).contains(&check.interval),
            "health_check.interval",
            "must be 3 to 60",
        )?;
        require(
            (1..=60).contains(&check.timeout),
            "health_check.timeout",
            "must be 1 to 60",
        )?;
        require(
            (1..=5).contains(&check.retries),
            "health_check.retries",
            "must be 1 to 5",
        )
    }

    pub fn check_new(&self, balancer: &Balancer) -> Result<()> {
        self.check()?;
        let mut others = balancer.services.iter();
        if others.any(|other| other.listen_port == self.listen_port) {
            let message = "the source port is already in use";
            return Err(Error::new(412, "source_port_already_used", message));
        }
        if balancer.services.len() >= balancer.size.services {
            return Err(Error::limit("load_balancer_service_limit"));
        }
        Ok(())
    }

    /// HTTP options are not kept; they read back as the defaults.
    pub fn render(&self) -> Value {
        let mut json = json!(self);
        if self.health_check.is_none() {
            json["health_check"] = json!(HealthCheck {
                protocol: Protocol::Tcp,
                port: self.destination_port,
                timing: Timing::default(),
            });
        }
        if json["health_check"]["protocol"] != "tcp" {
            json["health_check"]["http"] = json!({
                "domain": null, "path": "/", "response": "", "tls": false,
                "status_codes": ["2??", "3??"],
            });
        }
        if self.protocol != Protocol::Tcp {
            json["http"] = json!({
                "sticky_sessions": false, "redirect_http": false, "certificates": [],
                "cookie_name": "HCLBSTICKY", "cookie_lifetime": 300, "timeout_idle": 50,
            });
        }
        json
    }
}

pub fn add(project: &mut Project, call: &Call, id: u64) -> Result {
    let service: Service = body(call)?;
    service.check_new(find(&project.cloud, id)?)?;
    change(project, "add_service", id, |it: &mut Balancer| {
        it.services.push(service)
    })
}

/// Where the service on the request's `listen_port` is.
fn position(balancer: &Balancer, request: &Value) -> Result<usize> {
    (balancer.services.iter())
        .position(|service| request["listen_port"] == service.listen_port.get())
        .ok_or_else(|| Error::not_found("service"))
}

pub fn update(project: &mut Project, call: &Call, id: u64) -> Result {
    let (request, balancer): (Value, &Balancer) = (body(call)?, find(&project.cloud, id)?);
    let index = position(balancer, &request)?;
    let mut merged = balancer.services[index].render();
    json_patch::merge(&mut merged, &request);
    let service: Service = decode(merged)?;
    service.check()?;
    change(project, "update_service", id, |it: &mut Balancer| {
        it.services[index] = service
    })
}

pub fn delete(project: &mut Project, call: &Call, id: u64) -> Result {
    let index = position(find(&project.cloud, id)?, &body(call)?)?;
    change(project, "delete_service", id, |it: &mut Balancer| {
        it.services.remove(index);
    })
}
