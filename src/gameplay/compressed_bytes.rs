//! A byte array stored as a zlib stream in Base64. The zlib checksum detects corruption.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Twice the cell count of the largest playable maze, and three months of moves at sprint speed.
const MAX_DECOMPRESSED_BYTES: usize = 8 << 20;
/// Cells are nearly random, so a higher level gains little.
const COMPRESSION_LEVEL: u8 = 1;

/// Stays compressed in memory, so saving one session does not recompress the mazes of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CompressedBytes(Arc<str>);

impl CompressedBytes {
    pub(super) fn compress(bytes: &[u8]) -> Self {
        let zlib = compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
        Self(BASE64_STANDARD.encode(zlib).into())
    }

    pub(super) fn decompress(&self) -> Result<Vec<u8>, String> {
        let zlib = (BASE64_STANDARD.decode(&*self.0)).map_err(|error| error.to_string())?;
        decompress_to_vec_zlib_with_limit(&zlib, MAX_DECOMPRESSED_BYTES).map_err(
            |error| match error.status {
                TINFLStatus::HasMoreOutput => format!(
                    "the decompressed size is over the limit of {} MiB",
                    MAX_DECOMPRESSED_BYTES >> 20
                ),
                _ => error.to_string(),
            },
        )
    }

    /// The length of the stored string.
    pub(super) fn encoded_len(&self) -> usize {
        self.0.len()
    }
}

impl Serialize for CompressedBytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for CompressedBytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(String::deserialize(deserializer)?.into()))
    }
}
