//! What a deployment costs.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::{AutoscalingGroup, Deployment, Region, Size};

/// The price of its servers, addresses and load balancers, net of VAT.
#[derive(Clone, Debug, PartialEq)]
pub struct Cost {
    pub currency: String,
    pub hourly: Decimal,
    pub monthly: Decimal,
}

impl Cost {
    pub fn new(currency: &str, mut hourly: Decimal, mut monthly: Decimal) -> Self {
        hourly.rescale(4);
        monthly.rescale(2);
        Self {
            currency: currency.into(),
            hourly,
            monthly,
        }
    }

    /// This cost, and `count` times `price`.
    pub fn plus(self, count: usize, price: &Self) -> Self {
        let count = Decimal::from(count);
        let (hourly, monthly) = (price.hourly * count, price.monthly * count);
        Self::new(&self.currency, self.hourly + hourly, self.monthly + monthly)
    }

    pub fn nothing(currency: &str) -> Self {
        Self::new(currency, Decimal::ZERO, Decimal::ZERO)
    }
}

/// A region's prices when its nodes were last changed. What is made from then on is billed at these.
#[derive(Clone, Debug, PartialEq)]
pub struct PriceList {
    pub servers: BTreeMap<Size, Cost>,
    /// Each server has one.
    pub address: Cost,
    pub load_balancer: Cost,
}

impl Deployment {
    /// Whether the price of each of its resources is known.
    pub fn has_prices(&self) -> bool {
        self.regions
            .iter()
            .all(|it| it.prices.is_some() || !it.capabilities().sells_sizes)
    }

    /// The price of what exists.
    pub fn running_cost(&self) -> Cost {
        if !self.has_prices() {
            return self.cost_with(|region, group| {
                region
                    .autoscaled_nodes()
                    .filter(|node| node.pool == group.pool)
                    .count()
            });
        }
        let mut cost = Cost::nothing(&self.cost.currency);
        for region in self.regions.iter().filter(|_| !self.status().is_gone()) {
            let Some(prices) = &region.prices else {
                continue;
            };
            cost = cost.plus(
                region.addresses.load_balancer.iter().count(),
                &prices.load_balancer,
            );
            let made = region.nodes.iter().filter(|node| node.public_ip.is_some());
            for server in made.filter_map(|node| prices.servers.get(node.size.as_ref()?)) {
                cost = cost.plus(1, server).plus(1, &prices.address);
            }
        }
        cost
    }

    /// Its cost with all the nodes that the autoscaler may add.
    pub fn max_cost(&self) -> Cost {
        self.cost_with(|_, group| group.most_nodes)
    }

    fn cost_with(&self, count: impl Fn(&Region, &AutoscalingGroup) -> usize) -> Cost {
        let mut cost = self.cost.clone();
        let is_billed = |region: &&Region| region.is_desired() && !self.status().is_gone();
        for region in self.regions.iter().filter(is_billed) {
            for group in &region.autoscaling {
                cost = cost.plus(count(region, group), &group.price);
            }
        }
        cost
    }
}
