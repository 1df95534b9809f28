//! Users and their logins.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Player;

/// A user to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewUser {
    /// 1 to 32 characters in any script. Letter case does not tell names apart.
    pub name: String,
    /// 6 to 256 characters. Without one, only the token and one-time codes lead to the user.
    pub password: Option<String>,
}

/// Who someone is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Credentials {
    /// 1 to 32 characters in any script. Letter case does not tell names apart.
    pub name: String,
    /// 6 to 256 characters.
    pub password: String,
}

/// A login.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Session {
    /// Send it as `Authorization: Bearer TOKEN`. It lasts 30 days or, if it was given to a user
    /// without a password, until they log out.
    pub token: String,
    /// The user's name, as it was first written.
    pub name: String,
}

/// The user's own record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Account {
    /// Whether they can log in by name and password.
    pub has_password: bool,
    /// Their line of the leaderboard.
    pub player: Player,
}

/// A first password.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewPassword {
    /// 6 to 256 characters.
    pub password: String,
}

/// A code that logs the user in on another device, once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DeviceCode {
    /// Such as `K7QM-2XWD`.
    pub code: String,
    /// How long it is good for.
    pub seconds: u32,
}

/// A login by a one-time code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CodeLogin {
    /// Letter case, spaces and dashes do not matter.
    pub code: String,
}

/// Opens the stream of events once, for a client that cannot send a header with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Ticket {
    /// Good for 30 seconds.
    pub ticket: String,
}
