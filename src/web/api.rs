//! What the page asks of the server. A refusal is a status and a sentence.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore};

use super::hosted::Hosted;
use super::lobby::{Lobby, MAX_GAMES};
use crate::games::{self, Request, StartError};
use crate::play::game::Listing;
use crate::storage::statistics::{Listed, Report};
use crate::storage::{self, Database};
use crate::transcript::settings::Settings;

/// Further searches wait for their turn.
const MAX_SEARCHES: usize = 2;
const MAX_LINE_BYTES: usize = 1000;

type Answer<T> = Result<T, (StatusCode, String)>;

#[derive(Clone)]
struct Server {
    lobby: Arc<Mutex<Lobby<Arc<Mutex<Hosted>>>>>,
    searches: Arc<Semaphore>,
}

/// What a piece of work may cost.
#[derive(Clone, Copy)]
enum Effort {
    Light,
    Search,
}

impl Effort {
    fn of_turn(game: &Listing) -> Self {
        if game.may_search { Self::Search } else { Self::Light }
    }
}

#[derive(Deserialize)]
struct Start {
    args: Vec<String>,
}

#[derive(Deserialize)]
struct Typed {
    line: String,
}

pub fn router() -> Router {
    Router::new()
        .route("/games", post(start))
        .route("/games/{id}", get(state).post(enter).delete(close))
        .route("/games/{id}/transcript", get(transcript))
        .route("/games/{id}/record", post(open_record))
        .route("/games/{id}/record/{extension}", get(record))
        .route("/scores", get(scores))
        .route("/settings", get(settings).put(save_settings))
        .with_state(Server {
            lobby: Arc::new(Mutex::new(Lobby::new())),
            searches: Arc::new(Semaphore::new(MAX_SEARCHES)),
        })
}

async fn start(
    State(server): State<Server>,
    Json(Start { args }): Json<Start>,
) -> Answer<Json<Value>> {
    let bad_request = |cause: StartError| (StatusCode::BAD_REQUEST, cause.to_string());
    let request = Request::sealed(&args).map_err(bad_request)?;
    // The computer may have the first move.
    let effort = Effort::of_turn(request.listing);
    let game = server.work(effort, move || Hosted::start(&request)).await?.map_err(bad_request)?;
    let id = server.lobby.lock().await.add(Arc::new(Mutex::new(game)), Instant::now());
    let id = id.ok_or((
        StatusCode::TOO_MANY_REQUESTS,
        format!("{MAX_GAMES} games are open, which is the limit."),
    ))?;
    Ok(Json(json!({ "id": id })))
}

async fn state(State(server): State<Server>, Path(id): Path<String>) -> Answer<Json<Value>> {
    server.look(&id, Hosted::state).await.map(Json)
}

async fn enter(
    State(server): State<Server>,
    Path(id): Path<String>,
    Json(Typed { line }): Json<Typed>,
) -> Answer<Json<Value>> {
    if line.len() > MAX_LINE_BYTES || line.contains('\n') {
        return Err((
            StatusCode::BAD_REQUEST,
            format!("An input is one line of at most {MAX_LINE_BYTES} bytes."),
        ));
    }
    server.play(&id, |game| game.enter(line)).await
}

async fn open_record(
    State(server): State<Server>,
    Path(id): Path<String>,
    file: Bytes,
) -> Answer<Json<Value>> {
    let load_command =
        server.look(&id, |game| game.listing.load_command).await?.ok_or_else(no_record)?;
    server
        .play(&id, move |game| {
            game.open_record(load_command, encoding_rs::UTF_8.decode(&file).0.into())
        })
        .await
}

async fn record(
    State(server): State<Server>,
    Path((id, extension)): Path<(String, String)>,
) -> Answer<String> {
    server.look(&id, move |game| game.record(&extension)).await?.ok_or_else(no_record)
}

fn no_record() -> (StatusCode, String) {
    let with_records = games::all().iter().filter(|game| game.load_command.is_some());
    let titles: Vec<_> = with_records.map(|game| game.title).collect();
    let verb = if titles.len() == 1 { "has" } else { "have" };
    (StatusCode::BAD_REQUEST, format!("Only {} {verb} records.", titles.join(" and ")))
}

async fn transcript(State(server): State<Server>, Path(id): Path<String>) -> Answer<String> {
    let yaml = server.look(&id, |game| Some(game.transcript()?.to_yaml())).await?;
    yaml.ok_or((
        StatusCode::CONFLICT,
        "A transcript holds finished rounds only. Finish one first.".into(),
    ))
}

async fn close(State(server): State<Server>, Path(id): Path<String>) -> StatusCode {
    server.lobby.lock().await.remove(&id);
    StatusCode::NO_CONTENT
}

async fn scores(State(server): State<Server>) -> Answer<Json<Report>> {
    server
        .work(Effort::Light, || Database.report(Listed::TopPlayers))
        .await?
        .map(Json)
        .map_err(unusable_file)
}

async fn settings() -> Json<Value> {
    Json(match storage::settings::load() {
        Ok(settings) => json!({ "settings": settings }),
        Err(mistake) => json!({ "settings": Settings::default(), "mistake": mistake.to_string() }),
    })
}

async fn save_settings(Json(settings): Json<Settings>) -> Answer<StatusCode> {
    storage::settings::save(&settings).map(|()| StatusCode::NO_CONTENT).map_err(unusable_file)
}

fn unusable_file(error: std::io::Error) -> (StatusCode, String) {
    (StatusCode::CONFLICT, error.to_string())
}

impl Server {
    async fn look<T: Send + 'static>(
        &self,
        id: &str,
        look: impl FnOnce(&Hosted) -> T + Send + 'static,
    ) -> Answer<T> {
        let mut game = self.lock_game(id).await?;
        self.work(Effort::Light, move || {
            game.catch_up();
            look(&game)
        })
        .await
    }

    async fn play(
        &self,
        id: &str,
        act: impl FnOnce(&mut Hosted) + Send + 'static,
    ) -> Answer<Json<Value>> {
        let mut game = self.lock_game(id).await?;
        self.work(Effort::of_turn(game.listing), move || {
            game.catch_up();
            act(&mut game);
            Json(game.state())
        })
        .await
    }

    async fn lock_game(&self, id: &str) -> Answer<OwnedMutexGuard<Hosted>> {
        let game = self.lobby.lock().await.get(id, Instant::now());
        let game = game.ok_or((StatusCode::NOT_FOUND, "This game is no longer open.".into()))?;
        Ok(game.lock_owned().await)
    }

    /// Does the work on another thread, so that the server goes on answering.
    async fn work<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Answer<T> {
        let permit = match effort {
            Effort::Light => None,
            Effort::Search => self.searches.clone().acquire_owned().await.ok(),
        };
        let working = tokio::task::spawn_blocking(move || {
            // The thread keeps the permit, since a search goes on even if its request is dropped.
            let _permit = permit;
            work()
        });
        working.await.map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))
    }
}
