//! Lets a page come back for a slow answer. A browser opens six connections to a server for all
//! its tabs, so six requests that waited for searches would hold up every other.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::thinking::Thinking;

/// How long such a request keeps its connection.
const PATIENCE: Duration = Duration::from_millis(100);

/// Answers `202 Accepted` if the answer is slow, and the request has `Prefer: respond-async`.
/// That answer says how far the game's thinking has come. The future is then dropped, so work
/// that must go on belongs in a task of its own.
pub async fn answer_or_defer(
    headers: &HeaderMap,
    thinking: &Thinking,
    answer: impl Future<Output: IntoResponse>,
) -> Response {
    if !headers.get_all("prefer").iter().any(|wish| wish == "respond-async") {
        return answer.await.into_response();
    }
    match tokio::time::timeout(PATIENCE, answer).await {
        Ok(answer) => answer.into_response(),
        Err(_) => {
            (StatusCode::ACCEPTED, Json(json!({ "progress": thinking.progress() }))).into_response()
        }
    }
}
