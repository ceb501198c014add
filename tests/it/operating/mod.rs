//! What an operator does: starts, configures, upgrades, backs up and restores the service.

mod backup;
mod starting;
mod upgrading;
