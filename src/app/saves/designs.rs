//! Designs that are saved by name, and the one that was worked on last.

use serde::{Deserialize, Serialize};
use skerry_design::Design;
use skerry_screen::t;

use crate::platform::storage::{self, StorageFault};

const FORMAT: u32 = 1;
pub const KEY_PREFIX: &str = "design.";
const DRAFT_KEY: &str = "draft";

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    link: String,
}

fn to_text(design: &Design) -> String {
    serde_json::to_string(&Stored { format: FORMAT, link: design.saved() }).unwrap_or_default()
}

pub fn parse(text: &str) -> Option<Design> {
    let stored: Stored = serde_json::from_str(text).ok().filter(|stored: &Stored| stored.format == FORMAT)?;
    Design::from_link(&stored.link).ok()
}

/// The name of a saved design.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shelved(pub String);

impl Shelved {
    pub fn all() -> Vec<Self> {
        storage::names(KEY_PREFIX).map(Self).collect()
    }

    pub fn key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.0)
    }

    pub fn load(&self) -> Option<Design> {
        parse(&self.text()?)
    }

    /// What is stored under this name, readable or not.
    fn text(&self) -> Option<String> {
        storage::read_text(&self.key())
    }

    pub fn save(&self, design: &Design) -> Result<(), StorageFault> {
        storage::write_text(&self.key(), &to_text(design))
    }

    /// Saves a design that is about to be lost under a free name, unless it is saved already.
    pub fn rescue(design: &Design) -> Option<Self> {
        let (all, text) = (Self::all(), Some(to_text(design)));
        if all.iter().any(|place| place.text() == text) {
            return None;
        }
        let place =
            (1u32..).map(|number| Self(t!("saves-draft", number))).find(|place| !all.contains(place))?;
        place.save(design).ok();
        Some(place)
    }

    pub fn load_draft() -> Option<Design> {
        parse(&storage::read_text(DRAFT_KEY)?)
    }

    /// The address holds the board too, so a failure here loses only its locks.
    pub fn save_draft(design: &Design) {
        storage::write_copy(DRAFT_KEY, &to_text(design)).ok();
    }
}
