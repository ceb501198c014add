//! Writes what was seen of a region's components into its record.

use std::collections::HashMap;

use crate::model::{Component, ComponentSource, ComponentState, Note, Region};

/// Replaces the components that come from `source`, and returns what is news.
pub fn record(region: &mut Region, source: ComponentSource, seen: Vec<Component>) -> Vec<Note> {
    let before: HashMap<_, _> = (region.components)
        .extract_if(.., |old| old.source == source)
        .map(|old| (old.name, old.state))
        .collect();
    let changed = seen
        .iter()
        .filter(|it| before.get(&it.name) != Some(&it.state));
    let notes = changed.filter_map(note).collect();
    region.components.extend(seen);
    region.components.sort_by_key(|component| component.source);
    notes
}

fn note(component: &Component) -> Option<Note> {
    let (Component { name, state, .. }, cause) = (component, component.cause());
    match (state, component.source) {
        (ComponentState::Failed, _) => {
            Some(Note::error(format!("Component {name} has failed{cause}")))
        }
        // Every deployment's own components pass through these states, so they tell nothing.
        (ComponentState::Pending | ComponentState::Installing, ComponentSource::Landfall) => None,
        _ => Some(Note::info(format!("Component {name} is {state}{cause}"))),
    }
}
