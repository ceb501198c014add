//! Some tests have a long form, which `scripts/test-long` runs.

pub fn is_long() -> bool {
    std::env::var_os("LANDFALL_TEST_LONG").is_some()
}

pub fn pick<T>(short: T, long: T) -> T {
    if is_long() { long } else { short }
}
