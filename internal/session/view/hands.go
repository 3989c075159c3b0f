package view

import (
	"image"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
)

// Hands reads what the user needs in order to reach into the world.
type Hands interface {
	// Templates lists all that can be added, people first.
	Templates() []Piece
	// Piece describes a room, a thing or an agent, and reports whether it exists.
	Piece(id ID) (Piece, bool)
	// CheckPlace says why a piece cannot be put on a tile, or gives nil.
	CheckPlace(p Piece, tile image.Point) error
	// Vars lists those of a room, a thing or an agent, or for zero the scenario's in a block.
	Vars(id ID, block int) []Var
	// Deeds lists the most striking true deeds that anyone of a block remembers.
	Deeds(block, limit int) []Deed
	// Draft says what a whisper would tell, or why it cannot be told.
	Draft(c command.Whisper) (Draft, error)
	// Fitting lists what a block has that a Blank can be filled with.
	Fitting(b Blank, block int) []Piece
	// Wording is what the timeline calls a command.
	Wording(c command.Command) string
}

// Piece is something that a hand can take hold of. With no ID it is a template, and Name is the template's.
type Piece struct {
	ID          ID
	Kind        Kind
	Name, Label string
	// Room is the label of the one that it is in.
	Room string
	// Look is a thing's picture. For a person, Look.Sprite is the sheet.
	Look Look
	// Tile is where it is now, and Drawn where the map draws its Look.Object.
	Tile, Drawn image.Point
	// Footprint is the tiles that it covers, counted from Tile.
	Footprint image.Rectangle
	// Door is nil for all but doors.
	Door *Door
}

// Movable reports whether it can be picked up.
func (p *Piece) Movable() bool { return p.Kind == KindAgent || p.Kind == KindThing && p.Door == nil }

// Placement is a piece that is held over a tile.
type Placement struct {
	Piece
	Over image.Point
	// Refusal says why it does not fit there, and is empty if it does.
	Refusal string
}

// Var is a variable that can be set.
type Var struct {
	// Name is for command.SetVar, and Label is what to show.
	Name, Label string
	// Words is its value as it reads, and Text as it is typed.
	Words, Text string
	// Flag says that it is true or false.
	Flag bool
}

// Deed is something that was really done.
type Deed struct {
	// Name is its Vertex.Name.
	Name, Words string
	When        time.Duration
	Knowers     int
}

// Draft is a whisper that has yet to be told.
type Draft struct {
	Words, Rule string
	Truth       Truth
	Blanks      []Blank
	// Stir is how far such a deed moves a witness, summed over the emotions.
	Stir float64
}

// Blank is a part of a deed that a whisper can give: its actor, its room or a participant.
type Blank struct {
	// Field is its key in command.Whisper.Fields.
	Field, Label string
	// Type is the type of what it takes, or "" for anything.
	Type string
	// Value labels what it has now, if anything.
	Value string
}
