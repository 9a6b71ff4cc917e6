//! The values are right.

use naive_models::yut_values;
use yut_core::{Game, Team, players};
use yut_solver::{Table, Variant};

use crate::checks::{Player, largest_residual, perfect, win_rate};
use crate::{TWO_PIECES, solve};

#[test]
fn openings_match_the_reference_values() {
    assert_eq!(format!("{:.6}", solve(1, 0.5).opening()), "0.511870");
    assert_eq!(format!("{:.6}", TWO_PIECES.opening()), "0.509245");
}

#[test]
fn every_value_matches_plain_value_iteration() {
    let one_piece = [1e-9, 0.01, 0.2, 0.3, 0.5, 0.6, 0.8, 0.99].map(|flat| (1, flat, 871));
    for (pieces, flat, positions) in one_piece.into_iter().chain([(2, 0.6, 217_562)]) {
        let table = solve(pieces, flat);
        let exact = yut_values::solve(pieces, table.variant().sticks());
        assert_eq!(exact.len(), positions);
        for (position, chance) in &exact {
            let error = (table.chance(position, Team::First).unwrap() - chance).abs();
            assert!(error < 5e-5, "{position:?} is off by {error} when flat is {flat}");
        }
        let start = yut_core::Position::new(2, pieces).unwrap();
        let error = (table.opening() - exact[&start]).abs();
        assert!(error < 2e-6, "the opening is off by {error} when flat is {flat}");
    }
}

#[test]
fn each_value_is_the_mean_of_its_best_moves() {
    assert!(largest_residual(&TWO_PIECES, 20_000) < 3e-5);
}

#[test]
fn simulated_games_agree_and_perfect_play_beats_simple_players() {
    let best: Player = &|game, _| perfect(&TWO_PIECES, game);
    let greedy: Player = &|game: &Game, _| players::greedy(game);
    // With 40,000 games the standard error is 0.0025.
    assert!((win_rate(&TWO_PIECES, [best, best], 40_000) - TWO_PIECES.opening()).abs() < 0.0075);
    assert!(win_rate(&TWO_PIECES, [best, greedy], 10_000) > 0.53);
    assert!(win_rate(&TWO_PIECES, [&players::random, best], 10_000) < 0.42);
}

#[cfg(feature = "rayon")]
#[test]
fn the_thread_count_changes_nothing() {
    use crate::bytes_of;

    for threads in [1, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert!(bytes_of(&pool.install(|| solve(2, 0.5))) == bytes_of(&TWO_PIECES));
    }
}

#[test]
fn progress_rises_to_one() {
    let (variant, mut shares): (Variant, _) = (TWO_PIECES.variant(), Vec::new());
    Table::solve_with_progress(variant, |share| shares.push(share)).unwrap();
    assert!(shares.len() > 10 && shares[0] >= 0.0 && shares.is_sorted());
    assert_eq!(shares.last(), Some(&1.0));
}
