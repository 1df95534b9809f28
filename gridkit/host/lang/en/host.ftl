# Files, replays and addresses.

language-name = English
list-and = { $others } and { $last }
file-missing = { $path } does not exist
file-unreadable = cannot read { $path }: { $cause }
file-unwritable = cannot write { $path }: { $cause }
file-wrong-kind = { $path } is a `{ $found }` file, not a `{ $expected }` file
file-newer = { $path } is from a newer release (format { $found }; this one reads up to { $known })
file-damaged = { $path } is damaged
    { $fault }
replay-newer-rules = it was played by version { $version } of the rules, which this release does not have
replay-too-long = it is longer than a day, and than a million ticks
replay-damaged-start = its start is damaged: { $cause }
replay-not-stored = the replay is not stored: { $cause }
address-malformed = `{ $text }` is not an address: write a host name or an IP address, with `:PORT` if needed
address-unknown = no computer called `{ $host }` was found
discovery-off = searching the LAN is turned off by GRIDKIT_DISCOVERY
discovery-failed = LAN discovery failed: { $cause }
file-name-empty = Type a name
file-name-forbidden = A name cannot start with a dot, have / \ : * ? " < > |, or be a device's, such as CON
