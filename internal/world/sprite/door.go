package sprite

import "image"

// DoorsPath is where the sheet of doors is in assets.Files. It has a row for wood and one for bars, and a column
// for each DoorPart.
const DoorsPath = "doors.png"

// A part of a door is one tile wide and two high, and stands on its bottom edge.
const (
	DoorPartWidth  = 16
	DoorPartHeight = 32
)

// DoorPart is a picture from which doors of any width are put together.
type DoorPart int

// The parts, from the left column on. Leaves have their hinges on the left. The tall ones are for a wall with a
// full face, and the low ones for a wall that is one tile deep.
const (
	TallLeaf DoorPart = iota
	TallLeafOpen
	LowLeaf
	LowLeafOpen
	// LeafEdge is a shut leaf in a wall that runs down the map.
	LeafEdge
	Padlock
	DoorParts
)

// In is where the part is in the sheet.
func (p DoorPart) In(barred bool) image.Rectangle {
	at := image.Pt(int(p)*DoorPartWidth, 0)
	if barred {
		at.Y = DoorPartHeight
	}
	return image.Rect(0, 0, DoorPartWidth, DoorPartHeight).Add(at)
}
