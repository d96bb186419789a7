//! The open games, by ids that cannot be guessed.

use std::collections::HashMap;
use std::time::{Duration, Instant};

pub const MAX_GAMES: usize = 100;
const MAX_IDLE: Duration = Duration::from_secs(2 * 60 * 60);

pub struct Lobby<Game> {
    /// With the time of each one's last use.
    games: HashMap<String, (Game, Instant)>,
}

impl<Game: Clone> Lobby<Game> {
    pub fn new() -> Self {
        Self { games: HashMap::new() }
    }

    /// Returns the game's id, or `None` if there is no room.
    pub fn add(&mut self, game: Game, now: Instant) -> Option<String> {
        self.expire(now);
        (self.games.len() < MAX_GAMES).then(|| {
            let id = format!("{:032x}", rand::random::<u128>());
            self.games.insert(id.clone(), (game, now));
            id
        })
    }

    pub fn get(&mut self, id: &str, now: Instant) -> Option<Game> {
        self.expire(now);
        let (game, used) = self.games.get_mut(id)?;
        *used = now;
        Some(game.clone())
    }

    pub fn remove(&mut self, id: &str) -> Option<Game> {
        self.games.remove(id).map(|(game, _)| game)
    }

    fn expire(&mut self, now: Instant) {
        self.games.retain(|_, (_, used)| now.duration_since(*used) < MAX_IDLE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn idle_games_expire_and_make_room() {
        let mut lobby = Lobby::new();
        let start = Instant::now();
        let ids: Vec<_> = (0..MAX_GAMES).map(|game| lobby.add(game, start).unwrap()).collect();
        assert_eq!(lobby.add(0, start), None);
        assert_eq!(lobby.get(&ids[1], start + MAX_IDLE / 2), Some(1));
        assert!(lobby.add(0, start + MAX_IDLE).is_some());
        assert_eq!(lobby.get(&ids[1], start + MAX_IDLE), Some(1));
        assert_eq!(lobby.get(&ids[2], start + MAX_IDLE), None);
    }
}
