package model

import (
	"errors"
	"image"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// Tool is what a click on the world does.
type Tool uint8

// The tools.
const (
	SelectTool Tool = iota
	MoveTool
	AddTool
	RemoveTool
	WhisperTool
)

// Tools describes each Tool. Key is its shortcut, which must leave those for walking free.
var Tools = [...]struct{ Name, Key, About string }{
	SelectTool:  {"Select", "v", "Click to look, which changes nothing. Right-click for all that you can do there."},
	MoveTool:    {"Move", "g", "Drag someone or something to another place, or click a door to turn its lock."},
	AddTool:     {"Add", "i", "Choose a person or a thing, and click where it is to go."},
	RemoveTool:  {"Remove", "x", "Click someone or something to take it out of the world."},
	WhisperTool: {"Whisper", "r", "Click someone to start a rumour, true or false."},
}

// Hands is how the user is reaching into the world.
type Hands struct {
	Tool Tool
	// Held is what has been picked up, or the template that is being added. The world changes only once it is put down.
	Held    *view.Piece
	Whisper *Whisper
	Edit    *Edit
	// Tried says that the Tool has been used since it was taken.
	Tried bool
	// grip is the tile of Held's footprint that the pointer has hold of.
	grip image.Point
}

var errHandsTied = errors.New("you cannot reach into the world until the game is over")

// HasHands reports whether the user may reach into the world, which the player of a limited game may not.
func (s *State) HasHands() bool { return !s.Scene.Limited }

// Take chooses a tool, and lets go of whatever the last one had.
func (s *State) Take(tool Tool) {
	if tool != SelectTool && !s.HasHands() {
		s.ShowError(errHandsTied)
		return
	}
	s.Hands = Hands{Tool: tool}
	if tool != SelectTool {
		s.TakeOver()
		s.CloseMenu()
		s.Enlarged, s.Help, s.Toast = NoCanvas, false, Toast{}
	}
}

// Busy reports whether something has been begun and not finished.
func (h *Hands) Busy() bool { return h.Held != nil || h.Whisper != nil || h.Edit != nil }

// LetGo abandons whatever has been begun, and keeps the tool.
func (h *Hands) LetGo() { h.Held, h.Whisper, h.Edit = nil, nil, nil }

// Choosing reports whether the palette of templates is open.
func (h *Hands) Choosing() bool { return h.Tool == AddTool && !h.Busy() }

// Hold takes a piece by the part of it that is nearest to a tile. A template is taken by its own Tile.
func (s *State) Hold(p view.Piece, tile image.Point) {
	by, last := tile.Sub(p.Tile), p.Footprint.Max.Sub(image.Pt(1, 1))
	s.Hands.LetGo()
	s.Hands.Held = &p
	s.Hands.grip = image.Pt(min(max(by.X, p.Footprint.Min.X), last.X), min(max(by.Y, p.Footprint.Min.Y), last.Y))
}

// PickUp holds what is at a tile if the tool and the thing allow that, and reports whether they did.
func (s *State) PickUp(id view.ID, tile image.Point) bool {
	if s.Hands.Tool != MoveTool || s.Hands.Held != nil {
		return false
	}
	p, exists := s.Session.Piece(id)
	if !exists || !p.Movable() {
		return false
	}
	s.Hold(p, tile)
	return true
}

// Placement says where what is held would go with the pointer on a tile. It is nil while nothing is held.
func (s *State) Placement(tile image.Point) *view.Placement {
	if s.Hands.Held == nil {
		return nil
	}
	p := &view.Placement{Piece: *s.Hands.Held, Over: tile.Sub(s.Hands.grip)}
	if err := s.Session.CheckPlace(p.Piece, p.Over); err != nil {
		p.Refusal = err.Error()
	}
	return p
}

// PutDown moves or adds what is held. A template stays in hand, and so does whatever does not fit.
func (s *State) PutDown(tile image.Point) {
	p := s.Placement(tile)
	done := s.Act(placing(p.Piece, p.Over))
	if done && p.ID != 0 {
		s.Hands.LetGo()
	}
}

func placing(p view.Piece, tile image.Point) command.Command {
	if p.ID == 0 {
		return command.Add{Template: p.Name, X: tile.X, Y: tile.Y}
	}
	return command.Move{What: p.Name, X: tile.X, Y: tile.Y}
}

// Use applies the tool to a click on something at a tile. It reports false if the click is left to select.
func (s *State) Use(id view.ID, tile image.Point) (used bool) {
	if s.Hands.Held != nil {
		s.PutDown(tile)
		return true
	}
	use, ok := s.useOn(id)
	if ok {
		use.Do()
	}
	return ok
}

// Prospect says what the tool or the player would do to something, or gives "".
func (s *State) Prospect(id view.ID) string {
	if use, ok := s.useOn(id); ok {
		return use.Note
	}
	return s.playersProspect(id)
}

// useOn gives what the tool does to something, if anything, with the words for that in its Note.
func (s *State) useOn(id view.ID) (use MenuItem, ok bool) {
	tool := s.Hands.Tool
	if tool == SelectTool {
		return use, false
	}
	p, exists := s.Session.Piece(id)
	switch {
	case !exists || p.Kind == view.KindRoom:
		return use, false
	case tool == MoveTool && p.Door != nil:
		use = s.lockItem(p)
		use.Note = "click to " + use.ID
	case tool == MoveTool:
		use = MenuItem{Note: "drag to move", Do: func() { s.Hold(p, p.Tile) }}
	case tool == RemoveTool:
		use = MenuItem{Note: "click to remove", Do: func() { s.Act(command.Remove{What: p.Name}) }}
	case tool == WhisperTool && p.Kind == view.KindAgent:
		use = MenuItem{Note: "click to whisper", Do: func() { s.WhisperTo(p) }}
	}
	return use, use.Do != nil
}

// Act is Do for the hands. It says what was done, and how to take it back.
func (s *State) Act(c command.Command) (done bool) {
	if !s.HasHands() {
		s.ShowError(errHandsTied)
		return false
	}
	wording := s.Session.Wording(c)
	if !s.Do(c) {
		return false
	}
	s.Hands.Tried = true
	s.followHint()
	s.sayDone(wording)
	return true
}

func (s *State) sayDone(wording string) {
	if !s.Past.Off {
		wording += ". Ctrl+Z takes it back."
	}
	s.ShowMessage(wording)
}
