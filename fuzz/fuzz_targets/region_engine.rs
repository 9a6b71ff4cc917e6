//! Finding, listing and counting agree with each other, and on small regions with the naive model.

#![no_main]

use farm_tiling::Pieces;
use farm_tiling::region::{BigUint, NoTiling, Region, Tiling};
use naive_models::region::{self as model, Kinds};

/// The largest area that the model lists quickly.
const SMALL: usize = 27;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[pieces, rows, cols, ref blocked @ ..] = bytes else { return };
    let pieces = [Pieces::All, Pieces::L, Pieces::I][usize::from(pieces % 3)];
    let (rows, cols) = (1 + u32::from(rows % 16), 1 + u32::from(cols % 8));
    let blocked = blocked.iter().map(|&at| (u32::from(at) / cols, u32::from(at) % cols));
    let region = Region::rectangle(rows, cols).unwrap().without(blocked);

    let count = region.count(pieces).unwrap();
    match region.tile(pieces) {
        Ok(tiling) => {
            assert_ne!(count, BigUint::ZERO);
            assert_eq!(Tiling::new(&region, tiling.trominoes().to_vec()), Ok(tiling));
        }
        Err(NoTiling::Impossible(_)) => assert_eq!(count, BigUint::ZERO),
        Err(NoTiling::GaveUp) => panic!("gave up on a narrow region"),
    }
    let listed = region.tilings(pieces).take(300).count();
    assert_eq!(BigUint::from(listed), count.clone().min(300_u32.into()));

    if region.area() <= SMALL {
        let kinds = Kinds { straight: pieces != Pieces::L, bent: pieces != Pieces::I };
        let expected = model::tilings(&model::cells(&region.to_string()), kinds);
        assert_eq!(count, expected.len().into());
        let read = |tiling: Tiling| model::read_letters(&tiling.to_string()).unwrap();
        assert_eq!(expected, region.tilings(pieces).map(read).collect());
    }
});
