//! Holds no code: its manifest pins the features of the dependencies that the games share.
