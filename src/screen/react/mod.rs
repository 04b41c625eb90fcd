//! What a command does to a device, and which requests it comes to.

mod hint;
mod meaning;
mod picks;
mod shortcuts;
mod taps;

use skerry_engine::{Action, Hand, Seat};
use skerry_table::{Answer, Ask, Request, Terms};

use crate::choices::{Choices, Intent};
use crate::command::Command;
use crate::custody::Custody;
use crate::lessons::due_lesson;
use crate::moment::{Moment, Step};
use crate::notes::{Notes, Warning};
use crate::t;
use crate::ways::{bank_trades, builders, held, moves_at, options, picked, terms_to_afford, undoer};
pub use shortcuts::{carry_on, only_answer};

pub struct Reaction {
    pub choices: Choices,
    pub custody: Custody,
    pub notes: Notes,
    pub requests: Vec<Request>,
    /// Who takes the device once the requests are through.
    pub next_holder: Option<Seat>,
}

impl Reaction {
    pub fn to(now: &Moment<'_>, command: Command) -> Self {
        let notes = Notes { owes_recap: now.notes.owes_recap && now.step != Step::Act, ..now.notes.clone() };
        let mut reaction = Self {
            choices: now.choices,
            custody: now.custody,
            notes,
            requests: Vec::new(),
            next_holder: None,
        };
        if let Err(warning) = reaction.obey(now, command) {
            reaction.notes.warning = Some(warning);
        }
        reaction
    }

