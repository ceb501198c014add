//! The Kubernetes API of one region.
//!
//! Every call is one bounded request: no discovery, no watch and no proxy. A cluster belongs to its
//! tenant, so its replies are limited in size and time like any other input.

mod adoption;
mod autoscaled;
mod certificates;
mod drain;
mod etcd;
mod grants;
mod helm;
mod installation;
mod jobs;
mod listing;
mod observation;
mod renewal;
mod scheduling;
mod services;
mod upgrade;
mod volumes;
mod workloads;

use std::time::Duration;

use chrono::Utc;
use futures_util::future::select_ok;
use hyper::http::header::{ACCEPT, CONTENT_TYPE};
use hyper::http::{Method, Request, StatusCode};
use kube::Config;
use kube::core::Status;
use rustls::CertificateError;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::integrations::ReplyError;
use crate::integrations::egress::TenantEgress;
use crate::model::{ErrorCode, Kind, Kubeconfig, Manifest, Region, Retry, StepError, to_json_line};

pub use adoption::Probe;
pub use installation::{Severity, Unfinished};
pub use observation::{Observation, Verdict};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

const MAX_MESSAGE_CHARS: usize = 1000;

type Answer = (StatusCode, Vec<u8>);

pub struct Cluster {
    client: OnceCell<kube::Client>,
    access: Kubeconfig,
    /// The URLs of the other control planes, where each has its own.
    other_servers: Vec<String>,
    egress: TenantEgress,
    /// The egress policy applies when the tenant has supplied the address.
    is_tenants_address: bool,
    /// Whether the kubeconfig has never worked, which makes rejected credentials a permanent error.
    /// Otherwise the rejection may come from an API server that has only just started.
    is_unverified: bool,
}

impl Cluster {
    /// Builds a client without connecting. It uses the region's address, whatever the kubeconfig says.
    pub fn reach(
        access: &Kubeconfig,
        region: &Region,
        egress: &TenantEgress,
    ) -> Result<Self, StepError> {
        Self::reach_at(region.api_urls(), access, region, egress)
    }

    /// As [`Self::reach`], for a copy of the region that may lack its control planes.
    pub fn reach_at(
        servers: Vec<String>,
        access: &Kubeconfig,
        region: &Region,
        egress: &TenantEgress,
    ) -> Result<Self, StepError> {
        let unknown =
            || StepError::transient(ErrorCode::ClusterUnreachable, "the API has no address yet");
        let mut servers = servers.into_iter();
        let access = access.at(servers.next().ok_or_else(unknown)?, region);
        Ok(Self {
            other_servers: servers.collect(),
            ..Self::at(access, egress, region.capabilities().uses_tenant_network)
        })
    }

    fn at(access: Kubeconfig, egress: &TenantEgress, is_tenants_address: bool) -> Self {
        Self {
            client: OnceCell::new(),
            access,
            other_servers: Vec::new(),
            egress: egress.clone(),
            is_tenants_address,
            is_unverified: false,
        }
    }

    /// Of several control planes, it takes the first that answers.
    async fn connect(&self) -> Result<kube::Client, StepError> {
        if self.other_servers.is_empty() {
            return self.client_for(&self.access.server).await;
        }
        let servers = [&self.access.server].into_iter().chain(&self.other_servers);
        let attempts: Vec<_> = servers
            .map(|server| Box::pin(self.try_server(server)))
            .collect();
        Ok(select_ok(attempts).await?.0)
    }

    async fn try_server(&self, server: &str) -> Result<kube::Client, StepError> {
        let client = self.client_for(server).await?;
        match self
            .exchange(&client, request(Method::GET, "/readyz", None))
            .await?
        {
            (status, _) if status.is_server_error() => Err(self.unreachable(status)),
            _ => Ok(client),
        }
    }

