//! The fields of a record and the entries of a table, with their values still as text.

use std::fmt;

use ron::value::RawValue;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A struct's fields as slices of the text, in order and with repeats.
pub(super) struct RawFields<'a>(pub Vec<(FieldName<'a>, &'a RawValue)>);

/// Takes any name, and borrows it from the text.
#[derive(Deserialize)]
#[serde(field_identifier)]
pub(super) enum FieldName<'a> {
    Any(&'a str),
}

impl<'de> Deserialize<'de> for RawFields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Pairs::new()).map(Self)
    }
}

pub(super) struct RawEntries<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for RawEntries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs::new()).map(Self)
    }
}

/// Collects the pairs of a struct or a map, keeping the repeats that a map type would drop.
struct Pairs<K>(std::marker::PhantomData<K>);

impl<K> Pairs<K> {
    pub(super) fn new() -> Self {
        Self(std::marker::PhantomData)
    }
}

impl<'de, K: Deserialize<'de>> Visitor<'de> for Pairs<K> {
    type Value = Vec<(K, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("names with values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
