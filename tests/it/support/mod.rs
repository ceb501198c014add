//! What the tests share: child processes, waiting, and the real services that Landfall talks to.

pub mod app;
pub mod books;
pub mod client;
pub mod long;
pub mod node;
pub mod peers;
pub mod ports;
pub mod process;
pub mod proxmox;
pub mod python;
pub mod scratch;
pub mod simulator;
pub mod tenant;
pub mod tools;
pub mod wait;
