//! Reads the header of a SQLite file without SQLite, which may change a file when it opens it.
//!
//! <https://sqlite.org/fileformat.html#the_database_header>

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

/// Marks a file as Hilo's.
pub const APPLICATION_ID: [u8; 4] = *b"HILO";

// The positions of three values in the header.
const WRITE_VERSION_BYTE: usize = 18;
const USER_VERSION_BYTES: Range<usize> = 60..64;
const APPLICATION_ID_BYTES: Range<usize> = 68..72;

/// The "write version" of a file that uses a write-ahead log.
const WRITE_VERSION_WITH_LOG: u8 = 2;

/// The first bytes of a file, up to the end of the application id. A short file gives fewer.
pub struct Header(Vec<u8>);

impl Header {
    /// Reads the header. Do not call this while this process has a connection to the file: on Unix,
    /// closing a file releases all locks that the process holds on that file.
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(APPLICATION_ID_BYTES.end as u64)
            .read_to_end(&mut bytes)?;
        Ok(Self(bytes))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_hilo_application_id(&self) -> bool {
        self.0.get(APPLICATION_ID_BYTES) == Some(&APPLICATION_ID)
    }

    /// Whether release 0.1.0 created the file. That release left `user_version` at 0. Later
    /// releases set it to 1.
    pub fn is_from_first_release(&self) -> bool {
        self.has_hilo_application_id() && self.0[USER_VERSION_BYTES] == [0; 4]
    }

    /// Whether this is a copy of a Hilo database on which no bot has run. A copy is written without
    /// a write-ahead log, and a bot switches the log on.
    pub fn is_unused_copy(&self) -> bool {
        self.has_hilo_application_id() && self.0[WRITE_VERSION_BYTE] != WRITE_VERSION_WITH_LOG
    }
}
