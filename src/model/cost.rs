//! What a deployment costs.

use rust_decimal::Decimal;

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
