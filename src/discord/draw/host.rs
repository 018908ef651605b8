//! What a contest's host is told in private.

use super::Message;
use super::notes::{caution, note};
use super::parts::when;
use crate::discord::hosting::{Lack, Obstacle};
use crate::game::{Finish, Time};

pub fn started(deadline: Time) -> Message {
    let ends = when(deadline);
    note(format!(
        "Your contest is on, and ends {ends}. `/contest end` ends it early; `/contest cancel` \
         calls it off."
    ))
}

pub fn ended(finish: Finish) -> Message {
    note(match finish {
        Finish::End => "The contest has ended. I'm posting the result.",
        Finish::Cancel => "The contest is cancelled.",
    })
}

pub fn obstacle(obstacle: Obstacle) -> Message {
    let cause = match obstacle {
        Obstacle::CannotPost(missing) => {
            &format!("I can't post the board in this channel. I lack: {missing}.")
        }
        Obstacle::NotInThread => {
            "I can't post the board in this private thread. Mention me in it, which adds me."
        }
        Obstacle::LockedThread => "I can't post the board in a locked thread. Unlock it first.",
        Obstacle::NotGivable => {
            "Nobody can give that role by hand: it is everyone's, or a bot's or a subscription's."
        }
        Obstacle::Host(Lack::ManageRoles) => "You need Manage Roles to make a role the prize.",
        Obstacle::Host(Lack::Rank) => {
            "You couldn't give that role by hand: it is not below your highest role."
        }
        Obstacle::Bot(Lack::ManageRoles) => {
            "I need Manage Roles to give that role. Add it to my role in Server Settings."
        }
        Obstacle::Bot(Lack::Rank) => {
            "I can't give that role: it is not below my highest role. Move mine above it in \
             Server Settings."
        }
        Obstacle::CannotCheck => "I couldn't check my permissions with Discord. Please try again.",
    };
    caution(format!("{cause} No contest was started."))
}
