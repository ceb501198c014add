//! The spec that a create request asks of a deployment which exists.

#[cfg(test)]
mod tests;

use super::choose_sizes;
use crate::input::ValidationErrors;
use crate::model::{Deployment, Spec};
use crate::providers::Offers;
use crate::wire::request::{Context, Declaration};

/// As a create would make it. What the providers would refuse is left to the patch, since a size
/// that is no longer sold is fine for the nodes that have it.
///
/// A default that has moved on must not upgrade a cluster or replace its nodes, so that is refused.
pub fn wanted_spec(
    declaration: &Declaration,
    current: &Deployment,
    context: &Context,
    offers: &Offers,
) -> Result<Spec, ValidationErrors> {
    let (request, drafts, mut errors) = declaration.read()?;
    let (sizes, names_version) = (
        request.size_defaults(context.defaults),
        request.names_k3s_version(),
    );
    let mut regions = choose_sizes(
        drafts.clone(),
        sizes,
        offers,
        &mut ValidationErrors::default(),
        &mut Vec::new(),
    );
    for (draft, region) in drafts.iter().zip(&mut regions) {
        for (given, pool) in draft.spec.pools.iter().zip(&mut region.pools) {
            let stored = current
                .spec
                .region(&region.key)
                .and_then(|it| it.pool(&pool.name));
            match (
                &given.size,
                &pool.size,
                stored.and_then(|it| it.size.as_ref()),
            ) {
                (Some(_), ..) => pool.size.clone_from(&given.size),
                (None, Some(default), Some(stored)) if default != stored => {
                    errors.add(&draft.pointers.size(pool), is_not_default(default, stored));
                }
                (None, ..) => {}
            }
        }
    }
    let (default, stored) = (&context.defaults.k3s_version, &current.spec.k3s_version);
    if !names_version && default != stored {
        errors.add("/k3sVersion", is_not_default(default, stored));
    }
    let spec = request.into_spec(regions, context, &mut errors);
    declaration
        .without_faults_of_stored_values(errors)
        .finish(spec)
}

fn is_not_default(default: &str, stored: &str) -> String {
    format!(
        "is required, since the deployment has {stored} and the default is {default}; name the one that you want"
    )
}
