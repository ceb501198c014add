//! The software in a region's cluster whose installation Landfall follows.

use super::states;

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
