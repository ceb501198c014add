//! Creating and deleting on Hetzner, from the request to the kubeconfig.

mod deleting;
mod failures;
mod live;
mod mesh;
mod ssh_keys;
mod switches;
mod wizard;
