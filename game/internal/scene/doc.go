// Package scene draws the world: the map, the people on it and what floats over them. It reads no input.
//
// Make a [View] of a setting with [New]. Then, to:
//
//   - draw a frame: [View.SetBounds], [View.Draw];
//   - find what is under the pointer: [View.Pick], [View.TreeCardAt];
//   - move the camera: [View.Pan], [View.ZoomAt], [View.Fit], [View.Dive], [View.Follow], [View.Reveal];
//   - take up a reload: [View.SetSetting].
//
// A frame has two halves, both in draw.go: compose works out what is where and needs no display, and
// draw paints it from back to front. Something new to show gets a gather step in the one and a draw
// step in the other.
//
// There are four units. Views give positions in tiles, and the map's art is in map pixels. The screen
// is in device pixels. Labels are sized in interface pixels, which the window's scale turns into device pixels.
package scene
