//! Everything that a person can do at the screen.

use skerry_engine::{Action, Allowed, DevCard, Hand, Move, Refusal, Resource, Seat};
use skerry_worker::{Level, Matter, Question, Reply};

use super::{Answer, Flow, Intent, Step, Terms};
use crate::board::Spot;
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Lift the cover.
    Reveal,
    /// Lift the cover and roll, where there is nothing to decide in between.
    RevealAndRoll,
    /// Show one seat's hand while its button is held.
    Peek(Option<Seat>),
    Play(Action),
    Undo,
    Intend(Intent),
    Cancel,
    /// Preview the move at a place, or confirm it on the second tap.
    Tap(Spot),
    /// Say why a place is not open.
    Miss(Spot),
    /// Preview a move.
    Choose(Action),
    Pick(Resource),
    Unpick(Resource),
    /// Take the picked cards from a gold field.
    TakeGold,
    /// Pass in the special building phase until this seat, or until the next turn.
    PassUntil(Option<Seat>),
    /// Begin a trade with this card: to give it, or to get it if there is none in the hand.
    TradeCard(Resource),
    Draft(Terms),
    Propose,
    Answer(Seat, Option<Answer>),
    /// Trade on the terms that this rival has agreed to.
    Deal(Seat),
    OpenHands(bool),
    AutoPass(Seat, bool),
    /// Give a seat to a bot, or with `None` to a person.
    SeatBot(Seat, Option<Level>),
    /// Act on a bot's reply, or on the lack of one.
    Heed(Question, Option<Reply>),
    Hurry,
    Hint(Option<Reply>),
    NextLesson,
    ShowTips(bool),
    /// Look at the position again, now that its expansion has arrived.
    Resume,
    /// These two leave the game, so the page carries them out.
    Rematch,
    NewGame,
    /// Say which rule stands in the way.
    Refuse(Refusal),
    /// Say why else nothing happens.
    Warn(String),
}

impl Command {
    /// `self` if it is allowed, or else a warning that says why not.
    pub fn when(self, allowed: Allowed) -> Self {
        allowed.map_or_else(Self::Refuse, |()| self)
    }

    /// Why it would do nothing.
    pub fn why_not(&self) -> Option<String> {
        match self {
            Self::Refuse(refusal) => Some(sentence(refusal)),
            Self::Warn(why) => Some(why.clone()),
            _ => None,
        }
    }

    /// What playing a development card begins with.
    pub fn play_card(card: DevCard) -> Self {
        match card {
            DevCard::Knight => Self::Play(Action::Knight),
            DevCard::Roads => Self::Play(Action::Roads),
            DevCard::Plenty => Self::Intend(Intent::Plenty),
            DevCard::Monopoly => Self::Intend(Intent::Monopoly),
            DevCard::Point => Self::Refuse(Refusal::PointNotPlayed),
        }
    }
}

impl Flow {
    pub fn run(&mut self, command: Command) {
        let (aside, events) = (self.aside.clone(), self.game.events(None).len());
        match command {
            Command::Peek(_)
            | Command::Heed(Question { matter: Matter::Answer(_) | Matter::Deal(..), .. }, _) => {}
            Command::Heed(..) => self.warning = None,
            _ => (self.warning, self.remark, self.peeking) = (None, None, None),
        }
        self.owes_recap = self.owes_recap && self.step() != Step::Act;
        if let Err(refusal) = self.obey(command) {
            self.warning = Some((sentence(refusal), Some(refusal)));
        }
        if self.game.events(None).len() > events {
            self.fresh = events;
        }
        self.take_up_half_done();
        self.expansion().inspect(|expansion| (expansion.preselect)(self));
        self.is_hurried &= self.step() == Step::Waiting;
        self.aside.is_changing_hands &= self.holder.is_none() && !self.aside.open_hands;
        self.note_half_done();
        self.is_unsaved |= self.aside != aside;
    }

