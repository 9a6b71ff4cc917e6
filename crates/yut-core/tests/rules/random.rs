//! The `rand` feature.

use insta::assert_snapshot;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, Nak, Place, Replay, Rules, Sticks, Throw, players};

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

#[test]
fn throws_come_as_often_as_their_chances_say() {
    const THROWS: usize = 200_000;
    let with_nak = Rules { nak: Nak::new(0.2).ok(), ..Rules::FAMILY };
    let cases =
        [(Sticks::FAIR, Rules::STATEMENT), (Sticks::REAL, Rules::FAMILY), (Sticks::REAL, with_nak)];
    for (sticks, rules) in cases {
        let mut rng = rng(1);
        let mut shares = [0.0; 7];
        for _ in 0..THROWS {
            shares[sticks.throw(rules, &mut rng).index()] += 1.0 / THROWS as f64;
        }
        for (throw, chance) in sticks.chances(rules) {
            assert!((shares[throw.index()] - chance).abs() < 0.004, "{throw}");
        }
        assert!((sticks.chances(rules).map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_random_player_spreads_its_choices_evenly() {
    let (mut rng, mut game) = (rng(2), Game::new(Rules::FAMILY, 2, 4).unwrap());
    assert_eq!(players::random(&game, &mut rng), None);
    [Throw::Yut, Throw::Mo, Throw::Do].into_iter().try_for_each(|throw| game.throw(throw)).unwrap();
    let picks: Vec<_> = (0..3000).map(|_| players::random(&game, &mut rng).unwrap()).collect();
    for listed in game.moves() {
        assert!((900..1100).contains(&picks.iter().filter(|&&pick| pick == listed).count()));
    }
}

#[test]
fn a_random_replay_has_exactly_the_moves_asked_for() {
    for (seed, moves) in (0..).zip((0..400).chain([100; 400]).chain([100_000])) {
        assert_eq!(Replay::random(moves, &mut rng(seed)).moves().len(), moves);
    }
}

#[test]
fn random_replays_last_under_any_rules() {
    for rules in Rules::all() {
        for (seed, moves) in (0..).zip((0..100).chain([3000])) {
            assert_eq!(Replay::random_with(rules, moves, &mut rng(seed)).moves().len(), moves);
        }
    }
}

#[test]
fn a_random_replay_keeps_its_pieces_in_play() {
    for seed in 0..100 {
        let replay = Replay::random(1000, &mut rng(seed));
        let finished: Vec<_> =
            replay.steps().map(|step| step.1.pieces_at(Place::Finished).len()).collect();
        assert!(finished[199] <= 1 && (1..=5).contains(&finished[999]), "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_the_same_moves() {
    let moves: Vec<_> =
        Replay::random(8, &mut rng(7)).moves().iter().map(|m| m.to_string()).collect();
    assert_snapshot!(moves.join(", "));
}
