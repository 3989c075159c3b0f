package session

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// comparedBranch is the branch that the current one is compared with.
type comparedBranch struct {
	// Player is kept at the same moment as the session, so that its agents can be drawn as ghosts.
	*history.Player
	comparison *history.Comparison
	scene      view.Scene
}

var errNoBranch = errors.New("there is no such branch")

func (s *Session) compareWith(line *history.Line) {
	s.compared = nil
	if line != nil && !s.player.Off {
		s.compared = &comparedBranch{Player: s.player.Player(line), comparison: s.player.Compare(s.line, line)}
	}
}

// keepPace brings the compared branch to this moment, or as near as a deadline allows,
// extending that branch if it ends earlier. It reports whether there is nothing more to do.
func (s *Session) keepPace(deadline time.Time) (there bool) {
	other, now := s.compared, s.player.Now()
	there, err := other.Approach(now, deadline)
	if !there {
		// After an error, trying again would not help.
		return err != nil
	}
	for other.Now() < now {
		other.Step()
		if other.Now() < now && other.Overdue(deadline) {
			return false
		}
	}
	return true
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
	err := s.runUnder(s.written, "You brought in today's files: "+s.written.ChangesSince(s.Scenario))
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
	if branch == view.NoBranch {
		s.compareWith(nil)
		return nil
	}
	line, err := s.branch(branch)
	if err != nil {
		return err
	}
	if line == s.line {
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
	}
	if line == s.line {
		return errors.New("switch to another branch before discarding this one")
	}
	s.player.Discard(line)
	s.follow()
	return nil
}

// Undo implements view.Session.
func (s *Session) Undo() (words string, err error) {
	now := s.player.Now()
	s.breakpoints.Detach()
	act, err := s.player.Undo()
	s.player.RunTo(now)
	s.followQuietly()
	return act.Text, err
}

// Later implements view.Session.
func (s *Session) Later() (marks []view.Mark) {
	for _, act := range s.player.Later() {
		marks = append(marks, view.Mark{At: state.Time(act.Tick), Kind: view.CommandMark, Text: act.Text, About: act.About})
	}
	return marks
}

// Drop implements view.Session.
func (s *Session) Drop(index int) error {
	later := s.player.Later()
	if index < 0 || index >= len(later) {
		return errors.New("there is no such command to come")
	}
	s.breakpoints.Detach()
	err := s.player.Drop(later[index])
	s.followQuietly()
	return err
}

// followQuietly follows the player to a line without comparing it with the one that it has left.
func (s *Session) followQuietly() {
	if s.line != s.player.Line {
		s.line = s.player.Line
		if s.compared != nil && slices.Contains(s.player.Lines, s.compared.Line) {
			s.compareWith(s.compared.Line)
		}
	}
	s.jumped()
}

// ghostsWithin is how long Ghosts waits for the compared branch to catch up. Work does the rest.
const ghostsWithin = 4 * time.Millisecond

// Ghosts implements view.Session.
func (s *Session) Ghosts(into []view.Actor) []view.Actor {
	other := s.compared
	if other == nil {
		return into
	}
	there := s.keepPace(time.Now().Add(ghostsWithin))
	if !there || other.Engine == nil || other.Now() != s.player.Now() {
		return into
	}
	snapshot.Reader{Engine: other.Engine}.Scene(view.Sight{Also: s.parted(other.Engine.World)}, &other.scene)
	return append(into, other.scene.Actors...)
}

// mostGhosts is how many a repeated scenario shows.
const mostGhosts = 300

// parted lists the agents of a repeated scenario who stand elsewhere in another world. It always
// includes the first agent on the map, because the window takes no ghosts to mean that the other branch lags.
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
