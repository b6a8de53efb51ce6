//! A workbook's cells as rows of text, through `calamine`.

use std::fmt::Display;
use std::io::Cursor;
use std::ops::Range;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsb, Xlsx};

use super::WorkbookKind;
use super::limits::{self, CellBudget};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::words::read::Row;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub struct Sheet {
    /// Safe to print.
    pub name: String,
    pub is_hidden: bool,
    /// Those that are not empty. A row's line is its number in the sheet.
    pub rows: Vec<Row>,
}

pub fn read(bytes: &[u8], kind: WorkbookKind) -> Result<Vec<Sheet>, Fault> {
    limits::check(bytes, kind)?;
    let (mut workbook, mut budget) = (open(bytes, kind)?, CellBudget::default());
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    limits::check_sheets(sheets.len())?;
    let read = |sheet: calamine::Sheet| {
        let rows = rows(cells(&mut workbook, &sheet.name, &mut budget)?, &mut budget)?;
        Ok(Sheet {
            name: text::clean(&sheet.name).into_owned(),
            is_hidden: sheet.visible != SheetVisible::Visible,
            rows,
        })
    };
    sheets.into_iter().map(read).collect()
}

pub fn damaged(error: impl Display) -> Fault {
    match error.to_string() {
        cause if cause.to_lowercase().contains("password") => encrypted(),
        cause => {
            Fault::new(format!("the workbook is damaged ({})", cause.chars().take(200).collect::<String>()))
        }
    }
}

fn encrypted() -> Fault {
    Fault::new("the workbook is encrypted; save a copy without a password")
}

fn open(bytes: &[u8], kind: WorkbookKind) -> Result<Workbook<'_>, Fault> {
    let file = Cursor::new(bytes);
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        bytes.chunks(128).any(|entry| entry.starts_with(&name))
    };
    match kind {
        WorkbookKind::Xlsx => Xlsx::new(file).map(Sheets::Xlsx).map_err(damaged),
        WorkbookKind::Xlsb => Xlsb::new(file).map(Sheets::Xlsb).map_err(damaged),
        WorkbookKind::Ods => Ods::new(file).map(Sheets::Ods).map_err(damaged),
        WorkbookKind::Xls if has_stream("EncryptedPackage") => Err(encrypted()),
        WorkbookKind::Xls if has_stream("WordDocument") => {
            Err(Fault::new("this is a Word document; save it as plain text, or paste its words"))
        }
        WorkbookKind::Xls => Xls::new(file).map(Sheets::Xls).map_err(damaged),
    }
}

/// The row, column and text of each filled cell. Where they can be streamed, a sheet's size does not matter.
fn cells(
    workbook: &mut Workbook,
    sheet: &str,
    budget: &mut CellBudget,
) -> Result<Vec<(u32, u32, String)>, Fault> {
    let mut cells = Vec::new();
    let mut add = |(row, column), value: Data| {
        let value = shown(&value);
        budget.spend(1, value.len())?;
        cells.extend((!value.trim().is_empty()).then_some((row, column, value)));
        Ok::<(), Fault>(())
    };
    match workbook {
        Sheets::Xlsx(workbook) => {
            let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
            while let Some(cell) = reader.next_cell().map_err(damaged)? {
                add(cell.get_position(), cell.get_value().clone().into())?;
            }
        }
        Sheets::Xlsb(workbook) => {
            let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
            while let Some(cell) = reader.next_cell().map_err(damaged)? {
                add(cell.get_position(), cell.get_value().clone().into())?;
            }
        }
        Sheets::Xls(_) | Sheets::Ods(_) => {
            let range = workbook.worksheet_range(sheet).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                add((top + row as u32, left + column as u32), value.clone())?;
            }
        }
    }
    Ok(cells)
}

/// A cell's value as text. A date is written as `2020-03-01`.
fn shown(value: &Data) -> String {
    /// The days from a workbook's first date to the year 10000.
    const DAYS: Range<f64> = 1.0..2_958_466.0;
    match value {
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::DateTime(date) if date.is_datetime() && DAYS.contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        value => text::clean(&value.to_string()).replace('\u{a0}', " "),
    }
}

fn rows(mut cells: Vec<(u32, u32, String)>, budget: &mut CellBudget) -> Result<Vec<Row>, Fault> {
    cells.sort_by_key(|(row, column, _)| (*row, *column));
    let row = |cells: &[(u32, u32, String)]| {
        let (row, last, _) = cells[cells.len() - 1];
        budget.spend((last as usize + 1).saturating_sub(cells.len()), 0)?;
        let mut values = vec![""; last as usize + 1];
        cells.iter().for_each(|(_, column, value)| values[*column as usize] = value);
        Ok(Row::new(row as usize + 1, values, '\t'))
    };
    cells.chunk_by(|one, other| one.0 == other.0).map(row).collect()
}

#[cfg(test)]
mod tests {
    use calamine::{ExcelDateTime, ExcelDateTimeType};

    use super::*;

    #[test]
    fn a_date_is_not_shown_as_its_serial_number() {
        let date = ExcelDateTime::new(43891.0, ExcelDateTimeType::DateTime, false);
        assert_eq!(shown(&Data::DateTime(date)), "2020-03-01");
    }
}
