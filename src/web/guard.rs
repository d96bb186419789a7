//! Keeps other sites out, and the page in.

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    // Another name that leads here belongs to a site that has pointed its own at loopback.
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let value = value.to_str().unwrap_or_default().to_ascii_lowercase();
        let Some(authority) = value.strip_prefix(scheme) else { return false };
        let (host, its_port) = authority.split_once(':').unwrap_or((authority, "80"));
        ["127.0.0.1", "localhost"].contains(&host) && its_port == port.to_string()
    };
    let headers = request.headers();
    let is_welcome = headers.get(HOST).is_some_and(|host| is_ours(host, ""))
        && headers.get_all(ORIGIN).iter().all(|origin| is_ours(origin, "http://"));
    let mut response = if is_welcome {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "This server answers only its own page.").into_response()
    };
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
