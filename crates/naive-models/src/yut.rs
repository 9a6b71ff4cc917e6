//! Yut Nori with station names, lists of routes, and each piece's whole path kept.

const RIM: &str =
    "도 개 걸 윷 앞밭 뒷도 뒷개 뒷걸 뒷윷 뒷밭 찌도 찌개 찌걸 찌윷 쩔밭 날도 날개 날걸 날윷 날밭";
const FROM_TOP_RIGHT: &str = "앞밭 앞모도 앞모개 방 속윷 속모 쩔밭 날도 날개 날걸 날윷 날밭";
const FROM_TOP_LEFT: &str = "뒷밭 뒷모도 뒷모개 방 사려 안찌 날밭";
const HOME: &str = "날밭";

/// The letters of each team's pieces.
pub const TEAMS: [&str; 4] = ["ABCD", "abcd", "WXYZ", "wxyz"];

/// House rules. The default is the contest's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// Throws are pooled.
    pub pooled: bool,
    /// Shortcuts may be declined.
    pub optional_shortcuts: bool,
    /// There is a throw of −1.
    pub back_do: bool,
    /// Reaching home finishes a piece.
    pub reach_home: bool,
    /// There is a throw of 0, which is lost.
    pub nak: bool,
    /// A capture earns a throw even if it is made with 4 or 5.
    pub double_bonus: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Piece {
    letter: char,
    team: usize,
    /// Every station from 도 to where it stands. Empty off the board.
    path: Vec<&'static str>,
    finished: bool,
}

/// What a move did. Sets of pieces are their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The stations stepped on.
    pub path: Vec<&'static str>,
    /// The pieces that moved.
    pub moved: String,
    /// Their team's pieces where they landed.
    pub joined: String,
    /// Other teams' pieces where they landed.
    pub captured: String,
}

/// The pieces, without turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pieces: Vec<Piece>,
}

impl Board {
    /// All pieces waiting.
    pub fn new(teams: usize, pieces: usize) -> Self {
        let team = |team: usize| {
            let piece = move |letter| Piece { letter, team, path: Vec::new(), finished: false };
            TEAMS[team].chars().take(pieces).map(piece)
        };
        Self { pieces: (0..teams).flat_map(team).collect() }
    }

    /// Each piece's letter, with its station's name, `waiting` or `finished`.
    pub fn places(&self) -> Vec<(char, &'static str)> {
        let off_board = |piece: &Piece| if piece.finished { "finished" } else { "waiting" };
        let place = |piece: &Piece| piece.path.last().copied().unwrap_or(off_board(piece));
        self.pieces.iter().map(|piece| (piece.letter, place(piece))).collect()
    }

    /// Moves a piece 1 to 5 steps, or −1, or returns `None` if that is not legal.
    pub fn play(&mut self, letter: char, steps: i8, long: bool, rules: Rules) -> Option<Report> {
        let mover = self.pieces.iter().find(|piece| piece.letter == letter && !piece.finished)?;
        let team = mover.team;
        let mut path = mover.path.clone();
        let start = path.last().copied();
        let at_fork = matches!(start, Some("앞밭" | "뒷밭" | "방"));
        if long && !(rules.optional_shortcuts && at_fork && steps > 0) {
            return None;
        }

        let mut report = Report::default();
        if steps < 0 {
            path.pop().filter(|_| rules.back_do)?;
            if path.is_empty() {
                path = RIM.split(' ').collect();
            }
            report.path.extend(path.last());
        } else {
            report.path = stations_ahead(start, long).take(steps as usize).collect();
            path.extend(&report.path);
        }
        let passed_home = report.path.len() < steps.unsigned_abs().into();
        let finished = passed_home || rules.reach_home && path.last() == Some(&HOME);
        if finished {
            path.clear();
        }

        for piece in &mut self.pieces {
            let here = piece.path.last().copied();
            if piece.letter == letter || here.is_some() && here == start {
                report.moved.push(piece.letter);
                (piece.path, piece.finished) = (path.clone(), finished);
            } else if here.is_some() && here == path.last().copied() && piece.team == team {
                report.joined.push(piece.letter);
                piece.path = path.clone();
            } else if here.is_some() && here == path.last().copied() {
                report.captured.push(piece.letter);
                piece.path.clear();
            }
        }
        Some(report)
    }
}

