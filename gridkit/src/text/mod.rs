//! Reading text that people wrote, and telling them what is wrong with it.
//!
//! A [`Source`] is a decoded file. A [`Span`] is a piece of one that remembers where it came from,
//! so it can be parsed or blamed. Blame is a [`Fault`], and a [`Report`] collects them.
//! Names, chat and titles from other people go through [`plain_line`].
//!
//! ```
//! use gridkit::text::Source;
//!
//! let source = Source::decode("sizes.ron", b"\xef\xbb\xbf[1,\r\n two]")?;
//! let fault = source.span().parse_ron::<Vec<u8>>().unwrap_err();
//! assert_eq!(fault.position(), Some((2, 2)));
//! # Ok::<(), gridkit::text::Fault>(())
//! ```

mod fault;
#[cfg(feature = "fs")]
mod file;
mod read;
mod ron;
mod source;
mod span;
mod typo;
mod untrusted;

pub use fault::{Fault, Report, Severity, closest, did_you_mean};
#[cfg(feature = "fs")]
pub(crate) use file::read_limited;
pub use read::{MAX_CONTENT_BYTES, MAX_LEVEL_BYTES, has_extension};
pub use source::Source;
pub use span::Span;
pub use untrusted::{escape_for_terminal, is_unsafe, is_visible, name_key, plain_line};
