//! The backup bucket in real MinIO. That has one account, so a stranger's bucket is the simulator's.

use aws_sdk_s3::types::{BucketVersioningStatus, VersioningConfiguration};
use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::peers;
use crate::support::peers::minio::{self, Minio};
use crate::support::tenant::{Deployment, Tenant};
use crate::support::wait;

fn request(bucket: &str, access_key: &str) -> Value {
    json!({
        "workerCount": 0, "objectStorageRegion": minio::REGION, "objectStorageBucket": bucket,
        "objectStorageAccessKey": access_key, "objectStorageSecretKey": minio::SECRET_KEY,
    })
}

struct Setup {
    minio: Minio,
    app: TestApp,
    tenant: Tenant,
}

impl Setup {
    async fn start() -> Self {
        let minio = Minio::start().await;
        let app = TestApp::builder()
            .set("LANDFALL_S3_URL", minio.url())
            .start()
            .await;
        let tenant = app.tenant().await;
        Self { minio, app, tenant }
    }

    /// Returns once the deployment has its bucket.
    async fn create(&self, bucket: &str) -> Deployment {
        let deployment = self
            .tenant
            .create("minimal", request(bucket, minio::ACCESS_KEY))
            .await;
        let is_made = |it: &Value| it["kind"] == "bucket" && it["state"] != "creating";
        wait::until(bucket, async || {
            deployment.list("resources").await.into_iter().find(is_made)
        })
        .await;
        deployment
    }

    async fn make_by_hand(&self, bucket: &str) {
        self.minio
            .client()
            .create_bucket()
            .bucket(bucket)
            .send()
            .await
            .unwrap();
    }

    async fn put(&self, bucket: &str, key: &str) {
        let put = self.minio.client().put_object().bucket(bucket).key(key);
        put.body(b"snapshot".to_vec().into()).send().await.unwrap();
    }

    async fn has(&self, bucket: &str, key: &str) -> bool {
        let head = self.minio.client().head_object().bucket(bucket).key(key);
        head.send().await.is_ok()
    }
}

#[tokio::test]
async fn it_is_private_and_survives_deletion_unless_its_maker_purges_it() {
    let setup = Setup::start().await;
    let first = setup.create("backups").await;
    setup.put("backups", "etcd").await;
    let anyone = peers::http().build().unwrap();
    for path in ["backups", "backups/etcd"] {
        let reply = anyone
            .get(format!("{}/{path}", setup.minio.url()))
            .send()
            .await;
        assert_eq!(reply.unwrap().status(), 403);
    }
    let warnings = first.delete("").await["warnings"].to_string();
    assert!(warnings.contains("The bucket backups stays"), "{warnings}");

    let heir = setup.create("backups").await;
    heir.ready().await;
    heir.delete("?purgeBucket=true").await;
    assert!(
        setup.has("backups", "etcd").await,
        "an adopted bucket is never purged"
    );

    let (maker, s3) = (setup.create("scratch").await, setup.minio.client());
    let versioned = VersioningConfiguration::builder().status(BucketVersioningStatus::Enabled);
    let versioning = s3.put_bucket_versioning().bucket("scratch");
    versioning
        .versioning_configuration(versioned.build())
        .send()
        .await
        .unwrap();
    for key in ["twice", "twice", "removed", "odd/ä +&%?#.db"] {
        setup.put("scratch", key).await;
    }
    s3.delete_object()
        .bucket("scratch")
        .key("removed")
        .send()
        .await
        .unwrap();
    s3.create_multipart_upload()
        .bucket("scratch")
        .key("half")
        .send()
        .await
        .unwrap();
    maker.delete("?purgeBucket=true").await;
    assert_eq!(setup.minio.buckets().await, ["backups"]);
}

#[tokio::test]
async fn a_rollback_removes_only_an_empty_bucket_that_it_made() {
    let setup = Setup::start().await;
    let (simulator, project) = (&setup.app.simulator, &setup.tenant.project);
    setup.make_by_hand("adopted").await;
    simulator
        .configure(project, json!({"serverLimit": 0}))
        .await;
    let hold = json!({"project": project, "method": "POST", "path": "*/servers", "times": null, "effect": {"type": "holdRequest"}});
    let held = simulator.fault(hold).await;
    let mut deployments = Vec::new();
    for bucket in ["adopted", "empty", "filled"] {
        deployments.push(setup.create(bucket).await);
    }
    setup.put("filled", "etcd").await;
    assert_eq!(setup.minio.buckets().await, ["adopted", "empty", "filled"]);
    held.release().await;
    for deployment in deployments {
        deployment.ends_as("rolled-back").await;
    }
    assert_eq!(setup.minio.buckets().await, ["adopted", "filled"]);
    assert!(setup.has("filled", "etcd").await);
}

#[tokio::test]
async fn someone_elses_bucket_is_refused_and_stays_even_if_it_appears_at_the_last_moment() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hold = json!({"project": "own-key", "method": "PUT", "effect": {"type": "holdRequest"}});
    let held = app.simulator.fault(hold).await;
    let deployment = tenant.create("minimal", request("theirs", "own-key")).await;
    held.wait_until_fired().await;
    app.simulator.add_strangers_bucket("theirs").await;
    held.release().await;
    let error = deployment.ends_as("rolled-back").await["error"].take();
    assert_eq!(error["code"], "name-taken");
    assert!(error["detail"].to_string().contains("theirs"), "{error}");

    let again = tenant.body("minimal", request("theirs", "own-key"));
    let problem = tenant
        .post("/v1/deployments", again)
        .await
        .expect_problem(422, "invalid-request");
    assert_eq!(problem["errors"][0]["pointer"], "/objectStorageBucket");
    assert_eq!(app.simulator.journal("own-key").await.writes().len(), 1);
    assert_eq!(app.simulator.journal("stranger").await.remaining().len(), 1);
}