    async fn client_for(&self, server: &str) -> Result<kube::Client, StepError> {
        let Kubeconfig {
            server_name,
            authority,
            identity,
            ..
        } = &self.access;
        // The cause is dropped, since it could quote a credential.
        let unusable = |what: &str| {
            let detail = format!("cannot use the {what} of the cluster at {server}");
            StepError::permanent(ErrorCode::ClusterUnreachable, detail)
        };
        let mut config = match self.is_tenants_address {
            true => adoption::checked_config(server, &self.egress.policy).await?,
            false => Config::new(server.parse().map_err(|_| unusable("address"))?),
        };
        if let Some(name) = server_name {
            config.tls_server_name = Some((*name).into());
        }
        let roots = CertificateDer::pem_slice_iter(authority.as_bytes());
        let roots = roots.flatten().map(|der| der.to_vec()).collect();
        // If the kubeconfig has no CA, the server is verified against the system's
        // roots, as kubectl does.
        config.root_cert = (!authority.is_empty()).then_some(roots);
        config.auth_info =
            serde_json::from_value(identity.as_user()).map_err(|_| unusable("credentials"))?;
        config.connect_timeout = Some(CONNECT_TIMEOUT);
        config.default_retry = false;
        config.try_into().map_err(|_| unusable("certificates"))
    }

    /// Returns the client's credentials and server address.
    pub fn access(&self) -> &Kubeconfig {
        &self.access
    }

    /// Uses server-side apply. Returns `None` if the cluster does not serve the object's kind.
    async fn apply_object(&self, object: &Manifest) -> Result<Option<Value>, StepError> {
        let path = format!("{}?fieldManager=landfall&force=true", object.path());
        let applied = self.call(Method::PATCH, &path, Some(&object.body)).await;
        applied.map_err(|error| error.during(format_args!("applying {object}")))
    }

    /// Applies an object of a kind that every cluster serves.
    async fn apply_built_in(&self, object: &Manifest) -> Result<(), StepError> {
        let applied = self.apply_object(object).await?.map(drop);
        applied.ok_or_else(|| self.unreachable(format_args!("404 for {object}")))
    }

    /// Sends a merge patch. It does nothing if the cluster has no such node.
    async fn patch_node(&self, name: &str, patch: &Value) -> Result<(), StepError> {
        let path = node_path(name) + "?fieldManager=landfall";
        self.call::<Value>(Method::PATCH, &path, Some(patch))
            .await
            .map(drop)
    }

    /// Succeeds also if there is no such object.
    async fn delete(&self, object: &Manifest) -> Result<(), StepError> {
        let path = object.path();
        let deleted = self.call::<Value>(Method::DELETE, &path, None).await;
        (deleted.map(drop)).map_err(|error| error.during(format_args!("deleting {object}")))
    }

    /// Sends one request, and treats a 404 as an error.
    async fn call_existing<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T, StepError> {
        let reply = self.call(method, path, body).await?;
        reply.ok_or_else(|| self.unreachable(format_args!("404 for {path}")))
    }

    /// Sends one request, and returns `None` for a 404.
    async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<Option<T>, StepError> {
        let answer = self.answer(method, path, body).await?;
        self.parse(answer, body)
    }

    /// `body` is that of the request.
    fn parse<T: DeserializeOwned>(
        &self,
        (status, reply): Answer,
        body: Option<&Value>,
    ) -> Result<Option<T>, StepError> {
        match status {
            StatusCode::NOT_FOUND => Ok(None),
            _ if status.is_success() => serde_json::from_slice(&reply)
                .map(Some)
                .map_err(|_| self.unreachable("the answer is not a Kubernetes object")),
            _ => {
                let is_secret = body.is_some_and(|body| body["kind"] == Kind::SECRET.name);
                Err(self.refusal(status, &reply, is_secret))
            }
        }
    }

