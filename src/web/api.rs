//! What the page asks of the server. A refusal is a status and a sentence.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::hosted::{Hosted, OPENED_RECORD};
use super::lobby::{Lobby, MAX_GAMES};
use super::own_transcript::without_stored_scores;
use super::slow::answer_or_defer;
use super::thinking::Thinking;
use super::upload::{self, BadUpload};
use crate::games::{self, Request, StartError};
use crate::play::game::Records;
use crate::play::processors::Processors;
use crate::storage::statistics::{Listed, Report};
use crate::storage::{self, Database};
use crate::transcript::settings::Settings;

/// Further searches wait for their turn.
const MAX_SEARCHES: u64 = 2;
const MAX_LINE_BYTES: usize = 1000;

type Answer<T> = Result<T, (StatusCode, String)>;

#[derive(Clone)]
struct Server {
    lobby: Arc<Mutex<Lobby<OpenGame>>>,
    processors: Arc<Processors>,
}

#[derive(Clone)]
struct OpenGame {
    hosted: Arc<Mutex<Hosted>>,
    /// Outside the lock, which a search holds until it ends.
    thinking: Arc<Thinking>,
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
        .route("/games/{id}/stop", post(stop))
        .route("/games/{id}/open/{game}", post(open_record))
        .route("/games/{id}/record", post(load_record))
        .route("/games/{id}/record/{extension}", get(record))
        .route("/scores", get(scores))
        .route("/settings", get(settings).put(replace_settings).patch(change_settings))
        .with_state(Server {
            lobby: Arc::new(Mutex::new(Lobby::new())),
            processors: Processors::new(MAX_SEARCHES),
        })
}

async fn start(
    State(server): State<Server>,
    Json(Start { args }): Json<Start>,
) -> Answer<Json<Value>> {
    let bad_request = |cause: StartError| (StatusCode::BAD_REQUEST, cause.to_string());
    let request = Request::sealed(&args).map_err(bad_request)?;
    let started = in_background(move || Hosted::start(&request, server.processors));
    let hosted = started.await?.map_err(bad_request)?;
    let game = OpenGame { thinking: hosted.thinking(), hosted: Arc::new(Mutex::new(hosted)) };
    let id = server.lobby.lock().await.add(game, Instant::now());
    let id = id.ok_or((
        StatusCode::TOO_MANY_REQUESTS,
        format!("{MAX_GAMES} games are open, which is the limit."),
    ))?;
    Ok(Json(json!({ "id": id })))
}

