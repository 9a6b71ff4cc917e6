//! Where a table's cells are.

use std::io::{Read, Seek, SeekFrom};
use std::sync::{Mutex, PoisonError};

use crate::Error;
use crate::cells::SharedCells;
use crate::error::unreadable;
use crate::layout::{Cell, HEADER_BYTES, LANES, Layout, Line};
use crate::lead::{Lead, WON};

const LINE_BYTES: usize = size_of::<Line>();

pub(super) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub(super) enum Storage<'a> {
    Solved(SharedCells),
    /// A whole file.
    Bytes(&'a [u8]),
    Reader(Mutex<Box<dyn Source>>),
}

impl Storage<'_> {
    pub(super) fn get(&self, layout: Layout, cell: Cell) -> Result<Lead, Error> {
        if let Self::Solved(cells) = self {
            return Ok(cells.line(cell.opponent / LANES, cell.mover).get()[cell.opponent % LANES]);
        }
        let mut bytes = [0; size_of::<Lead>()];
        self.read(layout.offset(cell), &mut bytes)?;
        // Only damage gives the one number below, which has no negation.
        Ok(Lead::from_le_bytes(bytes).max(-WON))
    }

    /// Fills `buffer` with what the file holds from `offset` on. From a solved table that has to be
    /// whole lines.
    pub(super) fn read(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Error> {
        match self {
            Self::Solved(cells) => {
                let lines = &cells.lines[(offset as usize - HEADER_BYTES) / LINE_BYTES..];
                for (line, bytes) in lines.iter().zip(buffer.as_chunks_mut::<LINE_BYTES>().0) {
                    bytes.copy_from_slice(line.get().map(Lead::to_le_bytes).as_flattened());
                }
            }
            Self::Bytes(bytes) => buffer.copy_from_slice(&bytes[offset as usize..][..buffer.len()]),
            Self::Reader(reader) => {
                // Every read seeks first, so one that panicked has left nothing half done.
                let mut reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
                reader.seek(SeekFrom::Start(offset)).map_err(unreadable)?;
                reader.read_exact(buffer).map_err(unreadable)?;
            }
        }
        Ok(())
    }
}
