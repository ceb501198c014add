//! Locations, sizes, images and prices. The prices are plausible fixtures, not quotations.

use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Error, Reply, Result, paging::page};
use crate::simulator::{call::Call, settings::Settings};

/// How a request names an entry.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum IdOrName {
    Id(u64),
    Name(String),
}

impl IdOrName {
    pub fn is(&self, id: u64, name: &str) -> bool {
        match self {
            Self::Id(wanted) => *wanted == id,
            Self::Name(wanted) => wanted == name || wanted.parse() == Ok(id),
        }
    }
}

pub struct Location {
    id: u64,
    pub name: &'static str,
    pub zone: &'static str,
    city: &'static str,
    country: &'static str,
}

#[rustfmt::skip]
pub static LOCATIONS: [Location; 6] = [
    Location { id: 1, name: "fsn1", zone: "eu-central", city: "Falkenstein", country: "DE" },
    Location { id: 2, name: "nbg1", zone: "eu-central", city: "Nuremberg", country: "DE" },
    Location { id: 3, name: "hel1", zone: "eu-central", city: "Helsinki", country: "FI" },
    Location { id: 4, name: "ash", zone: "us-east", city: "Ashburn, VA", country: "US" },
    Location { id: 5, name: "hil", zone: "us-west", city: "Hillsboro, OR", country: "US" },
    Location { id: 6, name: "sin", zone: "ap-southeast", city: "Singapore", country: "SG" },
];

const EU: &[&str] = &["fsn1", "nbg1", "hel1"];
const EU_AND_ASIA: &[&str] = &["fsn1", "nbg1", "hel1", "sin"];
const US: &[&str] = &["ash", "hil"];
const EVERYWHERE: &[&str] = &["fsn1", "nbg1", "hel1", "ash", "hil", "sin"];

pub struct ServerType {
    id: u64,
    pub name: &'static str,
    cores: u32,
    memory: u32,
    pub disk: u32,
    cents: i64,
    listed_in: &'static [&'static str],
}

#[rustfmt::skip]
static SERVER_TYPES: [ServerType; 20] = [
    ServerType { id: 23, name: "cpx21", cores: 3, memory: 4, disk: 80, cents: 3199, listed_in: US },
    ServerType { id: 24, name: "cpx31", cores: 4, memory: 8, disk: 160, cents: 6249, listed_in: US },
    ServerType { id: 25, name: "cpx41", cores: 8, memory: 16, disk: 240, cents: 12049, listed_in: US },
    ServerType { id: 26, name: "cpx51", cores: 16, memory: 32, disk: 360, cents: 23799, listed_in: US },
    ServerType { id: 45, name: "cax11", cores: 2, memory: 4, disk: 40, cents: 599, listed_in: EU },
    ServerType { id: 93, name: "cax21", cores: 4, memory: 8, disk: 80, cents: 1049, listed_in: EU },
    ServerType { id: 94, name: "cax31", cores: 8, memory: 16, disk: 160, cents: 2099, listed_in: EU },
    ServerType { id: 95, name: "cax41", cores: 16, memory: 32, disk: 320, cents: 4099, listed_in: EU },
    ServerType { id: 96, name: "ccx13", cores: 2, memory: 8, disk: 80, cents: 4299, listed_in: EVERYWHERE },
    ServerType { id: 97, name: "ccx23", cores: 4, memory: 16, disk: 160, cents: 8599, listed_in: EVERYWHERE },
    ServerType { id: 98, name: "ccx33", cores: 8, memory: 32, disk: 240, cents: 13849, listed_in: EVERYWHERE },
    ServerType { id: 99, name: "ccx43", cores: 16, memory: 64, disk: 360, cents: 27599, listed_in: EVERYWHERE },
    ServerType { id: 104, name: RETIRED, cores: 2, memory: 4, disk: 40, cents: 379, listed_in: EU },
    ServerType { id: 109, name: "cpx22", cores: 2, memory: 4, disk: 80, cents: 1949, listed_in: EU_AND_ASIA },
    ServerType { id: 110, name: "cpx32", cores: 4, memory: 8, disk: 160, cents: 3549, listed_in: EU_AND_ASIA },
    ServerType { id: 111, name: "cpx42", cores: 8, memory: 16, disk: 320, cents: 6949, listed_in: EU_AND_ASIA },
    ServerType { id: 112, name: "cpx52", cores: 12, memory: 24, disk: 480, cents: 10049, listed_in: EU_AND_ASIA },
    ServerType { id: 114, name: "cx23", cores: 2, memory: 4, disk: 40, cents: 549, listed_in: EU },
    ServerType { id: 115, name: "cx33", cores: 4, memory: 8, disk: 80, cents: 849, listed_in: EU },
    ServerType { id: 116, name: "cx43", cores: 8, memory: 16, disk: 160, cents: 1599, listed_in: EU },
];