async fn state(
    State(server): State<Server>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Answer<Response> {
    let thinking = server.find(&id).await?.thinking;
    let state = async { server.look(&id, Hosted::state).await.map(Json) };
    Ok(answer_or_defer(&headers, &thinking, state).await)
}

async fn enter(
    State(server): State<Server>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(Typed { line }): Json<Typed>,
) -> Answer<Response> {
    if line.len() > MAX_LINE_BYTES || line.contains('\n') {
        return Err((
            StatusCode::BAD_REQUEST,
            format!("An input is one line of at most {MAX_LINE_BYTES} bytes."),
        ));
    }
    let thinking = server.find(&id).await?.thinking;
    let playing = tokio::spawn(async move { server.play(&id, |game| game.enter(line)).await });
    Ok(answer_or_defer(&headers, &thinking, async { playing.await.map_err(internal_error)? }).await)
}

/// Stops the thinking that the player may stop. At any other time it does nothing.
async fn stop(State(server): State<Server>, Path(id): Path<String>) -> Answer<StatusCode> {
    server.find(&id).await?.thinking.stop();
    Ok(StatusCode::NO_CONTENT)
}

async fn load_record(
    State(server): State<Server>,
    Path(id): Path<String>,
    body: Body,
) -> Answer<Json<Value>> {
    let (text, records) = server.receive_record(&id, body).await?;
    let line = (records.load_input)(OPENED_RECORD);
    // This route answers with the state in any case, and a refusal is in its log.
    server.play(&id, |game| drop(game.take_record(text, line))).await
}

/// Answers with the state, how many `games` the file holds, and the `refusal` of this one, if any.
async fn open_record(
    State(server): State<Server>,
    Path((id, number)): Path<(String, NonZeroUsize)>,
    body: Body,
) -> Answer<Json<Value>> {
    let (text, records) = server.receive_record(&id, body).await?;
    let mut game = server.lock_game(&id).await?;
    in_background(move || {
        let games = (records.count_games)(&text);
        game.catch_up();
        let taken = game.take_record(text, (records.open_input)(OPENED_RECORD, number));
        let mut answer = game.state();
        answer["games"] = json!(games);
        answer["refusal"] = json!(taken.err().map(|refusal| refusal.to_string()));
        Json(answer)
    })
    .await
}

async fn record(
    State(server): State<Server>,
    Path((id, extension)): Path<(String, String)>,
) -> Answer<String> {
    let record = server.look(&id, move |game| game.record(&extension)).await?;
    record
        .ok_or_else(no_record)?
        .map_err(|cause| (StatusCode::CONFLICT, format!("Nothing was saved: {cause}.")))
}

fn no_record() -> (StatusCode, String) {
    let with_records = games::all().iter().filter(|game| game.records.is_some());
    let titles: Vec<_> = with_records.map(|game| game.title).collect();
    let verb = if titles.len() == 1 { "has" } else { "have" };
    (StatusCode::BAD_REQUEST, format!("Only {} {verb} records.", titles.join(" and ")))
}

async fn transcript(State(server): State<Server>, Path(id): Path<String>) -> Answer<String> {
    let transcript = server.look(&id, Hosted::transcript).await?.ok_or((
        StatusCode::CONFLICT,
        "A transcript holds finished rounds only. Finish one first.".into(),
    ))?;
    let transcript = in_background(|| without_stored_scores(transcript)).await?;
    Ok(transcript.map_err(internal_error)?.to_yaml())
}

/// Answers at once, though the game may yet have to stop a search or store a round.
async fn close(State(server): State<Server>, Path(id): Path<String>) -> StatusCode {
    if let Some(game) = server.lobby.lock().await.remove(&id) {
        game.thinking.close();
        tokio::task::spawn_blocking(move || {
            let mut hosted = game.hosted.blocking_lock();
            hosted.catch_up();
            hosted.end();
        });
    }
    StatusCode::NO_CONTENT
}

async fn scores() -> Answer<Json<Report>> {
    in_background(|| Database::report(Listed::TopPlayers)).await?.map(Json).map_err(unusable_file)
}

async fn settings() -> Answer<Json<Value>> {
    Ok(Json(match in_background(storage::settings::load).await? {
        Ok(settings) => json!({ "settings": settings }),
        Err(mistake) => json!({ "settings": Settings::default(), "mistake": mistake.to_string() }),
    }))
}

async fn replace_settings(Json(settings): Json<Settings>) -> Answer<StatusCode> {
    in_background(|| storage::settings::update(|_| Ok(settings))).await?.map_err(unusable_file)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Changes the keys that are given, and answers with all the settings.
async fn change_settings(Json(changes): Json<Map<String, Value>>) -> Answer<Json<Value>> {
    // Tried on the defaults first, so that the request's mistake is not taken for the file's.
    with_changes(&Settings::default(), &changes)
        .map_err(|mistake| (StatusCode::UNPROCESSABLE_ENTITY, mistake.to_string()))?;
    let update = move || storage::settings::update(|saved| Ok(with_changes(saved, &changes)?));
    let settings = in_background(update).await?.map_err(unusable_file)?;
    Ok(Json(json!({ "settings": settings })))
}

fn with_changes(settings: &Settings, changes: &Map<String, Value>) -> serde_json::Result<Settings> {
    let mut changed = json!(settings);
    for (key, value) in changes {
        changed[key] = value.clone();
    }
    serde_json::from_value(changed)
}

fn unusable_file(error: io::Error) -> (StatusCode, String) {
    (StatusCode::CONFLICT, error.to_string())
}

fn internal_error(error: impl ToString) -> (StatusCode, String) {
    (StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}

/// The server has one thread, so whatever may search or touch a file runs on another.
async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
    tokio::task::spawn_blocking(work).await.map_err(internal_error)
}

impl Server {
    async fn look<T: Send + 'static>(
        &self,
        id: &str,
        look: impl FnOnce(&Hosted) -> T + Send + 'static,
    ) -> Answer<T> {
        let mut game = self.lock_game(id).await?;
        in_background(move || {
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
        in_background(move || {
            game.catch_up();
            act(&mut game);
            Json(game.state())
        })
        .await
    }

    /// Returns the text of a record that is sent to a game, and how that game takes records in.
    async fn receive_record(&self, id: &str, body: Body) -> Answer<(String, Records)> {
        let records = self.look(id, |game| game.listing.records).await?.ok_or_else(no_record)?;
        let bytes = upload::receive(body, records.file.max_mebibytes).await.map_err(|cause| {
            let status = match cause {
                BadUpload::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
                BadUpload::BrokenOff(_) => StatusCode::BAD_REQUEST,
            };
            (status, cause.to_string())
        })?;
        Ok((in_background(move || (records.file.decode)(&bytes)).await?, records))
    }

    async fn lock_game(&self, id: &str) -> Answer<OwnedMutexGuard<Hosted>> {
        Ok(self.find(id).await?.hosted.lock_owned().await)
    }

    async fn find(&self, id: &str) -> Answer<OpenGame> {
        let game = self.lobby.lock().await.get(id, Instant::now());
        game.ok_or((StatusCode::NOT_FOUND, "This game is no longer open.".into()))
    }
}
