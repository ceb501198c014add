//! What a deployment is, and the rules by which it changes.
//!
//! Nothing here does I/O, uses another module of the crate, or knows a provider. The JSON of the
//! API is in `wire`, and that of the database in `store`.
//!
//! Start with [`Deployment`]. Its [`Spec`] is what the tenant has asked for. Its [`Region`]s and
//! [`Node`]s hold the planner's choices, the phases that drive an update, and what has been observed.
//! [`Lifecycle`] has the transitions of its status, and [`rollout`] decides which node comes or goes next.

mod access;
mod addons;
mod auto_repair;
mod backups;
mod component;
mod cost;
mod deployment;
mod error;
mod etcd;
mod event;
mod git;
mod health;
mod ids;
mod kubeconfig;
mod lifecycle;
mod macros;
mod manifest;
mod names;
mod network;
mod node;
mod node_settings;
mod operation;
mod pace;
mod pinned_data;
mod pool;
mod pool_domains;
mod provider;
mod region;
mod resource;
pub mod rollout;
mod scheduling;
mod secret;
mod spec;
mod ssh;
mod text;
mod usage;
mod version;
mod warnings;
mod yaml;

pub use access::*;
pub use addons::*;
pub use auto_repair::*;
pub use backups::*;
pub use component::*;
pub use cost::*;
pub use deployment::*;
pub use error::*;
pub use event::*;
pub use git::*;
pub use health::*;
pub use ids::*;
pub use kubeconfig::*;
pub use lifecycle::*;
pub(crate) use macros::{checked_text, states};
pub use manifest::*;
pub use names::*;
pub use network::*;
pub use node::*;
pub use node_settings::*;
pub use operation::*;
pub use pace::*;
pub use pinned_data::*;
pub use pool::*;
pub use pool_domains::*;
pub use provider::*;
pub use region::*;
pub use resource::*;
pub use scheduling::*;
pub use secret::*;
pub use spec::*;
pub use ssh::*;
pub use text::*;
pub use usage::*;
pub use version::*;
pub use warnings::*;
pub use yaml::*;
