//! The pictures of mods: those that nothing shows, and those that a server sends its guests.

use std::collections::BTreeSet;

use gridkit::content::{Bundle, Content, fold_name};
use gridkit::text::{Fault, Report, closest, has_extension};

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

/// Warns of each picture of a mod that replaces none of the game's and that nothing names. `named`
/// has those that the game's tables name, as `art/NAME` or `icons/NAME`.
pub fn warn_of_unused_pictures(
    content: &Content,
    game: &str,
    named: impl IntoIterator<Item = String>,
    report: &mut Report,
) {
    let [own, mods @ ..] = content.layers() else { return };
    let named: BTreeSet<String> = named.into_iter().collect();
    for (short, folder) in [("art/", &*format!("{game}/art")), ("icons/", "common/icons")] {
        let mut known: BTreeSet<String> =
            own.files_in(folder).map(|file| fold_name(file.stem())).collect();
        known.extend(named.iter().filter_map(|name| name.strip_prefix(short)).map(str::to_owned));
        for layer in mods {
            // Icons are shared, so another game's tables may name one.
            let is_for_another = |path: &str| {
                path.contains('/')
                    && ![game, "common"].contains(&path.split('/').next().unwrap_or_default())
            };
            if short == "icons/"
                && layer.iter().any(|file| is_for_another(file.0) && has_extension(file.0, "ron"))
            {
                continue;
            }
            for file in
                layer.files_in(folder).filter(|file| !known.contains(&fold_name(file.stem())))
            {
                let help = match closest(file.stem(), known.iter().map(String::as_str)) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "give it the name of a picture to replace (`export-assets` writes them all), or name it in an entry's `art`".to_owned(),
                };
                report.push(
                    Fault::in_file(file.name(), "nothing shows this picture")
                        .into_warning()
                        .with_help(help),
                );
            }
        }
    }
}
