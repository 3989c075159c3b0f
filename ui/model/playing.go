package model

import (
	"image"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// Playing is the window's state of playing a character, and of a scenario's game.
type Playing struct {
	view.Play
	// Heard is who last spoke to the player, for as long as their Speech is on show.
	Heard view.Actor
	// Walked and Acted say that the player has found out how to.
	Walked, Acted bool
	Casebook      Casebook
	// Verdict is nil until the game has ended. It then stays while its past is visited.
	Verdict *Verdict

	// reviewing is set from a verdict on. Whoever was played is then only watched.
	reviewing bool
	// steered is the direction that the keys last gave, at steeredAt.
	steered   image.Point
	steeredAt time.Duration
	// hidOverlay says that the memory overlay was switched off for playing.
	hidOverlay bool
}

// heardFor is how long something said to the player stays on show.
const heardFor = 9 * time.Second

// shortestSteer makes a tap of a key take a step, however brief it is.
const shortestSteer = 2 * view.Tick

// Player is whom the user's clicks and keys move, or zero.
func (s *State) Player() view.ID {
	if s.Playing.reviewing {
		return 0
	}
	return s.Playing.Actor.ID
}

// Limited reports whether the window shows only what the player's character sees and knows.
func (s *State) Limited() bool { return s.Playing.Game.Limited }

// Held reports whether time stands still, so that a player can choose from a menu at leisure.
func (s *State) Held() bool { return s.Player() != 0 && s.MenuOpen() }

// Followed is whom the camera keeps to while it follows.
func (s *State) Followed() view.ID {
	if player := s.Player(); player != 0 {
		return player
	}
	return s.Selected
}

// readPlay reads how playing stands. It comes before the selection is read.
func (s *State) readPlay() {
	p := &s.Playing
	p.Play = s.Session.Play()
	if age := s.Scene.Now - p.Heard.SpokeAt; age < 0 || age > heardFor {
		p.Heard = view.Actor{}
	}
	p.hear(p.Speaker)
	if s.Limited() {
		s.Selected = p.Actor.ID
	}
	s.readCasebook()
	s.readVerdict()
}

// beginPlaying turns to whoever is played, if anyone is.
func (s *State) beginPlaying() {
	p := &s.Playing
	if s.Player() == 0 {
		return
	}
	s.SetSpeed(0)
	s.Select(s.Player())
	s.Enlarged = NoCanvas
	s.Requests.Accompany = true
	p.steered = p.Heading
	s.hideOverlay()
	if p.Actor.Name == p.Game.Player {
		s.OpenCasebook()
	}
}

// hideOverlay leaves the map to what happens on it.
func (s *State) hideOverlay() {
	s.Playing.hidOverlay, s.MemoryOverlay = s.Playing.hidOverlay || s.MemoryOverlay, false
}

func (s *State) restoreOverlay() {
	s.MemoryOverlay, s.Playing.hidOverlay = s.MemoryOverlay || s.Playing.hidOverlay, false
}

// PlayAs takes an agent over, in place of any other.
func (s *State) PlayAs(name string) {
	p := &s.Playing
	if p.Actor.ID != 0 && p.Actor.Name != name {
		s.Do(command.Release{Agent: p.Actor.Name})
	}
	if !s.Do(command.Control{Agent: name}) {
		return
	}
	s.Take(SelectTool) // so that a click is the player's
	p.Play, p.reviewing = s.Session.Play(), false
	if p.Verdict != nil {
		p.Verdict.Shown = false
	}
	s.beginPlaying()
}

// PlaySelected is PlayAs for the selection, if that is an agent who is not played.
func (s *State) PlaySelected() {
	if s.Agent() != 0 && s.Agent() != s.Player() {
		s.PlayAs(s.Subject.Name)
	}
}

// LetGo leaves the played character to carry on alone. That ends a limited view.
func (s *State) LetGo() {
	p := &s.Playing
	who := p.Actor
	if s.Do(command.Release{Agent: who.Name}) {
		p.Play = s.Session.Play()
		s.restoreOverlay()
		s.ShowMessage(who.Label + " carries on alone.")
	}
}

// move gives one of the player's own commands. Time then runs, and the camera returns to them.
func (s *State) move(c command.Command) (done bool) {
	if !s.Do(c) {
		return false
	}
	s.TakeOver()
	s.Paused = false
	s.Requests.Accompany = true
	s.Playing.Play = s.Session.Play()
	s.Playing.hear(s.Playing.Speaker)
	return true
}

// WalkTo sends the player to a tile, or as near as they can get.
func (s *State) WalkTo(tile image.Point) {
	tile = image.Pt(min(max(tile.X, 0), s.mapSize().X-1), min(max(tile.Y, 0), s.mapSize().Y-1))
	if s.move(command.Walk{Agent: s.Playing.Actor.Name, X: tile.X, Y: tile.Y}) {
		s.Playing.Walked = true
	}
}

func (s *State) mapSize() image.Point {
	if s.Repeated() {
		return s.Setting.Blocks.Bounds().Size()
	}
	return image.Pt(s.Setting.Map.Width, s.Setting.Map.Height)
}

// Steer takes the direction of the keys that are down. Call it in every frame, before time passes.
func (s *State) Steer(direction image.Point) {
	p := &s.Playing
	now, stopping := s.Session.Now(), direction == image.Point{}
	if s.Player() == 0 || direction == p.steered || stopping && now >= p.steeredAt && now < p.steeredAt+shortestSteer {
		return
	}
	p.steered, p.steeredAt = direction, now
	order := command.Steer{Agent: p.Actor.Name, X: direction.X, Y: direction.Y}
	switch {
	case !stopping:
		s.CloseMenu()
		s.move(order)
		p.Walked = true
	case p.Heading != image.Point{} && !s.InPast():
		s.Do(order)
	}
}

// ListenForPlayer catches what is said to the player, which the next tick may already drown out. Call it after each tick.
// It goes back to 1× when they are asked something, their notebook has its first entry or their game ends, and reports whether it did.
func (s *State) ListenForPlayer() (slowed bool) {
	p := &s.Playing
	if s.Player() == 0 {
		return false
	}
	is := s.Session.Play()
	p.hear(is.Speaker)
	isAsked := is.Prompt != "" && is.Prompt != p.Prompt
	isFirstTold := is.Speaker.ID != 0 && is.Game.HasNotebook && len(p.Casebook.Deeds) == 0 && len(s.Session.Notebook().Deeds) > 0
	if s.Speed == 0 || !isAsked && !isFirstTold && is.Game.Over == p.Game.Over {
		return false
	}
	s.Speed = 0
	return true
}

func (p *Playing) hear(speaker view.Actor) {
	if speaker.ID != 0 && speaker.SpokeAt >= p.Heard.SpokeAt {
		p.Heard = speaker
	}
}

// Reply answers the player's prompt. With none, a no stops whatever they are doing.
func (s *State) Reply(yes bool) {
	if p := &s.Playing; s.Player() != 0 && (p.Prompt != "" || p.Busy && !yes) {
		s.move(command.Reply{Agent: p.Actor.Name, Yes: yes})
	}
}
