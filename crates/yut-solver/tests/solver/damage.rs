//! A damaged table gives an error or the right answer, and a sound one never an error.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use yut_core::{Game, Place, Position, Rules, Station, Team, Throw};
use yut_solver::{Error, Table};

use crate::{TWO_PIECES, bytes_of, solve};

/// Six units, the least damage that is sure to be caught.
const HARMLESS: f64 = 6.0 / 65534.0;

/// Every position of `pieces` pieces, 1 or 2, in which the game goes on.
fn positions(pieces: usize) -> Vec<Position> {
    let places = [&Station::ALL.map(Place::At)[..], &[Place::Waiting, Place::Finished]].concat();
    let pairs = (0..places.len()).flat_map(|one| (one..places.len()).map(move |two| [one, two]));
    let teams: Vec<_> = pairs
        .filter(|&[one, two]| {
            places[one] != Place::Finished && (pieces == 2 || places[two] == Place::Finished)
        })
        .map(|pair| pair.map(|index| places[index]))
        .collect();
    let facing =
        |one| teams.iter().filter_map(move |other| Position::from_places([one, other]).ok());
    teams.iter().flat_map(facing).collect()
}

/// How many of the positions the damaged file refuses. It has to be right about all the others.
fn refusals(sound: &Table, file: &[u8], positions: &[Position]) -> usize {
    let damaged = match Table::from_bytes(file) {
        Err(Error::Damaged { .. }) => return positions.len(),
        opened => opened.unwrap(),
    };
    let is_refused = |position: &&Position| match damaged.chance(position, Team::First) {
        Ok(chance) => {
            let error = (chance - sound.chance(position, Team::First).unwrap()).abs();
            assert!(error < HARMLESS, "{position:?}is off by {error}");
            false
        }
        Err(error) => matches!(error, Error::Damaged { .. }) || panic!("{error}"),
    };
    positions.iter().filter(is_refused).count()
}

#[test]
fn sound_tables_of_any_bias_raise_no_alarm() {
    let all = positions(1);
    let one_piece = (1..100).map(|percent| f64::from(percent) / 100.0);
    for flat in one_piece.chain([1e-300, 1e-9, 1e-3, 0.999, 1.0 - 1e-9]) {
        let table = solve(1, flat);
        assert_eq!(refusals(&table, &bytes_of(&table), &all), 0, "{flat}");
    }
    let some: Vec<_> = positions(2).into_iter().step_by(13).collect();
    for flat in [1e-9, 0.05, 0.3, 0.5, 0.6, 0.95] {
        let table = solve(2, flat);
        assert_eq!(refusals(&table, &bytes_of(&table), &some), 0, "{flat}");
    }
}

#[test]
fn a_flipped_bit_is_caught_unless_it_is_one_of_the_lowest_three() {
    let table = solve(1, 0.6);
    let positions = positions(1);
    assert_eq!(positions.len(), 871);
    let mut file = bytes_of(&table);
    let mut caught = [0; 16];
    for cell in (64..file.len()).step_by(2) {
        // Only a position with this cell's value can be the one that is stored in it.
        let lead = f64::from(i16::from_le_bytes([file[cell], file[cell + 1]]));
        let has_it = |position: &Position| {
            table.chance(position, Team::First) == Ok(0.5 + 0.5 * lead / 32767.0)
        };
        let suspects: Vec<_> = positions.iter().copied().filter(has_it).collect();
        for (bit, count) in caught.iter_mut().enumerate() {
            file[cell + bit / 8] ^= 1 << (bit % 8);
            *count += usize::from(refusals(&table, &file, &suspects) > 0);
            file[cell + bit / 8] ^= 1 << (bit % 8);
        }
    }
    assert!(caught[3..].iter().all(|&count| count >= positions.len()), "{caught:?}");
}

#[test]
fn a_flipped_bit_in_the_header_is_caught_or_harmless() {
    let table = solve(1, 0.6);
    let positions = positions(1);
    for bit in 0..8 * 64 {
        let mut file = bytes_of(&table);
        file[bit / 8] ^= 1 << (bit % 8);
        if Table::from_bytes(&file).is_ok() {
            // The sticks' last digits, and the zeros after them.
            assert!(matches!(bit / 8, 24..=29 | 32..), "bit {bit}");
            refusals(&table, &file, &positions);
        }
    }
}

#[test]
fn wiped_pages_are_caught_however_many() {
    let some: Vec<_> = positions(2).into_iter().step_by(53).collect();
    let whole = bytes_of(&TWO_PIECES);
    let stretches =
        [4096..8192, 520_192..whole.len(), 262_144..327_680, 65_536..whole.len(), 64..whole.len()];
    for stretch in stretches {
        for filler in [0x00, 0xff] {
            let mut file = whole.clone();
            file[stretch.clone()].fill(filler);
            assert!(refusals(&TWO_PIECES, &file, &some) > 0, "{stretch:?}");
        }
    }
}

#[test]
fn advice_is_refused_or_right_and_the_opening_right_whichever_page_is_wiped() {
    let position = "A 개, B 방, a 걸, b 뒷도".parse().unwrap();
    let game = Game::with_pool(Rules::STATEMENT, position, Team::First, [Throw::Do]).unwrap();
    let opening = TWO_PIECES.opening();
    let whole = bytes_of(&TWO_PIECES);
    let mut not_opened = 0;
    let mut not_ranked = 0;
    for page in (4096..whole.len()).step_by(4096) {
        let mut file = whole.clone();
        file[page..whole.len().min(page + 4096)].fill(0);
        let Ok(table) = Table::from_bytes(&file) else {
            not_opened += 1;
            continue;
        };
        assert!((table.opening() - opening).abs() < 1e-4, "{page}");
        match table.rank(&game) {
            Err(Error::Damaged { .. }) => not_ranked += 1,
            advice => assert_eq!(advice, TWO_PIECES.rank(&game), "{page}"),
        }
    }
    assert!(not_opened > 0 && not_ranked > 0);
}

#[test]
fn a_question_reads_a_few_cells() {
    static BYTES_READ: AtomicUsize = AtomicUsize::new(0);
    struct Counted(Cursor<Vec<u8>>);
    impl Read for Counted {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|&count| _ = BYTES_READ.fetch_add(count, Relaxed))
        }
    }
    impl Seek for Counted {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }

    let table = Table::from_reader(Counted(Cursor::new(bytes_of(&TWO_PIECES)))).unwrap();
    let position = "A 개, B 방, a 걸, b 뒷도".parse().unwrap();
    let game = Game::with_pool(Rules::STATEMENT, position, Team::First, [Throw::Do]).unwrap();
    assert!(BYTES_READ.swap(0, Relaxed) <= 64 + 2 * 6);
    assert_eq!(table.rank(&game), TWO_PIECES.rank(&game));
    assert!(BYTES_READ.load(Relaxed) <= 2 * 2 * 11);
}

#[test]
fn a_file_that_is_cut_while_it_is_open_gives_an_error() {
    let file = tempfile::tempfile().unwrap();
    TWO_PIECES.write_to(&file).unwrap();
    let table = Table::from_reader(file.try_clone().unwrap()).unwrap();
    file.set_len(100).unwrap();
    let answer = table.chance(&Position::new(2, 2).unwrap(), Team::First);
    assert_eq!(answer, Err(Error::Read(io::ErrorKind::UnexpectedEof)));
}
