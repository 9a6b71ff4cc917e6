//! The route graph.
//!
//! The board is three one-way lines. Where two lines share a station, the earlier line in
//! [`LINES`] is its *main* way in or out and the later one its *side* way.
//!
//! ```text
//!   뒷밭 ◄─────── 앞밭      forks, with a side way out:     앞밭  뒷밭  방
//!    │  ↘       ↙  ▲       junctions, with a side way in:  방  쩔밭  날밭
//!    │     방      │
//!    ▼  ↙       ↘  도
//!   쩔밭 ───────► 날밭
//! ```

use crate::Station::{self, *};

/// Each line's stations in order. The rim starts at home, which makes home the station before 도.
pub(super) const LINES: [&[Station]; 3] = [
    &[
        Nalbat, Do, Gae, Geol, Yut, Apbat, Dwitdo, Dwitgae, Dwitgeol, Dwityut, Dwitbat, Jjido,
        Jjigae, Jjigeol, Jjiyut, Jjeolbat, Naldo, Nalgae, Nalgeol, Nalyut, Nalbat,
    ],
    &[Apbat, Apmodo, Apmogae, Bang, Sokyut, Sokmo, Jjeolbat],
    &[Dwitbat, Dwitmodo, Dwitmogae, Bang, Saryeo, Anjji, Nalbat],
];

/// A station's neighbours in one direction. They are equal where only one line runs.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours {
    pub(crate) main: Station,
    pub(crate) side: Station,
}

impl Neighbours {
    pub(crate) const fn pick(self, side: bool) -> Station {
        if side { self.side } else { self.main }
    }
}

/// By station, the stations one step ahead.
pub(crate) const EXITS: [Neighbours; Station::COUNT] = neighbours(0, 1);
/// By station, the stations one step behind.
pub(crate) const ENTRIES: [Neighbours; Station::COUNT] = neighbours(1, 0);

/// For every edge, files its end `other` under its end `own` (0 is the tail and 1 the head).
const fn neighbours(own: usize, other: usize) -> [Neighbours; Station::COUNT] {
    let mut table = [Neighbours { main: Do, side: Do }; Station::COUNT];
    let mut seen = [false; Station::COUNT];
    let mut line = 0;
    while line < LINES.len() {
        let mut edge = 0;
        while edge + 1 < LINES[line].len() {
            let at = LINES[line][edge + own].index();
            let neighbour = LINES[line][edge + other];
            if !seen[at] {
                table[at].main = neighbour;
            }
            table[at].side = neighbour;
            seen[at] = true;
            edge += 1;
        }
        line += 1;
    }
    table
}
