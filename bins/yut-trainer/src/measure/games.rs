//! The games that a measurement plays.

use std::error::Error;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{
    Finishing, Move, Nak, Phase, Position, Rules, Shortcuts, State, Sticks, Team, Throws,
};
use yut_player::training::{played, thrown};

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
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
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

pub(crate) struct Games {
    pub(super) rules: Rules,
    pub(super) sticks: Sticks,
    pub(super) start: Position,
    pub(super) count: u32,
    seed: u64,
}

impl Games {
    pub(crate) fn new(arguments: &Arguments) -> Result<Self, Box<dyn Error>> {
        let mut rules = Rules::STATEMENT;
        for rule in &arguments.rules {
            match rule {
                HouseRule::Family => {
                    rules.throws = Throws::Pooled;
                    rules.shortcuts = Shortcuts::Optional;
                    rules.back_do = true;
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
            count: arguments.games,
            seed: arguments.seed,
        })
    }

    /// Plays the game with this `number`, and gives the winner. The teams take turns to begin, and
    /// `choose` is asked wherever a move is due.
    pub(super) fn play(&self, number: u32, mut choose: impl FnMut(State) -> Option<Move>) -> Team {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number.into());
        let first = self.start.teams()[number as usize % self.start.teams().len()];
        let mut state = State::new(self.rules, self.start, first).expect("any team can begin");
        loop {
            state = match state.phase() {
                Phase::Won(winner) => return winner,
                Phase::Throw => thrown(&state, self.sticks.throw(self.rules, &mut rng)),
                Phase::Move => played(&state, choose(state).expect("a move is due")),
            };
        }
    }
}
