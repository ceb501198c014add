//! What a provider sells, and for how much.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Decimal strings, net of VAT. The monthly price caps the hourly sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Price {
    #[schema(value_type = String, example = "0.0312")]
    pub hourly: Decimal,
    #[schema(value_type = String, example = "19.49")]
    pub monthly: Decimal,
}

/// A provider's locations, sizes and prices.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    pub currency: String,
    pub locations: Vec<CatalogLocation>,
    pub sizes: Vec<CatalogSize>,
    pub load_balancer_types: Vec<LoadBalancerType>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CatalogLocation {
    pub name: String,
    pub city: String,
    pub country: String,
    pub network_zone: String,
    /// What each server's public IPv4 address adds.
    pub address_price: Price,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CatalogSize {
    pub name: String,
    pub cores: u32,
    #[serde(rename = "memoryGiB")]
    pub memory_gib: f64,
    #[serde(rename = "diskGiB")]
    pub disk_gib: f64,
    pub architecture: String,
    /// The provider's id of the operating system for this architecture.
    #[serde(skip)]
    pub image: u64,
    /// The locations that sell it.
    pub prices: Vec<Offer>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoadBalancerType {
    pub name: String,
    pub max_targets: usize,
    pub max_services: usize,
    pub prices: Vec<Offer>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub location: String,
    pub price: Price,
    /// The provider's own hint; a create can still fail or succeed.
    pub in_stock: bool,
}

impl Offer {
    pub fn at<'a>(offers: &'a [Offer], location: &str) -> Option<&'a Offer> {
        offers.iter().find(|offer| offer.location == location)
    }
}

impl Catalog {
    pub fn location(&self, name: &str) -> Option<&CatalogLocation> {
        self.locations.iter().find(|location| location.name == name)
    }

    pub fn size(&self, name: &str) -> Option<&CatalogSize> {
        self.sizes.iter().find(|size| size.name == name)
    }
}
