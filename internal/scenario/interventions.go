package scenario

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Intervention is a step of a check's script: what a user could do in the window.
type Intervention struct {
	Pos problem.Pos
	// It is done at At, and with Every again and again up to Until.
	At, Every, Until int32
	// Agent names the one that it is done to. With none it is done to each who passes Who, which may be nil.
	Agent string
	Who   *lang.Expression
	// Commands have their agent filled in when they are given. A trigger gets one only if Agent or Who is set.
	Commands []command.Command
}

func (r *studyReader) intervention(n *yamldoc.Node) Intervention {
	f := r.shaped(n, keys.Intervention)
	step := Intervention{Pos: n.Pos, Every: r.period(f["every"], state.LastTick), Until: r.ticks(f["until"], "until", state.LastTick, state.LastTick)}
	step.At = r.ticks(f["at"], "at", step.Until, 0)
	if f["until"] != nil && f["every"] == nil {
		r.Errorf(f["until"], "until needs every:")
	}
	if who := f["who"]; who != nil && r.space.Agents[who.Text] != 0 {
		step.Agent = who.Text
	} else {
		step.Who = r.expression(who, "who", expr.Bool, r.scope())
	}
	r.emotions(f["mood"], "mood", func(e agents.Emotion, v *yamldoc.Node) {
		step.Commands = append(step.Commands, command.SetMood{Axis: e.Axis(), Value: r.onAxis(e, v)})
	})
	for _, p := range r.Pairs(f["opinion"], "opinion") {
		if r.space.Find(p.Key.Text) == 0 {
			r.Errorf(p.Key, "nothing is named %q%s", p.Key.Text, message.Hint(p.Key.Text, r.space.All()))
		}
		r.emotions(p.Value, "an opinion", func(e agents.Emotion, v *yamldoc.Node) {
			step.Commands = append(step.Commands, command.SetOpinion{Of: p.Key.Text, Axis: e.Axis(), Value: r.onAxis(e, v)})
		})
	}
	if f["force"] != nil && r.ruleIndex(f["force"]) >= 0 {
		step.Commands = append(step.Commands, command.ForceRule{Rule: f["force"].Text})
	}
	r.scriptedTrigger(&step, f)
	if !slices.ContainsFunc([]string{"mood", "opinion", "force", "trigger"}, func(key string) bool { return f[key].Given() }) {
		r.Errorf(n, "a step of a script needs mood:, opinion:, force: or trigger:")
	}
	return step
}

func (r *studyReader) scriptedTrigger(step *Intervention, f yamldoc.Fields) {
	place, placed := r.Text(f["place"], "place")
	switch {
	case placed && f["trigger"] == nil:
		r.Errorf(f["place"], "place is where a trigger: happens, and this step has none")
	case placed && r.space.Find(place) == 0:
		r.Errorf(f["place"], "nothing is named %q%s", place, message.Hint(place, r.space.All()))
	case f["trigger"] != nil && r.eventIndex(f["trigger"]) >= 0:
		step.Commands = append(step.Commands, command.Trigger{Event: f["trigger"].Text, At: place})
	}
}

// onAxis turns an emotion's level into a value on its axis, which it shares with its opposite.
func (r *studyReader) onAxis(e agents.Emotion, level *yamldoc.Node) float64 {
	return agents.Profile{{Emotion: e, Value: r.Number(level, e.String(), 0, 1, 0.5)}}.Mood()[e.Axis()]
}
