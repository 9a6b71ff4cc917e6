//! `nori farm stress`.

use farm_parse::Location;
use farm_tiling::{Farm, strategies};
use proptest::strategy::Strategy;

use crate::stress::{Mistake, Problem, Scale, first_difference};

pub(super) const EXAMPLES: &str = "\
Examples:
  nori farm stress -- ./my-solution > case.in
  nori farm stress --any-layout --timeout 10 -- python3 solution.py";

#[derive(Debug, clap::Args)]
pub(crate) struct Watering {
    /// Accept any valid layout, as `nori farm check` does
    #[arg(long)]
    any_layout: bool,
}

impl Problem for Watering {
    type Case = Farm;

    const LARGEST: &str = "100 x 100 fields";
    const EXPLAIN: &str = "nori farm solve case.in --svg case.svg";

    fn cases(scale: Scale) -> impl Strategy<Value = Farm> {
        let sides = match scale {
            Scale::Tiny => 1..=2,
            Scale::Small => 1..=3,
            Scale::Medium => 1..=8,
            Scale::Large => 1..=100,
            Scale::Largest => 100..=100,
        };
        strategies::farms(sides.clone(), sides)
    }

    fn smaller(farm: Farm) -> impl Iterator<Item = Farm> {
        strategies::smaller_farms(farm)
    }

    fn input(farm: &Farm) -> String {
        farm_parse::write_farm(farm)
    }

    fn answer(farm: &Farm) -> String {
        farm_parse::answer(farm).to_string()
    }

    fn mistake(&self, farm: &Farm, output: &str) -> Option<Mistake> {
        if !self.any_layout {
            return first_difference(&Self::answer(farm), output);
        }
        let error = farm_parse::check(farm, output).err()?;
        let Location { line, column } = error.position();
        Some(Mistake { line: line - 1, column: column - 1, reason: Some(error.to_string()) })
    }
}
