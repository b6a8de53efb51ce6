//! A folder's files, read a few at a time so that the list is there at once.

use std::path::Path;

use crate::arcade::Progress;
use crate::games::crosswords::formats::SourceFormat;
use crate::games::crosswords::solo::folder::{FileContent, FolderFile};

/// The most files, and about the most bytes, that one job reads.
const BATCH_FILES: usize = 100;
const BATCH_BYTES: u64 = 2 << 20;

pub struct ScannedFile {
    pub file: FolderFile,
    /// `None` until it has been read.
    pub content: Option<FileContent>,
}

/// What a job has read, by each file's place in the folder.
pub type Batch = Vec<(usize, FileContent)>;

#[derive(Default)]
pub struct FolderScan {
    files: Vec<ScannedFile>,
    /// The places of the files that are listed. One whose name does not tell is left out until it is read.
    listed: Vec<usize>,
}

impl FolderScan {
    pub fn new(files: Vec<FolderFile>) -> Self {
        let files = files.into_iter().map(|file| ScannedFile { file, content: None }).collect();
        let mut scan = Self { files, listed: Vec::new() };
        scan.add(Batch::new());
        scan
    }

    pub fn add(&mut self, batch: Batch) {
        for (place, content) in batch {
            self.files[place].content = Some(content);
        }
        let is_listed = |place: &usize| match &self.files[*place] {
            ScannedFile { file, content: None } => SourceFormat::names_puzzle(&file.path),
            ScannedFile { content, .. } => !matches!(content, Some(FileContent::Other)),
        };
        self.listed = (0..self.files.len()).filter(is_listed).collect();
    }

    /// The work of reading some files from a row on, or `None` if all are read.
    pub fn next_batch(&self, row: usize) -> Option<impl FnOnce(&Progress) -> Batch + Send + use<>> {
        let start = row.checked_sub(1).and_then(|above| self.listed.get(above)).copied().unwrap_or(0);
        let unread =
            (start..self.files.len()).chain(0..start).filter(|place| self.files[*place].content.is_none());
        let (mut files, mut bytes) = (Vec::new(), 0);
        for place in unread.take(BATCH_FILES) {
            if bytes < BATCH_BYTES {
                bytes += self.files[place].file.bytes;
                files.push((place, self.files[place].file.clone()));
            }
        }
        (!files.is_empty()).then_some(move |progress: &Progress| {
            let wanted = files.iter().take_while(|_| !progress.is_cancelled());
            wanted.map(|(place, file)| (*place, file.read())).collect()
        })
    }

    pub fn len(&self) -> usize {
        self.listed.len()
    }

    pub fn row(&self, row: usize) -> Option<&ScannedFile> {
        self.listed.get(row).map(|place| &self.files[*place])
    }

    pub fn rows(&self) -> impl Iterator<Item = &ScannedFile> {
        self.listed.iter().map(|place| &self.files[*place])
    }

    pub fn row_of(&self, path: &Path) -> Option<usize> {
        self.rows().position(|row| row.file.path.as_os_str() == path.as_os_str())
    }
}