    fn obey(&mut self, command: Command) -> Allowed {
        match command {
            Command::Reveal => {
                self.holder = Some(self.actor()).filter(|&seat| !self.is_bot(seat));
            }
            Command::RevealAndRoll => {
                self.obey(Command::Reveal)?;
                self.play(self.actor().does(Action::Roll))?;
                self.owes_recap = true;
            }
            Command::Peek(seat) => self.peeking = seat.filter(|&seat| !self.is_bot(seat)),
            Command::Play(action) => self.play(self.actor().does(action))?,
            Command::Undo => self.undo(),
            Command::Intend(intent) => {
                let (is_second_tap, carried) = (intent == self.intent, self.draft_for(intent));
                self.put_down();
                self.intent = if is_second_tap && !matches!(intent, Intent::Trade | Intent::Bank) {
                    Intent::None
                } else {
                    intent
                };
                self.draft = self.offer().map_or(carried, |offer| offer.terms);
            }
            Command::Cancel if self.step() == Step::Offer => self.close_offer(),
            Command::Cancel => self.put_down(),
            Command::Tap(spot) => self.tap(spot)?,
            Command::Miss(spot) => self.explain(spot)?,
            Command::Choose(action) => {
                self.actor_view().check(action)?;
                if self.choice == Some(action) && self.spot.is_none() {
                    return self.play(self.actor().does(action));
                }
                self.spot = self.spot.filter(|_| self.options().contains(&action));
                self.choice = Some(action);
            }
            Command::Pick(resource) => self.pick(resource)?,
            Command::Unpick(resource) => self.aside.picked = self.aside.picked.without(Hand::of(1, resource)),
            Command::TakeGold => {
                let seat = self.actor();
                self.picked().cards().try_for_each(|card| self.play(seat.does(Action::Gold(card))))?;
            }
            Command::PassUntil(seat) => self.pass_until(seat)?,
            Command::TradeCard(resource) => self.trade_card(resource)?,
            Command::Draft(terms) => self.draft = terms,
            Command::Propose => self.propose()?,
            Command::Answer(seat, answer) => self.answer(seat, answer),
            Command::Deal(seat) => self.deal(seat),
            Command::OpenHands(is_open) => (self.aside.open_hands, self.holder) = (is_open, None),
            Command::AutoPass(seat, passes) => {
                self.aside.auto_pass.retain(|&other| other != seat);
                self.aside.auto_pass.extend(passes.then_some(seat));
            }
            Command::SeatBot(seat, level) => self.seat_bot(seat, level),
            Command::Heed(question, reply) => self.heed(question, reply),
            Command::Hurry => self.is_hurried = true,
            Command::Hint(reply) => self.show_hint(reply),
            Command::NextLesson => self.mark_given(self.lesson_on_show()),
            Command::ShowTips(is_on) => {
                self.aside.hides_tips = !is_on;
                self.remark = (!is_on).then(|| "The tips are off. The menu brings them back.".into());
            }
            Command::Resume | Command::Rematch | Command::NewGame => {}
            Command::Refuse(refusal) => return Err(refusal),
            Command::Warn(warning) => self.warn(warning),
        }
        Ok(())
    }

    /// Forgets whatever was half-chosen.
    pub(super) fn put_down(&mut self) {
        (self.intent, self.spot, self.choice) = (Intent::None, None, None);
        (self.aside.picked, self.aside.picker) = Default::default();
    }

    /// Plays a person's move.
    pub(super) fn play(&mut self, mv: Move) -> Allowed {
        if self.is_bot(mv.seat) {
            return Err(Refusal::NotYourTurn(mv.seat));
        }
        let lesson = self.lesson_on_show();
        self.apply(mv)?;
        self.mark_given(lesson);
        Ok(())
    }

    pub(super) fn apply(&mut self, mv: Move) -> Allowed {
        self.game.play(mv)?;
        if mv.action == Action::End {
            self.aside.offers_made = 0;
        }
        self.play_automatic_moves();
        self.after_change();
        self.expansion().inspect(|expansion| (expansion.carry_on)(self));
        Ok(())
    }

    pub(super) fn after_change(&mut self) {
        self.put_down();
        (self.aside.offer, self.withdrawn, self.put_by) = (None, None, None);
        self.holder = self.holder.filter(|&seat| self.keeps_the_device(seat));
        self.beat += 1;
        self.is_unsaved = true;
    }

    fn pick(&mut self, resource: Resource) -> Allowed {
        let (step, wanted) = (self.step(), self.cards_wanted());
        self.choice = None;
        // A pick from the bank cannot be put back, so one too many starts afresh.
        let starts_afresh = self.parting_verb().is_none() && self.picked().total() == wanted;
        let mut picked = if starts_afresh { Hand::default() } else { self.picked() };
        picked += Hand::of(1, resource);
        let (heap, short): (Hand, fn(Hand) -> Refusal) = match step {
            Step::Discard => (self.view().hand(self.actor()).unwrap_or_default(), Refusal::NotInHand),
            Step::Gift => (self.view().hand(self.giver()).unwrap_or_default(), Refusal::NotToGive),
            Step::Monopoly => (picked, Refusal::BankShort),
            _ => (self.table().bank(), Refusal::BankShort),
        };
        if picked.total() > wanted {
            self.warn(format!("You have chosen {wanted} already. Put one back first."));
        } else if heap.covers(picked) {
            (self.aside.picked, self.aside.picker) = (picked, Some(self.actor()));
        } else if self.parting_verb().is_some() {
            self.warn(format!("You have no more {resource}."));
        } else {
            return Err(short(picked.without(heap)));
        }
        Ok(())
    }
}
