//! A mod as one zip file.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Write};
use std::path::{Component, Path};

use gridkit::content::{Bundle, is_litter};
use gridkit::text::{Fault, Report, has_extension};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// A mod's 64 MiB if none of it could be compressed, and room for the names.
const MAX_ARCHIVE_BYTES: u64 = 72 << 20;
/// After so many faults, the rest of an archive is not read.
const MAX_FAULTS: usize = 20;

/// Whether `path` is named as a zipped mod is.
pub fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip") && !path.is_dir()
}

/// Reads the files of an archive whose paths are `wanted`, but for litter. Nothing is unpacked to
/// the disk. What cannot be read is reported and left out.
pub(crate) fn read(path: &Path, wanted: impl Fn(&str) -> bool, report: &mut Report) -> Bundle {
    let mut bundle = Bundle::new(path.display().to_string());
    let opened = open(path).map_err(|error| {
        let fault =
            Fault::in_file(bundle.name(), format!("cannot open the zip: {}", in_words(&error)));
        fault.with_help("get the file again, or unpack it and use the folder")
    });
    let Some(mut archive) = report.keep(opened) else { return bundle };
    let mut faults = 0;
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).unwrap_or_default().replace('\\', "/");
        let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        let leads_out = name.starts_with('/') || parts.contains(&"..");
        if name.ends_with('/')
            || !wanted(&parts.join("/"))
            || (!leads_out && parts.iter().any(|part| is_litter(part)))
        {
            continue;
        }
        let read = archive.by_index(index).and_then(|file| {
            if leads_out || file.is_symlink() {
                return Err(
                    io::Error::other("it is a link, or its path leads out of the mod").into()
                );
            }
            Ok(bundle.insert_from(&parts.join("/"), file.size(), file)?)
        });
        let Err(error) = read else { continue };
        report.push(Fault::in_file(
            &bundle.name_of(&name),
            format!("cannot read it: {}", in_words(&error)),
        ));
        faults += 1;
        let is_full =
            matches!(&error, ZipError::Io(error) if error.kind() == io::ErrorKind::QuotaExceeded);
        if is_full || faults == MAX_FAULTS || matches!(error, ZipError::UnsupportedArchive(_)) {
            break;
        }
    }
    bundle
}

fn open(path: &Path) -> Result<ZipArchive<BufReader<File>>, ZipError> {
    // Opening a pipe would wait for ever.
    let found = path.metadata()?;
    if !found.is_file() || found.len() > MAX_ARCHIVE_BYTES {
        return Err(io::Error::other(format!(
            "it is not a plain file of at most {} MiB",
            MAX_ARCHIVE_BYTES >> 20
        ))
        .into());
    }
    ZipArchive::new(BufReader::new(File::open(path)?))
}

fn in_words(error: &ZipError) -> String {
    match error {
        ZipError::Io(error) => error.to_string(),
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            "it has a password, and a mod cannot".to_owned()
        }
        ZipError::InvalidArchive(_) => {
            "it is damaged, cut short, or another kind of file".to_owned()
        }
        _ => {
            "it is packed in an unusual way: zip it again with the usual method, Deflate".to_owned()
        }
    }
}

/// A mod's files as an archive, each with its name as it was spelt.
pub(crate) fn pack(bundle: &Bundle) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, file) in bundle.iter() {
        let parts = Path::new(file.name()).components().rev().take(path.split('/').count());
        let mut parts: Vec<_> =
            parts.map(|part: Component| part.as_os_str().to_string_lossy()).collect();
        parts.reverse();
        archive.start_file(parts.join("/"), SimpleFileOptions::default())?;
        archive.write_all(file.bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
