//! Clients of the outside services that all providers share.

pub mod dns;
pub mod egress;
mod gate;
pub mod kubernetes;
pub mod object_storage;

pub use gate::WriteGate;
