//! A plan, as a diff with a price.

use console::style;

use super::output::{tinted, warnings};
use super::wire::{Cost, Plan};

/// `before` is what the deployment costs now, if there is one.
pub fn describe(plan: &Plan, before: Option<&Cost>) -> String {
    let mut regions = Vec::new();
    for change in &plan.resources {
        if !regions.contains(&&change.region) {
            regions.push(&change.region);
        }
    }
    regions.sort_by_key(|region| region.is_some());
    let widths = plan.resources.iter().map(|change| change.kind.len());
    let width = widths.max().unwrap_or_default();

    let mut text = String::new();
    for region in regions {
        text += &format!(
            "{}\n",
            style(region.as_deref().unwrap_or("all regions")).bold()
        );
        for change in plan.resources.iter().filter(|it| it.region == *region) {
            let sign = match &*change.action {
                "create" => '+',
                "delete" => '-',
                _ => '~',
            };
            let mut line = format!("{sign} {:width$}  {}", change.kind, change.name);
            line.extend(change.size.iter().map(|size| format!("  {size}")));
            line.extend(change.host.iter().map(|host| format!("  on {host}")));
            text += &format!("  {}\n", tinted(&change.action, line));
        }
        text += "\n";
    }
    let counts = ["create", "update", "delete"].map(|action| {
        let count = plan
            .resources
            .iter()
            .filter(|it| it.action == action)
            .count();
        format!("{count} to {action}")
    });
    let was = before
        .filter(|cost| cost.monthly != plan.cost.monthly)
        .map(|cost| format!(", was {}", cost.monthly));
    let most = (plan.max_cost.as_ref())
        .filter(|cost| cost.monthly != plan.cost.monthly)
        .map(|cost| format!("\n       Autoscaling can raise it to {cost}"));
    format!(
        "{text}{}Plan:  {}\nPrice: {}{} ({} an hour, before VAT){}",
        warnings(&plan.warnings),
        counts.join(", "),
        style(&plan.cost).bold(),
        was.unwrap_or_default(),
        plan.cost.hourly,
        most.unwrap_or_default(),
    )
}
