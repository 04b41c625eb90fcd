//! Putting a question to a bot, which is given only its seat's view and the events as that seat saw them.

use skerry_bots::{self as bots, Memory, Player};
use skerry_engine::{Game, Move, Seed};

use crate::reasons::in_words;
use crate::{Answer, Level, Matter, Question, Reply, Study, Terms};

/// The reply to a message. It is empty if the message makes no sense, or the seat has nothing to do.
pub fn respond(message: &str) -> String {
    let attempt = || {
        let (question, record) = message.split_once('\n')?;
        let game = Game::new(serde_json::from_str(record).ok()?, Seed([0; 32])).ok()?;
        match serde_json::from_str(question) {
            Ok(question) => serde_json::to_string(&reply(question, &game)?).ok(),
            Err(_) => serde_json::from_str::<Study>(question).ok()?.reply(&game).ok(),
        }
    };
    attempt().unwrap_or_default()
}

fn reply(Question { seat, level, matter }: Question, game: &Game) -> Option<Reply> {
    // The bots' whims follow from what is in plain sight, so that a reload gives no second try.
    let opening: String = game.record().moves.iter().take(4).map(|text| public_part(text)).collect();
    let whims = Seed::from_text(&opening);
    let (view, memory) = (game.view(Some(seat)), game.events(Some(seat)).collect::<Memory>());
    let bot = Player::new(level.into(), whims);
    let written = |mv: Move| mv.write(view.board());
    let decide = || bot.decide(view, &memory).map(written).map(Reply::Move);
    match matter {
        Matter::Move => decide(),
        Matter::MoveOrOffer(made, refused) => {
            let refused: Vec<bots::Terms> = refused.into_iter().map(Into::into).collect();
            bot.propose(view, &memory, made, &refused).map(|terms| Reply::Offer(terms.into())).or_else(decide)
        }
        Matter::Answer(terms) => Some(Reply::Answer(bot.answer(view, &memory, terms.into()).into())),
        Matter::Deal(terms, answers) => {
            let answers: Vec<_> = answers.into_iter().map(|(rival, answer)| (rival, answer.into())).collect();
            Some(
                bot.choose_deal(view, &memory, terms.into(), &answers)
                    .map(written)
                    .map_or(Reply::NoDeal, Reply::Move),
            )
        }
        Matter::Hint => {
            let hint = bots::hint(view, &memory)?;
            let (reason, named) = in_words(hint, view);
            Some(Reply::Hint(written(hint.mv), reason, named))
        }
    }
}

/// A placement, or nothing for a move that could hold a secret.
fn public_part(written: &str) -> &str {
    if written.contains(':') { written } else { "" }
}

impl From<Level> for bots::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }
}

impl From<Terms> for bots::Terms {
    fn from(Terms { give, take }: Terms) -> Self {
        Self { give, take }
    }
}

impl From<bots::Terms> for Terms {
    fn from(bots::Terms { give, take }: bots::Terms) -> Self {
        Self { give, take }
    }
}

impl From<Answer> for bots::Answer {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Accept => Self::Accept,
            Answer::Decline => Self::Decline,
            Answer::Counter(terms) => Self::Counter(terms.into()),
        }
    }
}

impl From<bots::Answer> for Answer {
    fn from(answer: bots::Answer) -> Self {
        match answer {
            bots::Answer::Accept => Self::Accept,
            bots::Answer::Decline => Self::Decline,
            bots::Answer::Counter(terms) => Self::Counter(terms.into()),
        }
    }
}
