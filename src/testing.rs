//! What unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases everywhere.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x1a2d_fa11),
        failure_persistence: None,
        ..Config::default()
    }
}
