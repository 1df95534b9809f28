//! How deep an XML text is nested, found without recursion, for a parser that goes by it.

/// How deep the elements lie in each other, or more. `None` if a declaration has a `<` in it: an
/// entity could then bring in elements, or seem to open a comment that hides them.
pub(crate) fn depth(mut text: &str) -> Option<usize> {
    let (mut depth, mut deepest) = (0_usize, 0);
    while let Some((_, rest)) = text.split_once('<') {
        let opaque = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((open, close)) = opaque.iter().find(|marks| rest.starts_with(marks.0)) {
            text = rest[open.len()..].split_once(close).map_or("", |split| split.1);
            continue;
        }
        let mut quote = None;
        let end = rest.find(|glyph| {
            if matches!(glyph, '"' | '\'') && quote.take_if(|open| *open == glyph).is_none() {
                quote.get_or_insert(glyph);
            }
            glyph == '<' || (glyph == '>' && quote.is_none())
        });
        let tag;
        (tag, text) = rest.split_at(end.unwrap_or(rest.len()));
        if tag.starts_with('!') {
            let lists_declarations = tag.starts_with("!DOCTYPE") && quote.is_none();
            if text.starts_with('<') && !lists_declarations {
                return None;
            }
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    Some(deepest)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use resvg::usvg::roxmltree::{Document, ParsingOptions};

    use super::*;

    #[test]
    fn entities_of_plain_text_pass_and_markup_in_a_declaration_does_not() {
        let svg = |list: &str| depth(&format!("<!DOCTYPE svg [\n{list}]><svg><g></g></svg>"));
        assert_eq!(svg("<!-- Made by hand --><!ENTITY ns \"http://example.org/>\">"), Some(2));
        for list in [r#"<!ENTITY a "<!--">"#, "<!ENTITY a '<g>'>", "<!ELEMENT <? >"] {
            assert_eq!(svg(list), None, "{list}");
        }
    }

    proptest! {
        #[test]
        fn nothing_hides_an_element(
            prologue in r#"(<!DOCTYPE a( SYSTEM "(<!--|>)")? \[(<!(ENTITY e|ELEMENT) ["']?(<!--|<\?|>|x)["']?>){0,2}\]>)?"#,
            open in r#"<a( b="(/>|'|>)")?>(<!-- </a> -->|<!\[CDATA\[</a>\]\]>|<\?p </a>\?>|<b/>)?"#,
            levels in 1..6_usize,
        ) {
            let text = prologue + &open.repeat(levels) + &"</a>".repeat(levels);
            let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
            if Document::parse_with_options(&text, options).is_ok() {
                prop_assert!(depth(&text).is_none_or(|depth| depth == levels), "{text}");
            }
        }
    }
}
