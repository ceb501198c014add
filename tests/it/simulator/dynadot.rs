use reqwest::Method;
use serde_json::{Value, json};

use crate::support::simulator::{Simulator, send};
use crate::support::wait;

const WWW: &str = "subdomain0=www&sub_record_type0=a&sub_record0=192.0.2.1";
const MAIL: &str = "main_record_type0=mx&main_record0=mail.example&main_recordx0=10";

async fn call(simulator: &Simulator, command: &str) -> Value {
    let path = format!("/dynadot/api3.json?key=k&domain=pool.example&command={command}");
    let (status, body) = send(simulator.request(Method::GET, &path), Value::Null).await;
    assert_eq!(status, 200);
    body
}

#[tokio::test]
async fn a_write_replaces_everything_unless_it_appends() {
    let simulator = Simulator::start(1000).await;
    let www = json!({"Subhost": "www", "RecordType": "A", "Value": "192.0.2.1"});
    let mail = json!({"RecordType": "MX", "Value": "mail.example", "Value2": "10"});
    let append = "add_dns_to_current_setting";
    for (write, status, apex, others) in [
        (MAIL.to_owned(), "success", json!([mail]), Value::Null),
        (
            format!("{WWW}&{append}=1"),
            "success",
            json!([mail]),
            json!([www]),
        ),
        (
            format!("{WWW}&{append}=1"),
            "success",
            json!([mail]),
            json!([www, www]),
        ),
        (
            format!("{WWW}&ttl=301"),
            "error",
            json!([mail]),
            json!([www, www]),
        ),
        (
            MAIL.replace("recordx", "ttl"),
            "error",
            json!([mail]),
            json!([www, www]),
        ),
        (
            format!("{WWW}&{append}=yes"),
            "success",
            Value::Null,
            json!([www]),
        ),
    ] {
        let written = call(&simulator, &format!("set_dns2&{write}")).await;
        assert_eq!(written["SetDnsResponse"]["Status"], status, "{write}");
        let read = call(&simulator, "get_dns").await;
        let now = &read["GetDnsResponse"]["GetDns"]["NameServerSettings"];
        assert_eq!(
            (&now["MainDomains"], &now["SubDomains"]),
            (&apex, &others),
            "{write}"
        );
    }
}

#[tokio::test]
async fn an_account_serves_one_request_at_a_time_and_only_so_many() {
    let simulator = Simulator::start(1).await;
    let error = async || call(&simulator, "get_dns").await["Response"]["Error"].to_string();
    let refused = wait::until("two requests to overlap", async || {
        let both = <[String; 2]>::from(tokio::join!(error(), error()));
        let refused = both.iter().filter(|it| it.contains("currently processing"));
        Some(refused.count()).filter(|count| *count > 0)
    });
    assert_eq!(refused.await, 1);
    simulator
        .configure("k", json!({"dynadotRateLimit": 1}))
        .await;
    assert!(error().await.contains("try again in 1 minutes"));
}
