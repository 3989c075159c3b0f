package stage

import "github.com/limbic/limbic/internal/digest"

// Digest adds the whole stage.
func (s *Stage) Digest(d *digest.Digest) {
	digest.Ints(d, s.Now, int32(s.lastEvent))
	digest.Ints(d, s.ThinkAt...)
	digest.Ints(d, s.hours)
	d.Bools(s.closed...)
	for _, v := range s.Values {
		v.Digest(d)
	}
	for id := range s.States {
		state := &s.States[id]
		DigestVars(d, state.Vars)
		d.Texts(state.Tags...)
		d.Bools(state.Removed)
		digest.Ints(d, state.Room, state.Carrier, state.Holder, ID(state.Moved.X), ID(state.Moved.Y))
		for _, t := range state.Tokens {
			digest.Ints(d, t.Run, t.Node)
		}
	}
	for i := range s.Actors {
		s.Actors[i].digest(d)
	}
	for i := range s.dormant {
		s.dormant[i].digest(d)
		DigestVars(d, s.dormant[i].vars)
	}
	s.Crowd.Digest(d)
}

func (a *Actor) digest(d *digest.Digest) {
	d.Texts(a.mind.Hash(), a.Primed.Name, a.Doing, a.Show.Pose, a.Show.Effect, a.Speech.Text, a.Prop)
	a.Primed.Value.Digest(d)
	digest.Ints(d, a.Random)
	digest.Ints(d, a.Run, a.Level, a.CameFrom, a.LookAt, a.DecideAt, a.FreedAt, a.Speech.At, a.Speech.Until, a.Stuck,
		a.Errand.Token.Run, a.Errand.Token.Node, int32(a.Errand.Aim), a.Show.Token.Run, a.Show.Token.Node)
	digest.Ints(d, a.Show.Aim.X, a.Show.Aim.Y, int(a.Carries))
	a.Errand.Target.Digest(d)
	digest.Ints(d, a.Near...)
	digest.Ints(d, a.Done...)
	digest.Ints(d, a.Swaying...)
	d.Bools(a.InGroup, a.NewRoom, a.Fresh)
	d.Texts(a.Decided.Table, a.Decided.Emotion, a.Decided.Decision)
	digest.Ints(d, a.Decided.At, a.Face.Until)
	for i := range a.Lessons {
		a.Lessons[i].Digest(d)
	}
	for _, deed := range a.Witnessed {
		digest.Ints(d, deed.ID, deed.Actor.ID, ID(deed.Rule))
	}
}

// DigestVars adds named values.
func DigestVars(d *digest.Digest, vars []Var) {
	digest.Ints(d, len(vars))
	for _, v := range vars {
		d.Texts(v.Name)
		v.Value.Digest(d)
	}
}
