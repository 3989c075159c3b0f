// Package scenarios holds Limbic's built-in scenarios, a folder each.
package scenarios

import "embed"

// Files holds the scenarios. They name their maps as ../../maps/NAME.tmx.
// index.txt lists them in the order of the window's tabs.
//
//go:embed index.txt */*.yaml
var Files embed.FS
