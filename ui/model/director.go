package model

import (
	"cmp"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// These are real times.
const (
	// shortestShot keeps the camera from flitting, and longestShot gives up on a step that is slow to come.
	shortestShot, longestShot = 4 * time.Second, 24 * time.Second
	// stepShot and headlineShot are long enough to read the caption of what has happened.
	stepShot, headlineShot = 4 * time.Second, 6 * time.Second
	// longLull is how long a lull lasts before the camera draws back.
	longLull = 1500 * time.Millisecond
)

// These are simulated times.
const (
	lookEvery = 500 * time.Millisecond
	// A step that has had to wait this long is no longer shown.
	staleOpening, staleStep = time.Minute, 15 * time.Minute
	// A topic rests this long for each time that it has been shown, by how far into its story it comes.
	earlyRest, lateRest, endingRest = 30 * time.Minute, 10 * time.Minute, 2 * time.Minute
)

// mostWaiting steps can queue for the camera, and a topic's rest stops growing after mostRests showings.
const mostWaiting, mostRests = 12, 12

// Director chooses what the camera shows and how fast time runs. It only reads the run.
type Director struct {
	On bool
	// Shot is what is on show, or nil in a lull.
	Shot *view.Cue
	// Shown counts the steps that it has captioned as they happened, or just after.
	Shown int

	// held is the real time for which the shot or the lull has lasted.
	held time.Duration
	// fizzled says that a foreseen step has not come after all.
	fizzled bool
	pace    float64
	block   int
	looked  time.Duration
	cues    []view.Cue
	// waiting has the steps that have happened and are yet to be shown, and those that are foreseen now.
	waiting []view.Cue
	rests   map[topic]rest
}

// topic keeps foresight apart, so that a false alarm does not hide the real thing.
type topic struct {
	name     string
	foreseen bool
}

type rest struct {
	times int
	until time.Duration
}

// ToggleDirector hands the camera and the speed to the Director, or takes them back.
func (s *State) ToggleDirector() {
	switch {
	case s.Director.On:
		s.TakeOver()
	case !s.HasStories():
		s.ShowMessage("The Director follows stories, and this scenario has none.")
	default:
		s.SetSpeed(0)
		s.Enlarged = NoCanvas
		s.Requests.Reveal = 0
		s.Director = Director{On: true, block: s.Block(), looked: s.Session.Now(), rests: map[topic]rest{}}
	}
}

// TakeOver switches the Director off. Call it for any input that steers the camera or time.
func (s *State) TakeOver() {
	s.Director.On = false
	s.Director.Shot = nil
}

// Block is the one that it watches.
func (d *Director) Block() int { return d.block }

// InLongLull reports whether there has been nothing to show for a while.
func (d *Director) InLongLull() bool { return d.Shot == nil && d.held >= longLull }

// Direct lets some real time pass for the Director. Call it once a frame, before the ticks.
func (s *State) Direct(elapsed time.Duration) {
	d := &s.Director
	if !d.On || s.Paused {
		return
	}
	d.held += elapsed
	if d.Shot != nil && d.isDone() {
		d.Shot, d.held = nil, 0
		d.cut(s.Session.Now())
	}
	d.pace = s.paceOfShot()
}

// LookForCues is for after each tick. It reports whether a new shot has begun, and then the frame must run no more ticks.
func (s *State) LookForCues() (cut bool) {
	d := &s.Director
	if !d.On || s.Session.Now()-d.looked < lookEvery {
		return false
	}
	now, before := s.Session.Now(), d.Shot
	d.cues = s.Session.Cues(d.block, d.looked, d.cues[:0])
	d.looked = now
	slices.SortFunc(d.cues, byWorth)
	d.waiting = slices.DeleteFunc(d.waiting, func(c view.Cue) bool { return c.Foreseen })
	if d.Shot != nil && d.Shot.Foreseen {
		d.followUp(now)
	}
	for _, cue := range d.cues {
		if d.wants(&cue, now) && !d.has(&cue) {
			d.waiting = append(d.waiting, cue)
		}
	}
	slices.SortFunc(d.waiting, byWorth)
	d.waiting = d.waiting[:min(len(d.waiting), mostWaiting)]
	if d.Shot == nil {
		d.cut(now)
	}
	return d.Shot != before
}

// followUp sees what has become of the foreseen step on show.
func (d *Director) followUp(now time.Duration) {
	i := slices.IndexFunc(d.cues, func(c view.Cue) bool { return !c.Foreseen && isSameDeed(&c, d.Shot) })
	if i >= 0 {
		d.show(d.cues[i], now)
		return
	}
	d.fizzled = d.fizzled || !slices.ContainsFunc(d.cues, func(c view.Cue) bool { return isSameDeed(&c, d.Shot) })
}

func isSameDeed(a, b *view.Cue) bool {
	return a.Last().Subject == b.Last().Subject && a.Last().Rule == b.Last().Rule
}

// has reports whether a cue's step is already on show or waiting, perhaps as part of a better story.
func (d *Director) has(cue *view.Cue) bool {
	isSame := func(other view.Cue) bool {
		if cue.Foreseen {
			return isSameDeed(cue, &other)
		}
		return cue.Last().Serial == other.Last().Serial
	}
	return d.Shot != nil && isSame(*d.Shot) || slices.ContainsFunc(d.waiting, isSame)
}

func (d *Director) wants(cue *view.Cue, now time.Duration) bool {
	stale := staleStep
	if isOpening(cue) {
		stale = staleOpening
	}
	return now-cue.Last().At <= stale && now >= d.rests[topic{cue.Topic, cue.Foreseen}].until
}

// isOpening reports whether a cue only starts a story. Most such lead nowhere.
func isOpening(cue *view.Cue) bool { return len(cue.Steps) == 1 && cue.Length > 1 }

// worth is higher for later steps and for rarer stories.
func worth(cue *view.Cue) float64 { return cue.Progress() * cue.Progress() * (1 + cue.Rarity) }

func byWorth(a, b view.Cue) int {
	return cmp.Or(cmp.Compare(worth(&b), worth(&a)), cmp.Compare(a.Last().At, b.Last().At), cmp.Compare(a.Name, b.Name))
}

func (d *Director) isDone() bool {
	switch {
	case d.Shot.Headline != "":
		return d.held >= headlineShot
	case !d.Shot.Foreseen:
		return d.held >= stepShot
	}
	isOutdone := len(d.waiting) > 0 && worth(&d.waiting[0]) > 2*worth(d.Shot)
	return d.held >= longestShot || d.held >= shortestShot && (d.fizzled || isOutdone)
}

// cut goes to the best of what waits, if anything does.
func (d *Director) cut(now time.Duration) {
	d.waiting = slices.DeleteFunc(d.waiting, func(c view.Cue) bool { return !d.wants(&c, now) })
	if len(d.waiting) > 0 {
		d.show(d.waiting[0], now)
		d.waiting = slices.Delete(d.waiting, 0, 1)
	}
}

func (d *Director) show(cue view.Cue, now time.Duration) {
	d.Shot, d.held, d.fizzled = &cue, 0, false
	if !cue.Foreseen {
		d.Shown++
	}
	each := earlyRest
	if cue.Progress() == 1 {
		each = endingRest
	} else if cue.Progress() > 0.5 {
		each = lateRest
	}
	key := topic{cue.Topic, cue.Foreseen}
	times := min(d.rests[key].times+1, mostRests)
	d.rests[key] = rest{times, now + time.Duration(times)*each}
}

// paceOfShot is slow enough to read speech, and hurries along a step that is long in coming.
func (s *State) paceOfShot() float64 {
	d := &s.Director
	if d.Shot == nil {
		return 0
	}
	if !d.Shot.Foreseen || d.fizzled {
		return 1
	}
	actor, _ := s.Session.Actor(s.Session.Find(d.Shot.Last().Subject))
	switch {
	case actor.Speech != "":
		return 1
	case d.held < shortestShot:
		return 4
	case d.held < longestShot/2:
		return 8
	}
	return 32
}
