//! What a resource costs over time: each started hour, up to the monthly price in each calendar month.

use std::ops::Range;

use chrono::{DateTime, Datelike, Months, NaiveTime, TimeDelta, Utc};
use rust_decimal::Decimal;

use super::Cost;

#[derive(Debug, Default, PartialEq)]
pub struct Charge {
    pub hours: i64,
    pub amount: Decimal,
}

impl Charge {
    /// For something that exists throughout `time`.
    pub fn of(price: &Cost, time: Range<DateTime<Utc>>) -> Self {
        let (mut charge, mut start) = (Self::default(), time.start);
        while start < time.end {
            let end = time.end.min(start_of_month(start) + Months::new(1));
            let whole_hours = (end - start).num_hours();
            let hours = whole_hours + i64::from(end - start > TimeDelta::hours(whole_hours));
            charge.hours += hours;
            charge.amount += price.monthly.min(price.hourly * Decimal::from(hours));
            start = end;
        }
        charge.amount.rescale(4);
        charge
    }
}

pub fn start_of_month(time: DateTime<Utc>) -> DateTime<Utc> {
    let first = time.date_naive() - TimeDelta::days(time.day0().into());
    first.and_time(NaiveTime::MIN).and_utc()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn started_hours_count_and_each_month_has_its_own_cap() {
        let price = Cost::new("EUR", Decimal::new(100, 4), Decimal::new(624, 2));
        for (start, end, hours, amount) in [
            ("03-10T10:59", "03-10T11:00", 1, "0.0100"),
            ("03-10T10:30", "03-10T11:30", 1, "0.0100"),
            ("03-10T10:30", "03-10T11:31", 2, "0.0200"),
            ("03-01T00:00", "04-01T00:00", 744, "6.2400"),
            ("03-31T23:50", "04-01T00:10", 2, "0.0200"),
            ("01-31T00:00", "03-02T00:00", 720, "6.7200"),
            ("03-10T10:00", "03-10T10:00", 0, "0.0000"),
        ] {
            let time = |text| format!("2026-{text}:00Z").parse().unwrap();
            let charge = Charge::of(&price, time(start)..time(end));
            assert_eq!(
                (charge.hours, &*charge.amount.to_string()),
                (hours, amount),
                "{start} to {end}"
            );
        }
    }
}
