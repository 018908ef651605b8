//! Why something that needs both Discord and the store was not done.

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
    /// Discord's answer, if that was one that only a person can mend.
    pub fn refusal(&self) -> Option<&RestError> {
        match self {
            Self::Discord(error) if !error.is_transient() => Some(error),
            _ => None,
        }
    }
}

impl From<PostError> for JobError {
    fn from(error: PostError) -> Self {
        let cause = error.to_string();
        match error {
            _ if error.refusal().is_some() => Self::lasting(cause),
            PostError::Discord(error) => Self {
                cause,
                wait: error.retry_after(),
            },
            PostError::Store(_) => Self { cause, wait: None },
        }
    }
}
