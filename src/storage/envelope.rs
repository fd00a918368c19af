//! The stored form of every document: `{"version": 1, "data": ...}`.

use std::fmt;

use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::document::{Document, MAX_BYTES};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a version and data")]
struct Envelope<T> {
    version: u64,
    data: T,
}

/// Why stored bytes are not a document of this release.
#[derive(Debug, thiserror::Error)]
pub(super) enum DecodeError {
    #[error("{0}")]
    Corrupt(String),
    #[error("unsupported version {0}")]
    UnsupportedVersion(u64),
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        Self::Corrupt(error.to_string())
    }
}

/// Decodes the `data` of a document `D` as `T`, migrating it if its version is older.
pub(super) fn decode<D: Document, T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let current_version = u64::from(D::VERSION);
    match read_version(&text) {
        Some(version) if version > current_version => Err(DecodeError::UnsupportedVersion(version)),
        _ if bytes.len() > MAX_BYTES => Err(DecodeError::Corrupt(format!(
            "over the limit of {} MiB",
            MAX_BYTES >> 20
        ))),
        _ if is_malformed => Err(DecodeError::Corrupt(format!(
            "not {} text",
            encoding.name()
        ))),
        Some(version) if version < current_version => {
            let Envelope { data, .. } = serde_json::from_str(&text)?;
            let data = D::migrate(version, data).map_err(DecodeError::Corrupt)?;
            Ok(serde_json::from_value(data)?)
        }
        _ => Ok(serde_json::from_str::<Envelope<T>>(&text)?.data),
    }
}

/// Encodes `data` under the current version of `D`.
pub(super) fn encode<D: Document>(data: &impl Serialize) -> serde_json::Result<String> {
    let version = D::VERSION.into();
    Ok(serde_json::to_string_pretty(&Envelope { version, data })? + "\n")
}

/// Reads the `version` field and nothing after it, because a newer release may write a document
/// that is too large for this one to read in full.
fn read_version(text: &str) -> Option<u64> {
    struct VersionVisitor<'a>(&'a mut Option<u64>);

    impl<'de> Visitor<'de> for VersionVisitor<'_> {
        type Value = ();

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
            while let Some(key) = map.next_key::<String>()? {
                if key == "version" {
                    *self.0 = Some(map.next_value()?);
                    break;
                }
                map.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut version = None;
    // Stopping inside the object is an error to the parser. `decode` reports the real ones.
    _ = serde_json::Deserializer::from_str(text).deserialize_map(VersionVisitor(&mut version));
    version
}
