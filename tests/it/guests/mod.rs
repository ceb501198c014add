//! Requests from POST to `ready` on real Debian guests under QEMU. `scripts/test-guests` runs them.
//!
//! The simulator makes the servers and keeps them from booting. A test then boots a guest from
//! what the simulator was given for each.

mod checks;
mod existing_host;
mod hetzner;
mod proxmox;
mod restore;
mod rig;
