//! Filling a `#[derive(Deserialize)]` struct from a record whose fields come from several files.

use std::fmt::Display;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, Visitor};

use super::Record;
use crate::text::{Fault, Span};

impl Record {
    /// All the fields as one struct, with serde's defaults, renames and `try_from`. Each field that
    /// is wrong adds a fault at its own place. `#[serde(flatten)]` is not supported.
    ///
    /// ```
    /// use gridkit::content::Record;
    /// use gridkit::text::Source;
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Beast { health: u8, speed: Option<u8> }
    ///
    /// let source = Source::new("rat.ron", "(health: 300, sped: 5)");
    /// let mut rat = Record::parse(&source.span())?;
    /// assert!(rat.deserialize::<Beast>().is_none());
    /// assert_eq!(rat.finish().faults().len(), 2);
    /// # Ok::<(), gridkit::text::Fault>(())
    /// ```
    pub fn deserialize<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut fields: Vec<(String, Span)> =
            self.fields().map(|(name, value)| (name.to_owned(), value.clone())).collect();
        let given = fields.len();
        // Serde stops at the first wrong field, so it is asked again without that one.
        loop {
            let mut known: &[&str] = &[];
            let result =
                T::deserialize(FieldReader { fields: &fields, next: 0, known: &mut known });
            self.allow(known);
            let is_whole = fields.len() == given;
            match result {
                Ok(value) => return is_whole.then_some(value),
                Err(Error::InField(index, fault)) => {
                    self.push(fault);
                    fields.remove(index);
                    continue;
                }
                Err(Error::Missing(name)) => self.require(name),
                Err(Error::Other(message)) if is_whole => self.refuse("", message),
                Err(Error::Other(_)) => {}
            }
            return None;
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{1}")]
    InField(usize, Fault),
    #[error("the field `{0}` is missing")]
    Missing(&'static str),
    #[error("{0}")]
    Other(String),
}

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::Other(message.to_string())
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Missing(name)
    }
}

struct FieldReader<'de, 'k> {
    fields: &'de [(String, Span)],
    next: usize,
    /// The names that the struct has, once it has said them.
    known: &'k mut &'static [&'static str],
}

impl<'de> de::Deserializer<'de> for FieldReader<'de, '_> {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        *self.known = names;
        visitor.visit_map(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::Other(
            "an entry can fill only a struct with named fields, none of them flattened".to_owned(),
        ))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de> MapAccess<'de> for FieldReader<'de, '_> {
    type Error = Error;

    /// Unknown fields are left for [`Record::finish`], which suggests a name.
    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        while let Some((name, _)) = self.fields.get(self.next) {
            self.next += 1;
            if self.known.contains(&name.as_str()) {
                return seed.deserialize(StrDeserializer::new(name)).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let index = self.next - 1;
        self.fields[index].1.parse_ron_seed(seed).map_err(|fault| Error::InField(index, fault))
    }
}
