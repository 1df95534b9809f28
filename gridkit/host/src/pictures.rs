//! The pictures that a server sends its guests.

use gridkit::content::{Bundle, Content};
use gridkit::text::{Fault, Report, has_extension};

/// The most bytes of one picture that is sent.
pub const MAX_PICTURE: usize = 1 << 20;
/// The most pictures that are sent, and the most bytes of them together.
pub const MAX_PICTURES: (usize, usize) = (512, 16 << 20);

/// The pictures in `folders` that differ from the game's built-in ones, which a guest has too, laid
/// out as a mod. Those past the limits get a warning, and are left out.
pub fn modded_pictures(
    content: &Content,
    built_in: &Bundle,
    folders: &[&str],
    report: &mut Report,
) -> Bundle {
    let mut pictures = Bundle::new("server");
    let (mut count, mut room) = MAX_PICTURES;
    for folder in folders {
        for file in content.files_in(folder) {
            let Some(extension) =
                ["svg", "png"].iter().find(|kind| has_extension(file.name(), kind))
            else {
                continue;
            };
            let (path, size) =
                (format!("{folder}/{}.{extension}", file.stem()), file.bytes().len());
            if built_in.file(&path).is_some_and(|known| known.bytes() == file.bytes()) {
                continue;
            }
            if size <= MAX_PICTURE.min(room) && count > 0 {
                (count, room) = (count - 1, room - size);
                pictures.set(&path, Some(file));
            } else {
                let (one, most, all) = (MAX_PICTURE >> 20, MAX_PICTURES.0, MAX_PICTURES.1 >> 20);
                let limits = format!("one may have {one} MiB, and {most} together {all} MiB");
                let fault = Fault::in_file(file.name(), "guests will not get this picture");
                report.push(fault.into_warning().with_help(limits));
            }
        }
    }
    pictures
}
