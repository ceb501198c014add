use aws_sdk_s3::{
    Client, Config,
    config::{Credentials, Region, RequestChecksumCalculation},
    error::ProvideErrorMetadata,
    types::{BucketCannedAcl, Permission},
};
use serde_json::json;

use super::hetzner::FOR_EVER;
use crate::support::simulator::Simulator;

fn client(simulator: &Simulator, key: &str) -> Client {
    let config = Config::builder()
        .endpoint_url(simulator.s3_url() + "/")
        .force_path_style(true)
        .region(Region::new("fsn1"))
        .credentials_provider(Credentials::new(key, "secret", None, None, "test"))
        .request_checksum_calculation(RequestChecksumCalculation::WhenRequired);
    Client::from_conf(config.build())
}

fn code<T, E: ProvideErrorMetadata>(result: Result<T, E>) -> String {
    result.map_or_else(|error| error.code().unwrap().to_owned(), |_| "ok".into())
}

#[tokio::test]
async fn a_bucket_belongs_to_one_key_and_goes_only_when_empty() {
    let simulator = Simulator::start(10).await;
    simulator
        .configure("a", json!({"bucketVisibleSeconds": 0}))
        .await;
    let (owner, stranger) = (client(&simulator, "a"), client(&simulator, "b"));
    let create =
        async |client: &Client, name| code(client.create_bucket().bucket(name).send().await);
    assert_eq!(
        create(&client(&simulator, "invalid"), "logs").await,
        "InvalidAccessKeyId"
    );
    assert_eq!(create(&owner, "dotted.name").await, "InvalidBucketName");
    assert_eq!(create(&owner, "logs").await, "ok");
    assert_eq!(create(&owner, "logs").await, "ok");
    simulator
        .configure("a", json!({"recreateBucketConflicts": true}))
        .await;
    assert_eq!(create(&owner, "logs").await, "BucketAlreadyOwnedByYou");
    assert_eq!(create(&stranger, "logs").await, "BucketAlreadyExists");
    assert_eq!(
        code(stranger.delete_bucket().bucket("logs").send().await),
        "AccessDenied"
    );

    owner.head_bucket().bucket("logs").send().await.unwrap();
    assert_eq!(
        owner.list_buckets().send().await.unwrap().buckets()[0].name(),
        Some("logs")
    );
    owner
        .put_bucket_acl()
        .bucket("logs")
        .acl(BucketCannedAcl::Private)
        .send()
        .await
        .unwrap();
    let acl = owner.get_bucket_acl().bucket("logs").send().await.unwrap();
    assert_eq!(acl.grants()[0].permission(), Some(&Permission::FullControl));

    owner
        .put_object()
        .bucket("logs")
        .key("a/<b>&")
        .send()
        .await
        .unwrap();
    let listing = owner.list_objects_v2().bucket("logs").send().await.unwrap();
    assert_eq!(listing.contents()[0].key(), Some("a/<b>&"));
    assert_eq!(
        code(owner.delete_bucket().bucket("logs").send().await),
        "BucketNotEmpty"
    );
    owner
        .delete_object()
        .bucket("logs")
        .key("a/<b>&")
        .send()
        .await
        .unwrap();
    owner.delete_bucket().bucket("logs").send().await.unwrap();
    assert!(simulator.journal("a").await.remaining().is_empty());
}

#[tokio::test]
async fn a_new_bucket_is_not_visible_at_once() {
    let simulator = Simulator::start(10).await;
    simulator
        .configure("a", json!({"bucketVisibleSeconds": FOR_EVER}))
        .await;
    let owner = client(&simulator, "a");
    owner.create_bucket().bucket("logs").send().await.unwrap();
    assert_eq!(
        code(owner.get_bucket_acl().bucket("logs").send().await),
        "NoSuchBucket"
    );
}
