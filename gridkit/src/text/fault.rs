//! Messages about files.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Span;
use super::source::split_lines;

/// The most of a line, on either side of a fault, that is laid out. A stored file's line can have
/// megabytes.
const MAX_SHOWN: usize = 8192;

/// Whether a fault stops a file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file cannot be used.
    Error,
    /// The file is used, but may not do what its author meant.
    Warning,
}

/// One thing wrong with a file. Displays as a compiler's message does, with the line shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    severity: Severity,
    file: String,
    span: Option<Span>,
    message: String,
    help: Option<String>,
}

impl Fault {
    /// An error about a file as a whole. For one about a place, see [`Span::error`].
    pub fn in_file(file: &str, message: impl Into<String>) -> Self {
        let (file, message) = (file.to_owned(), message.into());
        Self(Box::new(Details { severity: Severity::Error, file, span: None, message, help: None }))
    }

    pub(super) fn at(span: &Span, severity: Severity, message: String) -> Self {
        let (file, span) = (span.source().name().to_owned(), Some(span.clone()));
        Self(Box::new(Details { severity, file, span, message, help: None }))
    }

    /// The same fault as a warning.
    pub fn into_warning(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    /// Adds advice on mending it.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Error or warning.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The file's name.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// The piece of the file that it is about.
    pub fn span(&self) -> Option<&Span> {
        self.0.span.as_ref()
    }

    /// Line and column, from 1, the column in characters.
    pub fn position(&self) -> Option<(usize, usize)> {
        let span = self.0.span.as_ref()?;
        let before = &span.source().text()[..span.start()];
        let (index, line) = split_lines(before).enumerate().last()?;
        Some((index + 1, line.chars().count() + 1))
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Advice on mending it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(self.message()));
        group = match (&self.0.span, self.position()) {
            (_, Some((line, col))) if col > MAX_SHOWN => {
                group.element(Origin::path(self.file()).line(line).char_column(col))
            }
            (Some(span), Some((number, _))) => {
                let text = span.source().text();
                let line_start = text[..span.start()].rfind(['\r', '\n']).map_or(0, |end| end + 1);
                let near = &text[line_start..text.floor_char_boundary(span.start() + MAX_SHOWN)];
                let line = split_lines(near).next().unwrap_or_default();
                let start = span.start() - line_start;
                let end = (start + span.text().len()).min(line.len());
                let snippet = Snippet::source(line).line_start(number).path(self.file());
                group.element(snippet.annotation(AnnotationKind::Primary.span(start..end)))
            }
            _ => group.element(Origin::path(self.file())),
        };
        if let Some(help) = self.help() {
            group = group.element(Level::HELP.message(help));
        }
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

impl std::error::Error for Fault {}

/// Faults in the order they were found. Displays the first 50.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report(Vec<Fault>);

impl Report {
    const SHOWN: usize = 50;

    /// An empty report.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a fault.
    pub fn push(&mut self, fault: Fault) {
        self.0.push(fault);
    }

    /// Adds all of another report's faults.
    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The same faults, all as warnings.
    pub fn into_warnings(self) -> Self {
        Self(self.0.into_iter().map(Fault::into_warning).collect())
    }

    /// The value of `result`; or `None`, with its faults added to this report.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|faults| self.append(faults.into())).ok()
    }

    /// All faults.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }

    /// Whether there is neither an error nor a warning.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any fault is an error.
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|fault| fault.severity() == Severity::Error)
    }
}

impl From<Fault> for Report {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.0.iter().take(Self::SHOWN).map(Fault::to_string).collect();
        f.write_str(&shown.join("\n\n"))?;
        match self.0.len() - shown.len() {
            0 => Ok(()),
            more => write!(f, "\n\nand {more} more"),
        }
    }
}

impl std::error::Error for Report {}

/// Advice for an unknown name: the known one that is most like it, or else a list of them.
///
/// ```
/// use gridkit::text::did_you_mean;
///
/// assert_eq!(did_you_mean("gaurds", ["map", "guards"]), "did you mean `guards`?");
/// assert_eq!(did_you_mean("x", ["map", "guards"]), "expected one of `map`, `guards`");
/// ```
pub fn did_you_mean<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    match closest(found, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "there are none to choose from".to_owned(),
        None => {
            let more = if known.len() > LISTED { " and others" } else { "" };
            format!("expected one of `{}`{more}", known[..known.len().min(LISTED)].join("`, `"))
        }
    }
}

/// The name in `known` that `found` is most likely a misspelling of, if any is near enough.
pub fn closest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let found: String = found.chars().take(64).flat_map(char::to_lowercase).collect();
    let edits = |name: &str| strsim::damerau_levenshtein(&found, &name.to_lowercase());
    known
        .into_iter()
        .min_by_key(|name| edits(name))
        .filter(|name| edits(name) <= (name.chars().count() / 3).max(1))
}

impl Span {
    /// An error about this piece.
    pub fn error(&self, message: impl Into<String>) -> Fault {
        Fault::at(self, Severity::Error, message.into())
    }

    /// A warning about this piece.
    pub fn warning(&self, message: impl Into<String>) -> Fault {
        Fault::at(self, Severity::Warning, message.into())
    }
}

#[cfg(test)]
mod tests {
    use crate::text::Source;

    #[test]
    fn a_fault_shows_its_file_place_line_and_help() {
        let line = Source::new("a.txt", "first\nžába x\n").lines().nth(1).unwrap();
        let text = line.char_at(5).error("bad").with_help("mend it").to_string();
        assert_eq!(
            text,
            "error: bad\n --> a.txt:2:6\n  |\n2 | žába x\n  |      ^\n  |\n  = help: mend it"
        );
    }

    #[test]
    fn a_fault_far_into_a_line_still_has_its_place() {
        let line = Source::new("a.txt", &"ž".repeat(100_000)).span();
        for index in [3, 8000, 50_000] {
            let text = line.char_at(index).error("bad").to_string();
            assert!(text.contains(&format!("a.txt:1:{}", index + 1)) && text.len() < 999, "{text}");
        }
    }
}
