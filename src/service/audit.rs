//! Reading the audit log. Each use case writes its own entries.

use super::{AuditFilter, Caller, Listing, PageRequest, Result, Service};
use crate::model::Role;
use crate::wire::AuditEntry;

impl Service {
    pub async fn audit_log(
        &self,
        caller: &Caller,
        filter: &AuditFilter,
        page: &PageRequest,
    ) -> Result<Listing<AuditEntry>> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        let page = page.page()?;
        let entries = tx.audit_entries(filter, page).await?;
        Ok(Listing::new(entries, page.limit, |entry| entry.id))
    }
}
