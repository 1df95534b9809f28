//! Reading one Fluent file, with the place of everything that `check` may have to point at.

use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement};
use gridkit::content::File;
use gridkit::text::{Fault, Report, Span};

/// Fluent's parser recurses at each opening bracket. No real message has this many.
const MAX_BRACKETS: usize = 100;
/// Fluent's plural rules panic on a number that does not fit 64 bits.
const MAX_NUMBER_LENGTH: usize = 12;

pub struct FluentFile {
    pub resource: Arc<FluentResource>,
    pub entries: Vec<Entry>,
}

/// A message, or a term.
pub struct Entry {
    pub key: Span,
    pub is_term: bool,
    pub has_value: bool,
    pub attributes: Vec<Span>,
    pub variables: Vec<Span>,
    /// The messages and terms that it includes.
    pub references: Vec<Span>,
}

impl FluentFile {
    /// An entry that cannot be parsed is reported and left out. For other faults the whole file is.
    pub fn read(file: &File, report: &mut Report) -> Option<Self> {
        let whole = report.keep(file.source())?.span();
        report.keep(check_brackets(&whole))?;
        let parsed = fluent_syntax::parser::parse(whole.text());
        let (parsed, errors) = parsed.map_or_else(|both| both, |parsed| (parsed, Vec::new()));
        for error in errors {
            let start = whole.text().floor_char_boundary(error.pos.start);
            let help = "write `key = text`, and indent a message's further lines with spaces";
            report.push(
                whole.of(&whole.text()[start..start]).error(error.to_string()).with_help(help),
            );
        }
        let entries = parsed.body.iter().filter_map(|entry| read_entry(&whole, entry));
        let entries = report.keep(entries.collect::<Result<Vec<_>, _>>())?;
        let resource =
            FluentResource::try_new(whole.text().to_owned()).unwrap_or_else(|both| both.0);
        Some(Self { resource: Arc::new(resource), entries })
    }
}

/// Counts from one `key =` to the next. Closing brackets may be text, so they do not count.
fn check_brackets(whole: &Span) -> Result<(), Fault> {
    let mut count = 0;
    for line in whole.text().lines() {
        let is_in_a_key = |glyph: char| glyph.is_ascii_alphanumeric() || "-_".contains(glyph);
        let rest = line.trim_start_matches(is_in_a_key);
        if rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=') {
            count = 0;
        }
        count += line.matches(['{', '(']).count();
        if count > MAX_BRACKETS {
            return Err(whole
                .of(line)
                .error(format!("a message has more than {MAX_BRACKETS} brackets")));
        }
    }
    Ok(())
}

fn read_entry(whole: &Span, entry: &ast::Entry<&str>) -> Option<Result<Entry, Fault>> {
    let (id, value, attributes, is_term) = match entry {
        ast::Entry::Message(message) => {
            (&message.id, message.value.as_ref(), &message.attributes, false)
        }
        ast::Entry::Term(term) => (&term.id, Some(&term.value), &term.attributes, true),
        _ => return None,
    };
    let mut entry = Entry {
        key: whole.of(id.name),
        is_term,
        has_value: value.is_some(),
        attributes: attributes.iter().map(|attribute| whole.of(attribute.id.name)).collect(),
        variables: Vec::new(),
        references: Vec::new(),
    };
    let mut patterns = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
    Some(patterns.try_for_each(|pattern| entry.scan(whole, pattern)).map(|()| entry))
}

impl Entry {
    fn scan(&mut self, whole: &Span, pattern: &ast::Pattern<&str>) -> Result<(), Fault> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::Placeable { expression } => self.scan_expression(whole, expression),
            PatternElement::TextElement { .. } => Ok(()),
        })
    }

    fn scan_expression(
        &mut self,
        whole: &Span,
        expression: &Expression<&str>,
    ) -> Result<(), Fault> {
        match expression {
            Expression::Inline(inline) => self.scan_inline(whole, inline),
            Expression::Select { selector, variants } => {
                self.scan_inline(whole, selector)?;
                variants.iter().try_for_each(|variant| self.scan(whole, &variant.value))
            }
        }
    }

    fn scan_inline(&mut self, whole: &Span, inline: &InlineExpression<&str>) -> Result<(), Fault> {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(whole.of(id.name)),
            InlineExpression::MessageReference { id, .. } => {
                self.references.push(whole.of(id.name));
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                self.references.push(whole.of(id.name));
                for argument in arguments.iter().flat_map(|arguments| &arguments.named) {
                    self.scan_inline(whole, &argument.value)?;
                }
            }
            InlineExpression::Placeable { expression } => {
                self.scan_expression(whole, expression)?;
            }
            InlineExpression::FunctionReference { id, .. } => {
                let fault = whole.of(id.name).error("the games have no Fluent functions");
                return Err(fault.with_help("write the argument alone, as in `{ $count }`"));
            }
            InlineExpression::NumberLiteral { value } if value.len() > MAX_NUMBER_LENGTH => {
                return Err(whole.of(value).error("this number is too long"));
            }
            InlineExpression::NumberLiteral { .. } | InlineExpression::StringLiteral { .. } => {}
        }
        Ok(())
    }
}
