//! `hilo backup`.

use std::path::Path;

use super::ExitError;
use crate::settings::Settings;

pub async fn back_up(_settings: Settings, _path: &Path) -> Result<(), ExitError> {
    Ok(())
}
