//! The crossings round a field.

use core::ops::{Index, IndexMut};

use super::cells::{CellSet, FieldCell};
use super::crossing::Crossing;
use super::side::Side;

/// The crossings on the four sides of a field, in the order of [`Side::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fences(pub(crate) [Crossing; 4]);

impl Fences {
    /// The cells left to the field's own sprinklers, or `None` if the crossings and the
    /// scarecrow are in each other's way.
    pub(crate) fn inside(self, scarecrow: FieldCell) -> Option<CellSet> {
        Side::ALL.into_iter().try_fold(CellSet::around(scarecrow), |free, side| {
            let stub = self[side].stub(side);
            free.contains(stub).then(|| free - stub)
        })
    }
}

impl Index<Side> for Fences {
    type Output = Crossing;

    fn index(&self, side: Side) -> &Crossing {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for Fences {
    fn index_mut(&mut self, side: Side) -> &mut Crossing {
        &mut self.0[side as usize]
    }
}
