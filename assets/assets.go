// Package assets holds Limbic's built-in pixel art.
package assets

import "embed"

//go:generate go run ./internal/draw

// Files holds the tilesets, people, props, effects and emotes.
//
//go:embed tiles people props effects emotes.png
var Files embed.FS
