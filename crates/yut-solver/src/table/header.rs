//! The first 64 bytes of a table's file, which the lines of cells follow. Numbers are little-endian.
//!
//! ```text
//!    0  "NORI-YUT"       12  pieces a team, u32      24  the sticks' flat chance, f64
//!    8  version, u32     16  the rules, 8 bytes      32  zeros
//! ```

use yut_core::Sticks;

use crate::layout::{FORMAT_VERSION, HEADER_BYTES};
use crate::{Error, RULES, Variant};

const MAGIC: [u8; 8] = *b"NORI-YUT";
/// The number of teams, then a byte for each house rule, all off.
const RULE_BYTES: [u8; 8] = [2, 0, 0, 0, 0, 0, 0, 0];

/// The game of a file of `found` bytes that begins with `start`.
pub(super) fn read(start: &[u8], found: u64) -> Result<Variant, Error> {
    let Some(header) = start.first_chunk() else {
        let starts_well = start.iter().zip(&MAGIC).all(|(byte, magic)| byte == magic);
        return Err(if starts_well { Error::NoHeader(start.len()) } else { Error::NotATable });
    };
    let variant = parse(header)?;
    let expected = HEADER_BYTES as u64 + variant.memory();
    if found == expected { Ok(variant) } else { Err(Error::Length { expected, found }) }
}

pub(super) fn write(variant: Variant) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[..8].copy_from_slice(&MAGIC);
    header[8..12].copy_from_slice(&FORMAT_VERSION.to_le_bytes());
    header[12..16].copy_from_slice(&(variant.pieces() as u32).to_le_bytes());
    header[16..24].copy_from_slice(&RULE_BYTES);
    header[24..32].copy_from_slice(&variant.sticks().flat().to_le_bytes());
    header
}

fn parse(header: &[u8; HEADER_BYTES]) -> Result<Variant, Error> {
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
