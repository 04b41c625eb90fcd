//! The table itself: its seats, and the one way in.

use skerry_bots::Level;
use skerry_engine::{
    Action, Allowed, BySeat, Event, Game, Move, Phase, Played, Record, Refusal, Role, Seat, Seats, View,
};

use crate::history::History;
use crate::{Arrangements, Ask, Denial, Notice, Request, UndoPoll, Verdict};

pub struct Table {
    pub(crate) game: Game,
    pub(crate) arrangements: Arrangements,
    pub(crate) history: History,
    /// The seats at each device, once there are several.
    pub(crate) devices: Vec<Seats>,
    pub(crate) poll: Option<UndoPoll>,
    /// Whether someone would not have the last move taken back. That is asked only once.
    pub(crate) is_undo_refused: bool,
    pub(crate) notice: Option<Notice>,
    pub(crate) has_stand_in: bool,
    /// Whether the clocks wait for the host.
    pub(crate) is_paused: bool,
    /// So that taking back the end of a turn does not start its count afresh.
    pub(crate) offers_in_last_turn: BySeat<usize>,
}

impl Table {
    /// Storage can hold anything, so an offer that does not fit the game is dropped.
    pub fn new(game: Game, mut arrangements: Arrangements) -> Self {
        let can_trade = game.view(Some(game.view(None).active())).can_trade_with_players().is_ok();
        arrangements.offer.take_if(|_| !can_trade);
        arrangements.open_hands &= !arrangements.conduct.is_rated;
        let mut table = Self {
            game,
            arrangements,
            history: History::default(),
            devices: Vec::new(),
            poll: None,
            is_undo_refused: false,
            notice: None,
            has_stand_in: false,
            is_paused: false,
            offers_in_last_turn: BySeat::default(),
        };
        table.play_automatic_moves();
        table.note_change();
        table
    }

    /// For the host to save, export and study. It holds every secret.
    pub fn record(&self) -> &Record {
        self.game.record()
    }

    pub fn arrangements(&self) -> &Arrangements {
        &self.arrangements
    }

    /// The number of the present sights.
    pub fn latest(&self) -> u32 {
        self.history.latest()
    }

    pub fn is_over(&self) -> bool {
        self.public().is_over()
    }

    pub fn people(&self) -> Seats {
        self.public().order().iter().copied().filter(|&seat| !self.is_bot(seat)).collect()
    }

