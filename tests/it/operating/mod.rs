//! What an operator does: starts, configures, backs up and restores the service.

mod backup;
mod starting;
