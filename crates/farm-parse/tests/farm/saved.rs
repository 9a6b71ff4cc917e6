//! Files as people save them.

use farm_parse::{answer, check, farm, plan, write_farm};
use proptest::prelude::*;

use crate::{config, farms};

fn variants(clean: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let texts = [
        clean.to_owned(),
        clean.trim_end().to_owned(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        format!("  {}", clean.replace('\n', "\n  ")),
        format!("\n\n{}", clean.replace('\n', "\n \n\n")),
        clean.replace(' ', "\t\u{a0} "),
        clean.replace('|', " | ").replace('#', "\u{a0}#\t"),
        format!("{clean}\x1a"),
        marked.clone(),
    ];
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|to_bytes| marked.encode_utf16().flat_map(to_bytes).collect());
    texts.into_iter().map(Vec::from).chain(utf16).collect()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_farm_reads_the_same_however_it_is_saved(original in farms()) {
        for saved in variants(&write_farm(&original)) {
            prop_assert_eq!(&farm(saved).unwrap(), &original);
        }
    }

    #[test]
    fn so_does_a_layout(farm in farms()) {
        let clean = answer(&farm).to_string();
        for saved in variants(&clean) {
            prop_assert_eq!(check(&farm, &saved).unwrap().holes, clean.matches('_').count());
            prop_assert_eq!(format!("{}\n", plan(&farm, &saved).unwrap()), clean.as_str());
        }
    }

    #[test]
    fn a_changed_byte_is_refused_on_its_line_or_read_as_written(
        original in farms(),
        place: prop::sample::Index,
        byte in prop_oneof![Just(b'.'), Just(b'#'), b'!'..=u8::MAX],
    ) {
        let mut text = write_farm(&original).into_bytes();
        let header = "R C\n".len();
        let place = header + place.index(text.len() - header);
        text[place] = byte;
        match farm(&text) {
            Ok(read) => prop_assert_eq!(write_farm(&read).into_bytes(), text),
            Err(error) if error.kind() == farm_parse::ErrorKind::Rule => {}
            Err(error) => {
                let line = text[..place].split(|&byte| byte == b'\n').count();
                prop_assert_eq!(error.position().line, line);
            }
        }
    }
}
