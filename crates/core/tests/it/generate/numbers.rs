//! Numeric options as users type them, and their range errors.

use weave_maze_core::{
    generate::{Percent, Span, parse_number},
    maze::Size,
};

#[test]
fn grouped_digits_and_percent_signs_are_accepted() {
    for text in [
        "1000",
        " 1,000\n",
        "1_000",
        "1 000",
        "1\u{202f}000",
        "+1,000",
    ] {
        assert_eq!(
            parse_number("width", text, 1..=65_535),
            Ok(1000),
            "{text:?}"
        );
    }
    assert_eq!(
        parse_number("count", "1,000,000", 1..=u32::MAX),
        Ok(1_000_000)
    );
    assert_eq!(parse_number("speed", "1,000.5", 0.0..=2000.0), Ok(1000.5));
    assert_eq!("50%".parse(), Percent::new(50));
    assert_eq!("50 %".parse(), Percent::new(50));
}

#[test]
fn ambiguous_text_is_rejected() {
    for text in [
        "1,5", "0,500", "1,0000", "1000,000", ",100", "100,", "5%", "", "NaN", "1.000,5",
    ] {
        assert!(parse_number("speed", text, 0.0..=1e9).is_err(), "{text:?}");
    }
    assert!(parse_number("width", "1.000", 1..=65_535).is_err());
}

#[test]
fn range_error_names_option_range_and_value() {
    let error = parse_number("per-page", "300", 1..=24_u8).unwrap_err();
    assert_eq!(
        error.to_string(),
        "per-page must be a whole number from 1 to 24, got \"300\""
    );
    let error = parse_number("delay", "-1", 0.0..=60.0).unwrap_err();
    assert_eq!(
        error.to_string(),
        "delay must be a number from 0 to 60, got \"-1\""
    );
    assert!(
        Span::new(9)
            .unwrap_err()
            .to_string()
            .ends_with("from 1 to 8, got 9")
    );
    let message = Size::new(5, 70_000).unwrap_err().to_string();
    assert!(message.starts_with("height") && message.ends_with("65,535, got 70000"));
}
