//! Validated types. Input is parsed once, at the edge, into values that cannot be wrong.
//!
//! Nothing here does I/O or uses another module of the crate.

mod access;
mod budget;
mod catalog;
mod deadline;
mod deployment;
mod event;
mod fault;
pub mod hetzner;
mod ids;
pub mod input;
mod kubeconfig;
mod macros;
mod manifest;
mod names;
mod operation;
mod pace;
pub mod platform;
mod pools;
mod region;
pub mod request;
mod resource;
mod secret;
mod spec;
mod ssh;
mod tenant;
mod text;
mod version;
mod webhook;

pub use access::*;
pub use budget::*;
pub use catalog::*;
pub use deadline::*;
pub use deployment::*;
pub use event::*;
pub use fault::*;
pub use ids::*;
pub use kubeconfig::*;
pub(crate) use macros::{checked_text, states};
pub use manifest::*;
pub use names::*;
pub use operation::*;
pub use pace::*;
pub use platform::Platform;
pub use pools::*;
pub use region::*;
pub use resource::*;
pub use secret::*;
pub use spec::*;
pub use ssh::*;
pub use tenant::*;
pub use text::*;
pub use version::*;
pub use webhook::*;
