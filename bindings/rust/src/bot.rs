//! Computer players and hints.

use crate::{ffi, sys, BotLevel, Game, Grade, Move, Reason, Result, Trait};
use std::ptr::NonNull;

/// A candidate move and how it is likely to turn out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// A legal move.
    pub mv: Move,
    /// The chance in a thousand that the seat busts first or, under penalty scoring, loses.
    pub risk: i32,
}

/// How good a move is, and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    /// The move, with its total.
    pub mv: Move,
    /// As in [`Hint`].
    pub risk: i32,
    /// How far that is above the lowest risk of any move.
    pub loss: i32,
    /// How the move compares with the best.
    pub grade: Grade,
    /// Facts about the move, the one that matters most first.
    pub reasons: Vec<Reason>,
    /// The seat that then moves, unless the move busts.
    pub next_seat: Option<usize>,
    /// The move that [`Game::advise`] lists first.
    pub best: Move,
}

impl Rating {
    fn from_raw(raw: sys::sto_rating) -> Self {
        Self {
            mv: Move(raw.r#move),
            risk: raw.risk,
            loss: raw.loss,
            grade: ffi::sure(raw.grade.try_into()),
            reasons: ffi::flags(raw.reasons),
            next_seat: ffi::seat(raw.next_seat),
            best: Move(raw.best),
        }
    }
}

/// # Bots and hints
///
/// These use only what the seat on turn may see. `effort` is the most playouts, or 0 for a default
/// that fits in a frame. `seed` decides the bot's own random choices: never pass the game's secret.
impl Game {
    /// Chooses a move for the seat on turn.
    pub fn choose_move(&self, level: BotLevel, effort: usize, seed: u64) -> Result<Move> {
        let (level, effort) = (level as i32, ffi::int(effort));
        ffi::output(|out| unsafe { sys::sto_bot_choose(self.ptr(), level, effort, seed, out) })
            .map(Move)
    }

    /// Candidate moves with their risks, the lowest first.
    pub fn hints(&self, effort: usize, seed: u64) -> Result<Vec<Hint>> {
        // Asking for the count first would run the playouts twice.
        let mut hints = Vec::with_capacity(sys::STO_MAX_HINTS as usize);
        let effort = ffi::int(effort);
        unsafe {
            ffi::fill(&mut hints, |out, size| {
                sys::sto_bot_hint(self.ptr(), effort, seed, out, size)
            })?
        };
        let convert = |raw: sys::sto_hint| Hint {
            mv: Move(raw.r#move),
            risk: raw.risk,
        };
        Ok(hints.into_iter().map(convert).collect())
    }

    /// Rates the moves of [`Game::hints`]. Those of [`Grade::Best`] come first, in a fixed order.
    pub fn advise(&self, effort: usize, seed: u64) -> Result<Vec<Rating>> {
        let mut ratings = Vec::with_capacity(sys::STO_MAX_HINTS as usize);
        let effort = ffi::int(effort);
        unsafe {
            ffi::fill(&mut ratings, |out, size| {
                sys::sto_bot_advise(self.ptr(), effort, seed, out, size)
            })?
        };
        Ok(ratings.into_iter().map(Rating::from_raw).collect())
    }

    /// Rates any legal move, before it is made.
    pub fn rate(&self, mv: Move, effort: usize, seed: u64) -> Result<Rating> {
        let effort = ffi::int(effort);
        ffi::output(|out| unsafe { sys::sto_bot_rate(self.ptr(), mv.0, effort, seed, out) })
            .map(Rating::from_raw)
    }
}

/// A character, and one search in progress. It remembers nothing from move to move.
#[derive(Debug)]
pub struct Bot {
    raw: NonNull<sys::sto_bot>,
}

owns_handle!(Bot, sys::sto_bot_free);

impl Bot {
    /// A bot with a skill from 0 to 100. One seed serves for any number of moves.
    pub fn new(skill: i32, seed: u64) -> Result<Self> {
        ffi::handle(|out| unsafe { sys::sto_bot_new(skill, seed, out) }).map(|raw| Self { raw })
    }

    /// Reads a trait.
    pub fn get(&self, which: Trait) -> i32 {
        unsafe { sys::sto_bot_get(self.raw.as_ptr(), which as i32) }
    }

    /// Sets a trait, which takes effect at the next [`Bot::start`].
    pub fn set(&mut self, which: Trait, value: i32) -> Result<()> {
        ffi::check(unsafe { sys::sto_bot_set(self.raw.as_ptr(), which as i32, value) })
    }

    /// Starts a search for the seat on turn. The bot copies what it may see.
    pub fn start(&mut self, game: &Game) -> Result<()> {
        ffi::check(unsafe { sys::sto_bot_start(self.raw.as_ptr(), game.ptr()) })
    }

    /// Makes about `effort` playouts, or with 0 a frame's worth, and tells whether more remain.
    pub fn think(&mut self, effort: usize) -> Result<bool> {
        Ok(ffi::count(unsafe { sys::sto_bot_think(self.raw.as_ptr(), ffi::int(effort)) })? == 1)
    }

    /// The best move so far, at any time after [`Bot::start`].
    pub fn best_move(&self) -> Result<Move> {
        ffi::output(|out| unsafe { sys::sto_bot_move(self.raw.as_ptr(), out) }).map(Move)
    }
}
