//! How an update gets from the nodes and regions that exist to those that are wanted.
//!
//! A request only sets phases, such as `Queued` on a new node and `Leaving` on an old one. These
//! pure functions derive each next step from the phases and from what was observed, and the engine
//! carries it out. So a crash, a retry and a patch back all go on from wherever things are.
//!
//! One round for one region is:
//!
//! 1. [`dequeue_nodes`] lets new machines be made, and the engine makes and deletes machines.
//! 2. [`node_actions`] says what to do in the cluster, and the engine does it.
//! 3. [`advance`] takes the results, and moves the phases on.
//!
//! A pool never has fewer serving workers than it wants or had, and etcd never loses its quorum.

mod nodes;
mod regions;
mod silence;
mod upgrade;

pub use nodes::*;
pub use regions::*;
pub use silence::*;
pub use upgrade::*;
