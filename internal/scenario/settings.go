package scenario

import (
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/yamldoc"
)

const (
	defaultSightRadius = 7
	defaultThreshold   = 0.15
	defaultClock       = 9 * time.Hour
)

// readSettings starts from a preset, and lets each key under mind: change one setting.
func (l *loader) readSettings(n *yamldoc.Node) {
	s := &l.setup.Settings
	l.setup.Threshold = defaultThreshold
	numbers := []struct {
		key       string
		value     *float64
		low, high float64
	}{
		{"soothe", &s.Soothe, 0, 1}, {"sight_effect", &s.SightEffect, 0, 1},
		{"participant_weight", &s.ParticipantWeight, 0, 1}, {"opinion_limit", &s.OpinionLimit, 0, 1},
		{"indifference", &s.Indifference, 0, 0.5}, {"hearsay", &s.Hearsay, 0, 1},
		{"surprise", &s.Surprise, 0, 1}, {"vividness", &s.Vividness, 0, 1000}, {"threshold", &l.setup.Threshold, 0, 0.5},
		{"wmin", &s.Wmin, 0.0001, 0.05}, {"w0", &s.W0, 0.0001, 1}, {"wplus", &s.Wplus, 0, 1},
		{"event_weight", &s.EventWeight, 0, 1}, {"temperature", &s.Temperature, 0, 1000},
	}
	switches := []struct {
		key   string
		value *bool
	}{{"unnamed_neutral", &s.UnnamedNeutral}, {"pin", &s.Pin}, {"scan", &s.Scan}, {"prefer_near", &s.PreferNear}}
	keys := []string{"model", "shortlist", "refresh", "sight_radius"}
	for _, setting := range numbers {
		keys = append(keys, setting.key)
	}
	for _, setting := range switches {
		keys = append(keys, setting.key)
	}

	f := l.Fields(n, "mind", keys...)
	if *s = agents.Tuned(); l.Word(f["model"], "model", "tuned", "paper") == "paper" {
		*s = agents.Paper()
	}
	for _, setting := range numbers {
		*setting.value = l.Number(f[setting.key], setting.key, setting.low, setting.high, *setting.value)
	}
	for _, setting := range switches {
		*setting.value = l.Bool(f[setting.key], setting.key, *setting.value)
	}
	s.Shortlist = l.Whole(f["shortlist"], "shortlist", 0, 1000, s.Shortlist)
	s.Refresh = l.Whole(f["refresh"], "refresh", 0, 64, s.Refresh)
	l.setup.SightRadius = l.Whole(f["sight_radius"], "sight_radius", 0, 64, defaultSightRadius)

	l.checkAboveWmin(f, "w0", s.W0)
	if s.EventWeight != 0 {
		l.checkAboveWmin(f, "event_weight", s.EventWeight)
	}
}

func (l *loader) checkAboveWmin(f yamldoc.Fields, key string, weight float64) {
	if wmin := l.setup.Settings.Wmin; weight < wmin {
		at := f[key]
		if at == nil {
			at = f["wmin"]
		}
		l.Errorf(at, "%s (%v) is below wmin (%v), so new memories would be forgotten at once", key, weight, wmin)
	}
}

func (l *loader) readClock(n *yamldoc.Node) {
	l.setup.Clock = stage.Ticks(defaultClock.Seconds())
	text, ok := l.Text(n, "clock")
	if !ok {
		return
	}
	for _, layout := range []string{"15:04", "15:04:05"} {
		if t, err := time.Parse(layout, text); err == nil {
			l.setup.Clock = stage.Ticks(float64(t.Hour()*3600 + t.Minute()*60 + t.Second()))
			return
		}
	}
	l.Errorf(n, "clock is a time of day such as 08:30, not %q", text)
}

func (l *loader) readWorldVars(n *yamldoc.Node) {
	for _, v := range l.vars(n) {
		stage.Declare(l.space, v.Name, func(n *stage.Namespace) map[string]int { return n.Vars }, len(l.setup.Vars))
		l.setup.Vars = append(l.setup.Vars, stage.Var{Name: l.space.Prefix + v.Name, Value: v.Value})
	}
}
