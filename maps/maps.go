// Package maps holds Limbic's built-in Tiled maps.
package maps

import "embed"

//go:generate go run ./internal/build

// Files holds the maps. They name their tilesets as ../assets/tiles/NAME.tsx.
//
//go:embed *.tmx
var Files embed.FS
