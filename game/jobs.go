package game

import (
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// jobs is a session whose calls that can take long are jobs of a relay.
type jobs struct {
	view.Session
	relay *relay
}

const (
	goingThere = "Going to that moment…"
	reloading  = "Reloading…"
	saving     = "Saving…"
	starting   = "Starting…"
	comparing  = "Replaying for the plot or the other branch…"
	explaining = "Looking back…"
)

func job[T any](r *relay, label string, work func() T) (result T) {
	r.do(label, func() { result = work() })
	return result
}

func fallibleJob[T any](r *relay, label string, work func() (T, error)) (result T, err error) {
	r.do(label, func() { result, err = work() })
	return result, err
}

// Step is long only when a checkpoint is due.
func (j *jobs) Step()         { j.relay.do("Taking a checkpoint…", j.Session.Step) }
func (j *jobs) Refresh()      { j.relay.do(reloading, j.Session.Refresh) }
func (j *jobs) Hash() string  { return job(j.relay, "", j.Session.Hash) }
func (j *jobs) Untune() error { return job(j.relay, reloading, j.Session.Untune) }
func (j *jobs) Branch() error { return job(j.relay, "Branching…", j.Session.Branch) }

// Do is long only in the past.
func (j *jobs) Do(c command.Command) error {
	return job(j.relay, "Branching…", func() error { return j.Session.Do(c) })
}

func (j *jobs) Tune(key string, value float64) error {
	return job(j.relay, reloading, func() error { return j.Session.Tune(key, value) })
}

func (j *jobs) Restart() (view.Session, error) {
	return fallibleJob(j.relay, starting, j.Session.Restart)
}

func (j *jobs) Again() (view.Session, error) { return fallibleJob(j.relay, starting, j.Session.Again) }

func (j *jobs) Save(file string) (string, error) {
	return fallibleJob(j.relay, saving, func() (string, error) { return j.Session.Save(file) })
}

func (j *jobs) SaveIn(folder string) (string, error) {
	return fallibleJob(j.relay, saving, func() (string, error) { return j.Session.SaveIn(folder) })
}

func (j *jobs) Inquire(q view.Question, patience time.Duration) (view.Explanation, error) {
	return fallibleJob(j.relay, explaining, func() (view.Explanation, error) { return j.Session.Inquire(q, patience) })
}

func (j *jobs) Approach(at, budget time.Duration) (bool, error) {
	return fallibleJob(j.relay, goingThere, func() (bool, error) { return j.Session.Approach(at, budget) })
}

func (j *jobs) Switch(branch int) error {
	return job(j.relay, "Going to that branch…", func() error { return j.Session.Switch(branch) })
}

func (j *jobs) Undo() (string, error) {
	return fallibleJob(j.relay, "Taking it back…", j.Session.Undo)
}

func (j *jobs) Drop(index int) error {
	return job(j.relay, "Dropping it…", func() error { return j.Session.Drop(index) })
}

func (j *jobs) Work(budget time.Duration) bool {
	return job(j.relay, comparing, func() bool { return j.Session.Work(budget) })
}

func (j *jobs) Ghosts(into []view.Actor) []view.Actor {
	return job(j.relay, comparing, func() []view.Actor { return j.Session.Ghosts(into) })
}

func (j *jobs) Plot(c view.Curve, into []view.Sample) (samples []view.Sample, progress float64) {
	j.relay.do("", func() { samples, progress = j.Session.Plot(c, into) })
	return samples, progress
}
