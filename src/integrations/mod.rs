//! Clients of the outside services that all providers share.

pub mod dns;
pub mod egress;
mod gate;
pub mod kubernetes;
pub mod object_storage;
mod replies;
mod turns;

pub use gate::WriteGate;
pub use replies::ReplyError;
pub use turns::{Turn, Turns};
