//! The parts of a `.puz` file, as bytes that are not yet interpreted.

use super::SECTIONS;
use super::checksum::checksum;
use crate::disk::Fault;
use crate::games::crosswords::formats::normalize;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::Size;

const MAGIC: &[u8; 12] = b"ACROSS&DOWN\0";
const HEADER_LENGTH: usize = 0x34;
const MAGIC_AT: usize = 0x02;
const CHECKSUMS_AT: usize = 0x0e;
const VERSION_AT: usize = 0x18;
const LOCK_AT: usize = 0x1e;
/// Columns, rows, and then 16 bits each for the count of clues, the kind and the state.
const SHAPE_AT: usize = 0x2c;

/// The file from its header on, without the junk that some downloads start with.
pub fn find(bytes: &[u8]) -> Option<&[u8]> {
    let start = bytes.get(MAGIC_AT..)?.windows(MAGIC.len()).position(|window| window == MAGIC)?;
    Some(&bytes[start..])
}

pub struct RawPuz<'a> {
    /// Such as `1.3`.
    pub version: [u8; 3],
    pub lock: u16,
    pub size: Size,
    pub kind: u16,
    pub state: u16,
    pub solution: &'a [u8],
    pub entries: &'a [u8],
    /// Title, author and copyright.
    pub credits: [&'a [u8]; 3],
    pub clues: Vec<&'a [u8]>,
    pub notes: &'a [u8],
    /// Each shorter than 64 KiB.
    pub sections: Vec<([u8; 4], &'a [u8])>,
}

/// The bytes that are yet to be read.
struct ByteCursor<'a>(&'a [u8]);

impl<'a> ByteCursor<'a> {
    fn take(&mut self, length: usize, part: &str) -> Result<&'a [u8], Fault> {
        self.0.split_off(..length).ok_or_else(|| cut_short(part))
    }

    fn string(&mut self, part: &str) -> Result<&'a [u8], Fault> {
        let length = self.0.iter().position(|byte| *byte == 0).ok_or_else(|| cut_short(part))?;
        Ok(&self.take(length + 1, part)?[..length])
    }

    /// Whether a section follows, rather than the line end or the junk that many files finish with.
    fn has_section(&self) -> bool {
        let name = &self.0[..self.0.len().min(4)];
        let whole = self.0.len() >= 8 && self.0.len() >= 8 + usize::from(read_u16(self.0, 4));
        !name.is_empty()
            && (SECTIONS.iter().any(|known| known.starts_with(name))
                || whole && name.iter().all(u8::is_ascii_uppercase))
    }
}

fn cut_short(part: &str) -> Fault {
    Fault::new(format!("the file is cut short in its {part}: download it again"))
}

fn read_u16(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

impl<'a> RawPuz<'a> {
    pub fn parse(file: &'a [u8], warnings: &mut Remarks) -> Result<Self, Fault> {
        let mut rest = ByteCursor(file);
        let header = rest.take(HEADER_LENGTH, "header")?;
        let size = normalize::size(header[SHAPE_AT + 1].into(), header[SHAPE_AT].into())?;
        let mut raw = Self {
            version: std::array::from_fn(|index| header[VERSION_AT + index]),
            lock: read_u16(header, LOCK_AT),
            size,
            kind: read_u16(header, SHAPE_AT + 4),
            state: read_u16(header, SHAPE_AT + 6),
            solution: rest.take(size.area(), "grid")?,
            entries: rest.take(size.area(), "grid")?,
            credits: [rest.string("title")?, rest.string("author")?, rest.string("copyright")?],
            clues: (0..read_u16(header, SHAPE_AT + 2))
                .map(|_| rest.string("clues"))
                .collect::<Result<_, _>>()?,
            notes: &[],
            sections: Vec::new(),
        };
        let has_valid_checksums = |raw: &Self| {
            let expected = raw.header();
            [0..MAGIC_AT, CHECKSUMS_AT..VERSION_AT]
                .into_iter()
                .all(|sums| expected[sums.clone()] == header[sums])
        };
        // Some writers stop after the last clue.
        raw.notes = rest
            .string("notes")
            .or_else(|fault| has_valid_checksums(&raw).then_some(&[][..]).ok_or(fault))?;
        if !has_valid_checksums(&raw) {
            warnings.add("the checksum is wrong, so the file may be damaged");
        }
        while rest.has_section() {
            let head = rest.take(8, "last section")?;
            let data = rest.take(read_u16(head, 4).into(), "last section")?;
            rest.0.split_off_first();
            if checksum(0, data) != read_u16(head, 6) {
                warnings.add(format!("the checksum of the {} section is wrong", head[..4].escape_ascii()));
            }
            raw.sections.push((std::array::from_fn(|index| head[index]), data));
        }
        Ok(raw)
    }

    /// A section's data, which is empty if the file does not have it.
    pub fn section(&self, name: [u8; 4]) -> &'a [u8] {
        self.sections.iter().find(|(other, _)| *other == name).map_or(&[], |(_, data)| data)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut file = [&self.header(), self.solution, self.entries].concat();
        for string in self.credits.iter().chain(&self.clues).chain([&self.notes]) {
            file.extend(string.iter().chain(&[0]));
        }
        for (name, data) in &self.sections {
            let [length, sum] = [data.len() as u16, checksum(0, data)].map(u16::to_le_bytes);
            file.extend([&name[..], &length, &sum, data, &[0]].concat());
        }
        file
    }

    fn header(&self) -> [u8; HEADER_LENGTH] {
        let words = [self.clues.len() as u16, self.kind, self.state].map(u16::to_le_bytes);
        let shape = [&[self.size.columns, self.size.rows], words.as_flattened()].concat();
        let parts = [&shape[..], self.solution, self.entries, &self.summed_text()];
        let sums = parts.map(|part| checksum(0, part).to_le_bytes());
        let masked: [u8; 8] = std::array::from_fn(|index| sums[index % 4][index / 4] ^ b"ICHEATED"[index]);
        let mut header = [0; HEADER_LENGTH];
        let mut put = |at: usize, bytes: &[u8]| header[at..at + bytes.len()].copy_from_slice(bytes);
        put(0, &parts.into_iter().fold(0, checksum).to_le_bytes());
        put(MAGIC_AT, MAGIC);
        put(CHECKSUMS_AT, &[&sums[0][..], &masked].concat());
        put(VERSION_AT, &self.version);
        put(LOCK_AT, &self.lock.to_le_bytes());
        put(SHAPE_AT, &shape);
        header
    }

    /// The strings as they are summed: the clues without their zeros, and the notes only from version 1.3.
    fn summed_text(&self) -> Vec<u8> {
        let ended = |string: &[u8]| if string.is_empty() { Vec::new() } else { [string, &[0]].concat() };
        let notes = if self.version >= *b"1.3" { ended(self.notes) } else { Vec::new() };
        [self.credits.map(ended).concat(), self.clues.concat(), notes].concat()
    }
}