    fn obey(&mut self, now: &Moment<'_>, command: Command) -> Result<(), Warning> {
        let active = now.public.active();
        match command {
            Command::Reveal => {
                self.custody.holder = Some(now.actor).filter(|&seat| now.is_here(seat)).or(now.newcomer())
            }
            Command::RevealAndRoll => {
                self.obey(now, Command::Reveal)?;
                self.play(now, Action::Roll)?;
                self.notes.owes_recap = true;
            }
            Command::Peek(seat) => self.custody.peeking = seat.filter(|&seat| now.is_here(seat)),
            Command::Play(action) => self.play(now, action)?,
            Command::Undo => self.ask(now, undoer(now)?, Ask::Undo),
            Command::AllowUndo(is_allowed) => {
                now.polled_seat().into_iter().for_each(|seat| self.ask(now, seat, Ask::AllowUndo(is_allowed)))
            }
            Command::Intend(intent) => self.intend(now, intent),
            Command::Cancel if now.step == Step::Offer && now.is_here(active) => {
                self.ask(now, active, Ask::Withdraw)
            }
            Command::Cancel if now.step == Step::Offer => now
                .unanswered()
                .into_iter()
                .for_each(|rival| self.ask(now, rival, Ask::Answer(Some(Answer::Decline)))),
            Command::Cancel => self.choices.put_down(),
            Command::Tap(spot) => match now.choices.action.filter(|_| now.choices.spot == Some(spot)) {
                Some(action) => self.play(now, action)?,
                None => self.choices = taps::preview(now, spot),
            },
            Command::Click(spot) => match moves_at(now, spot)[..] {
                [only @ Action::Build(_)] => self.play(now, only)?,
                _ => self.obey(now, Command::Tap(spot))?,
            },
            Command::Miss(spot) => {
                let (choices, objection) = taps::miss(now, spot);
                self.choices = choices;
                objection.map_or(Ok(()), |objection| self.obey(now, objection))?;
            }
            Command::Choose(action) if now.choices.action == Some(action) && now.choices.spot.is_none() => {
                self.play(now, action)?
            }
            Command::Choose(action) => {
                now.own.check(action)?;
                self.choices.spot.take_if(|_| !options(now).contains(&action));
                self.choices.action = Some(action);
            }
            Command::Pick(resource) => {
                self.choices.action = None;
                (self.choices.picked, self.choices.picker) =
                    (picks::with_one_more(now, resource)?, Some(now.actor));
            }
            Command::Unpick(resource) => {
                self.choices.picked = self.choices.picked.without(Hand::of(1, resource))
            }
            Command::TakeGold => {
                picked(now).cards().try_for_each(|card| self.play(now, Action::Gold(card)))?
            }
            Command::PassUntil(builder) => {
                for seat in builders(now).into_iter().take_while(|&seat| Some(seat) != builder) {
                    self.ask(now, seat, Ask::Play(seat.does(Action::End).write(now.public.board())));
                }
                self.next_holder = builder;
            }
            Command::TradeCard(resource) => {
                let asked = Terms { give: Hand::default(), take: Hand::of(1, resource) };
                let is_held = held(now, resource).is_some_and(|held| held > 0);
                self.obey(now, Command::Compose(if is_held { asked.flipped() } else { asked }))?;
            }
            Command::Compose(draft) => {
                now.own.can_trade_with_bank()?;
                self.choices.put_down();
                (self.choices.intent, self.choices.draft) = (Intent::Trade, draft);
            }
            Command::Draft(terms) => self.choices.draft = terms,
            Command::Bank => bank_trades(now.own, now.choices.draft)?
                .into_iter()
                .try_for_each(|trade| self.play(now, trade))?,
            Command::Propose => self.ask(now, now.actor, Ask::Offer(now.choices.draft)),
            Command::Answer(rival, answer) => {
                self.choices.put_down();
                self.ask(now, rival, Ask::Answer(answer));
            }
            Command::Deal(rival) => self.ask(now, active, Ask::Deal(rival)),
            Command::PassWhenPoor(seat, passes) => self.ask(now, seat, Ask::PassWhenPoor(passes)),
            Command::Resign(seat) => self.ask(now, seat, Ask::Resign),
            Command::Hurry => self.notes.is_hurried = true,
            Command::Hint(advice) => (self.choices, self.notes.remark) = hint::preview(now, advice)?,
            Command::NextLesson => self.mark_lesson_given(now),
            Command::ShowTips(is_on) => {
                (self.notes.hides_tips, self.notes.remark) = (!is_on, (!is_on).then(|| t!("tips-off")))
            }
            Command::SpeakTo(seat, Some(code)) => self.notes.languages.insert(seat, code),
            Command::SpeakTo(seat, None) => _ = self.notes.languages.remove(&seat),
            Command::Refuse(refusal) => return Err(refusal.into()),
            Command::Lack(cost, refusal) => {
                return Err(Warning { remedy: terms_to_afford(now, cost), ..refusal.into() });
            }
            Command::Warn(why) => return Err(why.into()),
            Command::Remark(words) => self.notes.remark = Some(words),
            Command::Go(_) => {}
        }
        Ok(())
    }

    /// A device speaks only for its own seats.
    fn ask(&mut self, now: &Moment<'_>, seat: Seat, ask: Ask) {
        self.requests.extend(now.is_here(seat).then_some(Request { seat, seen: now.sights.latest(), ask }));
    }

    fn play(&mut self, now: &Moment<'_>, action: Action) -> Result<(), Warning> {
        now.own.check(action)?;
        self.ask(now, now.actor, Ask::Play(now.actor.does(action).write(now.public.board())));
        self.mark_lesson_given(now);
        Ok(())
    }

    fn intend(&mut self, now: &Moment<'_>, intent: Intent) {
        let is_second_tap = intent == now.choices.intent && intent != Intent::Trade;
        self.choices.put_down();
        self.choices.intent = if is_second_tap { Intent::None } else { intent };
        self.choices.draft =
            now.sights.offer().map(|offer| offer.terms).or(now.choices.withdrawn).unwrap_or_default();
    }

    fn mark_lesson_given(&mut self, now: &Moment<'_>) {
        if let Some((given, lesson)) = self.notes.lessons.as_mut().zip(due_lesson(now)) {
            given.push(lesson.slug.to_owned());
        }
    }
}