/// Still listed, with a date in the past, and sold nowhere.
const RETIRED: &str = "cx22";

pub struct BalancerType {
    id: u64,
    name: &'static str,
    pub services: usize,
    pub targets: usize,
    connections: u32,
    cents: i64,
}

#[rustfmt::skip]
static BALANCER_TYPES: [BalancerType; 3] = [
    BalancerType { id: 1, name: "lb11", services: 5, targets: 25, connections: 10_000, cents: 749 },
    BalancerType { id: 2, name: "lb21", services: 15, targets: 75, connections: 20_000, cents: 2149 },
    BalancerType { id: 3, name: "lb31", services: 30, targets: 150, connections: 40_000, cents: 4299 },
];

pub struct Image {
    id: u64,
    name: &'static str,
    architecture: &'static str,
}

#[rustfmt::skip]
static IMAGES: [Image; 4] = [
    Image { id: 161_547_269, name: "ubuntu-24.04", architecture: "x86" },
    Image { id: 161_547_270, name: "ubuntu-24.04", architecture: "arm" },
    Image { id: 387_894_169, name: "ubuntu-26.04", architecture: "x86" },
    Image { id: 387_894_170, name: "ubuntu-26.04", architecture: "arm" },
];

impl Location {
    pub fn find(wanted: &IdOrName) -> Result<&'static Self> {
        let found = LOCATIONS.iter().find(|it| wanted.is(it.id, it.name));
        found.ok_or_else(|| Error::invalid("location", "unknown location"))
    }

    pub fn render(&self) -> Value {
        json!({
            "id": self.id, "name": self.name, "description": format!("{} DC Park 1", self.city),
            "city": self.city, "country": self.country, "network_zone": self.zone,
            "latitude": 0.0, "longitude": 0.0,
        })
    }
}

impl ServerType {
    pub fn find(wanted: &IdOrName) -> Result<&'static Self> {
        let found = SERVER_TYPES.iter().find(|it| wanted.is(it.id, it.name));
        found.ok_or_else(|| Error::invalid("server_type", "unknown server type"))
    }

    pub fn architecture(&self) -> &'static str {
        if self.name.starts_with("cax") {
            "arm"
        } else {
            "x86"
        }
    }

    pub fn ensure_orderable(&self, location: &Location, settings: &Settings) -> Result<()> {
        if !self.listed_in.contains(&location.name) || self.name == RETIRED {
            let message = "unsupported location for server type";
            return Err(Error::new(422, "invalid_input", message));
        }
        if self.is_among(&settings.out_of_stock, location)
            || self.is_among(&settings.unavailable, location)
        {
            return Err(Error::new(
                412,
                "resource_unavailable",
                "error during placement",
            ));
        }
        Ok(())
    }

    /// Entries are `cpx32`, or `cpx32@fsn1` for one location.
    fn is_among(&self, entries: &[String], location: &Location) -> bool {
        entries.iter().any(|entry| {
            let (size, place) = entry.split_once('@').unwrap_or((entry, location.name));
            size == self.name && place == location.name
        })
    }

    fn prices(&self, settings: &Settings) -> Value {
        prices(
            self.cents * i64::from(settings.server_price_percent) / 100,
            self.listed_in,
        )
    }

    pub fn render(&self, settings: &Settings) -> Value {
        let retired = self.name == RETIRED;
        let deprecation = retired.then(|| {
            json!({"announced": "2025-10-16T06:00:00Z", "unavailable_after": "2025-12-31T23:59:59Z"})
        });
        let locations: Vec<_> = (LOCATIONS.iter())
            .filter(|location| self.listed_in.contains(&location.name))
            .map(|location| {
                let available = !retired && !self.is_among(&settings.unavailable, location);
                json!({
                    "id": location.id, "name": location.name, "deprecation": deprecation,
                    "available": available, "recommended": available,
                })
            })
            .collect();
        let dedicated = self.name.starts_with("ccx");
        json!({
            "id": self.id, "name": self.name, "description": self.name.to_uppercase(),
            "cores": self.cores, "memory": f64::from(self.memory), "disk": self.disk,
            "category": if dedicated { "general_purpose" } else { "regular_purpose" },
            "cpu_type": if dedicated { "dedicated" } else { "shared" },
            "storage_type": "local", "architecture": self.architecture(),
            "deprecation": deprecation, "locations": locations,
            "prices": self.prices(settings),
        })
    }
}

