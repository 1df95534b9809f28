//! Every language of a game: loading them, checking them, and choosing one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentMessage;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use gridkit::content::{Bundle, Content};
use gridkit::text::{Fault, Report, Span, closest, did_you_mean};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::content_texts::ContentTexts;
use super::fluent_file::{Entry, FluentFile};
use super::translator::{Language, Messages, Translator};

const ENGLISH: &str = "en";

/// The words of the host, the shell and the editor, laid out as content.
pub(crate) fn library_files() -> &'static Bundle {
    static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lang");
    static FILES: LazyLock<Bundle> = LazyLock::new(|| {
        let mut bundle = Bundle::new("gridkit");
        for file in FOLDER.dirs().flat_map(Dir::files) {
            let path = file.path().to_string_lossy().replace('\\', "/");
            bundle.insert(&format!("common/lang/{path}"), file.contents());
        }
        bundle
    });
    &FILES
}

/// The top folder and the code of `TOP/lang/CODE/NAME.ftl`.
fn split(path: &str) -> Option<(&str, &str)> {
    match path.strip_suffix(".ftl")?.split('/').collect::<Vec<_>>()[..] {
        [top, "lang", code, _] => Some((top, code)),
        _ => None,
    }
}

pub(crate) fn is_language_file(path: &str) -> bool {
    split(path).is_some()
}

/// A game's languages. There is always English.
#[derive(Clone, Debug, PartialEq)]
pub struct Languages {
    english: Translator,
    /// By their codes.
    others: Vec<Translator>,
    /// For each code, the keys that it does not translate.
    missing: BTreeMap<String, Vec<String>>,
}

/// A file, and the content's texts as they are in its layer.
type Layered = (FluentFile, Arc<ContentTexts>);

/// The keys that a language file may have.
struct Keys {
    /// Those of the game's own English files, each with its arguments.
    messages: BTreeMap<String, BTreeSet<String>>,
    /// With every mod applied.
    content: Arc<ContentTexts>,
}

impl Languages {
    /// Reads the languages of the game with this id. It reports faulty files, and keys and arguments
    /// that the game does not have.
    pub fn load(content: &Content, game: &str, report: &mut Report) -> Self {
        let mut files = BTreeMap::<LanguageIdentifier, Vec<Layered>>::new();
        let mut keys = Keys { messages: BTreeMap::new(), content: Arc::default() };
        for (depth, layer) in [library_files()].into_iter().chain(content.layers()).enumerate() {
            let mut texts = ContentTexts(keys.content.0.clone());
            texts.add(layer, game);
            keys.content = Arc::new(texts);
            for (id, file) in read_layer(layer, game, report) {
                // The library and the game itself say which keys there are. Mods do not.
                if depth < 2 && id == ENGLISH {
                    keys.define(&file);
                }
                files.entry(id).or_default().push((file, Arc::clone(&keys.content)));
            }
        }
        let mut missing = BTreeMap::new();
        let mut build = |id, files: Vec<Layered>, fallback| {
            keys.check(&files, report);
            let language = build(id, &files, &keys.content, fallback);
            missing.insert(language.code.clone(), keys.missing_from(&language));
            Translator(Arc::new(language))
        };
        let id = ENGLISH.parse().unwrap_or_default();
        let english_files = files.remove(&id).unwrap_or_default();
        let english = build(id, english_files, None);
        let others = files.into_iter().map(|(id, files)| build(id, files, Some(english.clone())));
        Self { others: others.collect(), english, missing }
    }

    /// English, which command lines and stored files use.
    pub fn english(&self) -> &Translator {
        &self.english
    }

    /// English, and then the others by their codes.
    pub fn all(&self) -> impl Iterator<Item = &Translator> {
        [&self.english].into_iter().chain(&self.others)
    }

    /// The first of the `wanted` codes that there is a language for. `cs-CZ` finds `cs`.
    pub fn find(&self, wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Option<&Translator> {
        let wanted: Vec<LanguageIdentifier> =
            wanted.into_iter().filter_map(|code| code.as_ref().parse().ok()).collect();
        let known: Vec<&LanguageIdentifier> = self.all().map(|language| &language.0.id).collect();
        let found = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Filtering);
        self.all().find(|language| found.first().is_some_and(|id| ***id == language.0.id))
    }

    /// The language that the system asks for, or else English.
    pub fn of_the_system(&self) -> &Translator {
        static WANTED: LazyLock<Vec<String>> =
            LazyLock::new(|| sys_locale::get_locales().collect());
        self.find(&*WANTED).unwrap_or(&self.english)
    }

    /// The keys of messages and of the content's texts that a language other than English lacks.
    pub fn missing(&self, code: &str) -> &[String] {
        self.missing.get(code).filter(|_| code != ENGLISH).map_or(&[], Vec::as_slice)
    }
}

