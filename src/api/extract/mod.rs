//! Reading a request's parts, with a problem for each way that it can be wrong.
//!
//! A handler takes its caller first, so that nothing else is read for a stranger.

mod body;
mod callers;
mod parameters;

pub use body::{JsonBody, Payload};
pub use parameters::{InPath, Params, header_text};
