//! The rules of `docs/architecture.md` that the compiler does not check.

mod layers;
mod queries;
