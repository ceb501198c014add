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

    pub fn nothing(currency: &str) -> Self {
        Self::new(currency, Decimal::ZERO, Decimal::ZERO)
    }
}
