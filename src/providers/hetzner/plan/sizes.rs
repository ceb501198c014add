//! Picks sizes from the catalog, and prices them.

use crate::input::ValidationErrors;
use crate::model::{Cost, PriceList, Region, Size};
use crate::platform_file::SizeDefaults;
use crate::providers::hetzner::types::Site;
use crate::providers::{Catalog, CatalogSize, LoadBalancerType, Offer, Price, RegionDraft};

/// The services are HTTP, HTTPS, DNS, the Kubernetes API and the mesh.
const MOST_SERVICES: usize = 5;

pub fn choose(
    draft: &mut RegionDraft,
    defaults: &SizeDefaults,
    catalog: &Catalog,
    errors: &mut ValidationErrors,
    warnings: &mut Vec<String>,
) {
    let RegionDraft { spec, pointers, .. } = draft;
    let location = &*spec.location;
    if catalog.location(location).is_none() {
        let known: Vec<_> = catalog.locations.iter().map(|it| &*it.name).collect();
        let detail = format!(
            "`{location}` is not a location; use one of {}",
            known.join(", ")
        );
        return errors.add(&pointers.location, detail);
    }
    let catalog_here = LocationCatalog { catalog, location };
    for pool in &mut spec.pools {
        let picked = catalog_here.pick(pool.size.as_ref(), defaults.of(pool.role), warnings);
        pool.size = errors.check(&pointers.size(pool), picked);
    }
    let nodes = spec
        .pools
        .iter()
        .map(|pool| pool.most_nodes() as usize)
        .sum();
    if balancer_type(nodes, location, catalog).is_none() {
        let detail = format!("is more than any load balancer in {location} holds");
        errors.add(&pointers.worker_count, detail);
    }
}

/// The smallest type that holds all of the region's nodes.
pub fn balancer_type<'a>(
    nodes: usize,
    location: &str,
    catalog: &'a Catalog,
) -> Option<&'a LoadBalancerType> {
    (catalog.load_balancer_types.iter())
        .filter(|it| it.max_targets >= nodes && it.max_services >= MOST_SERVICES)
        .filter(|it| Offer::at(&it.prices, location).is_some())
        .min_by_key(|it| it.max_targets)
}

/// Prices each of Landfall's own nodes, and the load balancer.
pub fn prices(region: &Region, catalog: &Catalog) -> Vec<Price> {
    let sizes = region.own_nodes().filter_map(|node| node.size.as_ref());
    (sizes.flat_map(|size| node_prices(region, size, catalog)))
        .chain(balancer_price(region, catalog))
        .collect()
}

pub fn price_list(region: &Region, catalog: &Catalog) -> Option<PriceList> {
    let cost = |price: Price| Cost::new(&catalog.currency, price.hourly, price.monthly);
    let sizes = region.nodes.iter().filter_map(|node| node.size.as_ref());
    let sizes = sizes.chain(region.autoscaling.iter().map(|group| &group.size));
    let priced = |size: &Size| {
        let offer = Offer::at(&catalog.size(size)?.prices, &region.location)?;
        Some((size.clone(), cost(offer.price)))
    };
    Some(PriceList {
        servers: sizes.filter_map(priced).collect(),
        address: cost(catalog.location(&region.location)?.address_price),
        load_balancer: cost(balancer_price(region, catalog)?),
    })
}

fn balancer_price(region: &Region, catalog: &Catalog) -> Option<Price> {
    let site: &Site = region.site.get();
    let mut balancers = catalog.load_balancer_types.iter();
    let balancer = balancers.find(|it| it.name == site.load_balancer_type)?;
    Some(Offer::at(&balancer.prices, &region.location)?.price)
}

/// Prices a server and its address.
pub fn node_prices(region: &Region, size: &Size, catalog: &Catalog) -> Vec<Price> {
    let Some(size) = catalog.size(size) else {
        return Vec::new();
    };
    let server = Offer::at(&size.prices, &region.location).map(|offer| offer.price);
    let address = catalog
        .location(&region.location)
        .map(|it| it.address_price);
    server.into_iter().chain(address).collect()
}

/// The part of the catalog that applies to one location.
pub struct LocationCatalog<'a> {
    pub catalog: &'a Catalog,
    pub location: &'a str,
}

impl LocationCatalog<'_> {
    fn sold(&self) -> impl Iterator<Item = (&CatalogSize, &Offer)> {
        let sizes = self.catalog.sizes.iter();
        sizes.filter_map(|size| Some((size, Offer::at(&size.prices, self.location)?)))
    }

    pub fn pick(
        &self,
        given: Option<&Size>,
        default: &Size,
        warnings: &mut Vec<String>,
    ) -> Result<Size, String> {
        let (wanted, location) = (given.unwrap_or(default), self.location);
        let mut warn = |warning| {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        };
        if let Some((_, offer)) = self.sold().find(|(size, _)| size.name == **wanted) {
            if !offer.in_stock {
                warn(format!(
                    "Hetzner lists {wanted} as out of stock in {location}, so making a server may fail."
                ));
            }
            return Ok(wanted.clone());
        }
        match (given, self.stand_in_for(wanted)) {
            (None, Some(other)) => {
                warn(format!(
                    "The default size {wanted} is not sold in {location}, so {other} is used."
                ));
                other.parse()
            }
            (None, None) => Err(format!(
                "is required: the default, {wanted}, is not sold in {location}"
            )),
            (Some(_), Some(other)) => Err(format!(
                "`{wanted}` is not sold in {location}; {other} is, with no fewer cores and no less memory"
            )),
            // One letter tells an Arm size from an x86 one, so a similar name is no guide.
            (Some(_), None) => {
                let sold: Vec<_> = self.sold().map(|(size, _)| &*size.name).collect();
                Err(format!(
                    "`{wanted}` is not sold in {location}, which has {}",
                    sold.join(", ")
                ))
            }
        }
    }

    /// The cheapest size with at least the cores and memory of `name`, one in stock if any is.
    fn stand_in_for(&self, name: &str) -> Option<&str> {
        let wanted = self.catalog.size(name)?;
        let enough = self.sold().filter(|(size, _)| {
            size.architecture == wanted.architecture
                && size.cores >= wanted.cores
                && size.memory_gib >= wanted.memory_gib
        });
        let best =
            enough.min_by_key(|(size, offer)| (!offer.in_stock, offer.price.monthly, &size.name));
        best.map(|(size, _)| &*size.name)
    }
}
