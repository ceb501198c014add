//! MinIO, with an S3 client through which a test sees what Landfall did.

use aws_sdk_s3::config::{Credentials, Region};
use tempfile::TempDir;

use crate::support::process::Process;
use crate::support::{ports, scratch, tools};

pub const ACCESS_KEY: &str = "minio-test-access";
pub const SECRET_KEY: &str = "minio-test-secret";
pub const REGION: &str = "fsn1";

pub struct Minio {
    _process: Process,
    url: String,
    _dir: TempDir,
}

impl Minio {
    pub async fn start() -> Self {
        let dir = scratch::dir();
        let address = format!("127.0.0.1:{}", ports::free());
        let process = Process::spawn(
            "MinIO",
            tools::command("minio")
                .args(["server", "data", "--quiet", "--certs-dir=certs"])
                .args(["--address", &address])
                .current_dir(&dir)
                .envs([
                    ("MINIO_ROOT_USER", ACCESS_KEY),
                    ("MINIO_ROOT_PASSWORD", SECRET_KEY),
                    ("MINIO_SITE_REGION", REGION),
                    ("MINIO_BROWSER", "off"),
                    ("MINIO_CALLHOME_ENABLE", "off"),
                    ("MINIO_UPDATE", "off"),
                ]),
        );
        let url = format!("http://{address}");
        let client = client(&url);
        process
            .wait_until("a list of buckets", async || {
                client.list_buckets().send().await.ok()
            })
            .await;
        Self {
            _process: process,
            url,
            _dir: dir,
        }
    }

    /// The value for `LANDFALL_S3_URL`.
    pub fn url(&self) -> String {
        self.url.clone()
    }

    pub fn client(&self) -> aws_sdk_s3::Client {
        client(&self.url)
    }

    pub async fn buckets(&self) -> Vec<String> {
        let list = self.client().list_buckets().send().await.unwrap();
        let names = list.buckets().iter().filter_map(|bucket| bucket.name());
        names.map(str::to_owned).collect()
    }
}

fn client(url: &str) -> aws_sdk_s3::Client {
    let config = aws_sdk_s3::Config::builder()
        .endpoint_url(url)
        .force_path_style(true)
        .region(Region::new(REGION))
        .credentials_provider(Credentials::new(ACCESS_KEY, SECRET_KEY, None, None, "test"))
        .retry_config(aws_sdk_s3::config::retry::RetryConfig::disabled());
    aws_sdk_s3::Client::from_conf(config.build())
}

#[tokio::test]
async fn it_keeps_a_bucket() {
    let minio = Minio::start().await;
    let create = minio.client().create_bucket().bucket("kept");
    create.send().await.unwrap();
    assert_eq!(minio.buckets().await, ["kept"]);
}
