//! Decides which of the calls that wait for the global rate limit is sent next.
//!
//! A more urgent queue goes first, but each queue has a small guaranteed share, so that its calls
//! are sent in the end. Within a queue, the servers take turns. So a server with a thousand waiting
//! calls delays another server's call by one turn.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::Lane;
use crate::ids::ServerId;

/// The queues, starting with the most urgent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Urgent,
    /// The hints for typed guesses. They are urgent too, but there can be so many of them that they
    /// would delay a result if they were in the same queue.
    Reactions,
    Normal,
    Low,
}

impl Queue {
    const ALL: [Self; 4] = [Self::Urgent, Self::Reactions, Self::Normal, Self::Low];

    /// A queue with waiting calls gets about one turn in this many, or more.
    fn guaranteed_one_in(self) -> u32 {
        match self {
            Self::Urgent => 1,
            Self::Reactions => 2,
            Self::Normal => 16,
            Self::Low => 64,
        }
    }
}

/// Gives the turn to one call at a time.
#[derive(Default)]
pub struct Turns {
    state: Mutex<Queues>,
}

#[derive(Default)]
struct Queues {
    is_taken: bool,
    /// The waiting calls of each [`Queue`].
    queues: [WaitingCalls; Queue::ALL.len()],
}

#[derive(Default)]
struct WaitingCalls {
    /// The servers that have waiting calls. The server at the front is next.
    servers: VecDeque<Option<ServerId>>,
    calls: HashMap<Option<ServerId>, VecDeque<oneshot::Sender<Turn>>>,
    /// How many turns other queues have had since this queue began to wait, or had its last turn.
    missed_turns: u32,
}

/// The right to make the next call. Dropping it passes the turn on.
pub struct Turn(Arc<Turns>);

impl Turns {
    /// Waits until it is the turn of a call in `lane`. If this future is dropped, the call gives up
    /// its place.
    pub async fn wait(self: &Arc<Self>, lane: Lane) -> Turn {
        let (sender, receiver) = oneshot::channel();
        {
            let mut state = self.state.lock();
            if !state.is_taken {
                state.is_taken = true;
                return Turn(Arc::clone(self));
            }
            state.queues[lane.queue as usize].push(lane.server, sender);
        }
        receiver.await.expect("every waiting call gets a turn")
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let next_call = self.0.state.lock().choose_next_call();
        if let Some(call) = next_call {
            // If that call has just stopped waiting, its turn is dropped and so passed on again.
            let _ = call.send(Self(Arc::clone(&self.0)));
        }
    }
}

impl Queues {
    /// Takes the call that gets the next turn out of its queue. If no call waits, the turn becomes
    /// free.
    fn choose_next_call(&mut self) -> Option<oneshot::Sender<Turn>> {
        while let Some(queue) = self.choose_queue() {
            if let Some(call) = self.queues[queue as usize].pop() {
                self.count_turn_of(queue);
                return Some(call);
            }
        }
        self.is_taken = false;
        None
    }

    /// The least urgent queue whose guaranteed turn has come, or else the most urgent queue that
    /// has waiting calls.
    fn choose_queue(&self) -> Option<Queue> {
        let mut chosen = None;
        for queue in Queue::ALL {
            let waiting = &self.queues[queue as usize];
            let has_waited_enough = waiting.missed_turns + 1 >= queue.guaranteed_one_in();
            if !waiting.servers.is_empty() && (chosen.is_none() || has_waited_enough) {
                chosen = Some(queue);
            }
        }
        chosen
    }

    fn count_turn_of(&mut self, chosen: Queue) {
        for queue in Queue::ALL {
            let waiting = &mut self.queues[queue as usize];
            if queue == chosen || waiting.servers.is_empty() {
                waiting.missed_turns = 0;
            } else {
                waiting.missed_turns += 1;
            }
        }
    }
}

impl WaitingCalls {
    fn push(&mut self, server: Option<ServerId>, call: oneshot::Sender<Turn>) {
        let calls = self.calls.entry(server).or_default();
        if calls.is_empty() {
            self.servers.push_back(server);
        }
        calls.push_back(call);
    }

    /// Takes the oldest call of the next server, and moves that server to the back. Calls that have
    /// stopped waiting are dropped.
    fn pop(&mut self) -> Option<oneshot::Sender<Turn>> {
        while let Some(server) = self.servers.pop_front() {
            let mut calls = self.calls.remove(&server).unwrap_or_default();
            while calls.pop_front_if(|call| call.is_closed()).is_some() {}
            let next_call = calls.pop_front();

            if !calls.is_empty() {
                self.calls.insert(server, calls);
                self.servers.push_back(server);
            }
            if next_call.is_some() {
                return next_call;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use futures_util::stream::FuturesUnordered;
    use futures_util::{FutureExt, StreamExt};

    use super::{Queue, Turns};
    use crate::discord::rest::Lane;
    use crate::ids::ServerId;

    fn lane(queue: Queue, server: u64) -> Lane {
        Lane {
            queue,
            ..Lane::for_user(Some(ServerId(server)))
        }
    }

    /// Lets calls in all of the `lanes` wait at the same time. Returns the lanes in the order in
    /// which they got their turns.
    async fn order_of_turns(lanes: Vec<Lane>) -> Vec<Lane> {
        let turns = Arc::new(Turns::default());
        let first_turn = turns.wait(Lane::for_user(None)).await;

        let mut calls: FuturesUnordered<_> = lanes
            .into_iter()
            .map(|lane| turns.wait(lane).map(move |turn| (lane, turn)))
            .collect();
        // Each call joins its queue when it is first polled.
        assert!(calls.next().now_or_never().is_none());

        drop(first_turn);
        calls.map(|(lane, _turn)| lane).collect().await
    }

    #[tokio::test]
    async fn a_server_with_many_calls_delays_another_server_by_one_turn() {
        let mut lanes = vec![lane(Queue::Urgent, 1); 100];
        lanes.push(lane(Queue::Urgent, 2));

        let order = order_of_turns(lanes).await;

        assert_eq!(order[1].server, Some(ServerId(2)));
    }

    #[tokio::test]
    async fn less_urgent_queues_get_their_share_and_no_more() {
        let mut lanes = Vec::new();
        for queue in Queue::ALL.into_iter().rev() {
            lanes.extend([lane(queue, 1); 200]);
        }

        let order = order_of_turns(lanes).await;

        let turns_of = |queue| {
            order[..200]
                .iter()
                .filter(|lane| lane.queue == queue)
                .count()
        };
        assert_eq!(turns_of(Queue::Low), 3);
        assert_eq!(turns_of(Queue::Normal), 12);
        assert!((90..=100).contains(&turns_of(Queue::Reactions)));
        assert!(turns_of(Queue::Urgent) >= 85);
    }

    #[tokio::test]
    async fn a_call_that_stops_waiting_does_not_keep_the_turn() {
        let turns = Arc::new(Turns::default());
        let first_turn = turns.wait(lane(Queue::Low, 1)).await;
        assert!(turns.wait(lane(Queue::Low, 1)).now_or_never().is_none());

        drop(first_turn);

        assert!(turns.wait(lane(Queue::Low, 1)).now_or_never().is_some());
    }
}
