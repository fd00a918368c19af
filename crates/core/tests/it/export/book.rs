//! Puzzle books.

use weave_maze_core::export::{Book, Format, Layout, Options, Paper};

use super::pdf::parse_pages;
use super::{SMALL_CODE, expect_error, export_bytes, generate_sheet, solution_options};

fn options_with_title(title: &str) -> Options {
    let layout = Layout {
        title: Some(title.into()),
        ..Layout::default()
    };
    Options {
        layout,
        ..Options::default()
    }
}

#[test]
fn book_has_captions_and_answer_pages() {
    let layout = Layout {
        per_page: 2,
        ..Layout::default()
    };
    let mut book = Book::new(Options {
        layout,
        ..solution_options()
    });
    for seed in 1..=3 {
        book.add(&generate_sheet(&format!("prim-6x6-d50-s{seed}")))
            .unwrap();
    }
    let mut file = Vec::new();
    book.write(&mut file).unwrap();

    let pages = parse_pages(&file);
    let [one, two, three] =
        [1, 2, 3].map(|number| format!("Maze {number}  ·  prim-6x6-d50-s{number}"));
    assert_eq!(pages[0].lines, ["1", &one, &two]);
    assert_eq!(pages[1].lines, ["2", &three]);
    assert_eq!(pages[2].lines, ["Answers", "3", &one, &two]);
    assert_eq!(pages[3].lines, ["Answers", "4", &three]);
    assert!(pages.iter().map(|page| page.form_count).eq([4, 2, 6, 3]));
}

#[test]
fn title_is_printed_verbatim() {
    for title in [
        "Zoë’s <&> (première) \\ édition)",
        "Łódź, Λαβύρινθος, Лабиринт",
    ] {
        let file = export_bytes(
            &generate_sheet(SMALL_CODE),
            Format::Pdf,
            &options_with_title(title),
        );
        assert_eq!(parse_pages(&file)[0].lines, [title, SMALL_CODE]);
    }
}

#[test]
fn combining_accent_is_composed() {
    let file = export_bytes(
        &generate_sheet(SMALL_CODE),
        Format::Pdf,
        &options_with_title("Cafe\u{301}"),
    );
    assert_eq!(parse_pages(&file)[0].lines[0], "Café");
}

#[test]
fn missing_glyph_is_named_in_the_error() {
    let message = expect_error(
        &generate_sheet(SMALL_CODE),
        Format::Pdf,
        &options_with_title("Maze 迷"),
    );
    assert!(message.contains("'迷' (U+8FF7)"), "{message}");
}

#[test]
fn page_size_matches_the_paper() {
    for (paper, size) in [(Paper::A4, "595.276 841.89"), (Paper::Letter, "612 792")] {
        let layout = Layout {
            paper,
            ..Layout::default()
        };
        let file = export_bytes(
            &generate_sheet(SMALL_CODE),
            Format::Pdf,
            &Options {
                layout,
                ..Options::default()
            },
        );
        assert!(String::from_utf8_lossy(&file).contains(&format!("/MediaBox [0 0 {size}]")));
    }
}
