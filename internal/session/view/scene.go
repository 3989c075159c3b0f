package view

import (
	"image"
	"time"
)

// Mood has four axes in [0, 1], neutral at 0.5, in the order of Emotions.
type Mood = [4]float64

// Emotions names the low and the high end of each axis.
var Emotions = [4][2]string{
	{"sadness", "happiness"}, {"disgust", "acceptance"}, {"fear", "anger"}, {"surprise", "anticipation"},
}

// Point is a position in tiles: (2.5, 3.5) is the middle of tile (2, 3).
type Point struct{ X, Y float64 }

// Facing is the way that someone looks.
type Facing uint8

// The four facings.
const (
	Down Facing = iota
	Left
	Right
	Up
)

// Sight says which part of a repeated scenario a Scene should cover. Live events are included wherever they are.
type Sight struct {
	Tiles image.Rectangle
	// Afar asks for a Dot for each agent on Tiles, and for no things.
	Afar bool
	// Also are agents and things to give in full wherever they are, each listed once.
	Also []ID
	// Viewer is an agent whose Visible tiles to give.
	Viewer ID
}

// Dot is an agent from afar.
type Dot struct {
	ID   ID
	At   Point
	Mood Mood
}

// Scene is everything that moves, at one tick.
type Scene struct {
	Now    time.Duration
	Actors []Actor
	Dots   []Dot
	Things []Thing
	Events []Marker
	// Visible is the floor that the Sight's Viewer can see.
	Visible []image.Point
	// Limited says that it has only what a player sees, which is the Visible tiles.
	Limited bool
}

// Actor is an agent as others see it.
type Actor struct {
	ID ID
	// Name is for commands, as in "Office/Ada". Label is what to show, as in "Ada".
	Name, Label string
	Sprite      string
	Block       int
	// At is where it is now and Was where it was a tick ago: draw in between.
	At, Was Point
	Facing  Facing
	Walking bool
	// Passing is set while it squeezes past someone: draw it a little to its right.
	Passing bool
	Sitting bool
	// Lying is set on the floor too, and InBed only on a thing that is for lying on.
	Lying, InBed bool
	// Pose is what its hands do: "", "use" or "talk".
	Pose string
	// Prop is a small picture in its hand, and Carries a map thing in its arms.
	Prop    string
	Carries ID
	// Effect plays over its head; with Aiming it plays from its hands to Aim.
	Effect string
	Aiming bool
	Aim    Point
	Mood   Mood
	// Emotion is its strongest one, or "" when it is calm.
	Emotion string
	// Expression is the face that it pulls, for a moment, at a learner's move: one of Faces, or "".
	Expression string
	// Speech is what it says from SpokeAt until SpeaksUntil, and otherwise "".
	Speech               string
	SpokeAt, SpeaksUntil time.Duration
	// Lies says that it does not believe its Speech.
	Lies bool
	// OwnSight says that the scenario gives it a range or a cone of its own.
	OwnSight bool
	// Doing is a phrase such as "using the hall printer".
	Doing string
}

// Thing is a map object that minds can know. Objects of the map that no Thing
// names are decoration, and always stand where the map puts them.
type Thing struct {
	ID          ID
	Name, Label string
	// Object is an index into Setting.Map.Objects. A thing that was Made as the world ran is a further copy of that object.
	// One whose type no map has is NoObject, and is drawn from its Sprite, which is a prop.
	Object int
	Sprite string
	Made   bool
	Block  int
	// Footprint is the tiles that it stands on now, and Moved how far that is
	// from where the map has its Object.
	Footprint image.Rectangle
	Moved     image.Point
	// Hidden things are being carried, or gone.
	Hidden     bool
	ReservedBy ID
	// Effect plays over it.
	Effect string
	// Light is how many tiles it lights at night.
	Light float64
	// Door is nil for all but doors.
	Door *Door
}

// NoObject is the Object of a thing whose type no map has.
const NoObject = -1

// Door is the state of a thing that is a door.
type Door struct{ Locked, SeeThrough bool }

// Marker is a live event on the map.
type Marker struct {
	ID           ID // the instance
	Name, State  string
	Level, Block int
	At           Point
	Place        ID
	// Region lists the rooms that hear of it.
	Region []ID
	// Effect plays on each of Tiles, which start with the tile of At.
	Effect string
	Tiles  []image.Point
}

// Serious reports whether an event of a level, with an effect on its tiles or with none, matters beyond its block.
func Serious(level int, effect string) bool { return level >= 3 || level == 2 && effect != "" }

// Serious reports whether it matters beyond its block.
func (m *Marker) Serious() bool { return Serious(m.Level, m.Effect) }