/// The rest of the first route that holds `start`, or for the long way of the second.
fn stations_ahead(start: Option<&'static str>, long: bool) -> impl Iterator<Item = &'static str> {
    let holds_start = |route: &&str| route.split(' ').any(|station| Some(station) == start);
    let mut routes = [FROM_TOP_LEFT, FROM_TOP_RIGHT, RIM].into_iter().filter(holds_start);
    let route = routes.nth(long.into()).unwrap_or(RIM).split(' ');
    let behind = route.clone().position(|station| Some(station) == start).map_or(0, |i| i + 1);
    route.skip(behind)
}

/// A board with turns.
#[derive(Clone, Debug)]
pub struct Game {
    /// The pieces.
    pub board: Board,
    /// The team whose turn it is.
    pub turn: usize,
    /// The steps thrown and not yet spent.
    pub pool: Vec<i8>,
    /// Whether the team has to throw.
    pub must_throw: bool,
    /// The team that has won.
    pub winner: Option<usize>,
    /// The throws that the team will make once it has nothing to spend.
    saved_up: usize,
    teams: usize,
    rules: Rules,
}

impl Game {
    /// A new game.
    pub fn new(rules: Rules, teams: usize, pieces: usize) -> Self {
        let board = Board::new(teams, pieces);
        Self {
            board,
            turn: 0,
            pool: Vec::new(),
            must_throw: true,
            winner: None,
            saved_up: 0,
            teams,
            rules,
        }
    }

    /// Records a throw, and says whether it was allowed.
    pub fn throw(&mut self, steps: i8) -> bool {
        let allowed =
            self.must_throw && (steps >= 0 || self.rules.back_do) && (steps != 0 || self.rules.nak);
        if allowed {
            if steps != 0 {
                self.pool.push(steps);
            }
            self.must_throw = self.rules.pooled && steps >= 4;
            self.pass_if_stuck();
        }
        allowed
    }

    /// Spends a throw, or returns `None` if that is not legal.
    pub fn play(&mut self, letter: char, steps: i8, long: bool) -> Option<Report> {
        let held = self.pool.iter().position(|&held| held == steps)?;
        if self.must_throw || self.winner.is_some() || !TEAMS[self.turn].contains(letter) {
            return None;
        }
        let report = self.board.play(letter, steps, long, self.rules)?;
        self.pool.remove(held);
        if self.board.pieces.iter().all(|piece| piece.team != self.turn || piece.finished) {
            self.winner = Some(self.turn);
        } else {
            let captured = !report.captured.is_empty();
            let bonus = captured && self.rules.double_bonus;
            if steps < 4 {
                self.must_throw = captured;
            } else if self.rules.pooled {
                self.must_throw = bonus;
            } else {
                self.must_throw = true;
                self.saved_up += usize::from(bonus);
            }
            self.pass_if_stuck();
        }
        Some(report)
    }

    fn pass_if_stuck(&mut self) {
        let can_play =
            |letter, steps| self.board.clone().play(letter, steps, false, self.rules).is_some();
        let can_move = TEAMS[self.turn]
            .chars()
            .any(|letter| self.pool.iter().any(|&steps| can_play(letter, steps)));
        if !self.must_throw && !can_move {
            self.pool.clear();
            if self.saved_up > 0 {
                self.saved_up -= 1;
            } else {
                self.turn = (self.turn + 1) % self.teams;
            }
            self.must_throw = true;
        }
    }
}
