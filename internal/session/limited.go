package session

import (
	"errors"
	"image"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// limited is a session as the player of a limited game has it. It embeds nothing, so that a new method of
// view.Session gives nothing away until someone has decided here what it may give.
type limited struct {
	full *Session
	// setting and status stay as they were at the start, since edits wait and a later fault could quote a secret.
	setting view.Setting
	status  view.Status
	// witnessed is the player's own journal.
	witnessed page
	// listener is who had the player's entries before.
	listener func(state.Entry)
}

var (
	errLimited = errors.New("that must wait until the game is over")
	errNotNow  = errors.New("you cannot do that now")
)

func limit(s *Session) *limited {
	l := &limited{full: s, setting: *s.Setting(), status: s.Status(), listener: s.player.Listen}
	l.setting.Rules, l.setting.Events, l.setting.Bonds, l.setting.Stories = nil, nil, nil, nil
	l.setting.Tunables = nil
	l.status.Problems = s.problems
	if l.status.Watching {
		l.status.Message = "edits wait for the verdict"
	}
	for _, e := range oldestFirst(s.World.Journal.Latest()) {
		l.note(*e, false)
	}
	s.player.Listen = func(e state.Entry) {
		if l.listener != nil {
			l.listener(e)
		}
		l.note(e, true)
	}
	return l
}

func (l *limited) stop() { l.full.player.Listen = l.listener }

func (l *limited) self() view.ID { return view.ID(game.Of(l.full.World).Player) }

func (l *limited) eyes() snapshot.Viewpoint {
	return l.full.From(l.full.World.Actor(state.ID(l.self())))
}

func (l *limited) note(e state.Entry, sight bool) {
	if l.full.World.Actor(state.ID(l.self())) == nil {
		return // the player has been removed, and the curtain rises after this tick
	}
	if seen, ok := l.eyes().Witness(e, sight); ok {
		l.witnessed.add(&seen, pageEntries)
	}
}

// These give nothing away.

func (l *limited) Step()                                { l.full.Step() }
func (l *limited) Now() time.Duration                   { return l.full.Now() }
func (l *limited) Replaying() time.Duration             { return l.full.Replaying() }
func (l *limited) Hash() string                         { return l.full.Hash() }
func (l *limited) Close()                               { l.full.Close() }
func (l *limited) Save(file string) (string, error)     { return l.full.Save(file) }
func (l *limited) SaveIn(folder string) (string, error) { return l.full.SaveIn(folder) }

// These are filtered.

func (l *limited) Setting() *view.Setting                      { return &l.setting }
func (l *limited) Status() view.Status                         { return l.status }
func (l *limited) Scene(sight view.Sight, into *view.Scene)    { l.eyes().Scene(sight, into) }
func (l *limited) Subject(id view.ID, into *view.Subject) bool { return l.eyes().Subject(id, into) }
func (l *limited) Talk() view.Talk                             { return l.eyes().Talk() }
func (l *limited) Notebook() view.Notebook                     { return l.eyes().Notebook() }

// Do takes only the player's own moves.
func (l *limited) Do(c command.Command) error {
	if command.Mover(c) != l.full.World.NameOf(state.ID(l.self())) {
		return errLimited
	}
	switch c := c.(type) {
	case command.Do:
		return l.doOffered(c, slices.Collect(maps.Values(c.With)))
	case command.Trigger:
		return l.doOffered(c, []string{c.At})
	}
	return l.full.Do(c)
}

// doOffered refuses what is not on offer, where the player stands or for one of some targets.
func (l *limited) doOffered(c command.Command, targets []string) error {
	offers := l.Offers(0)
	for _, name := range targets {
		offers = append(offers, l.Offers(l.full.Find(name))...)
	}
	i := slices.IndexFunc(offers, func(o view.Offer) bool { return reflect.DeepEqual(o.Command, c) })
	if i < 0 {
		return errNotNow
	}
	if offers[i].Refusal != "" {
		return errors.New(offers[i].Refusal)
	}
	if err := l.full.Do(c); err != nil {
		return errNotNow
	}
	return nil
}

// Offers gives a rule's own refusal, but never a test, whose values could be secret.
func (l *limited) Offers(target view.ID) []view.Offer {
	if target != 0 && !l.eyes().Sees(target) && !l.eyes().KnowsPerson(target) {
		return nil
	}
	offers := l.full.Offers(target)
	for i := range offers {
		o := &offers[i]
		if o.Refusal != "" && o.Refusal != l.full.Scheduler.Definitions.Rules[l.full.World.Names.Rules[o.Name]].Refusal {
			o.Refusal = errNotNow.Error()
		}
	}
	return offers
}

func (l *limited) Play() view.Play {
	play := l.full.Play()
	play.Game.Limited = true
	return play
}

func (l *limited) Find(name string) view.ID {
	if id := l.full.Find(name); id > 0 && l.eyes().Sees(id) {
		return id
	}
	return 0
}

func (l *limited) Memory(agent view.ID, into *view.Memory) {
	if agent != l.self() {
		*into = view.Memory{}
		return
	}
	l.eyes().Memory(into)
}

func (l *limited) Journal(agent view.ID, limit int, into []view.Line) []view.Line {
	return l.full.Lines(l.witnessed.latest(), agent, limit, into)
}

func (l *limited) JournalOf(_, limit int, into []view.Line) []view.Line {
	return l.Journal(0, limit, into)
}

func (l *limited) Actor(id view.ID) (view.Actor, bool) {
	if actor, found := l.full.Actor(id); found && l.eyes().Sees(id) {
		return l.eyes().Actors([]view.Actor{actor})[0], true
	}
	return view.Actor{}, false
}

func (l *limited) CastOf(block int, into []view.Actor) []view.Actor {
	return append(into, l.eyes().Actors(l.full.CastOf(block, nil))...)
}

func (l *limited) Label(id view.ID) string {
	if !l.eyes().Sees(id) {
		return ""
	}
	return l.full.Label(id)
}

func (l *limited) BlockOf(id view.ID) int {
	if !l.eyes().Sees(id) {
		return 0
	}
	return l.full.BlockOf(id)
}

// Timeline has only the present.
func (l *limited) Timeline(into *view.Timeline) {
	*into = view.Timeline{End: l.Now(), Jumps: l.full.jumps, Compared: view.NoBranch}
}

// These are closed. Curtain has its own Restart and Again.

func (*limited) Restart() (view.Session, error)                                    { return nil, errLimited }
func (*limited) Again() (view.Session, error)                                      { return nil, errLimited }
func (*limited) Solution() []view.Finding                                          { return nil }
func (*limited) Readings(_ view.ID, _ int, into []view.Reading) []view.Reading     { return into }
func (*limited) Tree(_ view.ID, into *view.Tree)                                   { *into = view.Tree{} }
func (*limited) Event(view.ID, *view.Event) bool                                   { return false }
func (*limited) RunningGroups(_ int, into []view.RunningGroup) []view.RunningGroup { return into }
func (*limited) Lessons(into []view.Lesson) []view.Lesson                          { return into }
func (*limited) LessonsOf(_ int, into []view.Lesson) []view.Lesson                 { return into }
func (*limited) Decision(view.ID, *view.Decision) bool                             { return false }
func (*limited) Bonds(_ int, into []view.Bond) []view.Bond                         { return into }
func (*limited) Knowers(_ string, into []view.Knower) []view.Knower                { return into }
func (*limited) KnowersOf(_ int, _ string, into []view.Knower) []view.Knower       { return into }
func (*limited) Versions(string) []view.Version                                    { return nil }
func (*limited) Refresh()                                                          {}
func (*limited) Tune(string, float64) error                                        { return errLimited }
func (*limited) WriteBack() error                                                  { return errLimited }
func (*limited) Untune() error                                                     { return errLimited }
func (*limited) Why(view.Question) (view.Explanation, error)                       { return view.Explanation{}, errLimited }
func (*limited) Breakpoints() []view.Breakpoint                                    { return nil }
func (*limited) SetBreakpoint(view.Breakpoint) error                               { return errLimited }
func (*limited) ClearBreakpoint(int)                                               {}
func (*limited) Stopped() (view.Hit, bool)                                         { return view.Hit{}, false }
func (*limited) Stories() []view.Story                                             { return nil }
func (*limited) UnderWay(int) []view.Story                                         { return nil }
func (*limited) Cues(_ int, _ time.Duration, into []view.Cue) []view.Cue           { return into }
func (*limited) Seek(time.Duration) error                                          { return errLimited }
func (*limited) Approach(_, _ time.Duration) (bool, error)                         { return false, errLimited }
func (*limited) Plot(_ view.Curve, into []view.Sample) ([]view.Sample, float64)    { return into, 1 }
func (*limited) Work(time.Duration) bool                                           { return false }
func (*limited) Branch() error                                                     { return errLimited }
func (*limited) Switch(int) error                                                  { return errLimited }
func (*limited) Compare(int) error                                                 { return errLimited }
func (*limited) Discard(int) error                                                 { return errLimited }
func (*limited) Undo() (string, error)                                             { return "", errLimited }
func (*limited) Later() []view.Mark                                                { return nil }
func (*limited) Drop(int) error                                                    { return errLimited }
func (*limited) Ghosts(into []view.Actor) []view.Actor                             { return into }

func (*limited) Inquire(view.Question, time.Duration) (view.Explanation, error) {
	return view.Explanation{}, errLimited
}

// A player has no hands.

func (*limited) Templates() []view.Piece                   { return nil }
func (*limited) Piece(view.ID) (view.Piece, bool)          { return view.Piece{}, false }
func (*limited) CheckPlace(view.Piece, image.Point) error  { return errLimited }
func (*limited) Vars(view.ID, int) []view.Var              { return nil }
func (*limited) Deeds(_, _ int) []view.Deed                { return nil }
func (*limited) Draft(command.Whisper) (view.Draft, error) { return view.Draft{}, errLimited }
func (*limited) Fitting(view.Blank, int) []view.Piece      { return nil }
func (*limited) Wording(command.Command) string            { return "" }