fn read_layer(
    layer: &Bundle,
    game: &str,
    report: &mut Report,
) -> Vec<(LanguageIdentifier, FluentFile)> {
    let mut files = Vec::new();
    for wanted in ["common", game] {
        for (path, file) in layer.iter() {
            let Some((_, code)) = split(path).filter(|split| split.0 == wanted) else { continue };
            let id = code
                .parse::<LanguageIdentifier>()
                .ok()
                .filter(|id| id.language.as_str().len() <= 3);
            let id = report.keep(id.ok_or_else(|| {
                let fault =
                    Fault::in_file(file.name(), format!("`{code}` is not a language's code"));
                fault.with_help("name the folder like `cs`, `ru` or `pt-BR`")
            }));
            files.extend(id.zip(FluentFile::read(file, report)));
        }
    }
    files
}

fn build(
    id: LanguageIdentifier,
    files: &[Layered],
    last: &ContentTexts,
    fallback: Option<Translator>,
) -> Language {
    let (mut messages, mut content) = (Messages::new_concurrent(vec![id.clone()]), HashMap::new());
    // The marks that isolate an argument would show as boxes.
    messages.set_use_isolating(false);
    for (file, texts) in files {
        messages.add_resource_overriding(Arc::clone(&file.resource));
        // A translation is of the text as it is in its own layer, so a later mod's new name shows.
        for key in file.entries.iter().map(|entry| entry.key.text()) {
            for field in messages.get_message(key).iter().flat_map(FluentMessage::attributes) {
                let source = texts.get(key, field.id()).or(last.get(key, field.id()));
                let text = messages.format_pattern(field.value(), None, &mut Vec::new());
                content.extend(source.map(|source| (source.to_owned(), text.into_owned())));
            }
        }
    }
    let files = files.iter().map(|file| Arc::clone(&file.0.resource)).collect();
    Language { code: id.to_string(), id, messages, files, content, fallback }
}

impl Keys {
    fn define(&mut self, file: &FluentFile) {
        for entry in file.entries.iter().filter(|entry| !entry.is_term && entry.has_value) {
            let arguments = entry.variables.iter().map(|name| name.text().to_owned());
            self.messages.insert(entry.key.text().to_owned(), arguments.collect());
        }
    }

    /// Checks the files of one language.
    fn check(&self, files: &[Layered], report: &mut Report) {
        let entries = || files.iter().flat_map(|file| &file.0.entries);
        let own: BTreeSet<&str> = entries().map(|entry| entry.key.text()).collect();
        for name in entries().flat_map(|entry| &entry.references) {
            if !own.contains(name.text()) {
                report.push(unknown("key", name, own.iter().copied()));
            }
        }
        for (file, _) in files {
            let mut seen = BTreeSet::new();
            for entry in file.entries.iter().filter(|entry| !entry.is_term) {
                if !seen.insert(entry.key.text()) {
                    report
                        .push(entry.key.warning(format!("`{}` is given twice", entry.key.text())));
                }
                self.check_entry(entry, report);
            }
        }
    }

    fn check_entry(&self, entry: &Entry, report: &mut Report) {
        let (arguments, fields) =
            (self.messages.get(entry.key.text()), self.content.0.get(entry.key.text()));
        if arguments.is_none() && fields.is_none() {
            let known = self.messages.keys().chain(self.content.0.keys());
            let help = closest(entry.key.text(), known.map(String::as_str)).map_or_else(
                || {
                    "a key is a message's, or a table's name and an id in it, as in `rules-classic`"
                        .to_owned()
                },
                |meant| format!("did you mean `{meant}`?"),
            );
            // It may be for a mod that is off, or for another release.
            return report.push(
                entry.key.warning(format!("unknown key `{}`", entry.key.text())).with_help(help),
            );
        }
        if arguments.is_none() && entry.has_value {
            let help = "give each text on a line of its own, as in `    .name = …`";
            report
                .push(entry.key.error("this is content, which has several texts").with_help(help));
        }
        let arguments = || arguments.into_iter().flatten().map(String::as_str);
        for name in entry.variables.iter().filter(|name| arguments().all(|it| it != name.text())) {
            report.push(unknown("argument", name, arguments()));
        }
        let fields = || fields.into_iter().flat_map(BTreeMap::keys).map(String::as_str);
        for name in entry.attributes.iter().filter(|name| fields().all(|it| it != name.text())) {
            report.push(unknown("text", name, fields()).into_warning());
        }
    }

    fn missing_from(&self, language: &Language) -> Vec<String> {
        let messages = self.messages.keys().filter(|key| !language.messages.has_message(key));
        let texts = self.content.0.iter().flat_map(|(key, fields)| {
            let lacks = |field: &(_, &String)| {
                !field.1.is_empty() && !language.content.contains_key(field.1)
            };
            fields.iter().filter(lacks).map(move |field| format!("{key}.{}", field.0))
        });
        messages.cloned().chain(texts).collect()
    }
}

fn unknown<'a>(kind: &str, name: &Span, known: impl Iterator<Item = &'a str>) -> Fault {
    name.error(format!("unknown {kind} `{}`", name.text()))
        .with_help(did_you_mean(name.text(), known))
}
