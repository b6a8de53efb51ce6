//! What a small workbook may expand to.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::WorkbookKind;
use super::sheets::damaged;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::words::open::LIMIT_MIB;

const MOST_BYTES: usize = (LIMIT_MIB as usize) << 20;
const MOST_CELLS: usize = 5_000_000;
const MOST_SHEETS: usize = 200;

/// Counts the cells and the text of all sheets, since one string can be shared by every cell.
#[derive(Default)]
pub struct CellBudget {
    cells: usize,
    bytes: usize,
}

impl CellBudget {
    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Fault> {
        (self.cells, self.bytes) = (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        if self.cells > MOST_CELLS {
            let limit = text::grouped(MOST_CELLS as u64);
            return Err(Fault::new(format!("the workbook spans more than the limit of {limit} cells")));
        }
        if self.bytes > MOST_BYTES { Err(too_large()) } else { Ok(()) }
    }
}

fn too_large() -> Fault {
    Fault::new(format!("the workbook expands to more than the limit of {LIMIT_MIB} MiB"))
}

pub fn check_sheets(count: usize) -> Result<(), Fault> {
    if count > MOST_SHEETS {
        return Err(Fault::new(format!("the workbook has more than the limit of {MOST_SHEETS} sheets")));
    }
    Ok(())
}

/// Unpacks every part of a zipped workbook, because the sizes that a zip states can be false.
pub fn check(bytes: &[u8], kind: WorkbookKind) -> Result<(), Fault> {
    if kind == WorkbookKind::Xls {
        return check_dimensions(bytes);
    }
    let (mut zip, mut left, mut part) =
        (ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, MOST_BYTES, Vec::new());
    let [content, mimetype] = ["content.xml", "mimetype"]
        .map(|name| zip.index_for_name(name).filter(|_| kind == WorkbookKind::Ods));
    for index in 0..zip.len() {
        part.clear();
        zip.by_index(index)
            .map_err(damaged)?
            .take(left as u64 + 1)
            .read_to_end(&mut part)
            .map_err(damaged)?;
        left = left.checked_sub(part.len()).ok_or_else(too_large)?;
        if Some(index) == mimetype && !part.starts_with(b"application/vnd.oasis.opendocument.spreadsheet") {
            return Err(Fault::new(
                "this is an OpenDocument file that is no spreadsheet; save it as plain text, or paste its words",
            ));
        }
        if Some(index) == content {
            check_repeats(
                str::from_utf8(&part).map_err(|_| Fault::new("the workbook is encrypted or damaged"))?,
            )?;
        }
    }
    Ok(())
}

/// `calamine` fills in every cell of an `.xls` as it opens one, so its DIMENSIONS records are sought first.
fn check_dimensions(bytes: &[u8]) -> Result<(), Fault> {
    let mut budget = CellBudget::default();
    for record in
        bytes.windows(18).filter(|record| record.starts_with(&[0, 2, 14, 0]) && record.ends_with(&[0, 0]))
    {
        let number = |at: usize, length| {
            record[at..][..length].iter().rfold(0, |high, low| high << 8 | usize::from(*low))
        };
        let (rows, columns) =
            (number(8, 4).saturating_sub(number(4, 4)), number(14, 2).saturating_sub(number(12, 2)));
        if rows <= 1 << 16 && columns <= 1 << 8 {
            budget.spend(rows * columns, 0)?;
        }
    }
    Ok(())
}

/// OpenDocument repeats rows, cells and spaces by a count, and `calamine` writes them all out.
fn check_repeats(content: &str) -> Result<(), Fault> {
    let count = |node: Node, name: &str| {
        node.attributes()
            .find(|count| count.name() == name)
            .and_then(|count| count.value().parse().ok())
            .unwrap_or(1_usize)
    };
    let length = |node: Node| {
        node.attributes()
            .map(|value| value.value().len())
            .chain(node.text().map(str::len))
            .fold(count(node, "c"), usize::saturating_add)
    };
    let is_filled =
        |cell: Node| cell.has_children() || cell.attributes().any(|value| value.name().contains("value"));
    let (document, mut budget) = (Document::parse(content).map_err(damaged)?, CellBudget::default());
    let (mut rows, mut spanned, mut width) = (0_usize, 0, 0_usize);
    for node in document.descendants() {
        if node.has_tag_name("table") {
            (rows, spanned, width) = (0, 0, 0);
        } else if node.has_tag_name("table-row") {
            let (repeats, mut columns) = (count(node, "number-rows-repeated"), 0_usize);
            rows = rows.saturating_add(repeats);
            for cell in node.children().filter(Node::is_element) {
                let copies = count(cell, "number-columns-repeated");
                columns = columns.saturating_add(copies);
                if is_filled(cell) {
                    width = width.max(columns);
                    let (cells, bytes) = (
                        rows.saturating_mul(width),
                        cell.descendants().map(length).fold(0, usize::saturating_add),
                    );
                    budget.spend(cells - spanned, bytes.saturating_mul(copies).saturating_mul(repeats))?;
                    spanned = cells;
                }
            }
        }
    }
    Ok(())
}
