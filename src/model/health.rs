//! How a deployment is now, as opposed to how its last operation left it.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use super::{OperationId, RegionKey, states};

states!(
    /// How a deployment or a region is now. A deployment is `unreachable` if no region answers, and
    /// `unknown` if it was never checked or its last check is stale.
    HealthState {
        Healthy,
        Degraded,
        Unreachable,
        Unknown,
    }
);

states!(
    /// What is wrong.
    HealthCode {
        ApiUnreachable,
        Rebuilding,
        NodeNotReady,
        ComponentFailed,
        SnapshotOld,
        CertificateExpiring,
        UpdateUnfinished,
        ChangesOwed,
        CredentialsRefused,
        Drift,
    }
);

impl HealthCode {
    /// Such a problem follows from Landfall's own record, so no second check has to confirm it.
    fn is_certain(self) -> bool {
        matches!(
            self,
            Self::Rebuilding | Self::UpdateUnfinished | Self::ChangesOwed
        )
    }

    fn silences_region(self) -> bool {
        matches!(self, Self::ApiUnreachable | Self::Rebuilding)
    }

    pub fn comes_from_drift_check(self) -> bool {
        matches!(self, Self::Drift | Self::CredentialsRefused)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HealthProblem {
    pub code: HealthCode,
    pub region: Option<RegionKey>,
    /// What it is about, such as a node's name.
    pub subject: Option<String>,
    /// A whole sentence.
    pub detail: String,
    /// It has been seen in every check from then on.
    pub since: DateTime<Utc>,
    /// Why auto-repair does not act on it.
    pub repair_held_back: Option<String>,
}

impl HealthProblem {
    /// Whether the two are one problem, whatever their words.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.code, &self.region, &self.subject) == (other.code, &other.region, &other.subject)
    }

    pub fn is_in(&self, region: &RegionKey) -> bool {
        self.region.as_ref() == Some(region)
    }

    pub fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| self.is_same(other))
    }
}

/// What the checks have found, and what they must remember from one to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Health {
    pub problems: Vec<HealthProblem>,
    /// Seen in the last check only, and so shown to nobody.
    pub suspected: Vec<HealthProblem>,
    /// Not set before the first check. Use [`Self::state_at`], which knows of staleness.
    pub state: Option<HealthState>,
    /// When `state` last changed.
    pub since: Option<DateTime<Utc>>,
    /// Only every few checks are recorded here, unless they find news.
    pub checked_at: Option<DateTime<Utc>>,
    pub stale_at: Option<DateTime<Utc>>,
    pub snapshots: BTreeMap<RegionKey, SnapshotWatch>,
    pub drift_due_at: Option<DateTime<Utc>>,
    /// The latest operation at the time of the last drift check.
    pub drift_operation: Option<OperationId>,
    /// When auto-repair began each of its latest replacements.
    pub repairs: Vec<DateTime<Utc>>,
    pub repair_refusal: Option<RepairRefusal>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SnapshotWatch {
    /// When the region was first expected to take snapshots.
    pub expected_since: DateTime<Utc>,
    pub newest: Option<DateTime<Utc>>,
}

impl SnapshotWatch {
    /// The time from which the wait for the next snapshot counts.
    pub fn waiting_since(&self) -> DateTime<Utc> {
        self.expected_since.max(self.newest.unwrap_or_default())
    }
}

/// Why the last replacement that auto-repair asked for was refused.
#[derive(Clone, Debug, PartialEq)]
pub struct RepairRefusal {
    pub reason: String,
    pub retry_at: DateTime<Utc>,
}

impl Health {
    pub fn is_current(&self, now: DateTime<Utc>) -> bool {
        self.stale_at.is_some_and(|stale_at| now < stale_at)
    }

    pub fn state_at(&self, now: DateTime<Utc>) -> HealthState {
        let state = self.state.filter(|_| self.is_current(now));
        state.unwrap_or(HealthState::Unknown)
    }

    pub fn state_of(&self, region: &RegionKey, now: DateTime<Utc>) -> HealthState {
        if self.state_at(now) == HealthState::Unknown {
            HealthState::Unknown
        } else if self.is_silent(region) {
            HealthState::Unreachable
        } else if self.problems.iter().any(|it| it.is_in(region)) {
            HealthState::Degraded
        } else {
            HealthState::Healthy
        }
    }

    fn is_silent(&self, region: &RegionKey) -> bool {
        (self.problems.iter()).any(|it| it.is_in(region) && it.code.silences_region())
    }

    pub fn has_problem(&self, code: HealthCode, region: &RegionKey) -> bool {
        (self.problems.iter()).any(|it| it.code == code && it.is_in(region))
    }

    /// Takes in all that one check has `found` in the `watched` regions. A problem shows once two
    /// checks in a row have seen it.
    ///
    /// Returns whether the check was conclusive. One that raises a doubt is not, and clears nothing.
    pub fn record_check(
        &mut self,
        found: Vec<HealthProblem>,
        watched: &[&RegionKey],
        now: DateTime<Utc>,
    ) -> bool {
        let mut known = std::mem::take(&mut self.problems);
        let doubted = std::mem::take(&mut self.suspected);
        for mut problem in found {
            let earlier = known.iter().chain(&doubted).find(|it| it.is_same(&problem));
            match earlier {
                None if !problem.code.is_certain() => {
                    self.suspected.push(problem);
                    continue;
                }
                // The words for a silent API differ from one attempt to the next.
                Some(earlier) if problem.code == HealthCode::ApiUnreachable => {
                    problem.detail.clone_from(&earlier.detail);
                    problem.since = earlier.since;
                }
                Some(earlier) => problem.since = earlier.since,
                None => {}
            }
            self.problems.push(problem);
        }

        // Only the first of several doubtful checks in a row counts as inconclusive, or something
        // that flaps would keep old problems for ever.
        let is_conclusive = self.suspected.is_empty() || !doubted.is_empty();
        let was_hidden = |problem: &HealthProblem| {
            let mut suspected = self.suspected.iter();
            suspected.any(|it| it.code == HealthCode::ApiUnreachable && it.region == problem.region)
        };
        known.retain(|it| !it.is_among(&self.problems) && (!is_conclusive || was_hidden(it)));
        self.problems.extend(known);
        let order = |it: &HealthProblem| (it.code, it.region.clone(), it.subject.clone());
        self.problems.sort_by_cached_key(order);

        if is_conclusive || !self.problems.is_empty() {
            self.update_state(watched, now);
        }
        is_conclusive
    }

    /// For the first check after a gap, in which anything may have come and gone.
    pub fn restart_clocks(&mut self, now: DateTime<Utc>) {
        for problem in self.problems.iter_mut().chain(&mut self.suspected) {
            problem.since = now;
        }
    }

    fn update_state(&mut self, watched: &[&RegionKey], now: DateTime<Utc>) {
        let state = if self.problems.is_empty() {
            HealthState::Healthy
        } else if watched.iter().all(|region| self.is_silent(region)) {
            HealthState::Unreachable
        } else {
            HealthState::Degraded
        };
        if self.state.replace(state) != Some(state) {
            self.since = Some(now);
        }
    }
}
