//! A device whose table is elsewhere.

use skerry_engine::Scenario;
use skerry_table::{Request, Sight, Verdict};

use crate::{Command, Device, Kept, vetting};

pub struct Guest {
    pub device: Device,
    to_send: Option<Request>,
    awaits_verdict: bool,
}

/// The table is another device's, which could send anything.
fn are_sound(sights: &[Sight], scenario: &Scenario) -> bool {
    let public = sights.iter().filter(|sight| sight.knowledge.viewer().is_none()).count();
    public == 1
        && sights.iter().all(|sight| vetting::fits(&(&sight.knowledge, &sight.events), &scenario.board))
}

impl Guest {
    pub fn new(sights: Vec<Sight>, kept: Kept) -> Option<Self> {
        let scenario = sights
            .iter()
            .find(|sight| sight.knowledge.viewer().is_none())?
            .setting
            .as_ref()?
            .heading
            .scenario()
            .ok()?;
        let sights = Some(sights).filter(|sights| are_sound(sights, &scenario))?;
        Some(Self { device: Device::new(sights, kept)?, to_send: None, awaits_verdict: false })
    }

    /// While a request is on its way, the screen is out of date and takes no command.
    pub fn run(&mut self, command: Command) {
        if !self.awaits_verdict || matches!(command, Command::Peek(_) | Command::SpeakTo(..)) {
            let request = self.device.run(command);
            self.send(request);
        }
    }

    pub fn receive(&mut self, sights: Vec<Sight>, verdict: Option<Verdict>) {
        self.awaits_verdict &= verdict.is_none();
        let sights =
            Some(sights).filter(|sights| are_sound(sights, self.device.scenario())).unwrap_or_default();
        let request = self.device.receive(sights, verdict);
        self.send(request);
    }

    fn send(&mut self, request: Option<Request>) {
        self.awaits_verdict |= request.is_some();
        self.to_send = request.or(self.to_send.take());
    }

    pub fn is_sending(&self) -> bool {
        self.awaits_verdict
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.to_send.take()
    }
}
