package session

import (
	"errors"
	"maps"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// rival is the branch that the current one is compared with.
type rival struct {
	// Player keeps to the same moment, for the ghosts.
	*history.Player
	comparison *history.Comparison
	scene      view.Scene
}

var errNoBranch = errors.New("there is no such branch")

func (s *Session) compareWith(line *history.Line) {
	s.rival = nil
	if line != nil && !s.player.Off {
		s.rival = &rival{Player: s.player.Player(line), comparison: s.player.Compare(s.line, line)}
	}
}

// keepPace brings the rival to this moment, or as near as a deadline allows.
// Past its end it plays on as it would have.
func (s *Session) keepPace(deadline time.Time) (there bool) {
	r, now := s.rival, s.player.Now()
	there, err := r.Approach(now, deadline)
	for there && r.Now() < now {
		r.Step()
		if r.Now() < now && r.Overdue(deadline) {
			return false
		}
	}
	return there || err != nil
}

// Branch implements view.Session.
func (s *Session) Branch() error {
	if s.player.Off {
		return history.ErrOff
	}
	s.player.Branch()
	s.follow()
	if !s.outdated() {
		return nil
	}
	before := s.tuned
	s.tuned = maps.Clone(s.latestTuned)
	err := s.runTuned("You brought in today's files: " + s.written.ChangesSince(s.Scenario))
	if err != nil {
		s.tuned = before
	}
	s.report(s.status.Broken, s.runningWords())
	return err
}

func (s *Session) branch(index int) (*history.Line, error) {
	if index < 0 || index >= len(s.player.Lines) {
		return nil, errNoBranch
	}
	return s.player.Lines[index], nil
}

// Switch implements view.Session.
func (s *Session) Switch(branch int) error {
	line, err := s.branch(branch)
	if err != nil || line == s.line {
		return err
	}
	other := s.player.Player(line)
	if err := other.Seek(s.player.Now()); err != nil {
		return err
	}
	left := s.line
	s.player, s.line = other, line
	s.keepDiary()
	s.compareWith(left)
	s.jumped()
	return nil
}

// Compare implements view.Session.
func (s *Session) Compare(branch int) error {
	line, err := s.branch(branch)
	switch {
	case branch == view.NoBranch:
	case err != nil:
		return err
	case line == s.line:
		return errors.New("a branch cannot be compared with itself")
	}
	s.compareWith(line)
	return nil
}

// Discard implements view.Session.
func (s *Session) Discard(branch int) error {
	line, err := s.branch(branch)
	if err != nil {
		return err
	} else if line == s.line {
		return errors.New("switch to another branch before discarding this one")
	}
	s.player.Discard(line)
	s.follow()
	return nil
}

// ghostsWithin is how long Ghosts waits for the compared branch to catch up. Work does the rest.
const ghostsWithin = 4 * time.Millisecond

// Ghosts implements view.Session.
func (s *Session) Ghosts(into []view.Actor) []view.Actor {
	r := s.rival
	if r == nil {
		return into
	}
	there := s.keepPace(time.Now().Add(ghostsWithin))
	if !there || r.Engine == nil || r.Now() != s.player.Now() {
		return into
	}
	snapshot.Reader{Engine: r.Engine}.Scene(view.Sight{Also: s.parted(r.Engine.World)}, &r.scene)
	return append(into, r.scene.Actors...)
}

// mostGhosts is how many a repeated scenario shows.
const mostGhosts = 300

// parted lists the agents of a repeated scenario who stand elsewhere in another world. The first
// on its map is always listed, so that no ghosts at all means only that the other branch lags.
func (s *Session) parted(other *state.World) (ids []view.ID) {
	if other.Blocks.Count == 0 {
		return nil
	}
	for _, a := range other.Actors {
		twin := s.World.Actor(a.ID)
		differs := twin == nil || other.Body(a).At != s.World.Body(twin).At
		if other.Present(a) && (differs || len(ids) == 0) {
			ids = append(ids, view.ID(a.ID))
		}
		if len(ids) == mostGhosts {
			break
		}
	}
	return ids
}
