//! A table as bytes: a header of 64, then the grid's lines. Numbers are little-endian.
//!
//! ```text
//!    0  "NORI-YUT"       12  pieces a team, u32      24  the sticks' flat chance, f64
//!    8  version, u32     16  the rules, 8 bytes      32  zeros
//! ```

use std::io::{self, Write};

use yut_core::{Finishing, Rules, Shortcuts, Sticks, Throws};

use crate::edge::Edge;
use crate::grid::Shape;
use crate::sides::Sides;
use crate::table::Cells;
use crate::variant::RULES;
use crate::{Error, Table, Variant};

pub(crate) const VERSION: u32 = 1;
const MAGIC: [u8; 8] = *b"NORI-YUT";
const HEADER_BYTES: usize = 64;
const LINES_PER_WRITE: usize = 1 << 12;

impl<'a> Table<'a> {
    /// Writes the table, in pieces large enough that `writer` needs no buffer.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(&header(self.variant))?;
        let lines = Shape::of(self.variant).lines();
        let mut buffer = Vec::new();
        for start in (0..lines).step_by(LINES_PER_WRITE) {
            let batch = start..lines.min(start + LINES_PER_WRITE);
            buffer.clear();
            buffer.extend(batch.map(|index| self.line(index).map(Edge::to_le_bytes)));
            writer.write_all(buffer.as_flattened().as_flattened())?;
        }
        writer.flush()
    }

    /// Reads a table in place. Only the header is touched, so `bytes` can be a mapped file.
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole table, or are one of another version or for other rules.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let Some((head, body)) = bytes.split_first_chunk() else {
            let starts_well = bytes.iter().zip(&MAGIC).all(|(byte, magic)| byte == magic);
            return Err(if starts_well { Error::NoHeader(bytes.len()) } else { Error::NotATable });
        };
        let variant = read_header(head)?;
        let (expected, found) = (HEADER_BYTES as u64 + variant.memory(), bytes.len() as u64);
        if found != expected {
            return Err(Error::Length { expected, found });
        }
        let cells = Cells::Stored(body.as_chunks().0.as_chunks().0);
        Ok(Self { variant, sides: Sides::new(variant.pieces()), cells })
    }
}

fn header(variant: Variant) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[..8].copy_from_slice(&MAGIC);
    header[8..12].copy_from_slice(&VERSION.to_le_bytes());
    header[12..16].copy_from_slice(&(variant.pieces() as u32).to_le_bytes());
    header[16..24].copy_from_slice(&rule_bytes(RULES));
    header[24..32].copy_from_slice(&variant.sticks().flat().to_le_bytes());
    header
}

fn read_header(header: &[u8; HEADER_BYTES]) -> Result<Variant, Error> {
    let (short, long) = (header.as_chunks::<4>().0, header.as_chunks::<8>().0);
    let (version, pieces) = (u32::from_le_bytes(short[2]), u32::from_le_bytes(short[3]));
    if long[0] != MAGIC {
        Err(Error::NotATable)
    } else if version != VERSION {
        Err(Error::Version(version))
    } else if long[2] != rule_bytes(RULES) {
        Err(Error::OtherRules)
    } else {
        let sticks = Sticks::new(f64::from_le_bytes(long[3])).map_err(|_| Error::NotATable)?;
        Variant::new(RULES, pieces as usize, sticks)
    }
}

/// The number of teams, then a byte for each house rule.
fn rule_bytes(rules: Rules) -> [u8; 8] {
    let pooled = rules.throws == Throws::Pooled;
    let optional = rules.shortcuts == Shortcuts::Optional;
    let reach_home = rules.finishing == Finishing::ReachHome;
    [2, pooled.into(), optional.into(), rules.back_do.into(), reach_home.into(), 0, 0, 0]
}
