//! How the SDK reaches a service that a tenant has named: through the egress policy, and within
//! the limits on replies.

use aws_sdk_s3::config::SharedHttpClient;
use aws_sdk_s3::config::http::{HttpRequest, HttpResponse};
use aws_sdk_s3::error::ConnectorError;
use aws_sdk_s3::primitives::SdkBody;
use aws_smithy_runtime_api::box_error::BoxError;
use aws_smithy_runtime_api::client::http::{
    HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn,
};

use crate::integrations::egress::TenantEgress;

#[derive(Clone, Debug)]
struct Connector(TenantEgress);

pub fn through(egress: TenantEgress) -> SharedHttpClient {
    let connector = SharedHttpConnector::new(Connector(egress));
    http_client_fn(move |_, _| connector.clone())
}

impl HttpConnector for Connector {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let egress = self.0.clone();
        HttpConnectorFuture::new(async move {
            let reply = exchange(&egress, request).await;
            reply.map_err(ConnectorError::io)
        })
    }
}

async fn exchange(egress: &TenantEgress, request: HttpRequest) -> Result<HttpResponse, BoxError> {
    // Landfall uploads nothing, so every body is in memory.
    let request = request.try_into_http1x()?;
    let request = request.map(|body| body.bytes().unwrap_or_default().to_vec());
    let request = reqwest::Request::try_from(request)?;
    let client = egress.policy.client_for(request.url()).await?.build()?;
    let reply = client.execute(request).await?;

    let (status, headers) = (reply.status(), reply.headers().clone());
    let body = egress.read_reply(reply.bytes_stream()).await?;
    let mut response = HttpResponse::new(status.into(), SdkBody::from(body));
    *response.headers_mut() = headers.try_into()?;
    Ok(response)
}
