package scenario

import (
	"cmp"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// readGame reads that of the main part. A placed scenario's has no player.
func (l *loader) readGame(n *yamldoc.Node) {
	f := l.shaped(n, keys.Game)
	if n == nil || !l.Need(n, f, "a game", "player") {
		return
	}
	g, scope := l.game, l.scope()
	scope.NoRandom = "a game only watches"
	name, ok := l.Text(f["player"], "player")
	g.Player = l.space.Agents[name]
	if ok && g.Player == 0 {
		l.Errorf(f["player"], "there is no agent %q to play%s", name, message.Hint(name, slices.Collect(maps.Keys(l.space.Agents))))
	}
	g.Goal, _ = l.Text(f["goal"], "goal")
	g.Again, _ = l.Text(f["again"], "again")
	g.Limited = l.Bool(f["limited"], "limited", false)
	for _, item := range l.Items(f["notebook"]) {
		subject, err := scope.SubjectNamed(item.Text)
		if err != nil {
			l.Errorf(item, "%v", err)
		}
		g.Notebook = append(g.Notebook, subject)
	}
	g.Ends, g.Won = l.expression(f["ends"], "ends", expr.Bool, scope), l.expression(f["won"], "won", expr.Bool, scope)
	g.Deadline = l.expression(f["deadline"], "deadline", expr.Number, scope)
	g.Verdict = l.template(f["verdict"], "verdict", scope)
	if judged := cmp.Or(f["won"], f["verdict"]); judged != nil && f["ends"] == nil && f["deadline"] == nil {
		l.Errorf(judged, "a game is judged when it ends, so this needs ends: or deadline:")
	}
}

// readPlayability reads how a rule is offered to a player, and splits its tests so that the one that fails can be named.
func (l *loader) readPlayability(rule *action.Rule, f yamldoc.Fields, scope lang.Scope) {
	rule.Playable = l.Bool(f["playable"], "playable", !rule.Prompted)
	rule.Refusal, _ = l.Text(f["refusal"], "refusal")
	rule.Offer = l.template(f["offer"], "offer", scope)
	tests := append([]*lang.Expression{rule.When}, rule.Musts...)
	for _, need := range rule.Needs {
		tests = append(tests, need.Tests...)
	}
	for _, test := range tests {
		if test == nil {
			continue
		}
		for _, part := range expr.Conjuncts(test.Term) {
			if term, err := part.Compile(scope); err == nil {
				test.Parts = append(test.Parts, &lang.Expression{Term: term, Pos: test.Pos})
			}
		}
	}
}
