//! A deployment's backup bucket, in the tenant's S3-compatible object storage.
//!
//! Every call is idempotent. The engine retries, so the SDK's own retries are off. Buckets have no
//! labels, so only the ledger records whether Landfall created one.

mod connector;
mod refusal;
mod snapshots;

use std::time::{Duration, Instant};

use aws_sdk_s3::config::retry::RetryConfig;
use aws_sdk_s3::config::timeout::TimeoutConfig;
use aws_sdk_s3::config::{
    Credentials, Region, RequestChecksumCalculation, ResponseChecksumValidation, SharedHttpClient,
};
use aws_sdk_s3::types::{BucketCannedAcl, CreateBucketConfiguration};
use aws_smithy_http_client::tls::{Provider, rustls_provider::CryptoMode};
use futures_util::{TryStreamExt, stream};

use super::egress::TenantEgress;
use crate::model::{ErrorCode, StepError, StorageEndpoint, StorageKeys};
use refusal::{Refusal, where_supported};

const TIMEOUT: Duration = Duration::from_secs(20);
/// How long one call of `purge` deletes before it returns to the engine.
const PURGE_TURN: Duration = Duration::from_secs(30);
const DELETES_AT_ONCE: usize = 16;
/// Amazon's, which services without regions accept too.
pub const DEFAULT_REGION: &str = "us-east-1";

#[derive(Clone, Debug)]
pub struct ObjectStorage {
    url_template: String,
    http: SharedHttpClient,
}

impl ObjectStorage {
    /// `{region}` in `url_template` stands for the storage region.
    pub fn new(url_template: &str) -> Self {
        Self {
            url_template: url_template.trim().trim_end_matches('/').to_owned(),
            http: aws_smithy_http_client::Builder::new()
                .tls_provider(Provider::Rustls(CryptoMode::AwsLc))
                .build_https(),
        }
    }

    /// `named` is the service that the tenant has chosen, if any.
    pub fn endpoint(&self, named: Option<&StorageEndpoint>, region: &str) -> String {
        named.map_or_else(
            || self.url_template.replace("{region}", region),
            ToString::to_string,
        )
    }

