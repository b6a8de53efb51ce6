use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::games::crosswords::words::open::read_bytes;
use crate::games::crosswords::words::{Import, ReadOptions};

/// The files in a zip, by name.
pub type Parts = Vec<(String, Vec<u8>)>;

pub fn zipped(parts: &Parts) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name.as_str(), SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of named sheets, whose cells are written as `A1=cat|B1=50`.
pub fn xlsx(sheets: &[(&str, &str)]) -> Parts {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |(place, value): (&str, &str)| match value.parse::<f64>() {
        Ok(_) => format!(r#"<row><c r="{place}"><v>{value}</v></c></row>"#),
        Err(_) => format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{value}</t></is></c></row>"#),
    };
    let relation = |id, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut relations, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (name, cells)) in sheets.iter().enumerate() {
        let cells: String = cells.split('|').filter_map(|cell| cell.split_once('=')).map(cell).collect();
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        relations += &relation(id, "worksheet", &format!("worksheets/{id}.xml"));
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{cells}</sheetData></worksheet>"),
        ));
    }
    let root = relation(0, "officeDocument", "xl/workbook.xml");
    parts.extend([
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{relations}</Relationships>")),
        ("_rels/.rels".to_owned(), format!("<Relationships>{root}</Relationships>")),
    ]);
    parts.into_iter().map(|(name, content)| (name, content.into())).collect()
}

/// A spreadsheet whose second row is repeated so many times.
pub fn ods(repeats: usize) -> Parts {
    let cell = |text| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let [cat, purrs, dog, barks] = ["cat", "It purrs", "dog", "It barks"].map(cell);
    let content = format!(
        r#"<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:spreadsheet>
        <table:table table:name="Pets"><table:table-row>{cat}{purrs}</table:table-row>
        <table:table-row table:number-rows-repeated="{repeats}">{dog}{barks}</table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>
        </table:table></office:spreadsheet></office:document-content>"#
    );
    let mimetype = "application/vnd.oasis.opendocument.spreadsheet";
    let parts = [("mimetype", mimetype), ("META-INF/manifest.xml", "<manifest/>"), ("content.xml", &content)];
    parts.map(|(name, content)| (name.to_owned(), content.into())).into()
}

fn import(parts: &Parts, sheet: Option<&str>) -> Result<Import, String> {
    let options = ReadOptions { sheet: sheet.map(str::to_owned), ..ReadOptions::default() };
    read_bytes(&zipped(parts), &options).map_err(|fault| fault.to_string())
}

#[test]
fn a_table_is_found_below_a_title_and_beside_empty_columns() {
    let cells = "A1=Unidad 3|B3=Nº|C3=Vocablo|D3=Inglés|B4=1|C4=¿dónde?|D4=where|B5=2|C5=docena|D5=12|B6=3|C6=el gato|D6=the cat";
    let import = import(&xlsx(&[("Lista", cells), ("Hoja2", "")]), None).unwrap();
    assert_eq!(import.list.listing(), "DÓNDE=where|DOCENA=12|ELGATO=the cat");
    assert!(import.warnings()[0].starts_with("line 3: skipped the header"), "{:?}", import.warnings());
    assert_eq!(import.warnings().last().unwrap(), "line 1: skipped \"Unidad 3\": it looks like a heading");
}

#[test]
fn the_first_sheet_that_is_a_list_is_taken_and_another_can_be_asked_for() {
    let sheets = xlsx(&[
        ("About", "A1=Learn all of these by Friday"),
        ("Pets", "A1=cat|A2=dog"),
        ("Farm", "A1=ox|A2=hen"),
    ]);
    let first = import(&sheets, None).unwrap();
    assert_eq!(first.list.listing(), "CAT|DOG");
    assert_eq!(
        first.warnings(),
        [r#"sheet "Pets" was read, not "Farm" or "About"; --sheet "Farm" takes that one"#]
    );
    for name in ["farm", "3"] {
        let chosen = import(&sheets, Some(name)).unwrap();
        assert_eq!((chosen.list.listing().as_str(), chosen.warnings()), ("OX|HEN", vec![]));
    }
    assert_eq!(
        import(&sheets, Some("Zoo")).unwrap_err(),
        r#"there is no sheet "Zoo"; the workbook has "About", "Pets" and "Farm""#
    );
}

#[test]
fn an_open_document_spreadsheet_reads_unless_it_repeats_too_much() {
    assert_eq!(import(&ods(2), None).unwrap().list.listing(), "CAT=It purrs|DOG=It barks");
    assert!(import(&ods(40_000_000), None).unwrap_err().contains("the limit of"));
}

#[test]
fn a_far_cell_is_reported_and_many_are_refused() {
    let far = import(&xlsx(&[("Far", "A1=cat|A2=dog|XFD1048576=x")]), None).unwrap();
    assert_eq!((far.list.listing().as_str(), far.report.skipped.first[0].line), ("CAT|DOG", Some(1_048_576)));
    let cells: String = (1..400).map(|row| format!("XFD{row}=cat|")).collect();
    assert_eq!(
        import(&xlsx(&[("Wide", &cells)]), None).unwrap_err(),
        "the workbook spans more than the limit of 5,000,000 cells"
    );
}

#[test]
fn a_zip_that_expands_too_far_is_refused() {
    let mut parts = xlsx(&[("Pets", "A1=cat")]);
    parts.push(("xl/sharedStrings.xml".to_owned(), vec![b' '; 64 << 20]));
    assert_eq!(import(&parts, None).unwrap_err(), "the workbook expands to more than the limit of 64 MiB");
}

#[test]
fn what_is_no_sound_workbook_is_named() {
    let of = |name: &str| zipped(&vec![(name.to_owned(), b"<x/>".to_vec())]);
    let mut encrypted = b"\xd0\xcf\x11\xe0".to_vec();
    encrypted.resize(512, 0);
    let broken = encrypted.clone();
    let vast = [&broken[..], &[0, 2, 14, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0]].concat();
    encrypted.extend("EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes));
    let files = [
        (of("word/document.xml"), "this is a Word document"),
        (of("photo.jpg"), "this is a zip archive"),
        (of("xl/workbook.xml"), "the workbook is damaged"),
        (of("xl/workbook.xml")[..60].to_vec(), "this workbook or zip archive is damaged or cut short"),
        (zipped(&xlsx(&[("Blank", "")])), "the workbook is empty"),
        (vast, "the workbook spans more than the limit"),
        (broken, "the workbook is damaged"),
        (encrypted, "the workbook is encrypted"),
    ];
    for (file, cause) in files {
        let fault = read_bytes(&file, &ReadOptions::default()).unwrap_err();
        assert!(fault.cause.starts_with(cause), "{fault}");
    }
}

#[test]
fn a_sheet_that_names_its_words_comes_before_a_class_list() {
    let sheets =
        xlsx(&[("Class", "A1=Anna|B1=Jones|A2=Ben|B2=Lee"), ("Week 1", "A1=Word|B1=Clue|A2=cat|B2=A pet")]);
    assert_eq!(import(&sheets, None).unwrap().list.listing(), "CAT=A pet");
}
