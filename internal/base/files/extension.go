package files

// SaveExtension ends the name of a save.
const SaveExtension = ".limbic"
