//! Tables of one and two pieces, checked only through `yut-core`'s public moves.

mod checks;
mod damage;
mod file;
mod questions;
mod values;

use std::sync::LazyLock;

use yut_core::{Rules, Sticks};
use yut_solver::{Table, Variant};

fn solve(pieces: usize, flat: f64) -> Table<'static> {
    let variant = Variant::new(Rules::STATEMENT, pieces, Sticks::new(flat).unwrap()).unwrap();
    Table::solve(variant).unwrap()
}

static TWO_PIECES: LazyLock<Table> = LazyLock::new(|| solve(2, 0.5));

fn bytes_of(table: &Table) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.write_to(&mut bytes).unwrap();
    bytes
}
