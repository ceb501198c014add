//! Input past a limit of size, depth, time or rate gets a clear refusal.

use futures_util::future::join_all;
use futures_util::stream;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{Silent, tally, without_worker};
use crate::support::app::TestApp;
use crate::support::client::Reply;
use crate::support::wait;

const MIB: usize = 1024 * 1024;

#[tokio::test]
async fn bodies_are_read_as_people_save_them_and_up_to_a_limit() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let send = async |body: reqwest::Body| {
        Reply::to(tenant.request(Method::POST, "/v1/plans").body(body)).await
    };
    let sound = format!("{:#}", tenant.body("minimal", json!({})));
    let padded = |size: usize| sound.clone() + &" ".repeat(size - sound.len());

    send(format!("\u{feff}{}\r\n", sound.replace('\n', "\r\n")).into())
        .await
        .expect(200);
    send(padded(MIB).into()).await.expect(200);
    for size in [MIB + 1, 20 * MIB] {
        send(padded(size).into())
            .await
            .expect_problem(413, "body-too-large");
    }
    let chunks = stream::iter((0..40).map(|_| Ok::<_, std::io::Error>(vec![b' '; MIB / 8])));
    (send(reqwest::Body::wrap_stream(chunks)).await).expect_problem(413, "body-too-large");

    let nested = |depth| {
        format!(
            r#"{{"marketplaceBrand":{}{}}}"#,
            "[".repeat(depth),
            "]".repeat(depth)
        )
    };
    let utf16: Vec<u8> = "\u{feff}{}"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (body, status, cause) in [
        (nested(40).into_bytes(), 422, "32 levels"),
        (nested(400_000).into_bytes(), 400, "recursion limit"),
        (b"{\"orgName\": \"a\",\n}".into(), 400, "line 2"),
        (Vec::new(), 400, "not JSON"),
        (utf16, 400, "UTF-8"),
        (b"[]".into(), 422, "JSON object"),
    ] {
        let reply = send(body.into()).await;
        assert!(
            reply.status == status && reply.text.contains(cause),
            "{}",
            reply.text
        );
    }

    // Each fault costs one more reading of the body.
    for (padding, listed) in [(0, 50), (100_000, 10), (900_000, 1)] {
        let mut body = Value::from_iter((0..99).map(|n| (format!("x{n}"), 1)));
        body["labels"] = json!({"padding": "a".repeat(padding)});
        let problem = send(body.to_string().into()).await.expect(422);
        assert_eq!(problem["errors"].as_array().unwrap().len(), listed);
    }
}

#[tokio::test]
async fn a_client_that_dawdles_is_cut_off() {
    let app = without_worker()
        .set("LANDFALL_READ_TIMEOUT_SECONDS", 2)
        .start()
        .await;
    let tenant = app.tenant().await;
    let token = tenant.token.as_ref().unwrap();
    let head = format!("POST /v1/plans HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {token}\r\n");
    let trickle = async |start: String| {
        let stream = TcpStream::connect(app.url.trim_start_matches("http://")).await;
        let (mut reader, mut writer) = stream.unwrap().into_split();
        writer.write_all(start.as_bytes()).await.unwrap();
        let mut answer = Vec::new();
        tokio::select! {
            biased;
            _ = reader.read_to_end(&mut answer) => {}
            () = wait::until("the service to hang up", async || writer.write_all(b"1").await.err().map(drop)) => {}
        }
        String::from_utf8(answer).unwrap()
    };

    let (slow_body, slow_head) = tokio::join!(
        trickle(format!("{head}content-length: 100000\r\n\r\n")),
        trickle(format!("{head}x-slow: ")),
    );
    assert!(slow_body.starts_with("HTTP/1.1 408") && slow_body.contains("request-timeout"));
    assert_eq!(slow_head, "");
}

#[tokio::test]
async fn a_node_can_flood_neither_memory_nor_the_log() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let site = Silent::start(&app, &tenant, json!({"workerCount": 1})).await;
    let (node, neighbour) = (&site.nodes[0][0], &site.nodes[0][1]);

    let level = |n: usize| {
        format!(
            "l{n}: &l{n} [{}]\n",
            vec![format!("*l{}", n - 1); 9].join(",")
        )
    };
    let bomb = "l0: &l0 [x]\n".to_owned() + &(1..30).map(level).collect::<String>();
    for file in [bomb, "[".repeat(500_000), "- a\n".repeat(200_000)] {
        let reply = site.put(node, "", &file).await;
        assert!(reply.text.contains("without aliases"), "{}", reply.text);
        reply.expect(422);
    }
    site.put(node, "", &"#".repeat(MIB + 1)).await.expect(413);
    site.report(node, "install", "failed", &"x".repeat(65_536))
        .await
        .expect(413);

    let before = site.deployment.list("events").await.len();
    let steps: Vec<_> = (0..100).map(|n| format!("step-{n}")).collect();
    let refusal = wait::until("a flood to be refused", async || {
        let flood = join_all(steps.iter().map(|step| site.report(node, step, "done", ""))).await;
        assert!(
            tally(&flood)
                .iter()
                .all(|(status, _)| [204, 429].contains(status))
        );
        flood.into_iter().find(|reply| reply.status == 429)
    });
    assert!(refusal.await.headers.contains_key("retry-after"));
    assert_eq!(site.deployment.list("events").await.len(), before + 40);
    site.report(neighbour, "harden", "done", "")
        .await
        .expect(204);
}

#[tokio::test]
async fn a_patch_that_names_too_many_regions_is_refused_before_any_is_read() {
    let app = TestApp::start().await;
    let deployment = app
        .tenant()
        .await
        .create("minimal", json!({"workerCount": 0}))
        .await;
    deployment.ready().await;
    let keys = (0..20_000).map(|number| format!("r{number}"));
    let changes = Value::from_iter(keys.clone().map(|key| (key, json!({"workerCount": 1}))));
    for (field, value) in [
        ("regions", changes),
        ("removeRegions", Value::from_iter(keys)),
    ] {
        let refusal = deployment
            .post("plan", json!({field: value}))
            .await
            .expect(422);
        assert_eq!(
            refusal["detail"],
            format!("/{field} must name at most 32 regions")
        );
    }
}

#[tokio::test]
async fn a_create_that_lists_too_many_regions_is_refused_for_that_alone() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let body = tenant.body("minimal", json!({"regions": vec![json!({}); 340_000]}));
    let refusal = tenant.post("/v1/plans", body).await.expect(422);
    assert_eq!(refusal["detail"], "/regions must list at most 16 regions");
}
