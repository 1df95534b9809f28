//! The server's languages, and its sentences as codes.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A sentence as a code and its arguments, for a program that words it itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CodedPhrase {
    /// The key of its message in the language files.
    pub code: Cow<'static, str>,
    /// By name.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, Argument>)]
    pub args: BTreeMap<Cow<'static, str>, Argument>,
}

/// An argument of a phrase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Argument {
    /// A whole number.
    Integer(i64),
    /// A number with a fraction.
    Fraction(f64),
    /// A text. A name from the content is in the answer's language.
    Text(String),
    /// Another phrase.
    #[schema(no_recursion)]
    Phrase(CodedPhrase),
}

/// What a client needs to speak one of the server's languages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LanguageFiles {
    /// The code of the language that was chosen.
    pub language: String,
    /// English, and then the others by their codes.
    pub available: Vec<LanguageName>,
    /// The text of each Fluent file of the language. Later ones win.
    pub sources: Vec<String>,
    /// The same for English, for the messages that the language lacks.
    pub fallback: Vec<String>,
}

/// A language to choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LanguageName {
    /// Such as `cs`.
    pub code: String,
    /// What it calls itself.
    pub name: String,
}
