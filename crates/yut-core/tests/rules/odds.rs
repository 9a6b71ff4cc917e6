//! The chances of the throws, and a known figure that follows from them.

use yut_core::{Move, Position, Rules, Sticks, Team, Throw};

#[test]
fn chances_match_the_sixteen_ways_that_sticks_fall() {
    for (sticks, rules) in [(Sticks::FAIR, Rules::STATEMENT), (Sticks::REAL, Rules::FAMILY)] {
        let mut chances = [0.0; 6];
        for fall in 0..16 {
            let flat = [1, 2, 4, 8].map(|stick| fall & stick != 0);
            let throw =
                if rules.back_do && fall == 1 { Throw::BackDo } else { Throw::from_sticks(flat) };
            let each = flat.map(|flat| if flat { sticks.flat() } else { 1.0 - sticks.flat() });
            chances[throw.index()] += each.iter().product::<f64>();
        }
        for throw in Throw::ALL {
            assert!((sticks.chance(throw, rules) - chances[throw.index()]).abs() < 1e-15);
        }
    }
}

#[test]
fn impossible_sticks_are_refused() {
    for flat in [0.0, 1.0, -0.5, 1.5, f64::NAN, f64::INFINITY] {
        assert!(Sticks::new(flat).is_err(), "{flat}");
    }
}

#[test]
fn one_piece_needs_7_851952_throws() {
    fn throws_needed(position: Position) -> f64 {
        let by_throw = |throw| {
            let mut next = position;
            let played = next.play(Move::new(Team::First.pieces()[0], throw), Rules::STATEMENT);
            let chance = Sticks::FAIR.chance(throw, Rules::STATEMENT);
            played.map_or(0.0, |_| chance * (1.0 + throws_needed(next)))
        };
        Throw::FORWARD.map(by_throw).iter().sum()
    }
    assert_eq!(format!("{:.6}", throws_needed(Position::START)), "7.851952");
}
