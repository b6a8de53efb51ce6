//! Text files as people save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Fault;

/// The text in UTF-8, UTF-16 or Windows-1252 bytes, without a BOM and with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes))
    {
        Some(encoding) if encoding != encoding_rs::UTF_8 => encoding.decode_with_bom_removal(bytes).0,
        _ => eight_bit(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    // Old editors end a file with Ctrl-Z, and some programs pad one with zeros.
    let text = text.trim_end_matches(['\x1a', '\0']);
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=6 | 14..=26 | 28..=31)).count();
    if text.contains('\0') || controls > 2 + text.len() / 50 {
        return Err(Fault::new("this is a binary file, not text"));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() })
}

/// UTF-8, but Windows-1252 on the lines that are not: a file may have been through two editors.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    fn line(bytes: &[u8]) -> Cow<'_, str> {
        str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
    }
    str::from_utf8(bytes).map_or_else(
        |_| Cow::Owned(bytes.split_inclusive(|byte| *byte == b'\n').map(line).collect()),
        Cow::Borrowed,
    )
}

/// UTF-16 without a BOM shows in its high bytes, which are tiny for Latin, Greek and Cyrillic.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(512)];
    let is_high = |side: usize| {
        let tiny = start.chunks_exact(2).filter(|pair| pair[side] <= 4 && pair[1 - side] != 0).count();
        start.contains(&0) && tiny * 10 >= start.len() / 2 * 9 && tiny > 0
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(side, _)| is_high(*side)).map(|(_, encoding)| encoding)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let units = || "Año\r\nüber\r".encode_utf16();
        let files: [Vec<u8>; 7] = [
            "Año\nüber\n".into(),
            "\u{feff}Año\r\nüber\r\n\x1a".into(),
            b"A\xf1o\r\xfcber\r".into(),
            b"A\xc3\xb1o\n\xfcber\n".into(),
            [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            assert_eq!(decode(&file).as_deref(), Ok("Año\nüber\n"), "{file:?}");
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        let error = decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02").unwrap_err();
        assert_eq!(error.cause, "this is a binary file, not text");
    }
}
