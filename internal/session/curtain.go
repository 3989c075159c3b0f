package session

import (
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/session/view"
)

// Curtain is a session as the window gets it. During a limited game it gives only what the player's character sees
// and knows. It rises for good at the verdict, or when the player lets go.
type Curtain struct {
	// Session is a limited, and then full.
	view.Session
	full *Session
	// player names who was played as it opened, and so is played in a restart too.
	player string
}

// Show readies a session for the window, and starts to play an agent if one is named.
func Show(s *Session, player string) (*Curtain, error) {
	if a, err := s.World.ActorNamed(player); player != "" && (err != nil || !a.Controlled) {
		if err := s.playOnly(player); err != nil {
			return nil, err
		}
	}
	c := &Curtain{Session: s, full: s, player: s.Play().Actor.Name}
	if s.isLimited() {
		c.Session = limit(s)
	}
	return c, nil
}

// playOnly plays an agent in place of any other.
func (s *Session) playOnly(name string) error {
	if before := s.Play().Actor.Name; before != "" {
		if err := s.Do(command.Release{Agent: before}); err != nil {
			return err
		}
	}
	return s.Do(command.Control{Agent: name})
}

func (s *Session) isLimited() bool {
	progress := game.Of(s.World)
	player := s.World.Actor(progress.Player)
	return progress.Limited && !progress.Outcome.Over && player != nil && player.Controlled
}

func (c *Curtain) riseIfDue() {
	if l, isDown := c.Session.(*limited); isDown && !c.full.isLimited() {
		l.stop()
		c.Session = c.full
	}
}

// Step implements view.Session.
func (c *Curtain) Step() {
	c.Session.Step()
	c.riseIfDue()
}

// Do implements view.Session.
func (c *Curtain) Do(order command.Command) error {
	err := c.Session.Do(order)
	c.riseIfDue()
	return err
}

// Replaying implements view.Session. It does not read c.Session, which another goroutine may be changing.
func (c *Curtain) Replaying() time.Duration { return c.full.Replaying() }

// Restart implements view.Session. It gives a *Curtain.
func (c *Curtain) Restart() (view.Session, error) { return c.next(c.full.Restart) }

// Again implements view.Session. It gives a *Curtain.
func (c *Curtain) Again() (view.Session, error) { return c.next(c.full.Again) }

func (c *Curtain) next(start func() (view.Session, error)) (view.Session, error) {
	c.full.Refresh() // edits wait while the curtain is down
	started, err := start()
	if err != nil {
		return nil, err
	}
	s := started.(*Session)
	player := c.player
	if s.Find(player) == 0 {
		player = "" // they were made as the last run went, or an edit has taken them out
	}
	next, err := Show(s, player)
	if err != nil {
		s.Close()
		return nil, err
	}
	return next, nil
}

// Files is Session.Files.
func (c *Curtain) Files() []string { return c.full.Files() }

// Edits is Session.Edits.
func (c *Curtain) Edits() map[string]string { return c.full.Edits() }
