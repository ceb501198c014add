//! The real services that can run beside a test, each on loopback with data of its own.

pub mod controllers;
mod helm;
pub mod kube_apiserver;
pub mod minio;
pub mod postgres;
pub mod powerdns;

/// An HTTP client for loopback, deaf to the proxy variables.
pub fn http() -> reqwest::ClientBuilder {
    reqwest::Client::builder().no_proxy()
}
