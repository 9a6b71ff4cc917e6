//! Building a position, and checking that it is one.

use alloc::vec::Vec;

use super::lanes::Lanes;
use super::token::Token;
use crate::{Place, Position, SetupError, Station, Team};

impl Position {
    /// Two teams of four pieces, all waiting.
    pub const START: Self = Self::waiting(2, 4);

    /// `teams` teams of `pieces` pieces each, all waiting.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 teams of 1 to 4 pieces.
    pub const fn new(teams: usize, pieces: usize) -> Result<Self, SetupError> {
        match (teams, pieces) {
            (2..=4, 1..=4) => Ok(Self::waiting(teams, pieces)),
            (2..=4, _) => Err(SetupError::Pieces(pieces)),
            _ => Err(SetupError::Teams(teams)),
        }
    }

    pub(crate) const fn waiting(teams: usize, pieces: usize) -> Self {
        let mut tokens = [Token::ABSENT; 4];
        let mut slot = 0;
        while slot < pieces {
            tokens[slot] = Token::WAITING;
            slot += 1;
        }
        let mut lanes = [Lanes::ABSENT; 4];
        let mut team = 0;
        while team < teams {
            lanes[team] = Lanes::new(tokens);
            team += 1;
        }
        Self { lanes }
    }

    /// The position with the given places, a list for each team.
    ///
    /// For back-do, a piece is taken to have entered 방 from 앞모개, and 쩔밭 and home along the rim.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 equal teams of 1 to 4 pieces, no two teams on one station.
    pub fn from_places<T: AsRef<[Place]>>(teams: impl AsRef<[T]>) -> Result<Self, SetupError> {
        let teams = teams.as_ref();
        let pieces = teams.first().map_or(0, |places| places.as_ref().len());
        let mut position = Self::new(teams.len(), pieces)?;
        for (team, places) in Team::ALL.into_iter().zip(teams) {
            if places.as_ref().len() != pieces {
                return Err(SetupError::UnevenTeams);
            }
            for (piece, &place) in team.pieces().into_iter().zip(places.as_ref()) {
                if let Place::At(station) = place
                    && position.pieces_at(place).iter().any(|other| other.team() != team)
                {
                    return Err(SetupError::SharedStation(station));
                }
                position.set_token(piece, Token::new(place));
            }
        }
        Ok(position)
    }

    /// Like [`from_places`](Self::from_places), with the side entries on each piece's route.
    pub(crate) fn from_routes(teams: &[Vec<(Place, Vec<Station>)>]) -> Result<Self, SetupError> {
        let places = |team: &Vec<(Place, _)>| team.iter().map(|route| route.0).collect::<Vec<_>>();
        let mut position = Self::from_places(teams.iter().map(places).collect::<Vec<_>>())?;
        for ((piece, place), (_, via)) in position.pieces().zip(teams.iter().flatten()) {
            let mut tokens = Token::all_at(place);
            let token = tokens.find(|token| token.side_entries().eq(via.iter().copied()));
            position.set_token(piece, token.ok_or(SetupError::NoSuchRoute(piece, place))?);
            if teams.iter().flatten().any(|other| other.0 == place && other.1 != *via) {
                return Err(SetupError::TwoRoutes(place));
            }
        }
        Ok(position)
    }

    /// Brings in `team` and those before it, unless they are in the game, with their pieces waiting.
    pub(crate) fn admit(&mut self, team: Team) {
        let fresh = Self::waiting(team.index() + 1, self.pieces_per_team());
        let present = self.teams().len();
        self.lanes[present..].copy_from_slice(&fresh.lanes[present..]);
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
