package action

import "github.com/limbic/limbic/internal/stage"

// stuckAfter is how long an agent may get nowhere before it counts as stuck.
const stuckAfter = 60 * stage.TicksPerSecond

// measureEvery is how many seconds pass between two measures of one walker's way.
const measureEvery = 4

// FindStuck counts and logs the agents who for a minute have got no nearer to
// where they are trying to go, and those whose trees have stalled for as long.
func (d *Director) FindStuck() {
	s := d.Stage
	if s.Now%stage.TicksPerSecond != 0 {
		return
	}
	for i := int(s.Now/stage.TicksPerSecond) % measureEvery; i < len(s.Actors); i += measureEvery {
		a := &s.Actors[i]
		s.MeasureWay(a)
		if a.Pursuit.Fruitless >= stuckAfter {
			d.countStuck(a)
		}
	}
	for _, run := range d.Runs {
		if !d.stalled(run) {
			continue
		}
		run.Progress = s.Now
		for _, id := range run.Members {
			d.countStuck(s.Actor(id))
		}
	}
}

// stalled reports whether for a minute a run has moved nobody, finished no leaf, and been in no wait that it chose.
func (d *Director) stalled(run *Run) bool {
	s := d.Stage
	if run.Serial == 0 || run.Waiting {
		run.Progress = s.Now
		return false
	}
	for _, id := range run.Members {
		run.Progress = max(run.Progress, s.Body(s.Actor(id)).Gained)
	}
	return s.Now-run.Progress >= stuckAfter
}

func (d *Director) countStuck(a *stage.Actor) {
	s, p := d.Stage, &a.Pursuit
	entry := stage.Entry{Kind: "stuck", Agent: s.NameOf(a.ID), Text: d.Last[a.Index].Caption}
	if run := d.RunOf(a); run != nil {
		// One minute counts once, though it was both fruitless and stalled.
		entry.Text, run.Progress = run.Caption, s.Now
	}
	if len(p.Goals) > 0 && p.Fruitless >= stuckAfter {
		goal := p.Goals[len(p.Goals)-1]
		id := stage.ID(goal.Target.Ref)
		entry.About, entry.Reason = s.NameOf(id), "no nearer to "+s.The(id)+" for a minute"
		if why := goal.Setback.Why; why != stage.Unhindered {
			entry.Reason = hindranceWords(s, why, id)
		}
	}
	a.Stuck++
	p.Restart()
	s.Log(entry)
}
