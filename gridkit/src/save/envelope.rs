//! The kind and the version around a stored file's data.

use std::fmt;
use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Stored;

#[derive(Serialize)]
pub(super) struct Envelope<D> {
    pub kind: String,
    pub version: u32,
    pub data: D,
}

/// A file of the present format is parsed in one pass, so a fault early in a large one is found
/// early.
pub(super) enum Data<'a, T> {
    Present(T),
    /// It is of another kind or version, or it stood before them.
    Unread(&'a RawValue),
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Kind,
    Version,
    Data,
    #[serde(other)]
    Other,
}

impl<'de, T: Stored> Deserialize<'de> for Envelope<Data<'de, T>> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_struct("Envelope", &["kind", "version", "data"], Reader(PhantomData))
    }
}

struct Reader<T>(PhantomData<T>);

impl<'de, T: Stored> Visitor<'de> for Reader<T> {
    type Value = Envelope<Data<'de, T>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind, a version and data")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut kind, mut version, mut data) = (None::<String>, None, None);
        while let Some(field) = map.next_key()? {
            match field {
                Field::Kind if kind.is_none() => kind = Some(map.next_value()?),
                Field::Version if version.is_none() => version = Some(map.next_value()?),
                Field::Data if data.is_none() => {
                    data =
                        Some(if (kind.as_deref(), version) == (Some(T::KIND), Some(T::VERSION)) {
                            Data::Present(map.next_value()?)
                        } else {
                            Data::Unread(map.next_value()?)
                        });
                }
                Field::Other => _ = map.next_value::<IgnoredAny>()?,
                _ => return Err(Error::custom("this field is given twice")),
            }
        }
        Ok(Envelope {
            kind: kind.ok_or_else(|| Error::missing_field("kind"))?,
            version: version.ok_or_else(|| Error::missing_field("version"))?,
            data: data.ok_or_else(|| Error::missing_field("data"))?,
        })
    }
}
