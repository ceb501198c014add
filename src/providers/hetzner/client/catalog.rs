//! Reads what Hetzner sells, where, and for how much.

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Deserialize;

use super::http::Client;
use crate::model::StepError;
use crate::providers::{Catalog, CatalogLocation, CatalogSize, LoadBalancerType, Offer, Price};

pub const IMAGE: &str = "ubuntu-24.04";

#[derive(Deserialize)]
struct Location {
    name: String,
    city: String,
    country: String,
    network_zone: String,
}

#[derive(Deserialize)]
struct ServerType {
    name: String,
    cores: u32,
    memory: f64,
    disk: f64,
    architecture: String,
    locations: Vec<Listing>,
    prices: Vec<LocalPrice>,
}

#[derive(Deserialize)]
struct Listing {
    name: String,
    available: Option<bool>,
    deprecation: Option<Deprecation>,
}

#[derive(Deserialize)]
struct Deprecation {
    unavailable_after: DateTime<Utc>,
}

#[derive(Deserialize)]
struct BalancerType {
    name: String,
    max_targets: usize,
    max_services: usize,
    deprecation: Option<Deprecation>,
    prices: Vec<LocalPrice>,
}

#[derive(Deserialize)]
struct Image {
    id: u64,
    architecture: String,
}

#[derive(Deserialize)]
struct Pricing {
    currency: String,
    primary_ips: Vec<AddressPrices>,
}

#[derive(Deserialize)]
struct AddressPrices {
    r#type: String,
    prices: Vec<LocalPrice>,
}

#[derive(Deserialize)]
struct LocalPrice {
    location: String,
    price_hourly: Amount,
    price_monthly: Amount,
}

#[derive(Deserialize)]
struct Amount {
    net: Decimal,
}

pub async fn read(client: &Client) -> Result<Catalog, StepError> {
    // This call goes first and alone, so that a wrong token costs one request and the rate limit is
    // known before the rest.
    let locations: Vec<Location> = client.list("locations", &[]).await?;
    let (sizes, balancers, images, pricing): (
        Vec<ServerType>,
        Vec<BalancerType>,
        Vec<Image>,
        Pricing,
    ) = tokio::try_join!(
        client.list("server_types", &[]),
        client.list("load_balancer_types", &[]),
        client.list("images", &[("name", IMAGE), ("type", "system")]),
        async { client.get("pricing", &[]).await?.field("pricing") },
    )?;
    let balancers = balancers
        .into_iter()
        .filter(|it| is_sold(it.deprecation.as_ref()));
    Ok(Catalog {
        locations: locations
            .into_iter()
            .map(|it| location(it, &pricing))
            .collect(),
        sizes: sizes
            .into_iter()
            .filter_map(|it| size(it, &images))
            .collect(),
        load_balancer_types: balancers.map(balancer).collect(),
        currency: pricing.currency,
    })
}

fn is_sold(deprecation: Option<&Deprecation>) -> bool {
    deprecation.is_none_or(|it| it.unavailable_after > Utc::now())
}

impl LocalPrice {
    fn offer(&self, in_stock: bool) -> Offer {
        let price = Price {
            hourly: self.price_hourly.net.normalize(),
            monthly: self.price_monthly.net.normalize(),
        };
        Offer {
            location: self.location.clone(),
            price,
            in_stock,
        }
    }
}

fn location(place: Location, pricing: &Pricing) -> CatalogLocation {
    let ipv4 = pricing.primary_ips.iter().filter(|it| it.r#type == "ipv4");
    let here = ipv4
        .flat_map(|it| &it.prices)
        .find(|it| it.location == place.name);
    CatalogLocation {
        address_price: here.map(|it| it.offer(true).price).unwrap_or_default(),
        name: place.name,
        city: place.city,
        country: place.country,
        network_zone: place.network_zone,
    }
}

/// Returns `None` for an architecture that the operating system does not run on.
fn size(kind: ServerType, images: &[Image]) -> Option<CatalogSize> {
    let offer = |price: &LocalPrice| {
        let listing = kind.locations.iter().find(|it| it.name == price.location)?;
        is_sold(listing.deprecation.as_ref()).then(|| price.offer(listing.available != Some(false)))
    };
    Some(CatalogSize {
        image: images
            .iter()
            .find(|it| it.architecture == kind.architecture)?
            .id,
        prices: kind.prices.iter().filter_map(offer).collect(),
        name: kind.name,
        cores: kind.cores,
        memory_gib: kind.memory,
        disk_gib: kind.disk,
        architecture: kind.architecture,
    })
}

fn balancer(kind: BalancerType) -> LoadBalancerType {
    LoadBalancerType {
        prices: kind.prices.iter().map(|it| it.offer(true)).collect(),
        name: kind.name,
        max_targets: kind.max_targets,
        max_services: kind.max_services,
    }
}
