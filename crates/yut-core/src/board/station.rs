//! The 29 stations, with their names and their points in the drawing.

use core::fmt;

use super::graph::{EXITS, LINES};

/// Declares the stations from one table, so that a variant and its names cannot drift apart.
macro_rules! stations {
    ($($variant:ident: $korean:literal, $romanised:literal, $point:expr;)*) => {
        /// One of the board's 29 stations. It displays as its Korean name, and parses from either.
        ///
        /// ```text
        /// Dwitbat   Dwityut   Dwitgeol   Dwitgae   Dwitdo   Apbat
        /// Jjido       Dwitmodo                   Apmodo       Yut
        /// Jjigae           Dwitmogae       Apmogae           Geol
        ///                           Bang
        /// Jjigeol          Sokyut           Saryeo            Gae
        /// Jjiyut      Sokmo                       Anjji        Do
        /// Jjeolbat   Naldo    Nalgae    Nalgeol   Nalyut   Nalbat
        /// ```
        ///
        /// ```
        /// use yut_core::Station;
        ///
        /// assert_eq!("apbat".parse(), Ok(Station::Apbat));
        /// assert_eq!(Station::Apbat.to_string(), "앞밭");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub enum Station {
            $(
                #[doc = $korean]
                #[cfg_attr(feature = "serde", serde(rename = $korean))]
                $variant,
            )*
        }

        impl Station {
            /// Every station, by [`index`](Self::index): the rim from 도 to home, then the diagonals.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant),*];

            /// The name in Hangul, such as `앞밭`.
            pub const fn korean(self) -> &'static str {
                match self { $(Self::$variant => $korean),* }
            }

            /// The name in Latin letters, syllable by syllable, such as `apbat`.
            pub const fn romanised(self) -> &'static str {
                match self { $(Self::$variant => $romanised),* }
            }

            /// The row and column of the station's top left dot in the drawing: from (0, 0) for
            /// 뒷밭 to (30, 30) for home.
            pub const fn point(self) -> (i32, i32) {
                [$($point),*][self.index()]
            }
        }
    };
}

stations! {
    Do: "도", "do", (24, 30);
    Gae: "개", "gae", (18, 30);
    Geol: "걸", "geol", (12, 30);
    Yut: "윷", "yut", (6, 30);
    Apbat: "앞밭", "apbat", (0, 30);
    Dwitdo: "뒷도", "dwitdo", (0, 24);
    Dwitgae: "뒷개", "dwitgae", (0, 18);
    Dwitgeol: "뒷걸", "dwitgeol", (0, 12);
    Dwityut: "뒷윷", "dwityut", (0, 6);
    Dwitbat: "뒷밭", "dwitbat", (0, 0);
    Jjido: "찌도", "jjido", (6, 0);
    Jjigae: "찌개", "jjigae", (12, 0);
    Jjigeol: "찌걸", "jjigeol", (18, 0);
    Jjiyut: "찌윷", "jjiyut", (24, 0);
    Jjeolbat: "쩔밭", "jjeolbat", (30, 0);
    Naldo: "날도", "naldo", (30, 6);
    Nalgae: "날개", "nalgae", (30, 12);
    Nalgeol: "날걸", "nalgeol", (30, 18);
    Nalyut: "날윷", "nalyut", (30, 24);
    Nalbat: "날밭", "nalbat", (30, 30);
    Apmodo: "앞모도", "apmodo", (5, 25);
    Apmogae: "앞모개", "apmogae", (10, 20);
    Bang: "방", "bang", (15, 15);
    Sokyut: "속윷", "sokyut", (20, 10);
    Sokmo: "속모", "sokmo", (25, 5);
    Dwitmodo: "뒷모도", "dwitmodo", (5, 5);
    Dwitmogae: "뒷모개", "dwitmogae", (10, 10);
    Saryeo: "사려", "saryeo", (20, 20);
    Anjji: "안찌", "anjji", (25, 25);
}

impl Station {
    /// How many stations there are.
    pub const COUNT: usize = 29;

    /// 날밭, the bottom right corner, where every route ends.
    pub const HOME: Self = Self::Nalbat;

    /// The board's three one-way lines: the rim from home to home, and the diagonals from 앞밭 and
    /// from 뒷밭. With [`point`](Self::point) they are all it takes to draw a board.
    ///
    /// ```
    /// use yut_core::Station;
    ///
    /// let diagonal: Vec<_> = Station::LINES[2].iter().map(|station| station.point()).collect();
    /// assert_eq!(diagonal, [0, 5, 10, 15, 20, 25, 30].map(|at| (at, at)));
    /// ```
    pub const LINES: [&'static [Self]; 3] = LINES;

    pub(crate) const FORKS: [Self; 3] = [Self::Apbat, Self::Dwitbat, Self::Bang];

    /// The station's place in [`ALL`](Self::ALL), from 0 to 28.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether two ways lead on from here: true of 앞밭, 뒷밭 and 방.
    pub const fn is_fork(self) -> bool {
        let exits = EXITS[self.index()];
        exits.main.index() != exits.side.index()
    }
}

impl fmt::Display for Station {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.korean())
    }
}
