//! The slow value iteration, which the player is measured by, gives the known openings.

use naive_models::yut_values::Values;
use yut_core::{Position, Rules, State, Sticks, Team, Throws};

fn opening(rules: Rules, pieces: usize) -> f64 {
    let start = State::new(rules, Position::new(2, pieces).unwrap(), Team::First).unwrap();
    Values::solve(rules, pieces, Sticks::FAIR).chance(&start, Team::First)
}

#[test]
fn one_piece() {
    let pooled = Rules { throws: Throws::Pooled, ..Rules::STATEMENT };
    let back_do = Rules { back_do: true, ..Rules::STATEMENT };
    let openings =
        [Rules::FAMILY, pooled, back_do].map(|rules| format!("{:.6}", opening(rules, 1)));
    assert_eq!(openings, ["0.509321", "0.507184", "0.513572"]);
}

#[test]
#[ignore = "takes minutes and gigabytes"]
fn two_pieces() {
    assert_eq!(format!("{:.5}", opening(Rules::FAMILY, 2)), "0.50963");
}
