//! What a create request gets for the fields that it leaves out.

use super::Service;
use crate::platform_file::Defaults;

impl Service {
    pub fn request_defaults(&self) -> Defaults {
        self.backends.platform.defaults()
    }
}
