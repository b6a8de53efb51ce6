//! The host's own key, and the guests' keys that it lists.

use std::io::{self, Write};
use std::path::Path;

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, HashAlg, PrivateKey, PublicKey};

use crate::disk::{self, Fault, FileError};
use crate::lobby::Fingerprint;

const LARGEST_FILE_MIB: u64 = 1;
/// Options of `authorized_keys` that limit who may log in. To ignore one would let in more than was meant.
const LIMITING_OPTIONS: [&str; 4] = ["from", "expiry-time", "cert-authority", "verify-required"];

pub fn fingerprint(key: &PublicKey) -> Fingerprint {
    Fingerprint(key.fingerprint(HashAlg::Sha256).to_string())
}

/// The key in a file. The first time, it is made, in a folder that only its owner can open.
pub fn host_key(path: &Path) -> Result<PrivateKey, FileError> {
    if path.symlink_metadata().is_err() {
        write_new_key(path).map_err(|error| Fault::from(error).in_file(path))?;
    }
    let key = PrivateKey::from_openssh(disk::read_text(path, LARGEST_FILE_MIB)?.trim());
    key.ok().filter(|key| !key.is_encrypted()).ok_or_else(|| {
        let cause = "this is not an OpenSSH private key without a passphrase; if you delete it a new one is made, \
                     and ssh will warn your guests that the key has changed";
        Fault::new(cause).in_file(path)
    })
}

fn write_new_key(path: &Path) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    disk::create_private_folder(folder)?;
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).map_err(io::Error::other)?;
    // A temporary file is private from its creation on.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(key.to_openssh(LineEnding::LF).map_err(io::Error::other)?.as_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        // Another copy has made one meanwhile, which then serves both.
        Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}

/// The keys in a file laid out like `authorized_keys`: one a line, with `#` before a comment.
pub fn listed_keys(path: &Path) -> Result<Vec<Fingerprint>, FileError> {
    let text = disk::read_text(path, LARGEST_FILE_MIB)?;
    let text = disk::with_unix_line_ends(&text);
    // Files that were joined keep the byte order mark of each.
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).zip(1..);
    let keys = lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| read_key(line).map_err(|cause| Fault::at(number, cause).in_file(path)));
    let keys: Vec<Fingerprint> = keys.collect::<Result<_, _>>()?;
    if keys.is_empty() { Err(Fault::new("it lists no key").in_file(path)) } else { Ok(keys) }
}

fn read_key(line: &str) -> Result<Fingerprint, String> {
    if line.contains("PRIVATE KEY") || line.starts_with("PuTTY-User-Key-File") {
        return Err("this is a private key; list the public one, from the file that ends in .pub".to_owned());
    }
    if line.contains("BEGIN SSH2 PUBLIC KEY") {
        return Err(
            "this key is in the SSH2 format; `ssh-keygen -i -f FILE` prints it as one line".to_owned()
        );
    }
    // Options may come before the key's two words, and a comment after them.
    let words: Vec<&str> = line.split_whitespace().collect();
    let key_at =
        |(index, pair): (usize, &[&str])| Some((index, PublicKey::from_openssh(&pair.join(" ")).ok()?));
    let found = words.windows(2).enumerate().find_map(key_at);
    let (index, key) = found.ok_or("this is not a whole public key, such as `ssh-ed25519 AAAA... ada`")?;
    let options = words[..index].join(" ").to_lowercase();
    match LIMITING_OPTIONS.iter().find(|name| options.contains(**name)) {
        Some(name) => Err(format!("the option `{name}` is not supported; list the key without it")),
        None => Ok(fingerprint(&key)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn new_line() -> (String, Fingerprint) {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
        (key.public_key().to_openssh().unwrap(), fingerprint(key.public_key()))
    }

    fn read(contents: impl AsRef<[u8]>) -> Result<Vec<Fingerprint>, String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("keys"), contents).unwrap();
        listed_keys(&folder.path().join("keys")).map_err(|error| error.to_string())
    }

    #[test]
    fn keys_are_read_as_people_save_them() {
        let ((ada, first), (bo, second)) = (new_line(), new_line());
        let text =
            format!("\u{feff}# friends\r\n\r\n  {ada} Ada L. \r\nno-pty,restrict {}", bo.replace(' ', "\t"));
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&text), Ok(vec![first.clone(), second.clone()]));
        assert_eq!(read(wide), Ok(vec![first, second]));
    }

    #[test]
    fn a_wrong_line_is_named_with_its_cause() {
        let (key, _) = new_line();
        for (line, cause) in [
            (&key[..40], "not a whole public key"),
            ("-----BEGIN OPENSSH PRIVATE KEY-----", "a private key"),
            ("---- BEGIN SSH2 PUBLIC KEY ----", "ssh-keygen -i"),
            (&format!("from=\"192.0.2.1\" {key}"), "the option `from`"),
        ] {
            let error = read(format!("{key}\n{line}\n")).unwrap_err();
            assert!(error.contains("keys, line 2:") && error.contains(cause), "{error}");
        }
        assert!(read("# nobody\n").unwrap_err().ends_with("it lists no key"));
    }

    #[test]
    fn the_host_key_is_made_once_and_kept_private() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("host/key");
        assert_eq!(host_key(&path).unwrap().public_key(), host_key(&path).unwrap().public_key());
        #[cfg(unix)]
        for (path, mode) in [(path.as_path(), 0o600), (path.parent().unwrap(), 0o700)] {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
        }
        std::fs::write(&path, "half a key").unwrap();
        assert!(host_key(&path).unwrap_err().to_string().contains("not an OpenSSH private key"));
        assert_eq!(std::fs::read(&path).unwrap(), b"half a key");
    }
}
