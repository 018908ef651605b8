//! The error of work that uses both Discord and the store, such as posting a result.

use crate::discord::RestError;
use crate::jobs::JobError;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum PostError {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl PostError {
    /// Returns Discord's error if only a person can fix the cause, such as a missing permission.
    /// Returns `None` if trying again soon could help.
    pub fn lasting_refusal(&self) -> Option<&RestError> {
        match self {
            Self::Discord(error) if !error.is_transient() => Some(error),
            Self::Discord(_) | Self::Store(_) => None,
        }
    }
}

impl From<PostError> for JobError {
    /// Converts the error, and sets the minimum time that the job waits before it tries again.
    /// After a temporary error from Discord, this is the time that Discord asks for, if any. After
    /// any other error from Discord, the wait is long. An error of the store sets no minimum.
    fn from(error: PostError) -> Self {
        let cause = error.to_string();
        match error {
            PostError::Discord(error) if error.is_transient() => Self {
                cause,
                wait: error.retry_after(),
            },
            PostError::Discord(_) => Self::lasting(cause),
            PostError::Store(_) => Self { cause, wait: None },
        }
    }
}
