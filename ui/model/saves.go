package model

import "time"

// Saves is the list of saves to load from.
type Saves struct {
	// Offered is set if the window has a folder to save in.
	Offered bool
	Folder  string
	// Target, if set, is the file that this run will be saved to when it is left.
	Target string
	// Open shows Files, which are newest first.
	Open  bool
	Files []SaveFile
}

// SaveFile is a save in the folder.
type SaveFile struct {
	Name, Path string
	Written    time.Time
	Size       int64
}
