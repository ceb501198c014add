//! The suggestions that are shown for an invalid command line.

use clap::error::{ContextKind, ContextValue};

use crate::input::nearest;

/// Drops a suggestion unless the input is a prefix of it or a typo for it.
///
/// Clap needs only a few letters in common, and so would offer `--purge-bucket` for `--keep-bucket`.
pub fn without_far_suggestions(mut error: clap::Error) -> clap::Error {
    for (typed, suggested) in [
        (
            ContextKind::InvalidSubcommand,
            ContextKind::SuggestedSubcommand,
        ),
        (ContextKind::InvalidArg, ContextKind::SuggestedArg),
        (ContextKind::InvalidValue, ContextKind::SuggestedValue),
    ] {
        let typed = error
            .get(typed)
            .map(ToString::to_string)
            .unwrap_or_default();
        let mut names = match error.remove(suggested) {
            Some(ContextValue::String(name)) => vec![name],
            Some(ContextValue::Strings(names)) => names,
            _ => continue,
        };
        names.retain(|name| name.starts_with(&typed) || nearest(&typed, [&**name]).is_some());
        if !names.is_empty() {
            error.insert(suggested, ContextValue::Strings(names));
        } else if suggested == ContextKind::SuggestedArg {
            // The usage line shows the suggested flag too.
            error.remove(ContextKind::Usage);
        }
    }
    error
}
