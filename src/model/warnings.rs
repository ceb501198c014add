//! What a tenant should know about a deployment. Each warning stays for as long as it holds.

use super::RegionKey;

const MOST_WARNINGS: usize = 200;

/// What a warning is about, which decides when it goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// One request. It goes with the next patch.
    Request,
    /// The running clusters. Whoever ends its cause takes it back.
    Clusters,
    /// How a region was made. It goes with the region.
    Region(RegionKey),
    /// Something that Landfall has left at a provider. It outlasts the deployment.
    Leftover,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub topic: Topic,
    pub text: String,
}

/// Oldest first, and each text once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Warnings(Vec<Warning>);

impl Warnings {
    /// Of too many, the oldest go.
    pub fn add(&mut self, topic: Topic, text: String) {
        if !self.contains(&text) {
            self.0.push(Warning { topic, text });
            self.0.drain(..self.0.len().saturating_sub(MOST_WARNINGS));
        }
    }

    pub fn add_all(&mut self, topic: &Topic, texts: impl IntoIterator<Item = String>) {
        for text in texts {
            self.add(topic.clone(), text);
        }
    }

    pub fn forget(&mut self, is_outdated: impl Fn(&Warning) -> bool) {
        self.0.retain(|warning| !is_outdated(warning));
    }

    pub fn contains(&self, text: &str) -> bool {
        self.iter().any(|warning| warning.text == text)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Warning> {
        self.0.iter()
    }

    pub fn texts(&self) -> Vec<String> {
        self.iter().map(|warning| warning.text.clone()).collect()
    }
}

impl FromIterator<Warning> for Warnings {
    fn from_iter<All: IntoIterator<Item = Warning>>(all: All) -> Self {
        Self(all.into_iter().collect())
    }
}
