//! All that the model knows of a provider: its name, what it can do, and data that only it can read.

use std::any::{Any, type_name};
use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

/// Who runs a region's machines. Each provider defines its own, and they compare by name.
#[derive(Clone, Copy, Debug)]
pub struct ProviderKind {
    pub name: &'static str,
    pub capabilities: Capabilities,
}

/// Everything in which the rest of Landfall treats providers differently.
///
/// There is no default, so a new provider has to answer each question.
#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    /// Landfall creates the machines. Otherwise they exist, and their owner enrols each one.
    pub makes_machines: bool,
    /// A pool's machines have a size from the provider's catalog.
    pub sells_sizes: bool,
    /// One token, at the top of the request, opens all of the deployment's regions there.
    pub takes_token: bool,
    /// A load balancer carries the API's address. Otherwise the control planes share it.
    pub has_load_balancer: bool,
    /// It has volumes that outlive a machine, and a storage driver for them.
    pub has_volumes: bool,
    /// A firewall in front of the machines can limit who reaches them.
    pub has_firewall: bool,
    /// The nodes are on the tenant's network, at addresses that the tenant or its DHCP supplies.
    pub uses_tenant_network: bool,
    /// A machine has a boot image, which is taken out once its node has finished booting.
    pub ejects_boot_image: bool,
    /// A new SSH key replaces the machines. Otherwise it reaches only those that are made later.
    pub replaces_machines_for_ssh_key: bool,
    /// The cluster autoscaler can add machines to a pool.
    pub has_autoscaler: bool,
    /// A machine can be moved to another host.
    pub can_migrate: bool,
}

impl PartialEq for ProviderKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for ProviderKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A value whose type only its provider knows. The model can copy it, compare it and write it out.
pub struct ProviderData(Box<dyn Erased>);

/// What a provider can keep in a [`ProviderData`].
pub trait Storable: Any + Clone + fmt::Debug + PartialEq + Serialize + Send + Sync {}

impl<T: Any + Clone + fmt::Debug + PartialEq + Serialize + Send + Sync> Storable for T {}

impl ProviderData {
    pub fn new(value: impl Storable) -> Self {
        Self(Box::new(value))
    }

    /// The value, if it is a `T`.
    pub fn downcast<T: Storable>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// For the provider that has put the value there. It panics if that is no `T`.
    pub fn get<T: Storable>(&self) -> &T {
        self.downcast().unwrap_or_else(|| wrong_type::<T>())
    }

    /// As [`Self::get`].
    pub fn get_mut<T: Storable>(&mut self) -> &mut T {
        let value = (&mut *self.0 as &mut dyn Any).downcast_mut();
        value.unwrap_or_else(|| wrong_type::<T>())
    }

    pub fn to_json(&self) -> Value {
        self.0.to_json()
    }
}

fn wrong_type<T>() -> ! {
    panic!(
        "another provider's data was taken for a {}",
        type_name::<T>()
    )
}

/// The operations of [`Storable`], in a form that needs no type.
trait Erased: Any + fmt::Debug + Send + Sync {
    fn copy(&self) -> ProviderData;
    fn equals(&self, other: &ProviderData) -> bool;
    fn to_json(&self) -> Value;
}

impl<T: Storable> Erased for T {
    fn copy(&self) -> ProviderData {
        ProviderData::new(self.clone())
    }

    fn equals(&self, other: &ProviderData) -> bool {
        other.downcast() == Some(self)
    }

    fn to_json(&self) -> Value {
        json!(self)
    }
}

impl Clone for ProviderData {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

impl PartialEq for ProviderData {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl fmt::Debug for ProviderData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
