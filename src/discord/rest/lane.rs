//! Says on whose behalf a call is made, which decides how it waits for the rate limits.

use std::time::Duration;

use super::turns::Queue;
use crate::ids::ServerId;
use crate::priority::Priority;

/// The longest time that a job's call waits for a rate limit. If the wait would be longer, the
/// call fails. The job then gives its worker to another job, and runs again later.
const MAX_WAIT_IN_JOB: Duration = Duration::from_secs(3);

/// Where a call with the bot's token waits, and for how long.
#[derive(Debug, Clone, Copy)]
pub struct Lane {
    pub(super) queue: Queue,
    /// The servers in one queue take turns.
    pub(super) server: Option<ServerId>,
    /// `None` if the call waits until its deadline.
    pub(super) max_wait: Option<Duration>,
}

impl Lane {
    /// For a call that is needed to answer a command, or to keep the bot connected.
    pub fn for_user(server: Option<ServerId>) -> Self {
        Self {
            queue: Queue::Urgent,
            server,
            max_wait: None,
        }
    }

    /// For a call that a job makes.
    pub fn for_job(priority: Priority, server: Option<ServerId>) -> Self {
        let queue = match priority {
            Priority::Urgent => Queue::Urgent,
            Priority::Normal => Queue::Normal,
            Priority::Low => Queue::Low,
        };
        Self {
            queue,
            server,
            max_wait: Some(MAX_WAIT_IN_JOB),
        }
    }

    /// For the further calls of a task whose first call has waited in this lane. They are urgent,
    /// because a task that waits for each of its calls might never finish when the bot is busy.
    pub fn for_follow_up(self) -> Self {
        Self {
            queue: Queue::Urgent,
            ..self
        }
    }

    pub(super) fn for_reaction(server: ServerId) -> Self {
        Self {
            queue: Queue::Reactions,
            ..Self::for_user(Some(server))
        }
    }
}