    pub(crate) fn public(&self) -> View<'_> {
        self.game.view(None)
    }

    pub(crate) fn is_bot(&self, seat: Seat) -> bool {
        self.arrangements.level_of(seat).is_some()
    }

    /// The only person at the table, who has nothing to hide from anyone.
    pub(crate) fn lone_person(&self) -> Option<Seat> {
        let people = self.people();
        people.iter().next().filter(|_| people.len() == 1)
    }

    fn seats(&self) -> Seats {
        self.public().order().iter().copied().collect()
    }

    pub(crate) fn note_change(&mut self) {
        self.history.note_change(self.game.events(None).len(), self.seats());
    }

    /// Notes a change that outdates nobody's request.
    pub(crate) fn note_aside(&mut self) {
        self.notice = None;
        self.history.note_change(self.game.events(None).len(), Seats::default());
    }

    /// The seats that may still do what they were about to, whatever `seat` is granted.
    fn undisturbed_by(&self, seat: Seat, ask: &Ask) -> Seats {
        let others = self.seats() - seat;
        match ask {
            Ask::Play(_) => self.public().waiting() - seat,

            Ask::Undo if !self.elsewhere_than(seat).is_empty() => others,
            Ask::AllowUndo(is_allowed) if !is_allowed || !self.is_last_to_answer_poll(seat) => others,
            Ask::Answer(_) | Ask::PassWhenPoor(_) => others,
            _ => Seats::default(),
        }
    }

    /// Carries out a request, or denies it and changes nothing.
    pub fn handle(&mut self, Request { seat, seen, ask }: Request) -> Verdict {
        if !self.public().order().contains(&seat) {
            return Err(Refusal::NotSeated(seat).into());
        }
        // A deal is on the terms that its maker has seen.
        let partner = if let Ask::Deal(rival) = ask { rival } else { seat };
        if ask != Ask::Resign && ![seat, partner].into_iter().all(|seat| self.history.is_current(seat, seen))
        {
            return Err(Denial::Outdated);
        }
        let (mut notice, concerned) = (None, self.seats() - self.undisturbed_by(seat, &ask));
        match ask {
            Ask::Play(written) => self.apply(self.read_move(seat, &written)?)?,
            Ask::Undo => self.ask_to_undo(seat)?,
            Ask::AllowUndo(is_allowed) => notice = self.answer_poll(seat, is_allowed)?,
            Ask::Offer(terms) => self.propose(seat, terms)?,
            Ask::Answer(answer) => self.answer(seat, answer)?,
            Ask::Withdraw => notice = self.close_offer(seat, None)?,
            Ask::Resign => notice = self.resign(seat, Level::Medium)?,
            Ask::Deal(rival) => notice = self.close_offer(seat, Some(rival))?,
            Ask::PassWhenPoor(passes) => {
                self.arrangements.auto_pass.retain(|&other| other != seat);
                self.arrangements.auto_pass.extend(passes.then_some(seat));
            }
        }
        self.notice = notice;
        self.history.note_change(self.game.events(None).len(), concerned);
        Ok(())
    }

    /// The host gives a seat to a bot, or with `None` to a person. In a rated game, to hand one to a bot is to resign.
    pub fn seat_bot(&mut self, seat: Seat, level: Option<Level>) {
        if self.arrangements.conduct.is_rated || self.is_kept_by_bot(seat) {
            if let Some(Ok(notice)) = level.map(|level| self.resign(seat, level)) {
                self.notice = notice;
                self.note_change();
            }
            return;
        }
        self.arrangements.bots.retain(|&(other, _)| other != seat);
        self.arrangements.bots.extend(level.map(|level| (seat, level)));
        (self.arrangements.offer, self.poll, self.notice) = (None, None, None);
        self.play_automatic_moves();
        self.note_change();
    }

    /// The host says which seats share a device.
    pub fn spread_over(&mut self, devices: Vec<Seats>) {
        if devices != self.devices {
            (self.devices, self.poll) = (devices, None);
            self.note_aside();
        }
    }

    /// The host opens everyone's hand, or closes them again.
    pub fn open_hands(&mut self, are_open: bool) {
        (self.arrangements.open_hands, self.notice) = (are_open && !self.arrangements.conduct.is_rated, None);
        self.note_change();
    }

    fn read_move(&self, seat: Seat, written: &str) -> Result<Move, Denial> {
        let played = Played::read(written, self.public().board()).map_err(|_| Denial::NotAMove)?;
        // A trade needs the other side's word, and a resignation may not end the game for the others.
        let is_own =
            played.mv.seat == seat && !matches!(played.mv.action, Action::Trade { .. } | Action::Resign);
        if is_own { Ok(played.mv) } else { Err(Denial::NotAMove) }
    }

    /// It differs from one turn to the next, and from one placement of the set-up to the next.
    pub(crate) fn turn_mark(&self) -> (Seat, Role, usize) {
        (self.public().active(), self.public().role(), self.public().set_up().1)
    }

    pub(crate) fn apply(&mut self, mv: Move) -> Allowed {
        let turn = self.turn_mark();
        self.game.play(mv)?;
        (self.arrangements.offer, self.poll, self.is_undo_refused) = (None, None, false);
        if mv.action == Action::End {
            self.offers_in_last_turn[mv.seat] = std::mem::take(&mut self.arrangements.offers_made);
        }
        self.play_automatic_moves();
        if self.turn_mark() != turn {
            self.renew_turn_times();
        }
        Ok(())
    }

    /// A builder who can afford nothing, and has asked to be passed. Someone alone need not ask.
    fn automatic_pass(&self) -> Option<Move> {
        let (public, seat) = (self.public(), self.public().active());
        let has_just_begun = matches!(self.game.events(None).next_back(), Some(Event::TurnBegan { .. }));
        let is_willing = self.lone_person() == Some(seat) || self.arrangements.auto_pass.contains(&seat);
        if !(public.role() == Role::Builder && public.phase() == Phase::Turn && has_just_begun && is_willing)
        {
            return None;
        }
        let mut moves = Vec::new();
        self.game.view(Some(seat)).legal(&mut moves);
        (moves == [seat.does(Action::End)]).then(|| moves[0])
    }

    pub(crate) fn automatic_move(&self) -> Option<Move> {
        self.public().automatic_move().or_else(|| self.automatic_pass())
    }

    pub(crate) fn play_automatic_moves(&mut self) {
        while self.automatic_move().is_some_and(|mv| self.game.play(mv).is_ok()) {}
    }
}
