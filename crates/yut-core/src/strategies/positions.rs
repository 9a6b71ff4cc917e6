//! Positions from the middle of games.

use alloc::vec::Vec;

use greedy_shrink::shrinking;
use proptest::prelude::*;

use super::games::played_at_random;
use crate::position::token::Token;
use crate::{Place, Position, Rules, State, Station, Team};

/// Positions of 2 to 4 teams with 1 to 4 pieces, from which a game under `rules` can start. They
/// shrink to fewer teams and pieces, more of them waiting and the rest on early stations.
///
/// ```
/// # use proptest::prelude::*;
/// # use yut_core::{Rules, strategies::positions};
/// proptest!(|(position in positions(Rules::FAMILY))| {
///     prop_assert_eq!(format!("{position:#}").parse().ok(), Some(position));
/// });
/// ```
pub fn positions(rules: Rules) -> impl Strategy<Value = Position> + Clone {
    let source = played_at_random(rules, 0..=150).prop_map(|game| game.position());
    shrinking(source, move |position| {
        let can_start = move |other: &Position| State::new(rules, *other, Team::First).is_ok();
        smaller(position).into_iter().filter(can_start)
    })
}

fn smaller(position: Position) -> Vec<Position> {
    let teams = position.teams().len();
    let pieces = position.pieces_per_team();
    let mut found = Vec::new();

    // Any team, or any letter of all teams, is dropped, and those after it close up.
    let without_team = (0..teams).map(|team| (teams - 1, pieces, team, pieces));
    let without_slot = (0..pieces).map(|slot| (teams, pieces - 1, teams, slot));
    for (teams, pieces, gone_team, gone_slot) in without_team.chain(without_slot) {
        let Ok(mut fewer) = Position::new(teams, pieces) else { continue };
        let kept = position
            .pieces()
            .filter(|(piece, _)| piece.team().index() != gone_team && piece.slot() != gone_slot);
        for ((new, _), (old, _)) in fewer.pieces().zip(kept) {
            fewer.set_token(new, position.token(old));
        }
        found.push(fewer);
    }

    for (piece, place) in position.pieces().filter(|&(_, place)| place != Place::Waiting) {
        let mut sent_back = position;
        sent_back.set_token(piece, Token::WAITING);
        found.push(sent_back);

        let earlier = Station::ALL.map(Place::At).into_iter().filter(|&earlier| earlier < place);
        for free in earlier.filter(|&earlier| position.pieces_at(earlier).is_empty()) {
            let mut moved = position;
            for mate in position.pieces_at(place).iter().filter(|mate| mate.team() == piece.team())
            {
                moved.set_token(mate, Token::new(free));
            }
            found.push(moved);
        }
    }
    found
}
