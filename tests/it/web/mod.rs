//! The pages: their sessions over plain HTTP, and their use in a real browser.

mod browser;
mod sessions;

use reqwest::{Method, RequestBuilder};

use crate::support::client::{Client, Reply};

/// Someone who has signed in, and sends the session's cookie.
pub struct Visitor {
    nobody: Client,
    cookie: String,
}

impl Visitor {
    pub async fn sign_in(holder: &Client) -> Self {
        let reply = Reply::to(sign_in_form(holder, "/").header("origin", &holder.url)).await;
        assert_eq!(reply.status, 303, "{}", reply.text);
        let cookie = reply.headers["set-cookie"].to_str().unwrap();
        Self {
            nobody: Client::new(&holder.url, None),
            cookie: cookie.split(';').next().unwrap().into(),
        }
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.nobody
            .request(method, path)
            .header("cookie", &self.cookie)
    }

    pub async fn open(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    async fn csrf_token(&self) -> String {
        let page = self.open("/").await.text;
        let (_, rest) = page.split_once(r#"name="csrf-token" content=""#).unwrap();
        rest.split('"').next().unwrap().into()
    }
}

fn sign_in_form(holder: &Client, next: &str) -> RequestBuilder {
    let pasted = format!(" {}\r\n", holder.token.as_ref().unwrap());
    let request = Client::new(&holder.url, None).request(Method::POST, "/sign-in");
    request.form(&[("apiKey", &*pasted), ("next", next)])
}
