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
    /// Discord's error, if it will come back until a person changes something, such as a missing
    /// permission. Returns `None` if trying again soon could help.
    pub fn lasting_refusal(&self) -> Option<&RestError> {
        match self {
            Self::Discord(error) if !error.is_transient() => Some(error),
            Self::Discord(_) | Self::Store(_) => None,
        }
    }
}

impl From<PostError> for JobError {
    /// Chooses the shortest wait before the job's next try. After an error that may pass, that is
    /// the wait that Discord asks for, if any. After Discord's other errors, the wait is long.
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