    pub fn account(
        &self,
        named: Option<&StorageEndpoint>,
        region: &str,
        keys: &StorageKeys,
        egress: TenantEgress,
    ) -> BucketAccount {
        let (access_key, secret_key) = (keys.access_key.expose(), keys.secret_key.expose());
        let config = aws_sdk_s3::Config::builder()
            .http_client(match named {
                Some(_) => connector::through(egress),
                None => self.http.clone(),
            })
            // The SDK appends the bucket to a URL's path without a slash of its own.
            .endpoint_url(self.endpoint(named, region) + "/")
            .force_path_style(true)
            .region(Region::new(region.to_owned()))
            .credentials_provider(Credentials::new(
                access_key, secret_key, None, None, "tenant",
            ))
            .retry_config(RetryConfig::disabled())
            .timeout_config(TimeoutConfig::builder().operation_timeout(TIMEOUT).build())
            // Stores other than Amazon's refuse the SDK's newer checksums.
            .request_checksum_calculation(RequestChecksumCalculation::WhenRequired)
            .response_checksum_validation(ResponseChecksumValidation::WhenRequired);
        BucketAccount {
            s3: aws_sdk_s3::Client::from_conf(config.build()),
            region: region.to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Absent,
    Ours,
    /// Another account owns the bucket. Names are unique across all of a provider's customers.
    Theirs,
}

pub struct BucketAccount {
    s3: aws_sdk_s3::Client,
    region: String,
}

impl BucketAccount {
    /// Checks that the store accepts the keys.
    pub async fn check(&self) -> Result<(), StepError> {
        self.own_buckets().await.map(drop)
    }

    /// Only the account's bucket list proves ownership, since another account's public
    /// bucket answers too.
    pub async fn presence(&self, name: &str) -> Result<Presence, StepError> {
        let head = self.s3.head_bucket().bucket(name).send().await;
        if self.owns(name).await? {
            return Ok(Presence::Ours);
        }
        match head.map_err(Refusal::from) {
            Err(refusal) if refusal.status == Some(404) => Ok(Presence::Absent),
            Err(refusal) if !matches!(refusal.status, Some(301 | 403)) => Err(refusal.into()),
            _ => Ok(Presence::Theirs),
        }
    }

    /// Creates the bucket unless the account has it, and makes it private.
    pub async fn ensure_private(&self, name: &str) -> Result<(), StepError> {
        let place = CreateBucketConfiguration::builder()
            .location_constraint(self.region.as_str().into())
            .build();
        let create = self.s3.create_bucket().bucket(name);
        // Amazon refuses a request that names its default region.
        let place = Some(place).filter(|_| self.region != DEFAULT_REGION);
        let created = create.set_create_bucket_configuration(place).send().await;
        match created.map_err(Refusal::from) {
            Ok(_) => {}
            Err(refusal) if refusal.code == "BucketAlreadyOwnedByYou" => {}
            Err(refusal) if refusal.code != "BucketAlreadyExists" => return Err(refusal.into()),
            // Some stores report "already exists" for the account's own bucket too.
            Err(_) if self.owns(name).await? => {}
            Err(_) => {
                let detail = format!("the bucket {name} is someone else's; choose another name");
                return Err(StepError::permanent(ErrorCode::NameTaken, detail));
            }
        }
        let acl = self.s3.put_bucket_acl().bucket(name);
        where_supported(acl.acl(BucketCannedAcl::Private).send().await)?;
        Ok(())
    }

    /// Deletes the bucket if it is empty, and returns whether it is gone.
    pub async fn remove_if_empty(&self, name: &str) -> Result<bool, StepError> {
        // Some stores delete a non-empty bucket without an error, so the contents are checked first.
        let objects = self.s3.list_objects_v2().bucket(name).max_keys(1);
        match objects.send().await {
            Ok(page) if page.contents().is_empty() => self.remove(name).await,
            Ok(_) => Ok(false),
            Err(error) => self.confirm_gone(name, error.into()).await,
        }
    }

    /// Deletes the bucket with all that it holds. A large one takes several calls.
    pub async fn purge(&self, name: &str) -> Result<(), StepError> {
        let started = Instant::now();
        while !self.remove(name).await? {
            let deleted = self.delete_some_objects(name).await? + self.abort_uploads(name).await?;
            if deleted == 0 || started.elapsed() > PURGE_TURN {
                let detail = format!("the bucket {name} is not empty yet");
                return Err(StepError::transient(ErrorCode::BucketFailed, detail));
            }
        }
        Ok(())
    }

    async fn remove(&self, name: &str) -> Result<bool, StepError> {
        let deleted = self.s3.delete_bucket().bucket(name).send().await;
        match deleted.map_err(Refusal::from) {
            Ok(_) => Ok(true),
            Err(refusal) if refusal.code == "BucketNotEmpty" => Ok(false),
            Err(refusal) => self.confirm_gone(name, refusal).await,
        }
    }

    /// `NoSuchBucket` alone proves nothing, since a new bucket is not visible at once. A name that
    /// was freed may also belong to another account by now.
    async fn confirm_gone(&self, name: &str, refusal: Refusal) -> Result<bool, StepError> {
        if matches!(refusal.status, Some(403 | 404)) && !self.owns(name).await? {
            return Ok(true);
        }
        Err(refusal.into())
    }

    async fn delete_some_objects(&self, name: &str) -> Result<usize, Refusal> {
        let objects = self.some_objects(name).await?;
        // Objects are deleted one by one, because a batch needs a checksum that not
        // every store accepts.
        stream::iter(objects.iter().cloned().map(Ok))
            .try_for_each_concurrent(DELETES_AT_ONCE, |(key, version)| async move {
                let delete = self.s3.delete_object().bucket(name).set_key(key);
                delete.set_version_id(version).send().await?;
                Ok::<_, Refusal>(())
            })
            .await?;
        Ok(objects.len())
    }

    /// One page of keys and their versions.
    async fn some_objects(
        &self,
        name: &str,
    ) -> Result<Vec<(Option<String>, Option<String>)>, Refusal> {
        let versions = self.s3.list_object_versions().bucket(name).send().await;
        if let Some(page) = where_supported(versions)? {
            let versions = page.versions.into_iter().flatten();
            let markers = page.delete_markers.into_iter().flatten();
            return Ok(versions
                .map(|version| (version.key, version.version_id))
                .chain(markers.map(|marker| (marker.key, marker.version_id)))
                .collect());
        }
        let page = self.s3.list_objects_v2().bucket(name).send().await?;
        let objects = page.contents.into_iter().flatten();
        Ok(objects.map(|object| (object.key, None)).collect())
    }

    async fn abort_uploads(&self, name: &str) -> Result<usize, Refusal> {
        let list = self.s3.list_multipart_uploads().bucket(name);
        let page = where_supported(list.max_uploads(100).send().await)?;
        let uploads = page.and_then(|page| page.uploads).unwrap_or_default();
        for upload in &uploads {
            let abort = self.s3.abort_multipart_upload().bucket(name);
            let abort = abort.set_key(upload.key.clone());
            abort.set_upload_id(upload.upload_id.clone()).send().await?;
        }
        Ok(uploads.len())
    }

    async fn owns(&self, name: &str) -> Result<bool, StepError> {
        Ok(self.own_buckets().await?.iter().any(|own| own == name))
    }

    async fn own_buckets(&self) -> Result<Vec<String>, StepError> {
        let list = self.s3.list_buckets().send().await.map_err(Refusal::from)?;
        let buckets = list.buckets.into_iter().flatten();
        Ok(buckets.filter_map(|bucket| bucket.name).collect())
    }
}