impl BalancerType {
    pub fn find(wanted: &IdOrName) -> Result<&'static Self> {
        let found = BALANCER_TYPES.iter().find(|it| wanted.is(it.id, it.name));
        found.ok_or_else(|| Error::invalid("load_balancer_type", "unknown load balancer type"))
    }

    pub fn render(&self) -> Value {
        json!({
            "id": self.id, "name": self.name, "description": self.name.to_uppercase(),
            "max_services": self.services, "max_targets": self.targets,
            "max_connections": self.connections, "max_assigned_certificates": 10,
            "deprecation": null, "prices": prices(self.cents, EVERYWHERE),
        })
    }
}

impl Image {
    pub fn find(wanted: &IdOrName, size: &ServerType) -> Result<&'static Self> {
        (IMAGES.iter())
            .find(|it| wanted.is(it.id, it.name) && it.architecture == size.architecture())
            .ok_or_else(|| Error::invalid("image", "no such image for the type's architecture"))
    }

    pub fn render(&self) -> Value {
        let (flavor, version) = self.name.split_once('-').unwrap_or_default();
        json!({
            "id": self.id, "name": self.name, "description": self.name, "type": "system",
            "status": "available", "architecture": self.architecture,
            "os_flavor": flavor, "os_version": version, "rapid_deploy": true,
            "image_size": null, "disk_size": 5, "created": "2026-05-18T00:00:00Z",
            "created_from": null, "bound_to": null, "deleted": null, "deprecation": null,
            "protection": {"delete": false}, "labels": {},
        })
    }
}

fn amount(net: Decimal) -> Value {
    json!({"net": format!("{net:.10}"), "gross": format!("{:.16}", net * Decimal::new(119, 2))})
}

fn prices(cents: i64, locations: &[&str]) -> Value {
    let monthly = Decimal::new(cents, 2);
    // The monthly price is reached after 26 days.
    let hourly = amount((monthly / Decimal::from(624)).round_dp(4));
    let (monthly, traffic) = (amount(monthly), amount(Decimal::ONE));
    let price = |location| {
        json!({
            "location": location, "price_hourly": hourly, "price_monthly": monthly,
            "included_traffic": 20_u64 << 40, "price_per_tb_traffic": traffic,
        })
    };
    locations.iter().map(price).collect()
}

fn pricing(settings: &Settings) -> Value {
    let entry = |id, name, prices| json!({"id": id, "name": name, "prices": prices});
    let servers = SERVER_TYPES.iter();
    let balancers = BALANCER_TYPES.iter();
    json!({"pricing": {
        "currency": "EUR",
        "vat_rate": "19.000000",
        "server_types": servers.map(|it| entry(it.id, it.name, it.prices(settings))).collect::<Value>(),
        "load_balancer_types": balancers.map(|it| entry(it.id, it.name, prices(it.cents, EVERYWHERE))).collect::<Value>(),
        "primary_ips": [
            {"type": "ipv4", "prices": prices(50, EVERYWHERE)},
            {"type": "ipv6", "prices": prices(0, EVERYWHERE)},
        ],
        "floating_ips": [],
        "image": {"price_per_gb_month": amount(Decimal::new(143, 4))},
        "volume": {"price_per_gb_month": amount(Decimal::new(572, 4))},
        "server_backup": {"percentage": "20.0000000000"},
    }})
}

pub fn route(settings: &Settings, call: &Call, collection: &str, rest: &[&str]) -> Result {
    let mut entries: Vec<Value> = match collection {
        "locations" => LOCATIONS.iter().map(Location::render).collect(),
        "server_types" => SERVER_TYPES.iter().map(|it| it.render(settings)).collect(),
        "load_balancer_types" => BALANCER_TYPES.iter().map(BalancerType::render).collect(),
        "images" => IMAGES.iter().map(Image::render).collect(),
        "pricing" | "floating_ips" | "certificates" | "isos" => Vec::new(),
        _ => return Err(Error::no_route()),
    };
    let kind = collection.trim_end_matches('s');
    match rest {
        _ if call.is_write() => Err(Error::bad_method()),
        [] if collection == "pricing" => Ok(Reply::Ok(pricing(settings))),
        [] => {
            for filter in ["name", "architecture", "type"] {
                let wanted = call.params(filter);
                entries.retain(|it| wanted.is_empty() || wanted.iter().any(|w| it[filter] == *w));
            }
            page(settings, call, collection, entries, |entry| entry)
        }
        [id] => (entries.iter())
            .find(|entry| entry["id"].as_u64() == id.parse().ok())
            .map(|entry| Reply::Ok(json!({kind: entry})))
            .ok_or_else(|| Error::not_found(kind)),
        _ => Err(Error::no_route()),
    }
}
