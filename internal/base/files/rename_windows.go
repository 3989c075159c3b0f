package files

// Windows refuses a rename while a virus scanner, an indexer or an editor has either file open.
// These attempts span two and a half seconds.
const renameAttempts = 10
