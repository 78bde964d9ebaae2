//! Top tens and win counts.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    game::Descriptor,
    store::{Document, Store},
    text::Phrase,
};

const FILE: &str = "records.json";
/// How many results a table keeps.
pub const KEPT: usize = 10;
/// The table of a game's daily challenges.
pub const DAILY_TABLE: &str = "daily";

/// Every game's tables, by game id and then by table id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(pub BTreeMap<String, BTreeMap<String, Table>>);

impl Document for Records {}

/// The results in one mode at one difficulty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// How many ranked games were finished.
    pub played: u32,
    /// How many of them were won.
    pub won: u32,
    /// The best results, best first.
    pub best: Vec<Record>,
}

/// One result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Who played; empty if they gave no name.
    pub name: String,
    /// Higher is better.
    pub score: i64,
    /// The player's own date, or the date of the daily challenge.
    pub date: Date,
    /// The run that it came from.
    pub run: u64,
}

impl Records {
    /// The records as they are now, with those of other copies of the program.
    pub fn load(store: &mut Store) -> Self {
        store.load(FILE).unwrap_or_default()
    }

    /// Counts a finished game. Gives its rank, from 1, if it is among the best. A tie ranks below the older result.
    pub fn add(store: &mut Store, game: &str, table: &str, record: Record, won: bool) -> Option<usize> {
        store.update(FILE, |records: &mut Self| {
            let table = records.0.entry(game.to_owned()).or_default().entry(table.to_owned()).or_default();
            table.played = table.played.saturating_add(1);
            table.won = table.won.saturating_add(won.into());
            let place = table.best.partition_point(|older| older.score >= record.score);
            table.best.insert(place, record);
            table.best.truncate(KEPT);
            (place < KEPT).then_some(place + 1)
        })
    }

    /// Puts `name` on the record that came from `run`.
    pub fn rename(store: &mut Store, run: u64, name: &str) {
        store.update(FILE, |records: &mut Self| {
            let all = records.0.values_mut().flat_map(BTreeMap::values_mut).flat_map(|table| &mut table.best);
            all.filter(|record| record.run == run).for_each(|record| name.clone_into(&mut record.name));
        });
    }

    /// The best score and the wins of `game`, in those of its tables whose ids are wanted.
    pub fn best(&self, game: &Descriptor, is_wanted: impl Fn(&str) -> bool) -> Phrase {
        let tables = || self.of(game.id).filter(|(id, _)| is_wanted(id)).map(|(_, table)| table);
        let wins = tables().map(|table| i64::from(table.won)).sum::<i64>();
        match tables().flat_map(|table| &table.best).map(|record| record.score).max() {
            Some(score) => Phrase::new("launcher-best").with("score", game.score(score)).with("wins", wins),
            None => Phrase::new("launcher-no-best"),
        }
    }

    /// The tables of one game, from the most played.
    pub fn by_use(&self, game: &str) -> Vec<(&String, &Table)> {
        let mut tables: Vec<_> = self.of(game).collect();
        tables.sort_by_key(|(_, table)| std::cmp::Reverse(table.played));
        tables
    }

    /// The tables of one game.
    pub fn of(&self, game: &str) -> impl Iterator<Item = (&String, &Table)> {
        self.0.get(game).into_iter().flatten()
    }
}
