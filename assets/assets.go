// Package assets holds Limbic's built-in pixel art.
package assets

import "embed"

//go:generate go run ./internal/draw

// Files holds the tilesets, people, props, effects, emotes and doors.
//
//go:embed tiles people props effects emotes.png doors.png
var Files embed.FS
