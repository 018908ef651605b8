//! The reasons why a job has to run again.

use crate::discord::RestError;
use crate::sessions::SessionError;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum JobError {
    /// If the cause is a rate limit, the job is only postponed, and the run is not a failure.
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Session(SessionError),
    #[error("this release has no such job")]
    UnknownKind,
    #[error("the job panicked")]
    Panicked,
    #[error("the job took too long")]
    TimedOut,
}

impl From<SessionError> for JobError {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Store(error) => Self::Store(error),
            other => Self::Session(other),
        }
    }
}

impl JobError {
    /// Whether the error will stay until a person or a newer release fixes its cause.
    pub(super) fn is_lasting(&self) -> bool {
        match self {
            Self::Discord(error) => !error.is_transient(),
            Self::Store(error) => matches!(error, StoreError::Unreadable { .. }),
            Self::Session(_) | Self::UnknownKind => true,
            Self::Panicked | Self::TimedOut => false,
        }
    }
}
