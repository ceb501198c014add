//! The JSON of the API: requests with their validation, and replies.
//!
//! These shapes are released, so a field may be added but never renamed or removed. Records that have
//! no rules of their own, such as a tenant or an audit entry, exist only here.

mod deployment;
mod event;
mod grant;
mod health;
mod operation;
pub mod request;
mod reservation;
mod saved_credentials;
mod settings;
mod spec;
mod tenant;
mod usage;
mod webhook;

pub use deployment::*;
pub use event::*;
pub use grant::*;
pub use health::*;
pub use operation::*;
pub use reservation::*;
pub use saved_credentials::*;
pub use spec::*;
pub use tenant::*;
pub use usage::*;
pub use webhook::*;
