//! What a test can make go wrong with a REST call.

use super::interactions::id_in;
use super::{Discord, State};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    /// Answers with this status and does nothing.
    Status(u16),
    /// 429, for so many seconds.
    RateLimit(f64),
    /// 404 with code 10062, as for a callback that came too late.
    Lose,
    /// Closes the connection before, or after, doing what was asked.
    DropBefore,
    DropAfter,
    /// Never answers, before or after doing what was asked.
    HangBefore,
    HangAfter,
}

pub(super) struct Planned {
    call: &'static str,
    fault: Fault,
    times: usize,
}

impl Discord {
    /// The next `times` calls whose method and path hold `call` meet `fault`.
    pub fn fail(&self, call: &'static str, fault: Fault, times: usize) {
        self.state().faults.push(Planned { call, fault, times });
    }

    pub fn heal(&self) {
        self.state().faults.clear();
    }
}

impl State {
    pub(super) fn fault_for(&mut self, call: &str) -> Option<Fault> {
        let planned = self.faults.iter_mut().find(|p| p.times > 0 && call.contains(p.call))?;
        planned.times -= 1;
        if let Some(record) = id_in(call).and_then(|id| self.interactions.get_mut(&id)) {
            record.excused = true;
        }
        Some(planned.fault)
    }
}