    async fn answer(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<Answer, StepError> {
        self.send(request(method, path, body)).await
    }

    async fn send(
        &self,
        request: axum::http::Result<Request<Vec<u8>>>,
    ) -> Result<Answer, StepError> {
        let client = self.client.get_or_try_init(|| self.connect()).await?;
        self.exchange(client, request).await
    }

    async fn exchange(
        &self,
        client: &kube::Client,
        request: axum::http::Result<Request<Vec<u8>>>,
    ) -> Result<Answer, StepError> {
        let request = request.map_err(|error| self.unreachable(error))?;
        let exchange = async {
            let response = client.send(request.map(Into::into)).await;
            let response = response.map_err(|error| self.connection_failure(&error.into()))?;
            let (head, body) = response.into_parts();
            match self
                .egress
                .read_reply(axum::body::Body::new(body).into_data_stream())
                .await
            {
                Ok(reply) => Ok((head.status, reply)),
                Err(ReplyError::Broken(error)) => Err(self.connection_failure(&error)),
                Err(too_large) => Err(self.beyond_limits(too_large)),
            }
        };
        let answer = tokio::time::timeout(REQUEST_TIMEOUT, exchange).await;
        answer.unwrap_or_else(|_| Err(self.unreachable("no answer in time")))
    }

    /// A cluster that is to be adopted is refused for it, and a running one may yet shrink.
    fn beyond_limits(&self, cause: impl std::fmt::Display) -> StepError {
        match self.is_unverified {
            true => self.unreachable(cause).retried(Retry::Never),
            false => self.unreachable(cause),
        }
    }

    fn refusal(&self, code: StatusCode, reply: &[u8], is_secret: bool) -> StepError {
        let status: Status = serde_json::from_slice(reply).unwrap_or_default();
        // A message may quote the object, so an error about a Secret names only the fields.
        let words = if is_secret {
            let causes = status.details.into_iter().flat_map(|it| it.causes);
            causes.map(|it| it.field).collect::<Vec<_>>().join(", ")
        } else {
            status.message
        };
        let detail = format!("{code} {}", one_line(&words));
        match code.as_u16() {
            400 | 413 | 415 | 422 => {
                StepError::permanent(ErrorCode::PlatformFailed, detail.trim_end())
            }
            401 => self.credentials_refused(format_args!(
                "{}; {}",
                detail.trim_end(),
                self.sent_identity()
            )),
            403 => self.credentials_refused(detail.trim_end()),
            _ => self.unreachable(detail.trim_end()),
        }
    }

    /// Describes the rejected credential, since a 401 does not say what was rejected or why.
    fn sent_identity(&self) -> String {
        match self.access.identity.validity() {
            Some(validity) if validity.end < Utc::now() => format!(
                "the client certificate expired on {}",
                validity.end.date_naive()
            ),
            Some(_) => "it does not accept the client certificate".into(),
            None => "it does not accept the token".into(),
        }
    }

    fn connection_failure(&self, error: &anyhow::Error) -> StepError {
        let cause = error.root_cause();
        let Some(rustls::Error::InvalidCertificate(flaw)) = error.chain().find_map(tls_error)
        else {
            return self.unreachable(cause);
        };
        let advice = match flaw {
            CertificateError::UnknownIssuer if self.access.authority.is_empty() => {
                "; no public authority has signed it, so the kubeconfig needs \
                 `certificate-authority-data`"
            }
            CertificateError::UnknownIssuer => {
                "; the kubeconfig's `certificate-authority-data` has not signed it"
            }
            _ => "",
        };
        self.credentials_refused(format_args!("{cause}{advice}"))
    }

    /// Builds the error for when either side has rejected the other's credentials.
    fn credentials_refused(&self, cause: impl std::fmt::Display) -> StepError {
        let error = self.unreachable(cause);
        match self.is_unverified {
            true => StepError::permanent(ErrorCode::CredentialsRefused, error.detail),
            false => error,
        }
    }

    fn unreachable(&self, cause: impl std::fmt::Display) -> StepError {
        let detail = format!(
            "the Kubernetes API at {} failed: {cause}",
            self.access.server
        );
        StepError::transient(ErrorCode::ClusterUnreachable, detail)
    }
}

fn request(
    method: Method,
    path: &str,
    body: Option<&Value>,
) -> axum::http::Result<Request<Vec<u8>>> {
    let content_type = match method {
        // A partial object is sent as a merge patch, which cannot create a missing object.
        Method::PATCH if body.is_some_and(|it| it["kind"].is_null()) => {
            "application/merge-patch+json"
        }
        Method::PATCH => "application/apply-patch+yaml",
        _ => "application/json",
    };
    Request::builder()
        .method(method)
        .uri(path)
        .header(ACCEPT, "application/json")
        .header(CONTENT_TYPE, content_type)
        .body(body.map(to_json_line).unwrap_or_default().into_bytes())
}

/// An I/O error's `source` skips the error that it wraps, so it has to be unwrapped.
fn tls_error<'a>(error: &'a (dyn std::error::Error + 'static)) -> Option<&'a rustls::Error> {
    match error.downcast_ref::<std::io::Error>() {
        Some(io) => tls_error(io.get_ref()?),
        None => error.downcast_ref(),
    }
}

fn node_path(name: &str) -> String {
    format!("{}/{name}", Kind::NODE.collection(None))
}

/// Reduces a cluster's message to one line that suits an event.
fn one_line(text: &str) -> String {
    let plain = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    plain.take(MAX_MESSAGE_CHARS).collect()
}
