//! The usual causes of a syntax error in RON, which its parser notices only some way after them.

use ron::Error;

use super::{Span, closest};

const CURLY: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

/// Advice for an error `at` bytes into `text`.
pub(super) fn likely_typo(text: &Span, at: usize) -> Option<String> {
    let (before, after) = text.text().split_at(at);
    let digit = |glyph: char| glyph.is_ascii_digit();
    let after_comma = before.trim_end_matches(digit).strip_suffix(',');
    if after.starts_with(CURLY) {
        Some("these are curly quotes: type straight ones (\")".to_owned())
    } else if after_comma.is_some_and(|rest| rest.ends_with(digit))
        && (after.starts_with(digit) || before.ends_with(digit))
    {
        Some("a number has no comma in it: write 1000, and decimals as 0.5".to_owned())
    } else if after.starts_with(['\u{a0}', '\u{202f}']) {
        Some("this is a no-break space: type a plain one".to_owned())
    } else if after.starts_with(['−', '–', '—']) {
        Some("this is a dash: type a plain minus (-)".to_owned())
    } else if before.contains("//") && before.contains('\r') && !text.text().contains('\n') {
        Some("a carriage return alone ends no comment: save the file with LF or CRLF".to_owned())
    } else {
        unpaired(text).or_else(|| wrong_sign(before, after).map(str::to_owned))
    }
}

/// Habits from other languages.
fn wrong_sign(before: &str, after: &str) -> Option<&'static str> {
    let (before, after) = (before.trim_end(), after.trim_start());
    let line = before.rsplit('\n').next().unwrap_or_default();
    let ends_value = |glyph: char| glyph.is_alphanumeric() || "\"')]}".contains(glyph);
    Some(match after.chars().next()? {
        '=' => "write a colon in place of `=`, as in `price: 12`",
        ':' if before.ends_with('"') => "a field's name has no quotes, as in `price: 12`",
        ';' => "write a comma in place of `;`",
        '#' => "a comment begins with `//`",
        '%' => "write the number alone, without `%`",
        _ if line.matches('\'').count() % 2 == 1 && !line.contains("//") => {
            "text goes in \"double quotes\"; single quotes hold one character"
        }
        next if before.ends_with(ends_value) && (next.is_alphanumeric() || next == '"') => {
            "is a comma or a colon missing before this?"
        }
        _ => return None,
    })
}

/// Advice for a value that is well formed, but not of the kind that its place needs. `rest` begins
/// with it.
pub(super) fn wrong_kind_of_value(error: &Error, rest: &str) -> Option<String> {
    let rest = rest.trim_start();
    let quoted = rest
        .strip_prefix('"')
        .and_then(|rest| rest.split_once('"'))
        .map(|split| split.0)
        .filter(|text| text.len() < 40);
    let word = rest
        .split(|glyph: char| !glyph.is_alphanumeric() && glyph != '_')
        .next()
        .unwrap_or_default();
    Some(match (error, quoted) {
        (Error::ExpectedChar, Some(text)) if text.chars().count() == 1 => format!("write '{text}'"),
        (
            Error::ExpectedIdentifier
            | Error::ExpectedInteger
            | Error::ExpectedFloat
            | Error::ExpectedBoolean,
            Some(text),
        ) => format!("leave the quotes out: {text}"),
        (Error::ExpectedString, _) if rest.starts_with('\'') => {
            "text goes in \"double quotes\"".to_owned()
        }
        (Error::ExpectedString, _) if !word.is_empty() => format!("write \"{word}\""),
        (Error::ExpectedNamedStructLike(_) | Error::ExpectedStructLike, _)
            if rest.starts_with('{') =>
        {
            "write `(` and `)` in place of `{` and `}`".to_owned()
        }
        (
            Error::ExpectedStructLike
            | Error::ExpectedNamedStructLike(_)
            | Error::ExpectedStructName(_)
            | Error::ExpectedDifferentStructName { .. },
            _,
        ) if !word.is_empty() => match closest(word, ["Replace", "Remove"]) {
            Some(meant) if meant != word => format!("did you mean `{meant}`?"),
            _ if rest[word.len()..].trim_start().starts_with('(') => {
                "leave the name out: write only the fields, in round brackets".to_owned()
            }
            _ => return None,
        },
        _ => return None,
    })
}

