//! Pages of a list.

use serde_json::{Value, json};

use super::{Error, Reply, Result};
use crate::simulator::{call::Call, settings::Settings};

/// One page of items that come in order of id. Only that page is rendered.
pub fn page<T>(
    settings: &Settings,
    call: &Call,
    collection: &str,
    mut items: Vec<T>,
    render: impl Fn(T) -> Value,
) -> Result {
    let number = |name: &str, default: usize| match call.param(name) {
        None => Ok(default),
        Some(text) => (text.parse::<u32>().ok())
            .filter(|&n| n > 0)
            .map(|n| n as usize)
            .ok_or_else(|| Error::invalid(name, "must be a positive number")),
    };
    let (page, per_page) = (number("page", 1)?, number("per_page", 25)?.min(50));
    if call.param("sort").is_some_and(|by| by.ends_with(":desc")) {
        items.reverse();
    }
    let total = items.len();
    let last_page = total.div_ceil(per_page).max(1);
    let items = items.into_iter().skip((page - 1) * per_page).take(per_page);
    Ok(Reply::Ok(json!({
        collection: items.map(render).collect::<Vec<_>>(),
        "meta": {"pagination": {
            "page": page,
            "per_page": per_page,
            "previous_page": (page > 1).then(|| page - 1),
            "next_page": (page < last_page).then(|| page + 1),
            "last_page": settings.pagination_totals.then_some(last_page),
            "total_entries": settings.pagination_totals.then_some(total),
        }},
    })))
}
