//! Reading a bundle from a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Bundle, is_litter};
use crate::text::{Fault, Report};

/// Deep enough for any real layout.
const MAX_DEPTH: usize = 8;

impl Bundle {
    /// Reads everything under `root` but hidden files and editors' backups, up to 4,096 files and
    /// 64 MiB. What cannot be read, is too large, or is a link that leads out of `root`, is reported
    /// and left out.
    pub fn read(root: &Path, report: &mut Report) -> Self {
        let mut bundle = Self::new(root.display().to_string());
        let read = root.canonicalize().and_then(|real| bundle.read_folder(&real, "", report));
        report.keep(read.map_err(|error| bundle.unreadable("", &error)));
        bundle
    }

    /// Reads the files directly inside a folder that the user chose, but for hidden ones, and
    /// follows links. What cannot be read is reported and left out.
    pub fn read_files(folder: &Path, report: &mut Report) -> Self {
        let mut bundle = Self::new(folder.display().to_string());
        let listed = visible_entries(folder).map_err(|error| bundle.unreadable("", &error));
        for (name, path) in
            report.keep(listed).into_iter().flatten().filter(|entry| !entry.1.is_dir())
        {
            let read = bundle.read_file(&name, &path);
            report.keep(read.map_err(|error| bundle.unreadable(&name, &error)));
        }
        bundle
    }

    fn read_file(&mut self, path: &str, from: &Path) -> io::Result<()> {
        // Opening a pipe would wait for ever.
        if !from.metadata()?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        self.insert_from(path, from.metadata()?.len(), fs::File::open(from)?)
    }

    fn unreadable(&self, path: &str, error: &io::Error) -> Fault {
        Fault::in_file(&self.name_of(path), format!("cannot read it: {error}"))
    }

    fn read_folder(&mut self, root: &Path, prefix: &str, report: &mut Report) -> io::Result<()> {
        for (name, entry) in visible_entries(&root.join(prefix))? {
            let path = format!("{prefix}{name}");
            let read = entry.canonicalize().and_then(|real| {
                if !real.starts_with(root) {
                    Err(io::Error::other("it is a link that leads out of the folder"))
                } else if !real.is_dir() {
                    self.read_file(&path, &real)
                } else if real != entry {
                    Err(io::Error::other("it is a link to a folder"))
                } else if path.matches('/').count() < MAX_DEPTH {
                    self.read_folder(root, &format!("{path}/"), report)
                } else {
                    Err(io::Error::other(format!("folders nest more than {MAX_DEPTH} deep")))
                }
            });
            report.keep(read.map_err(|error| self.unreadable(&path, &error)));
        }
        Ok(())
    }
}

/// The names and paths in a folder, sorted, without the litter.
fn visible_entries(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let named =
        |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry.path());
    let mut entries =
        fs::read_dir(folder)?.map(|entry| entry.map(named)).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !is_litter(&entry.0));
    entries.sort();
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, File};
    use crate::text::MAX_CONTENT_BYTES;

    #[test]
    fn a_folder_is_read_without_hidden_files_and_matches_in_any_case() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("art")).unwrap();
        fs::write(root.path().join("art/Z\u{30c}a\u{301}ba.PNG"), "new").unwrap();
        for litter in [".swap", "owl.svg~", "owl.BAK", "#owl.svg#", "Thumbs.db"] {
            fs::write(root.path().join("art").join(litter), "").unwrap();
        }
        let mut base = Bundle::new("base");
        base.insert("art/žába.svg", b"old");
        base.insert("art/owl.svg", b"owl");

        let mut report = Report::new();
        let content = Content::new([base, Bundle::read(root.path(), &mut report)]);
        let found: Vec<&[u8]> = content.files_in("art").into_iter().map(File::bytes).collect();
        assert_eq!(found, [b"owl", b"new"]);
        assert!(content.file("art/žába.png").is_some() && report.is_empty());
    }

    #[test]
    fn files_past_the_limit_of_a_folder_are_reported_and_left_out() {
        let root = tempfile::tempdir().unwrap();
        for name in ["a", "b", "c", "d", "e"] {
            fs::File::create(root.path().join(name)).unwrap().set_len(MAX_CONTENT_BYTES).unwrap();
        }
        let mut report = Report::new();
        assert_eq!(Bundle::read(root.path(), &mut report).iter().count(), 4);
        assert!(report.to_string().contains("limit of 4096 files and 64 MiB"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_out_of_the_folder_is_reported_and_left_out() {
        let (root, outside) =
            (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        std::os::unix::fs::symlink(outside.path(), root.path().join("link.ron")).unwrap();
        let mut report = Report::new();
        assert_eq!(Bundle::read(root.path(), &mut report).file("link.ron"), None);
        assert!(report.to_string().contains("leads out of the folder"));
    }
}