/// The first quote or bracket that has no partner.
fn unpaired(text: &Span) -> Option<String> {
    let line = |at: usize| text.slice(at..at).error("").position().map_or(1, |place| place.0);
    let whole = text.text();
    // Each with the indentation of its line.
    let mut open: Vec<(usize, char, usize)> = Vec::new();
    let (mut at, mut indent, mut is_first, mut outdented) = (0, 0, true, None);
    while let Some(glyph) = whole[at..].chars().next() {
        let rest = &whole[at..];
        let mut length = glyph.len_utf8();
        match glyph {
            '/' if rest.starts_with("//") => length = rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => length = rest.find("*/")? + 2,
            '"' | '\'' => match quoted(rest, glyph) {
                Ok(end) => length = end,
                Err(inside) if inside.contains(CURLY) => {
                    return Some(format!(
                        "line {} has a curly quote: type a straight one ({glyph})",
                        line(at)
                    ));
                }
                Err(_) => return Some(format!("a closing quote is missing on line {}", line(at))),
            },
            // The parser gives up long before.
            '(' | '[' | '{' if open.len() > 1000 => return None,
            '(' | '[' | '{' => open.push((at, glyph, indent)),
            ')' | ']' | '}' => {
                let Some((since, opening, depth)) = open.pop() else {
                    return Some(format!(
                        "the `{glyph}` on line {} closes nothing: is an opening bracket missing?",
                        line(at)
                    ));
                };
                if !["()", "[]", "{}"].contains(&String::from_iter([opening, glyph]).as_str()) {
                    open.push((since, opening, depth));
                    break;
                }
                // People indent as they mean: this closes something further out than it seems to.
                outdented =
                    outdented.or((is_first && indent < depth).then_some((since, opening, depth)));
            }
            _ => {}
        }
        (indent, is_first) = match glyph {
            '\n' => (0, true),
            ' ' | '\t' if is_first => (indent + 1, true),
            _ => (indent, false),
        };
        at += length;
    }
    let (since, opening, _) = open.pop().map(|last| outdented.unwrap_or(last))?;
    Some(format!("a closing bracket is missing: see the `{opening}` on line {}", line(since)))
}

/// The length of the quoted text that `rest` starts with; or, if its line ends first, that line.
fn quoted(rest: &str, quote: char) -> Result<usize, &str> {
    let mut is_escaped = false;
    for (at, glyph) in rest.char_indices().skip(1) {
        if glyph == '\n' && !is_escaped {
            return Err(&rest[..at]);
        } else if glyph == quote && !is_escaped {
            return Ok(at + 1);
        }
        is_escaped = glyph == '\\' && !is_escaped;
    }
    Err(rest)
}

#[cfg(test)]
mod tests {
    use crate::content::{Bundle, Content, Record};
    use crate::text::{Report, Source};

    #[test]
    fn a_habit_from_elsewhere_gets_advice_that_cures_it() {
        for (entry, advice) in [
            ("(price = 12)", "colon in place of `=`"),
            ("(\"price\": 12)", "name has no quotes"),
            ("(price: 12; glyph: 'a')", "comma in place of `;`"),
            ("(price: 12 glyph: 'a')", "comma or a colon missing"),
            ("(price: 12%)", "without `%`"),
            ("(price: 1,000)", "write 1000"),
            ("(price: \"12\")", "leave the quotes out: 12"),
            ("(price: 1, # cheap\n)", "begins with `//`"),
            ("(name: 'Fast scout')", "double quotes"),
            ("(name: 'F')", "double quotes"),
            ("(name: Scout)", "write \"Scout\""),
            ("(glyph: \"z\")", "write 'z'"),
            ("(facing: \"North\")", "leave the quotes out: North"),
            ("Attacker(price: 12)", "leave the name out"),
            ("remove", "did you mean `Remove`?"),
            ("{\"price\": 12}", "in place of `{`"),
            ("{price: 12}", "in place of `{`"),
        ] {
            let (mut layer, mut report) = (Bundle::new("mod"), Report::new());
            layer.insert("t.ron", format!("{{\"scout\": {entry}}}").as_bytes());
            Content::new([layer]).entries("t.ron", &mut report, |_, record| {
                Some((
                    record.optional_in("price", 1..=99),
                    record.optional::<String>("name"),
                    record.optional::<char>("glyph"),
                    record.optional::<crate::Dir>("facing"),
                ))
            });
            let [fault] = report.faults() else { panic!("{entry}\n{report}") };
            assert!(
                fault.help().is_some_and(|help| help.contains(advice))
                    && !fault.message().contains("struct"),
                "{entry}\n{fault}"
            );
        }
    }

    #[test]
    fn a_typo_is_named_with_its_own_line_wherever_the_parser_stumbles() {
        for (text, cause) in [
            ("(\n a: [1, 2,\n b: 3,\n)", "a closing bracket is missing: see the `[` on line 2"),
            (
                "(\n a: (x: 1,\n b: ')', // (\n)",
                "a closing bracket is missing: see the `(` on line 2",
            ),
            ("(\n a: 1,\n", "a closing bracket is missing: see the `(` on line 1"),
            ("(\n a: x: 1),\n)", "the `)` on line 3 closes nothing"),
            ("(\n a: \"x,\n b: \"y\",\n)", "a closing quote is missing on line 2"),
            ("(\n a: \"x”,\n b: \"y\",\n)", "line 2 has a curly quote"),
            ("(a: ‘x’)", "curly quotes"),
            ("(a:\u{a0}1)", "no-break space"),
            ("(a: −1)", "plain minus"),
            ("(\r// b\ra: 1)", "LF or CRLF"),
        ] {
            let fault = Record::parse(&Source::new("x", text).span()).unwrap_err();
            assert!(fault.help().is_some_and(|help| help.contains(cause)), "{text}\n{fault}");
        }
    }
}
