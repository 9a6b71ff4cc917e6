//! The judge's output, from anyone's solution.

use farm_tiling::{Cell, Farm, Hole, Plan, Score, Violation};
use judge_text::{Error, Fault, Parsed, Text};
use nom::Parser;

use crate::grid::{Difference, PITCH, UNKNOWN_CELL, grid};

/// Reads a lettered grid for `farm`, without judging its sprinklers; [`check`] does both.
/// Displaying the plan writes the grid back.
///
/// ```
/// let farm = farm_tiling::Farm::new(1, 1, [farm_tiling::Cell::new(2, 2)])?;
/// let unfinished = "aaa..\n.....\n..#..\n.....\n.....";
/// assert_eq!(farm_parse::plan(&farm, unfinished)?.to_string(), unfinished);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The text is not the farm's own grid with letters on cells and holes in fences.
pub fn plan(farm: &Farm, output: impl AsRef<[u8]>) -> Result<Plan<'_>, Error> {
    Text::decode(output.as_ref())?.parse(|input| whole_plan(farm, input))
}

/// Accepts any valid layout of `farm`, as the original contest did, and counts its holes.
///
/// ```
/// use farm_tiling::{Cell, Farm, Violation};
///
/// let farm = Farm::new(1, 1, [Cell::new(2, 2)])?;
/// let score = farm_parse::check(&farm, "xxxyz\nwwwyz\nab#yz\nabccc\nabddd")?;
/// assert_eq!(score.holes, 0);
///
/// let error = farm_parse::check(&farm, "xxxyz\nwwwyz\nab#yz\nabccc\nabccc").unwrap_err();
/// assert_eq!(error.rule(), Some(&Violation::TooLarge(Cell::new(3, 2))));
/// assert_eq!(error.position().line, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`plan`], or else the first broken rule, which [`Error::rule`] gives as a [`Violation`].
pub fn check(farm: &Farm, output: impl AsRef<[u8]>) -> Result<Score, Error> {
    let text = Text::decode(output.as_ref())?;
    let plan = text.parse(|input| whole_plan(farm, input))?;
    plan.check().map_err(|rule| text.error(broken(find(text.as_str(), rule.cell()), rule)))
}

fn whole_plan<'f, 'a>(farm: &'f Farm, input: &'a str) -> Parsed<'a, Plan<'f>> {
    let mut plan = Plan::new(farm);
    let accept = |at| letter_or_hole(farm, &mut plan, at);
    let (rest, _) = grid(farm.rows(), farm.cols(), UNKNOWN_CELL, accept).parse(input)?;
    Ok((rest, plan))
}

/// The only differences from its farm that a plan may have.
#[inline]
fn letter_or_hole<'a>(
    farm: &Farm,
    plan: &mut Plan<'_>,
    difference: Difference<'a>,
) -> Result<(), Fault<'a>> {
    let Difference { at, found, template, cell } = difference;
    match (template, found) {
        (UNKNOWN_CELL, b'a'..=b'z') => plan.water(cell, found.into()),
        (b'|', b'_') => plan.drill(Hole::RightOf(cell)),
        (b'-', b'_') => plan.drill(Hole::Below(cell)),
        (UNKNOWN_CELL, _) => {
            let dry = if farm.has_scarecrow(cell) { b'#' } else { b'.' };
            if found != dry {
                return Err(Fault::expected_char(at, allowed_on(dry)));
            }
            Ok(())
        }
        _ => return Err(Fault::expected_char(at, allowed_on(template))),
    }
    .map_err(|rule| broken(at, rule))
}

fn allowed_on(template: u8) -> &'static str {
    match template {
        b'.' => "a letter from `a` to `z`",
        b'#' => "the farm's scarecrow (`#`)",
        b'|' => "a fence (`|`) or a hole (`_`)",
        b'-' => "a fence (`-`) or a hole (`_`)",
        _ => "a fence post (`+`), which cannot have a hole",
    }
}

#[cold]
fn broken(at: &str, rule: Violation) -> Fault<'_> {
    let expected = match rule {
        Violation::OnScarecrow(_) => allowed_on(b'#'),
        Violation::Dry(_) => allowed_on(b'.'),
        _ => "a sprinkler of 3 cells",
    };
    let fault = Fault::expected_char(at, expected).breaking(rule);
    match rule {
        Violation::TooLarge(_) => fault.found("more"),
        Violation::TooSmall(_) | Violation::NoHole(_) => fault.found("fewer"),
        _ => fault,
    }
}

/// The text from `cell` on, in a grid that has been read.
fn find(grid: &str, cell: Cell) -> &str {
    let with_fences = |place: u32| (place + place / (PITCH - 1)) as usize;
    let mut rows = grid.split(['\r', '\n']).filter(|line| !line.trim_start().is_empty());
    let row = rows.nth(with_fences(cell.row)).unwrap_or_default();
    row.matches(|c: char| !c.is_whitespace()).nth(with_fences(cell.col)).unwrap_or_default()
}
