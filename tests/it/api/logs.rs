//! Live logs.

use eventsource_stream::{Event, Eventsource};
use futures_util::future::join_all;
use futures_util::{Stream, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};

use super::without_worker;
use crate::support::peers::postgres::execute;
use crate::support::process::Signal;
use crate::support::tenant::Deployment;

async fn follow(deployment: &Deployment, after: &str) -> impl Stream<Item = Event> + Unpin + use<> {
    let request = deployment
        .client
        .request(Method::GET, &format!("{}/logs", deployment.path));
    let reply = request.header("Last-Event-ID", after).send().await.unwrap();
    assert_eq!(reply.headers()["content-type"], "text/event-stream");
    reply.bytes_stream().eventsource().map(Result::unwrap)
}

fn data(event: &Event) -> Value {
    serde_json::from_str(&event.data).unwrap()
}

#[tokio::test]
async fn followers_get_every_event_once_from_another_replica_and_hold_no_connection() {
    let app = without_worker()
        .set("LANDFALL_DATABASE_CONNECTIONS", 2)
        .start()
        .await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({})).await;
    let mut followers = join_all((0..30).map(|_| follow(&deployment, ""))).await;
    for follower in &mut followers {
        assert_eq!(follower.next().await.unwrap().id, "1");
    }
    assert_eq!(deployment.get().await["status"], "provisioning");

    let _worker = app.replica("worker").await;
    let heard = join_all(followers.into_iter().map(StreamExt::collect::<Vec<_>>)).await;
    deployment.booted().await;
    let events = deployment.list("events").await;
    // A node's last report may come after the operation's end, and so after the stream's.
    let is_end = |it: &Value| {
        it["message"]
            .as_str()
            .unwrap()
            .ends_with(".example is ready")
    };
    let end = events.iter().position(is_end).unwrap();
    for heard in heard {
        let (done, live) = heard.split_last().unwrap();
        let live: Vec<_> = live.iter().map(data).collect();
        assert_eq!(live, events[1..=live.len().max(end)]);
        assert_eq!(
            json!([done.event, data(done)["status"]]),
            json!(["done", "ready"])
        );
    }

    let resumed = follow(&deployment, &events[events.len() - 2]["id"].to_string()).await;
    let resumed: Vec<_> = resumed.collect().await;
    assert_eq!(
        (resumed.len(), &data(&resumed[0])),
        (2, events.last().unwrap())
    );
}

#[tokio::test]
async fn a_long_history_comes_whole_and_a_stop_ends_the_stream_without_done() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({})).await;
    let more =
        "INSERT INTO events (tenant_id, deployment_id, id, operation_id, level, phase, message)
        SELECT tenant_id, deployment_id, n, operation_id, level, phase, E'one\\n\\nevent: done'
        FROM events, generate_series(2, 500) n";
    execute(&app.database_url, more).await;

    let mut stream = follow(&deployment, "").await;
    for id in 1..=500 {
        let event = stream.next().await.unwrap();
        assert_eq!((event.id, &*event.event), (id.to_string(), "message"));
    }
    app.process.signal(Signal::SIGTERM);
    assert_eq!(stream.next().await, None);
    assert!(app.process.wait().await.success());
}
