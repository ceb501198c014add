//! Adds a node to a Hetzner region, and grows the load balancer to fit.

use super::layout;
use super::sizes::{LocationCatalog, balancer_type};
use crate::model::{Node, NodePool, Region};
use crate::providers::hetzner::{HETZNER, Site};
use crate::providers::{Catalog, Offers};

/// A network holds 100 members, and one is the load balancer.
const MOST_NODES: usize = 99;

fn catalog(offers: &Offers) -> Result<&Catalog, String> {
    let catalog = offers.catalog(HETZNER);
    catalog.ok_or_else(|| "cannot be checked without a working hetznerToken".into())
}

/// The operating system for the pool's size, if that is still sold in the region's location.
pub fn image_for(
    region: &Region,
    pool: &NodePool,
    offers: &Offers,
    warnings: &mut Vec<String>,
) -> Result<u64, String> {
    let (catalog, location) = (catalog(offers)?, &*region.location);
    let size = pool.size.as_ref().expect("a Hetzner region has sizes");
    let size = LocationCatalog { catalog, location }.pick(Some(size), size, warnings)?;
    Ok(catalog.size(&size).expect("the size is sold").image)
}

pub fn new_node(
    region: &Region,
    pool: &NodePool,
    is_used: &dyn Fn(&str) -> bool,
    offers: &Offers,
    warnings: &mut Vec<String>,
) -> Result<Node, String> {
    let image = image_for(region, pool, offers, warnings)?;
    let prefix = &region.site.get::<Site>().network_name;
    layout::next_node(region, prefix, pool, image, is_used).ok_or_else(|| {
        "needs a private address, and none is free until the last change has ended".into()
    })
}

/// A load balancer grows when it must, and never shrinks: a smaller one takes fewer connections too.
pub fn make_room(region: &mut Region, offers: &Offers) -> Result<(), String> {
    let (catalog, nodes) = (catalog(offers)?, region.peak_nodes());
    if nodes > MOST_NODES {
        return Err(format!(
            "needs {nodes} servers at once, and a private network holds {MOST_NODES}; scale down first"
        ));
    }
    let site: &mut Site = region.site.get_mut();
    let mut types = catalog.load_balancer_types.iter();
    if !types.any(|it| it.name == site.load_balancer_type && it.max_targets >= nodes) {
        let larger = balancer_type(nodes, &region.location, catalog);
        let larger = larger.ok_or("is more than any load balancer in the location holds")?;
        site.load_balancer_type.clone_from(&larger.name);
    }
    Ok(())
}
