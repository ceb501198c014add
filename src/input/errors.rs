//! The validation errors of a request, each at its JSON pointer.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::messages::with_bounds;

/// Bounds the work that one bad body can cause.
pub(super) const MAX_ERRORS: usize = 50;

/// One fault in a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = FieldFault)]
pub struct FieldError {
    /// A JSON pointer into the body.
    #[schema(example = "/regions/1/workerSize")]
    pub pointer: String,
    pub detail: String,
}

#[derive(Debug, Default)]
pub struct ValidationErrors {
    list: Vec<FieldError>,
    warnings: Vec<String>,
}

impl ValidationErrors {
    pub fn one(pointer: &str, detail: impl Into<String>) -> Self {
        let mut errors = Self::default();
        errors.add(pointer, detail);
        errors
    }

    /// Records an error, unless there already is one at, above or below `pointer`,
    /// which would be its cause.
    pub fn add(&mut self, pointer: &str, detail: impl Into<String>) {
        if !self.touches(pointer) && !self.is_full() {
            self.list.push(FieldError {
                pointer: pointer.into(),
                detail: detail.into(),
            });
        }
    }

    /// Records a warning about a value that is valid but may not do what the sender meant.
    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < MAX_ERRORS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether a value at, above or below `pointer` was invalid, and so has been removed from the body.
    pub fn touches(&self, pointer: &str) -> bool {
        let within = |inner: &str, outer: &str| {
            let rest = inner.strip_prefix(outer);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let mut known = self.list.iter().map(|error| error.pointer.as_str());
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

    /// Checks that `value` is in `range`. If it could not be parsed as a whole number, the range is
    /// added to that error instead.
    pub fn within<T: PartialOrd + Display>(
        &mut self,
        pointer: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> T {
        let bounds = format!("from {} to {}", range.start(), range.end());
        if let Some(unread) = self.list.iter_mut().find(|error| error.pointer == pointer) {
            unread.detail = with_bounds(&unread.detail, &bounds);
        } else if !range.contains(&value) {
            self.add(pointer, format!("must be {bounds}"));
        }
        value
    }

    pub(super) fn is_full(&self) -> bool {
        self.list.len() >= MAX_ERRORS
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Returns the validated value if no error was recorded.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Self> {
        value.filter(|_| self.is_empty()).ok_or(self)
    }

    pub fn into_list(self) -> Vec<FieldError> {
        self.list
    }
}

/// Appends `key` to `pointer`.
pub fn below(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}
