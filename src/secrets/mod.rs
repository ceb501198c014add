//! Sealing, tokens and keys.

mod handover;
mod mesh_ca;

pub use handover::HandoverKey;
