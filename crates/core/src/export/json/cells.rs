//! Parses the rows of a saved maze, stopping at the first value that is invalid or exceeds a limit.

use std::fmt;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::Unsound;
use crate::maze::{Coord, Size};

/// The size of the grid, and the bits of its cells in row order.
pub(super) fn read_cells(rows: &RawValue) -> Result<(Size, Vec<u8>), Unsound> {
    if !is_array(rows) {
        return Err(Unsound::NoCells);
    }
    // The size is checked first, so that an oversized maze is rejected before any allocation.
    let (mut width, mut height) = (0, 0);
    for_each_element(rows, |y, row| {
        if y == 0 {
            width = read_row(row, 0, &mut Vec::new())?;
        }
        height += 1;
        Ok(())
    })?;
    let size = Size::new(width as u64, height)?;

    // A cell takes at least two bytes of JSON, which bounds the allocation if the rows are ragged.
    let mut cells = Vec::with_capacity(size.area().min(rows.get().len() / 2));
    for_each_element(rows, |y, values| {
        let row = y as u16;
        match read_row(values, row, &mut cells)? {
            length if length == width => Ok(()),
            length => Err(Unsound::Ragged { row, length, width }),
        }
    })?;
    Ok((size, cells))
}

/// Appends the cells of row `y`, and returns their count.
fn read_row(row: &RawValue, y: u16, cells: &mut Vec<u8>) -> Result<usize, Unsound> {
    if !is_array(row) {
        return Err(Unsound::invalid_field(
            format!("row {y}"),
            row.get(),
            "a list of cells",
        ));
    }
    let initial_length = cells.len();
    for_each_element(row, |x, value| {
        if x >= Size::MAX_SIDE.into() {
            return Err(Unsound::RowTooLong(y));
        }
        let coord = Coord::new(x as u16, y);
        let Some(bits @ ..32) = parse_integer(value) else {
            return Err(Unsound::invalid_cell(coord, value.get()));
        };
        cells.push(bits as u8);
        Ok(())
    })?;
    Ok(cells.len() - initial_length)
}

/// Accepts `4.0` as well as `4`, since JSON has one number type.
pub(super) fn parse_integer(value: &RawValue) -> Option<u64> {
    value.get().parse().ok().or_else(|| {
        let number: f64 = value.get().parse().ok()?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
    })
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// Visits the elements of a JSON array without collecting them.
fn for_each_element<'a>(
    array: &'a RawValue,
    visit: impl FnMut(usize, &'a RawValue) -> Result<(), Unsound>,
) -> Result<(), Unsound> {
    let mut result = Ok(());
    let parsed = array.deserialize_seq(ElementVisitor {
        visit,
        result: &mut result,
    });
    // Stopping early also makes the parser fail, so the visitor's error takes precedence.
    result?;
    Ok(parsed?)
}

struct ElementVisitor<'o, F> {
    visit: F,
    result: &'o mut Result<(), Unsound>,
}

impl<'a, F: FnMut(usize, &'a RawValue) -> Result<(), Unsound>> Visitor<'a>
    for ElementVisitor<'_, F>
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut elements: A) -> Result<(), A::Error> {
        let mut index = 0;
        while self.result.is_ok()
            && let Some(element) = elements.next_element()?
        {
            *self.result = (self.visit)(index, element);
            index += 1;
        }
        Ok(())
    }
}
