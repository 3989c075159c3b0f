package scenario

import (
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

const (
	defaultSightRadius = 7
	defaultThreshold   = 0.15
	defaultClock       = 9 * time.Hour
)

// readSettings starts from a preset, and lets each key under mind: change one setting.
func (l *loader) readSettings(n *yamldoc.Node) {
	s := &l.world.Settings
	l.world.Threshold, l.world.SightRadius = defaultThreshold, defaultSightRadius
	f := l.shaped(n, keys.Mind)
	*s = agents.Tuned()
	if l.Word(f["model"], "model", "tuned", "paper") == "paper" {
		*s = agents.Paper()
	}
	numbers := map[string]*float64{
		"soothe": &s.Soothe, "sight_effect": &s.SightEffect, "participant_weight": &s.ParticipantWeight, "opinion_limit": &s.OpinionLimit,
		"indifference": &s.Indifference, "hearsay": &s.Hearsay, "surprise": &s.Surprise, "vividness": &s.Vividness, "threshold": &l.world.Threshold,
		"w0": &s.W0, "wplus": &s.Wplus, "wmin": &s.Wmin, "event_weight": &s.EventWeight, "temperature": &s.Temperature,
		"news_threshold": &s.NewsThreshold, "distortion": &s.Distortion,
	}
	counts := map[string]*int{"shortlist": &s.Shortlist, "refresh": &s.Refresh, "sight_radius": &l.world.SightRadius}
	switches := map[string]*bool{
		"unnamed_neutral": &s.UnnamedNeutral, "pin": &s.Pin, "scan": &s.Scan, "prefer_near": &s.PreferNear, "named_impact": &s.NamedImpact,
		"news": &s.News,
	}
	for _, key := range keys.Mind.Keys {
		switch name, form := key.Name, key.Form; {
		case numbers[name] != nil:
			*numbers[name] = l.Number(f[name], name, form.Low, form.High, *numbers[name])
		case counts[name] != nil:
			*counts[name] = l.Whole(f[name], name, int(form.Low), int(form.High), *counts[name])
		case switches[name] != nil:
			*switches[name] = l.Bool(f[name], name, *switches[name])
		}
	}
	l.readNewsLasts(f["news_lasts"], f["news"] != nil)
	l.checkAboveWmin(f, "w0", s.W0)
	if s.EventWeight != 0 {
		l.checkAboveWmin(f, "event_weight", s.EventWeight)
	}
}

func (l *loader) checkAboveWmin(f yamldoc.Fields, key string, weight float64) {
	if wmin := l.world.Settings.Wmin; weight < wmin {
		at := f[key]
		if at == nil {
			at = f["wmin"]
		}
		l.Errorf(at, "%s (%v) is below wmin (%v), so new memories would be forgotten at once", key, weight, wmin)
	}
}

func (l *loader) readClock(n *yamldoc.Node) {
	l.world.Clock = state.Ticks(defaultClock.Seconds())
	text, ok := l.Text(n, "clock")
	if !ok {
		return
	}
	for _, layout := range []string{"15:04", "15:04:05"} {
		if t, err := time.Parse(layout, text); err == nil {
			l.world.Clock = state.Ticks(float64(t.Hour()*3600 + t.Minute()*60 + t.Second()))
			return
		}
	}
	l.Errorf(n, "clock is a time of day such as 08:30, not %q", text)
}

func (l *loader) readWorldVars(n *yamldoc.Node) {
	starts := l.vars(n, lang.WorldFields)
	for _, v := range starts.Vars {
		noteSetBy(&l.world.SetBy, l.space.Prefix+v.Name, starts.SetBy[v.Name])
		state.Declare(l.space, v.Name, func(n *state.Namespace) map[string]int { return n.Vars }, len(l.world.Vars))
		l.world.Vars = append(l.world.Vars, state.Var{Name: l.space.Prefix + v.Name, Value: v.Value})
	}
}
