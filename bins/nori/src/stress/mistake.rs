//! Where a solution's output goes wrong.

/// A place in a solution's output, counted from 0, and what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The checker's message, if the output need not be the judge's.
    pub(crate) reason: Option<String>,
}

/// Line ends and trailing space make no difference.
pub(crate) fn first_difference(answer: &str, output: &str) -> Option<Mistake> {
    let [answer, output] = [answer, output].map(lines);
    let line = (0..answer.len().max(output.len())).find(|&n| answer.get(n) != output.get(n))?;
    let [right, wrong] = [answer, output].map(|lines| lines.get(line).copied().unwrap_or_default());
    let column =
        right.chars().zip(wrong.chars()).take_while(|(right, wrong)| right == wrong).count();
    Some(Mistake { line, column, reason: None })
}

/// The lines of an output, without their trailing space and without blank lines at the end.
pub(super) fn lines(text: &str) -> Vec<&str> {
    let lines = text.trim_ascii_end().lines().flat_map(|line| line.trim_ascii_end().split('\r'));
    lines.map(str::trim_ascii_end).collect()
}
