//! The sizes of memory that a VM can start with.

/// The static memory of a VM with memory hotplug, before its first module.
const STATIC_MIB: u64 = 1024;
/// After this many modules, their size doubles.
const MODULES_OF_ONE_SIZE: u64 = 32;

/// The settings of a VM that limit its memory to certain sizes.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryRule {
    /// The size of its huge pages, if it has them.
    pub page_mib: Option<u64>,
    pub hotplug: bool,
}

impl MemoryRule {
    pub fn needs_numa(self) -> bool {
        self.hotplug || self.page_mib.is_some()
    }

    /// The error names the nearest sizes that work.
    pub fn check(self, mib: u32) -> Result<(), String> {
        let mib = u64::from(mib);
        let (mut start, mut step) = (0, self.page_mib.unwrap_or(1).clamp(1, 1024));
        let mut setting = "hugepages";
        if self.hotplug {
            (start, step, setting) = (STATIC_MIB, step.max(512), "memory hotplug");
            while mib >= start + MODULES_OF_ONE_SIZE * step {
                start += MODULES_OF_ONE_SIZE * step;
                step *= 2;
            }
        }
        let excess = mib.saturating_sub(start) % step;
        if excess == 0 {
            return Ok(());
        }
        let below = mib - excess;
        Err(format!(
            "cannot be {mib} MiB with {setting}, which the template sets; use {below} or {}",
            below + step
        ))
    }
}
