//! A minimal PDF parser that extracts the text of each page.

use std::collections::HashMap;

pub struct Page {
    pub lines: Vec<String>,
    /// The number of forms that it draws: two for a maze, and one more for a solution.
    pub form_count: usize,
}

pub fn parse_pages(file: &[u8]) -> Vec<Page> {
    let starts = (0..file.len()).filter_map(|index| file[index..].strip_prefix(b"\nstream\n"));
    let streams: Vec<String> = starts
        .map(|compressed| miniz_oxide::inflate::decompress_to_vec_zlib(compressed).unwrap())
        .map(|stream| String::from_utf8_lossy(&stream).into_owned())
        .collect();
    let characters = parse_character_map(
        streams
            .iter()
            .find(|stream| stream.contains("begincmap"))
            .unwrap(),
    );
    let page = |content: &String| {
        let strings = content
            .lines()
            .filter_map(|line| line.strip_suffix(" Tj"))
            .map(decode_string);
        let decode_glyphs = |glyphs: Vec<u8>| {
            glyphs
                .as_chunks()
                .0
                .iter()
                .map(|&glyph| characters[&u16::from_be_bytes(glyph)])
                .collect()
        };
        Page {
            lines: strings.map(decode_glyphs).collect(),
            form_count: content.matches(" Do\n").count(),
        }
    };
    streams
        .iter()
        .filter(|stream| stream.contains(" Do\n"))
        .map(page)
        .collect()
}

fn parse_character_map(stream: &str) -> HashMap<u16, char> {
    let pair = |line: &str| {
        let (glyph, character) = line
            .strip_prefix('<')?
            .strip_suffix('>')?
            .split_once("> <")?;
        Some((
            u16::from_str_radix(glyph, 16).ok()?,
            char::from_u32(u32::from_str_radix(character, 16).ok()?)?,
        ))
    };
    stream.lines().filter_map(pair).collect()
}

/// The bytes of a string in `<hexadecimal>` or in `(parentheses)`.
fn decode_string(string: &str) -> Vec<u8> {
    let mut rest = &string[1..string.len() - 1];
    let mut bytes = Vec::new();
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            _ if string.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'7', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            &[b'\\', letter, ..] => (
                b"btnfr"
                    .iter()
                    .zip(b"\x08\t\n\x0c\r")
                    .find(|&(&name, _)| name == letter)
                    .map_or(letter, |(_, &byte)| byte),
                2,
            ),
            plain => (plain[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}
