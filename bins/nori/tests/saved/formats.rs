//! Every saved form comes back from every kind of serde format, wherever a program puts it.

use std::fmt::Debug;

use farm_tiling::region::Region;
use farm_tiling::{Farm, Pieces, Plan};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yut_core::{Game, Position, Rules, Sticks, Team, Throw};
use yut_player::{Level, Player};

pub(crate) trait Saved: Serialize + DeserializeOwned + Clone + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug> Saved for T {}

/// serde buffers what is inside this and [`Flattened`], and then calls any format human-readable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Save(T),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    slot: u8,
    #[serde(flatten)]
    save: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    value: T,
}

#[track_caller]
pub(crate) fn assert_round_trips<T: Saved>(value: T) {
    let postcard = postcard::to_allocvec(&value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&postcard).as_ref(), Ok(&value), "postcard");
    assert_self_describing(&value);
    assert_buffered(Field { value: value.clone() });
    // serde merges only a map with what is round it.
    if serde_json::to_value(&value).unwrap().is_object() {
        assert_buffered(value);
    }
}

#[track_caller]
fn assert_buffered<T: Saved>(value: T) {
    assert_self_describing(&Tagged::Save(value.clone()));
    assert_self_describing(&Flattened { slot: 1, save: value });
}

#[track_caller]
fn assert_self_describing<T: Saved>(value: &T) {
    let json_value = serde_json::to_value(value).unwrap();
    let cbor_value = ciborium::Value::serialized(value).unwrap();
    let [arrays, maps] = [rmp_serde::to_vec(value), rmp_serde::to_vec_named(value)];
    for (format, opened) in [
        ("JSON", told(serde_json::from_str(&serde_json::to_string(value).unwrap()))),
        ("a JSON value", told(serde_json::from_value(json_value.clone()))),
        ("CBOR", told(ciborium::from_reader(&cbor(value)[..]))),
        ("a JSON value as CBOR", told(ciborium::from_reader(&cbor(&json_value)[..]))),
        ("a CBOR value", told(cbor_value.deserialized())),
        ("MessagePack", told(rmp_serde::from_slice(&arrays.unwrap()))),
        ("MessagePack with names", told(rmp_serde::from_slice::<T>(&maps.unwrap()))),
    ] {
        assert_eq!(opened.as_ref(), Ok(value), "{format}");
    }
}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

fn told<T>(result: Result<T, impl ToString>) -> Result<T, String> {
    result.map_err(|error| error.to_string())
}

fn samples<S: Strategy>(strategy: S) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..20).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

#[test]
fn farms() {
    for farm in samples(farm_tiling::strategies::farms(1..=2, 1..=3)) {
        assert_round_trips(farm.layout());
        assert_round_trips(farm_parse::check(&farm, farm.layout().to_string()).unwrap());
        assert_round_trips(Plan::new(&farm).check().unwrap_err());
        assert_round_trips(farm);
    }
    assert_round_trips(Farm::new(2, 2, []).unwrap_err());
}

#[test]
fn regions() {
    for region in samples(farm_tiling::strategies::regions(1..=6, 1..=6)) {
        match region.tile(Pieces::L) {
            Ok(tiling) => assert_round_trips(tiling),
            Err(none) => assert_round_trips(none),
        }
        assert_round_trips(region.cover_most(Pieces::I));
        assert_round_trips(region);
    }
    let square = Region::rectangle(9, 9).unwrap();
    assert_round_trips(square.count_within(Pieces::All, 1, 1 << 20).unwrap_err());
    assert_round_trips((Pieces::I, Pieces::L.shapes().to_vec()));
}

#[test]
fn link_and_pop() {
    for mut game in samples(linkpop_engine::strategies::games(1..=4, 1..=6)) {
        let board = game.board().clone();
        assert_round_trips((board.size(), board.mode(), board.status(), board.get((0, 0))));
        assert_round_trips(Vec::from_iter(board.trace()));
        assert_round_trips(board.solve(linkpop_engine::Budget::default()));
        assert_round_trips(board);
        assert_round_trips(game.clone());
        game.undo().into_iter().for_each(assert_round_trips);
    }
}

#[test]
fn yut() {
    for rules in samples(yut_core::strategies::rules()).chain([Rules::STATEMENT, Rules::FAMILY]) {
        assert_round_trips(rules);
        samples(yut_core::strategies::replays(rules, 0..=9)).take(2).for_each(assert_round_trips);
        for game in samples(yut_core::strategies::games(rules, 0..=20)).take(2) {
            assert_round_trips(game.position());
            assert_round_trips(game.state());
            assert_round_trips(game);
        }
    }
    let pool = [Throw::Mo, Throw::Do];
    assert_round_trips(
        Game::with_pool(Rules::FAMILY, Position::START, Team::Second, pool).unwrap(),
    );
    assert_round_trips(Rules { double_bonus: true, ..Rules::FAMILY });
    assert_round_trips(Player::new(Level::Casual, Sticks::REAL));
}
