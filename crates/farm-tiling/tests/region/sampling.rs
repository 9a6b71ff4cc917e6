//! Tilings drawn at random.

use std::collections::{HashMap, HashSet};

use farm_tiling::Pieces;
use farm_tiling::region::{NoTiling, Reason, Region, Sampler, Tiling};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn draws_a_tiling_whenever_there_is_one((region, pieces) in cases(12, 8), mixing: bool) {
        let memory = if mixing { 0 } else { Region::DEFAULT_MEMORY };
        let sampler = region.sampler_within(pieces, u64::MAX, memory);
        prop_assert_eq!(sampler.is_ok(), region.tile(pieces).is_ok());
        if let Ok(mut sampler) = sampler {
            prop_assert!(mixing || sampler.is_uniform());
            assert_valid(&sampler.draw(&mut rng(1)), &region, pieces);
        }
    }
}

/// Pearson's χ² test, which fails at four standard deviations above the mean.
fn looks_uniform(all: &[Tiling], mut draw: impl FnMut() -> Tiling) -> bool {
    const EACH: usize = 30;
    let mut seen: HashMap<_, usize> = all.iter().map(|tiling| (tiling.clone(), 0)).collect();
    for _ in 0..EACH * all.len() {
        *seen.get_mut(&draw()).expect("it is a tiling of the region") += 1;
    }
    let squares: usize = seen.values().map(|times| times.abs_diff(EACH).pow(2)).sum();
    let mean = all.len() as f64 - 1.0;
    squares as f64 / (EACH as f64) < mean + 4.0 * (2.0 * mean).sqrt()
}

#[test]
fn every_tiling_is_as_likely_as_any_other() {
    for (region, pieces) in [
        (rectangle(3, 6), Pieces::All),
        (rectangle(4, 4).without([(1, 1)]), Pieces::All),
        (rectangle(9, 5), Pieces::L),
        (rectangle(6, 7), Pieces::I),
        (drawn("...#... ...#... ...#..."), Pieces::All),
        (ring(8, 2), Pieces::L),
    ] {
        let all = Vec::from_iter(region.tilings(pieces));
        let mut sampler = region.sampler(pieces).unwrap();
        let mut rng = rng(2);
        assert!(sampler.is_uniform());
        assert!(looks_uniform(&all, || sampler.draw(&mut rng)), "{pieces:?}\n{region}");
    }
}

#[test]
fn the_test_of_uniformity_sees_a_bias() {
    let region = rectangle(3, 6);
    let all = Vec::from_iter(region.tilings(Pieces::All));
    let mut sampler = region.sampler(Pieces::All).unwrap();
    let mut rng = rng(2);
    // A tenth of the tilings come half as often again as they should.
    let favoured = &all[..all.len() / 10];
    let mut turn = 0;
    let biased = || {
        turn += 1;
        let mut draws = std::iter::repeat_with(|| sampler.draw(&mut rng));
        draws.find(|tiling| turn % 14 != 0 || favoured.contains(tiling)).unwrap()
    };
    assert!(!looks_uniform(&all, biased));
}

fn draws(mut sampler: Sampler, how_many: usize) -> Vec<Tiling> {
    let mut rng = rng(5);
    (0..how_many).map(|_| sampler.draw(&mut rng)).collect()
}

#[test]
fn the_draws_are_the_same_however_few_tables_fit() {
    let region = blocked(rectangle(15, 9), 3, &mut rng(1));
    let within = |memory| region.sampler_within(Pieces::All, u64::MAX, memory).unwrap();
    let expected = draws(within(usize::MAX), 2);
    expected.iter().for_each(|tiling| assert_valid(tiling, &region, Pieces::All));
    let mut memory = 1 << 21;
    while within(memory).is_uniform() {
        assert_eq!(draws(within(memory), 2), expected, "{memory}");
        memory -= memory / 3;
    }
    assert!(memory < 1 << 19);
    #[cfg(feature = "count")]
    assert!(region.count_within(Pieces::All, u64::MAX, memory).is_err());
}

#[test]
fn one_part_is_not_judged_by_the_pace_of_another() {
    let region = square_above_rigid(12, 1, 600);
    assert!(region.sampler_within(Pieces::L, 1_000_000, usize::MAX).unwrap().is_uniform());
}

#[test]
fn a_long_strip_has_no_favourite() {
    // Its 2^1000 tilings by L are a free choice of two for each 2 × 3 block.
    let sampler = rectangle(2, 3000).sampler(Pieces::L).unwrap();
    let [a, b] = draws(sampler, 2).try_into().unwrap();
    assert!((900..1100).contains(&shared_pieces(&a, &b)));
}

fn shared_pieces(a: &Tiling, b: &Tiling) -> usize {
    a.trominoes().iter().filter(|piece| b.trominoes().binary_search(piece).is_ok()).count()
}

#[test]
fn one_mixed_draw_is_as_far_from_its_start_as_a_uniform_one() {
    const DRAWS: u64 = 100;
    for (side, pieces) in [(9, Pieces::All), (12, Pieces::L), (15, Pieces::I)] {
        let region = rectangle(side, side);
        let start = region.tile(pieces).unwrap();
        let mixing = region.sampler_within(pieces, u64::MAX, 0).unwrap();
        assert!(!mixing.is_uniform());
        let mixed = Vec::from_iter((0..DRAWS).map(|seed| mixing.clone().draw(&mut rng(seed))));
        let uniform = draws(region.sampler(pieces).unwrap(), DRAWS as usize);
        let [mixed, uniform] = [mixed, uniform].map(|tilings| {
            let shared: usize = tilings.iter().map(|tiling| shared_pieces(tiling, &start)).sum();
            shared as f64 / (tilings.len() * start.trominoes().len()) as f64
        });
        assert!((mixed - uniform).abs() < 0.04, "{pieces:?}: {mixed} and {uniform}");
    }
}

#[test]
fn mixing_favours_no_tiling() {
    let region = rectangle(3, 6);
    let all = Vec::from_iter(region.tilings(Pieces::All));
    let mut sampler = region.sampler_within(Pieces::All, u64::MAX, 0).unwrap();
    let mut rng = rng(3);
    assert!(looks_uniform(&all, || sampler.draw(&mut rng)));
}

#[test]
fn a_wide_region_is_mixed_and_says_so() {
    let region = blocked(rectangle(40, 40), 4, &mut rng(4));
    let sampler = region.sampler(Pieces::All).unwrap();
    assert!(!sampler.is_uniform());
    let tilings = draws(sampler, 3);
    tilings.iter().for_each(|tiling| assert_valid(tiling, &region, Pieces::All));
    assert_eq!(HashSet::<_>::from_iter(tilings).len(), 3);
}

#[test]
fn says_why_there_is_nothing_to_draw() {
    let none = |region: Region, steps| region.sampler_within(Pieces::All, steps, usize::MAX).err();
    let impossible = none(rectangle(100, 100), 0);
    assert!(matches!(impossible, Some(NoTiling::Impossible(Reason::Area { .. }))));
    assert_eq!(none(rectangle(30, 30), 0), Some(NoTiling::GaveUp));
}

#[test]
fn an_empty_region_has_its_one_tiling() {
    let sampler = Region::default().sampler(Pieces::All).unwrap();
    assert!(sampler.is_uniform());
    assert!(draws(sampler, 1)[0].trominoes().is_empty());
}
