//! What is wrong with a request, each fault at its JSON pointer.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::messages::with_bounds;

/// Bounds the work that one bad body can cause.
pub(super) const MAX_FAULTS: usize = 50;

/// One fault in a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FieldFault {
    /// A JSON pointer into the body.
    #[schema(example = "/regions/1/workerSize")]
    pub pointer: String,
    pub detail: String,
}

#[derive(Debug, Default)]
pub struct Faults {
    list: Vec<FieldFault>,
    warnings: Vec<String>,
}

impl Faults {
    pub fn one(pointer: &str, detail: impl Into<String>) -> Self {
        let mut faults = Self::default();
        faults.add(pointer, detail);
        faults
    }

    /// Notes a fault, unless it only follows from one at the same place, above it or below it.
    pub fn add(&mut self, pointer: &str, detail: impl Into<String>) {
        if !self.touches(pointer) && self.list.len() < MAX_FAULTS {
            self.list.push(FieldFault {
                pointer: pointer.into(),
                detail: detail.into(),
            });
        }
    }

    /// Notes what is accepted, but may not do what its sender meant.
    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether something at, above or below `pointer` was faulty, and so has been cut out.
    pub fn touches(&self, pointer: &str) -> bool {
        let within = |inner: &str, outer: &str| {
            let rest = inner.strip_prefix(outer);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let mut known = self.list.iter().map(|fault| fault.pointer.as_str());
        known.any(|known| within(known, pointer) || within(pointer, known))
    }

    pub fn require<T>(&mut self, pointer: &str, value: Option<T>) -> Option<T> {
        self.check(pointer, value.ok_or("is required"))
    }

    pub fn check<T>(&mut self, pointer: &str, result: Result<T, impl Into<String>>) -> Option<T> {
        result.map_err(|detail| self.add(pointer, detail)).ok()
    }

    pub fn at_most(&mut self, pointer: &str, count: usize, most: usize) {
        if count > most {
            self.add(pointer, format!("must have at most {most} entries"));
        }
    }

    /// Also puts the range into the fault of a value that could not be read as a whole number.
    pub fn within<T: PartialOrd + Display>(
        &mut self,
        pointer: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> T {
        let bounds = format!("from {} to {}", range.start(), range.end());
        if let Some(unread) = self.list.iter_mut().find(|fault| fault.pointer == pointer) {
            unread.detail = with_bounds(&unread.detail, &bounds);
        } else if !range.contains(&value) {
            self.add(pointer, format!("must be {bounds}"));
        }
        value
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// The value that was built while these faults were gathered, if there were none.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Self> {
        value.filter(|_| self.is_empty()).ok_or(self)
    }

    pub fn into_list(self) -> Vec<FieldFault> {
        self.list
    }
}

/// `pointer` with one more key.
pub fn below(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}
