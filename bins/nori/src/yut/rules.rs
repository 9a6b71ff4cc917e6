//! The options that say which game is played. They mean the same in every command.

use yut_core::{Finishing, MoveError, Nak, Replay, Rules, Shortcuts, Sticks, Throws};

use crate::shell::{Failure, Input};

/// A game in which nearly every throw is a foul would not end.
const MOST_NAK: f64 = 0.9;

/// A set of rules, and single changes to it.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "House rules")]
pub(crate) struct HouseRules {
    /// The set that the other options change [default: statement, but family for `play`]
    #[arg(long, value_name = "SET")]
    rules: Option<Preset>,
    /// Throw for as long as 윷 or 모 comes, then spend the throws in any order
    #[arg(long)]
    pooled: bool,
    /// Play each throw before the next is thrown
    #[arg(long, conflicts_with = "pooled")]
    as_thrown: bool,
    /// Allow the `long` way, which declines the shortcut from 앞밭, 뒷밭 or 방
    #[arg(long)]
    optional_shortcuts: bool,
    /// Make a piece that rests on a fork take the shortcut
    #[arg(long, conflicts_with = "optional_shortcuts")]
    forced_shortcuts: bool,
    /// Allow the throw back-do (빽도), one step back
    #[arg(long)]
    back_do: bool,
    /// Count the marked stick alone as a plain 도
    #[arg(long, conflicts_with = "back_do")]
    no_back_do: bool,
    /// Finish a piece when it reaches home, not only when it passes it
    #[arg(long)]
    reach_home: bool,
    /// Give another throw for a capture made with 윷 or 모
    #[arg(long)]
    double_bonus: bool,
    /// Make a throw a foul (낙), which is lost, with the chance P, from 0 to 0.9
    #[arg(long, value_name = "P", value_parser = nak_chance, allow_negative_numbers = true)]
    nak: Option<f64>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Preset {
    /// The contest's: throws played as thrown, forced shortcuts, no back-do
    Statement,
    /// Pooled throws, optional shortcuts, back-do
    Family,
}

impl HouseRules {
    /// The rules asked for, where a command has `usual` unless `--rules` is given.
    pub(super) fn or(&self, usual: Rules) -> Rules {
        let mut rules = match self.rules {
            None => usual,
            Some(Preset::Statement) => Rules::STATEMENT,
            Some(Preset::Family) => Rules::FAMILY,
        };
        set(&mut rules.throws, self.pooled, Throws::Pooled);
        set(&mut rules.throws, self.as_thrown, Throws::AsThrown);
        set(&mut rules.shortcuts, self.optional_shortcuts, Shortcuts::Optional);
        set(&mut rules.shortcuts, self.forced_shortcuts, Shortcuts::Forced);
        set(&mut rules.back_do, self.back_do, true);
        set(&mut rules.back_do, self.no_back_do, false);
        set(&mut rules.finishing, self.reach_home, Finishing::ReachHome);
        set(&mut rules.double_bonus, self.double_bonus, true);
        rules.nak = self.nak.and_then(|chance| Nak::new(chance).ok());
        rules
    }
}

fn set<T>(rule: &mut T, is_asked: bool, value: T) {
    if is_asked {
        *rule = value;
    }
}

fn nak_chance(text: &str) -> Result<f64, String> {
    let chance = text.parse().ok().filter(|chance| (0.0..=MOST_NAK).contains(chance));
    chance.ok_or_else(|| format!("expected a chance from 0 to {MOST_NAK}"))
}

/// The `--flat` option.
#[derive(Debug, clap::Args)]
pub(super) struct Flat {
    /// The chance that a stick lands flat side up; real sticks have about 0.6
    /// [default: 0.5, but 0.6 for `play`]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    flat: Option<f64>,
}

impl Flat {
    pub(super) fn or(&self, usual: Sticks) -> Result<Sticks, Failure> {
        self.flat.map_or(Ok(usual), Sticks::new).map_err(Failure::usage)
    }

    /// Sticks to be thrown. With nothing but 윷 or 모, a pool would grow without end.
    pub(super) fn for_games(&self, usual: Sticks) -> Result<Sticks, Failure> {
        match self.flat {
            Some(flat) if !(0.05..=0.95).contains(&flat) => {
                Err(Failure::usage(format!("expected --flat from 0.05 to 0.95, found {flat}")))
            }
            _ => self.or(usual),
        }
    }
}

/// Reads a move list. If it needs a house rule, the message names the option.
pub(super) fn read_moves(input: &Input, start: Replay) -> Result<Replay, Failure> {
    input.parse(|bytes| {
        yut_parse::replay_with(bytes, start).map_err(|error| match error.rule() {
            Some(&rule) => format!("{error}{}", name_the_option(rule)),
            None => error.to_string(),
        })
    })
}

pub(super) fn name_the_option(error: MoveError) -> &'static str {
    match error {
        MoveError::BackDoIsOff => "; pass --back-do to allow it",
        MoveError::NakIsOff => "; pass --nak and its chance to allow it",
        MoveError::ShortcutsAreForced => "; pass --optional-shortcuts to allow the long way",
        _ => "",
    }
}
