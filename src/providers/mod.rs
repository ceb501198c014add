//! The providers that run regions' machines. Each has one folder, with its block of the request, its
//! plan, its prices, its client and its part of the boot.
//!
//! To add one, implement [`Provider`] and put it into `list.rs`. `docs/providers.md` has the rules,
//! and `test_provider/` is a small example.

mod account;
mod addresses;
mod block;
mod budget;
mod catalog;
mod client;
mod contract;
mod draft;
pub mod hetzner;
mod hosts;
mod inspection;
mod list;
mod offers;
pub mod proxmox;
mod taints;
#[cfg(test)]
mod test_provider;

pub use account::{
    AutoscaledMachine, DeletionOrder, OwnedResource, ProviderAccount, Removal, Step, numeric_id,
};
pub use addresses::Addresses;
pub use block::{BlockSchemas, POOLS_FIELD, SettingsBlock};
pub use budget::{Allowance, Budget, BudgetAnswer, Entitlement};
pub use catalog::*;
pub use client::{Environment, ProviderClient, ProviderClients};
pub use contract::{Formats, HelperMachine, Layout, NoData, NoRoom, Provider};
pub use draft::{Pointers, RegionDraft};
pub use inspection::Inspection;
pub use list::{DEFAULT_PROVIDER, PROVIDERS, Settings, named, of};
pub use offers::{ClusterId, Offers, SharedHosts};
pub use taints::{TaintField, check_taints};
