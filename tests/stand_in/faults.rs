//! What a test can make go wrong with a REST call.

use std::time::{Duration, Instant};

use super::interactions::id_in;
use super::{Discord, State};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    /// Answers with this status and does nothing.
    Status(u16),
    /// The same, with this error code.
    Refuse(u16, u32),
    /// Does what was asked, and then answers with this status.
    StatusAfter(u16),
    /// 429, for so many seconds.
    RateLimit(f64),
    /// The same for every call with the bot's token.
    GlobalLimit(f64),
    /// The same from Cloudflare, which sends a page and no JSON.
    Ban(u32),
    /// 404 with code 10062, as for a callback that came too late.
    Lose,
    /// Closes the connection before, or after, doing what was asked.
    DropBefore,
    DropAfter,
    /// Never answers, before or after doing what was asked.
    HangBefore,
    HangAfter,
}

impl Fault {
    pub(super) fn takes_effect(self) -> bool {
        matches!(
            self,
            Self::StatusAfter(_) | Self::DropAfter | Self::HangAfter
        )
    }
}

pub(super) struct Planned {
    call: &'static str,
    fault: Fault,
    times: usize,
    until: Option<Instant>,
}

impl Discord {
    /// The next `times` calls whose method and path hold `call` meet `fault`.
    pub fn fail(&self, call: &'static str, fault: Fault, times: usize) {
        self.state().faults.push(Planned {
            call,
            fault,
            times,
            until: None,
        });
    }

    /// For so long, all such calls get a 503.
    pub fn outage(&self, call: &'static str, lasts: Duration) {
        let (fault, until) = (Fault::Status(503), Some(Instant::now() + lasts));
        self.state().faults.push(Planned {
            call,
            fault,
            times: usize::MAX,
            until,
        });
    }

    pub fn heal(&self) {
        self.state().faults.clear();
    }
}

impl State {
    pub(super) fn fault_for(&mut self, call: &str) -> Option<Fault> {
        self.faults
            .retain(|p| p.times > 0 && p.until.is_none_or(|until| Instant::now() < until));
        let planned = self
            .faults
            .iter_mut()
            .find(|planned| call.contains(planned.call))?;
        planned.times -= 1;
        if let Some(record) = id_in(call).and_then(|id| self.interactions.get_mut(&id)) {
            record.excused = true;
            // Only a bot that was not told that its callback worked may send it again.
            record.may_repeat |= call.ends_with("/callback") && planned.fault.takes_effect();
        }
        Some(planned.fault)
    }
}
