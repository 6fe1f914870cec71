//! Keeps other web sites away from the studio, and the page away from other web sites.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const HOSTS: [&str; 2] = ["127.0.0.1", "localhost"];
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match is_own(request.headers(), port) {
        true => next.run(request).await,
        false => (StatusCode::FORBIDDEN, format!("The studio only answers its own page: http://{}:{port}/", HOSTS[0]))
            .into_response(),
    };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

/// A site can make its own name resolve to this machine, but not change the name that the browser sends.
fn is_own(headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let (name, asked) = host.split_once(':').unwrap_or((host, "80"));
    let is_local = HOSTS.iter().any(|own| own.eq_ignore_ascii_case(name)) && asked == port.to_string();
    is_local && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
}
