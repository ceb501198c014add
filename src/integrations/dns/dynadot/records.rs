//! A domain's whole record set, in the forms that Dynadot returns and accepts. No I/O.
//!
//! A write replaces everything, so parsing rejects whatever could not be written back unchanged.

use serde_json::Value;

pub const MAX_SUBDOMAIN_RECORDS: usize = 100;
const WRITABLE: [&str; 9] = [
    "a", "aaaa", "cname", "email", "forward", "mx", "srv", "stealth", "txt",
];
const FIELDS: [&str; 4] = ["Subhost", "RecordType", "Value", "Value2"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    /// Relative to the domain, and empty for the apex.
    pub host: String,
    pub kind: String,
    pub value: String,
    /// An MX's distance, a forward's type, and the like.
    pub second_value: Option<String>,
}

impl Record {
    pub fn new(host: &str, kind: &str, value: String) -> Self {
        Self {
            host: host.to_owned(),
            kind: kind.to_owned(),
            value,
            second_value: None,
        }
    }

    fn parse(record: &Value, is_apex: bool) -> Option<Self> {
        let mut fields = record.as_object()?.keys();
        let kind = text(&record["RecordType"])?.to_lowercase();
        let is_known = fields.all(|field| FIELDS.contains(&field.as_str()))
            && WRITABLE.contains(&kind.as_str());
        let host = text(&record["Subhost"]);
        (is_known && host.is_none() == is_apex).then_some(Self {
            host: host.unwrap_or_default().to_lowercase(),
            kind,
            value: text(&record["Value"])?,
            second_value: text(&record["Value2"]),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Records {
    /// The whole domain has one TTL.
    ttl: Option<String>,
    pub all: Vec<Record>,
}

impl Records {
    pub fn parse(settings: &Value) -> Result<Self, &'static str> {
        let Some(fields) = settings.as_object() else {
            return Err("the reply holds no settings");
        };
        if settings["Type"] != "Dynadot DNS" {
            return Err("its name server setting is not `Dynadot DNS`");
        }
        let mut all = Vec::new();
        for (field, value) in fields {
            match (field.as_str(), value) {
                ("MainDomains" | "SubDomains", Value::Array(records)) => {
                    for record in records {
                        let record = Record::parse(record, field == "MainDomains");
                        all.push(record.ok_or("it has a record that the API cannot write back")?);
                    }
                }
                (_, Value::Null) => {}
                ("MainDomains" | "SubDomains", _) | (_, Value::Array(_) | Value::Object(_)) => {
                    return Err("the reply has a part that Landfall does not know");
                }
                _ => {}
            }
        }
        let ttl = text(&settings["TTL"]);
        Ok(Self { ttl, all })
    }

    pub fn subdomain_records(&self) -> impl Iterator<Item = &Record> {
        self.all.iter().filter(|record| !record.host.is_empty())
    }

    /// The parameters of `set_dns2`.
    pub fn parameters(&self) -> Vec<(String, String)> {
        // Dynadot may refuse a set that is empty or has no apex record.
        let filler = Record::new("", "txt", "landfall-pool".into());
        let mut apex: Vec<_> = self.all.iter().filter(|r| r.host.is_empty()).collect();
        if apex.is_empty() {
            apex.push(&filler);
        }

        let mut parameters = Vec::new();
        parameters.extend(self.ttl.clone().map(|ttl| ("ttl".to_owned(), ttl)));
        for (list, records) in [("main", apex), ("sub", self.subdomain_records().collect())] {
            for (n, record) in records.into_iter().enumerate() {
                if list == "sub" {
                    parameters.push((format!("subdomain{n}"), record.host.clone()));
                }
                parameters.push((format!("{list}_record_type{n}"), record.kind.clone()));
                parameters.push((format!("{list}_record{n}"), record.value.clone()));
                if let Some(value) = &record.second_value {
                    parameters.push((format!("{list}_recordx{n}"), value.clone()));
                }
            }
        }
        parameters
    }
}

/// Dynadot sends numbers sometimes with quotes and sometimes without.
fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_was_read_is_written_back_whole() {
        let records = Records::parse(&json!({
            "Type": "Dynadot DNS", "TTL": 3600,
            "MainDomains": [{"RecordType": "MX", "Value": "mail.example.com", "Value2": 10}],
            "SubDomains": [{"Subhost": "_dmarc", "RecordType": "TXT", "Value": "p=None; a&b"}],
        }));
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(records.unwrap().parameters())
            .finish();
        assert_eq!(
            query,
            "ttl=3600&main_record_type0=mx&main_record0=mail.example.com&main_recordx0=10\
             &subdomain0=_dmarc&sub_record_type0=txt&sub_record0=p%3DNone%3B+a%26b"
        );
    }

    #[test]
    fn what_could_not_be_written_back_is_refused() {
        for (field, value) in [
            ("Type", json!("Name Servers")),
            ("MainDomains", json!([{"RecordType": "CAA", "Value": "x"}])),
            (
                "MainDomains",
                json!([{"RecordType": "MX", "Value": "x", "Value3": "y"}]),
            ),
            (
                "MainDomains",
                json!({"RecordType": "A", "Value": "192.0.2.1"}),
            ),
            (
                "SubDomains",
                json!([{"RecordType": "A", "Value": "192.0.2.1"}]),
            ),
            ("OtherDomains", json!([{}])),
        ] {
            let mut settings = json!({"Type": "Dynadot DNS"});
            assert!(Records::parse(&settings).is_ok());
            settings[field] = value;
            assert!(Records::parse(&settings).is_err(), "{settings}");
        }
    }
}
