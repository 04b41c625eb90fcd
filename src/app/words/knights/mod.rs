//! The words of Cities & Knights.

mod news;
mod things;

pub use news::{concerns, subject, tell};
pub use things::{
    ability, back_of, emblem_of, level_gives, level_name, picture_of, progress_name, progress_text,
};
