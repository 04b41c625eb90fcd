//! Putting a question to a bot, which is given only its seat's view and the events as that seat saw them.

use skerry_bots::{Memory, Player, hint};
use skerry_engine::{Action, Game, Move, Seed};
use skerry_table::{Ask, Matter, Question, Reply, leaning_of};

use crate::Study;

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
    let bot = Player::new(level, whims).leaning(leaning_of(seat));
    let written = |mv: Move| mv.write(view.board());
    let decide = || bot.decide(view, &memory).map(written).map(Ask::Play);
    Some(Reply::Ask(match matter {
        Matter::Move => decide()?,
        Matter::MoveOrOffer(made, refused) => match bot.propose(view, &memory, made, &refused) {
            Some(terms) => return Some(Reply::Offer(terms, bot.shuns(view, &memory).iter().collect())),
            None => decide()?,
        },
        Matter::Answer(terms, earlier) => match bot.respond(view, &memory, terms, earlier) {
            (answer, None) => Ask::Answer(Some(answer)),
            (answer, Some(remark)) => {
                return Some(Reply::Refusal(Ask::Answer(Some(answer)), vec![(view.active(), remark)]));
            }
        },
        Matter::Deal(terms, answers) => match bot.choose_deal(view, &memory, terms, &answers) {
            Some(Move { action: Action::Trade { with, .. }, .. }) => Ask::Deal(with),
            _ => return Some(Reply::Refusal(Ask::Withdraw, bot.excuses(view, &memory, terms, &answers))),
        },
        Matter::Hint => return hint(view, &memory).map(|hint| Reply::Hint(written(hint.mv), hint.reason)),
    }))
}

/// A placement, or nothing for a move that could hold a secret.
fn public_part(written: &str) -> &str {
    if written.contains(':') { written } else { "" }
}
