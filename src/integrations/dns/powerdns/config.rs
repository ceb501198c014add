//! What the server's own settings allow. No I/O.

use serde::Deserialize;

/// The back ends that keep keys when their `dnssec` setting is on. LMDB always does.
const SIGNING_BACKENDS: [&str; 5] = ["gmysql", "godbc", "gpgsql", "gsqlite3", "remote"];
pub const NEEDS_LUA_UPDATES: &str =
    "PowerDNS needs `enable-lua-record-updates=yes` to change the records of several regions";

#[derive(Deserialize)]
pub struct Config(Vec<Setting>);

#[derive(Deserialize)]
struct Setting {
    name: String,
    value: String,
}

impl Config {
    fn value(&self, name: &str) -> Option<&str> {
        let setting = self.0.iter().find(|setting| setting.name == name)?;
        Some(&setting.value)
    }

    /// PowerDNS takes any other value, even an empty one, for yes.
    pub fn is_on(&self, name: &str) -> bool {
        !matches!(self.value(name), None | Some("no" | "off"))
    }

    /// Versions before 5.1 lack the setting, and allow every change.
    pub fn allows_lua_updates(&self) -> bool {
        let name = "enable-lua-record-updates";
        self.value(name).is_none() || self.is_on(name)
    }

    /// Whether an update policy script is set. Without it, a key could add LUA records, which the
    /// server would execute.
    pub fn restricts_updates(&self) -> bool {
        let script = self.value("lua-dnsupdate-policy-script");
        script.is_some_and(|path| !path.is_empty())
    }

    /// Yields each back end's kind and the prefix of its settings: `gpgsql:a` has `gpgsql-a-dnssec`.
    fn backends(&self) -> impl Iterator<Item = (&str, String)> {
        let launched = self.value("launch").unwrap_or_default().split([',', ' ']);
        launched.map(|entry| {
            let kind = entry.split_once(':').map_or(entry, |(kind, _)| kind);
            (kind, entry.replace(':', "-"))
        })
    }

    pub fn has_backend(&self, wanted: &str) -> bool {
        self.backends().any(|(kind, _)| kind == wanted)
    }

    /// What the server needs before it can hold a signed zone, if anything.
    pub fn missing_for_dnssec(&self) -> Option<String> {
        let switches: Vec<_> = self
            .backends()
            .filter(|(kind, _)| SIGNING_BACKENDS.contains(kind))
            .map(|(_, prefix)| format!("{prefix}-dnssec"))
            .collect();
        if self.has_backend("lmdb") || switches.iter().any(|switch| self.is_on(switch)) {
            return None;
        }
        Some(match switches.first() {
            Some(switch) => format!("`{switch}=yes`"),
            None => "an SQL or LMDB back end".into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_launched_backend_that_keeps_keys_will_do() {
        for (lines, missing) in [
            ("launch=lmdb", None),
            ("launch=geoip, gpgsql;gpgsql-dnssec=", None),
            (
                "launch=gmysql:a,gmysql:b;gmysql-a-dnssec=no;gmysql-b-dnssec=yes",
                None,
            ),
            (
                "launch=gmysql:a;gmysql-a-dnssec=off",
                Some("`gmysql-a-dnssec=yes`"),
            ),
            ("launch=bind", Some("an SQL or LMDB back end")),
        ] {
            let settings = lines.split(';').map(|line| {
                let (name, value) = line.split_once('=').unwrap();
                Setting {
                    name: name.into(),
                    value: value.into(),
                }
            });
            let config = Config(settings.collect());
            assert_eq!(config.missing_for_dnssec().as_deref(), missing, "{lines}");
        }
    }
}
