//! The software in a region's cluster whose installation Landfall follows.

use std::collections::HashMap;

use super::{Note, Region, states};

states!(
    /// Where a component of the platform stands.
    ComponentState {
        Pending,
        Installing,
        Installed,
        Failed,
    }
);

states!(
    /// Who installs a component: Flux from the Git repository, or Landfall.
    ComponentSource {
        Git,
        Landfall,
    }
);

/// A HelmRelease from Git, or one of the platform's own parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Component {
    pub name: String,
    pub source: ComponentSource,
    /// That of its chart.
    pub version: Option<String>,
    pub state: ComponentState,
    /// Its own words while it is not installed.
    pub message: Option<String>,
    /// A digest of Landfall's object when it was seen installed. Later updates that leave the
    /// object as it is do not wait for the component.
    pub installed_digest: Option<String>,
}

impl Component {
    pub fn new(name: String, source: ComponentSource, version: Option<String>) -> Self {
        Self {
            name,
            source,
            version,
            state: ComponentState::Pending,
            message: None,
            installed_digest: None,
        }
    }

    pub fn is_installed(&self) -> bool {
        self.state == ComponentState::Installed
    }

    /// The message after a colon, or nothing.
    pub fn cause(&self) -> String {
        let message = self.message.as_ref();
        message.map(|text| format!(": {text}")).unwrap_or_default()
    }
}

impl Region {
    /// Replaces the components that come from `source`, and returns what is news.
    pub fn record_components(
        &mut self,
        source: ComponentSource,
        seen: Vec<Component>,
    ) -> Vec<Note> {
        let before: HashMap<_, _> = (self.components)
            .extract_if(.., |old| old.source == source)
            .map(|old| (old.name, old.state))
            .collect();
        let changed = seen
            .iter()
            .filter(|it| before.get(&it.name) != Some(&it.state));
        let notes = changed.filter_map(note).collect();
        self.components.extend(seen);
        self.components.sort_by_key(|component| component.source);
        notes
    }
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
