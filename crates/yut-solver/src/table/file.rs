//! A table as bytes: a header of 64, then the lines of cells. Numbers are little-endian.
//!
//! ```text
//!    0  "NORI-YUT"       12  pieces a team, u32      24  the sticks' flat chance, f64
//!    8  version, u32     16  the rules, 8 bytes      32  zeros
//! ```

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Mutex;

use yut_core::Sticks;

use super::storage::Storage;
use crate::error::unreadable;
use crate::layout::{FORMAT_VERSION, HEADER_BYTES};
use crate::{Error, RULES, Table, Variant};

const MAGIC: [u8; 8] = *b"NORI-YUT";
/// The number of teams, then a byte for each house rule, all off.
const RULE_BYTES: [u8; 8] = [2, 0, 0, 0, 0, 0, 0, 0];
const BYTES_PER_WRITE: usize = 1 << 18;

impl<'a> Table<'a> {
    /// Writes the table, in pieces large enough that `writer` needs no buffer.
    ///
    /// # Errors
    ///
    /// If `writer` fails, or the table's own reader does.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(&header(self.variant))?;
        let end = HEADER_BYTES as u64 + self.variant.memory();
        let mut buffer = vec![0; BYTES_PER_WRITE];
        for offset in (HEADER_BYTES as u64..end).step_by(BYTES_PER_WRITE) {
            buffer.truncate((end - offset).min(BYTES_PER_WRITE as u64) as usize);
            self.storage.read(offset, &mut buffer).map_err(io::Error::other)?;
            writer.write_all(&buffer)?;
        }
        writer.flush()
    }

    /// Reads a table in place. Only the header and the opening value are checked now, and a few cells
    /// for each question.
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole table, are one of another version or for other rules, or are
    /// damaged at the opening value.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::new(read_start(bytes, bytes.len() as u64)?, Storage::Bytes(bytes))
    }

    /// Opens a table in a file, or in anything else that can seek. It reads a few cells at a time,
    /// at most about a hundred for a question, so `reader` should have no buffer.
    ///
    /// ```
    /// use std::io::Cursor;
    /// use yut_core::{Rules, Sticks};
    /// use yut_solver::{Table, Variant};
    ///
    /// let mut file = Cursor::new(Vec::new());
    /// Table::solve(Variant::new(Rules::STATEMENT, 1, Sticks::FAIR)?)?.write_to(&mut file)?;
    /// assert_eq!(format!("{:.6}", Table::from_reader(file)?.opening()), "0.511870");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`from_bytes`](Self::from_bytes), or if `reader` fails.
    pub fn from_reader(mut reader: impl Read + Seek + Send + 'static) -> Result<Self, Error> {
        let length = reader.seek(SeekFrom::End(0)).map_err(unreadable)?;
        let mut start = Vec::new();
        reader.rewind().map_err(unreadable)?;
        reader.by_ref().take(HEADER_BYTES as u64).read_to_end(&mut start).map_err(unreadable)?;
        Self::new(read_start(&start, length)?, Storage::Reader(Mutex::new(Box::new(reader))))
    }
}

/// The game of a file of `found` bytes that begins with `start`.
fn read_start(start: &[u8], found: u64) -> Result<Variant, Error> {
    let Some(header) = start.first_chunk() else {
        let starts_well = start.iter().zip(&MAGIC).all(|(byte, magic)| byte == magic);
        return Err(if starts_well { Error::NoHeader(start.len()) } else { Error::NotATable });
    };
    let variant = read_header(header)?;
    let expected = HEADER_BYTES as u64 + variant.memory();
    if found == expected { Ok(variant) } else { Err(Error::Length { expected, found }) }
}

fn header(variant: Variant) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[..8].copy_from_slice(&MAGIC);
    header[8..12].copy_from_slice(&FORMAT_VERSION.to_le_bytes());
    header[12..16].copy_from_slice(&(variant.pieces() as u32).to_le_bytes());
    header[16..24].copy_from_slice(&RULE_BYTES);
    header[24..32].copy_from_slice(&variant.sticks().flat().to_le_bytes());
    header
}

fn read_header(header: &[u8; HEADER_BYTES]) -> Result<Variant, Error> {
    let short = header.as_chunks::<4>().0;
    let long = header.as_chunks::<8>().0;
    let version = u32::from_le_bytes(short[2]);
    let pieces = u32::from_le_bytes(short[3]);
    if long[0] != MAGIC {
        Err(Error::NotATable)
    } else if version != FORMAT_VERSION {
        Err(Error::Version(version))
    } else if long[2] != RULE_BYTES {
        Err(Error::OtherRules)
    } else {
        let sticks = Sticks::new(f64::from_le_bytes(long[3])).map_err(|_| Error::NotATable)?;
        Variant::new(RULES, pieces as usize, sticks)
    }
}
