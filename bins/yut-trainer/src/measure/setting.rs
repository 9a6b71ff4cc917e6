//! The game that a measurement plays.

use std::error::Error;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use yut_core::{
    Finishing, Move, Nak, Phase, Position, Rules, Shortcuts, State, Sticks, Team, Throws,
};
use yut_player::training::{played, thrown};
use yut_player::{Level, Player};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The house rules, added to the contest's
    #[arg(long, value_delimiter = ',')]
    rules: Vec<HouseRule>,
    /// The chance that a throw is a nak
    #[arg(long)]
    nak: Option<f64>,
    /// The chance that a stick lands flat side up
    #[arg(long, default_value_t = 0.5)]
    flat: f64,
    /// Teams in a game
    #[arg(long, default_value_t = 2)]
    teams: usize,
    /// Pieces a team
    #[arg(long, default_value_t = 4)]
    pieces: usize,
    /// Games to play
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// Decides the throws
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum HouseRule {
    /// Pooled, optional shortcuts and back-do
    Family,
    Pooled,
    OptionalShortcuts,
    BackDo,
    ReachHome,
    DoubleBonus,
}

pub(super) struct Setting {
    pub(super) rules: Rules,
    pub(super) sticks: Sticks,
    pub(super) start: Position,
    pub(super) games: usize,
    seed: u64,
}

impl Setting {
    pub(super) fn new(arguments: &Arguments) -> Result<Self, Box<dyn Error>> {
        let mut rules = Rules::STATEMENT;
        for rule in &arguments.rules {
            match rule {
                HouseRule::Family => {
                    rules = Rules {
                        finishing: rules.finishing,
                        double_bonus: rules.double_bonus,
                        ..Rules::FAMILY
                    };
                }
                HouseRule::Pooled => rules.throws = Throws::Pooled,
                HouseRule::OptionalShortcuts => rules.shortcuts = Shortcuts::Optional,
                HouseRule::BackDo => rules.back_do = true,
                HouseRule::ReachHome => rules.finishing = Finishing::ReachHome,
                HouseRule::DoubleBonus => rules.double_bonus = true,
            }
        }
        rules.nak = arguments.nak.map(Nak::new).transpose()?;
        Ok(Self {
            rules,
            sticks: Sticks::new(arguments.flat)?,
            start: Position::new(arguments.teams, arguments.pieces)?,
            games: arguments.games,
            seed: arguments.seed,
        })
    }

    pub(super) fn player(&self, level: Level) -> Player {
        Player::new(level, self.sticks)
    }

    /// The start of each game, with its own random numbers. The teams take turns to begin.
    pub(super) fn starts(&self) -> impl Iterator<Item = (State, ChaCha8Rng)> {
        self.start.teams().iter().cycle().zip(0..self.games as u64).map(|(&first, game)| {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(game);
            (State::new(self.rules, self.start, first).expect("any team can begin"), rng)
        })
    }

    /// Plays on to the end and gives the winner. `choose` is asked wherever a move is due.
    pub(super) fn play(
        &self,
        mut state: State,
        rng: &mut impl Rng,
        mut choose: impl FnMut(State) -> Option<Move>,
    ) -> Team {
        loop {
            state = match state.phase() {
                Phase::Won(winner) => return winner,
                Phase::Throw => thrown(&state, self.sticks.throw(self.rules, rng)),
                Phase::Move => played(&state, choose(state).expect("a move is due")),
            };
        }
    }
}
