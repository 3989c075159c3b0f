package scenario

import (
	"slices"
	"testing/fstest"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// This file reads the part of a rule that a mind knows of, which needs no map.

// Minds is what a file has for package agents alone.
type Minds struct {
	Settings agents.Settings
	Rules    []agents.Rule
	// Problems has a warning for each key that bears on the choice of a rule, and that only a world can honour.
	Problems problem.List
}

// LoadMinds reads only mind: and rules:, from a file and its includes.
func LoadMinds(source Source) Minds {
	l := &loader{source: source, files: &recorder{from: source.FS, files: fstest.MapFS{}}, world: &state.Definitions{}}
	l.part = &part{space: l.world.NewNamespace(nil, ""), file: source.Path}
	var rules []agents.Rule
	l.Try(func() {
		root := l.document(nil)
		if root == nil {
			return
		}
		top := l.shaped(root, keys.Scenario)
		l.readSettings(top["mind"])
		l.warnOfWorldly(top, "place")
		for _, p := range l.names(top["rules"], "rules") {
			rules = append(rules, l.ruleAlone(p))
		}
	})
	loaded := Scenario{Source: source, Files: l.files.files, fileLines: map[string][]string{}}
	problems := l.Problems.Sorted()
	loaded.Quote(problems)
	return Minds{l.world.Settings, rules, problems}
}

func (l *loader) ruleAlone(p yamldoc.Pair) agents.Rule {
	f := l.shaped(p.Value, keys.Rule)
	rule := l.mindsRule(p.Key, f)
	l.warnOfWorldly(f, "when", "prompted", "noticed", "cover")
	if !hasFixedImportance(f) || rule.Importance == 0 {
		l.warnOfWorldly(f, "importance")
	}
	for slot, participant := range l.names(f["with"], "with") {
		if slot == agents.MaxParticipants {
			l.Errorf(participant.Key, "a rule can have at most %d participants", agents.MaxParticipants)
		}
		wanted, written := l.mindsParticipant(participant)
		l.warnOfWorldly(written, "when", "best", "own", "traits", "primed", "reserve")
		rule.With = append(rule.With, wanted)
	}
	return rule
}

func (l *loader) warnOfWorldly(f yamldoc.Fields, names ...string) {
	for _, name := range names {
		if f[name] != nil {
			l.Problems.Warnf(f[name].Pos, "this %s: needs a world, so it is left to your game", name)
		}
	}
}

func hasFixedImportance(f yamldoc.Fields) bool {
	return f["importance"] == nil || yamldoc.LooksNumeric(f["importance"])
}

// mindsRule leaves out the participants.
func (l *loader) mindsRule(key *yamldoc.Node, f yamldoc.Fields) agents.Rule {
	mind := agents.Rule{
		Name: l.space.Prefix + key.Text, Prefers: l.profile(f["prefers"], "prefers"), Importance: 1,
		Work: l.Number(f["work"], "work", 0, 1, 0), Rest: l.Number(f["rest"], "rest", 0, 1, 0),
		Result: l.effect(f["result"], "result"), Failed: l.effect(f["failed"], "failed"), Seen: l.effect(f["seen"], "seen"),
		Impression: l.effect(f["impression"], "impression"), Reputation: l.effect(f["reputation"], "reputation"),
		Secret: l.Bool(f["secret"], "secret", false),
	}
	if hasFixedImportance(f) {
		mind.Importance = l.Number(f["importance"], "importance", 0, 1e6, 1)
	}
	return mind
}

// mindsParticipant reads a description, or only a type, and gives its keys too.
func (l *loader) mindsParticipant(p yamldoc.Pair) (agents.Participant, yamldoc.Fields) {
	f := yamldoc.Fields{"type": p.Value}
	if p.Value.Kind != yamldoc.Scalar {
		f = l.shaped(p.Value, keys.Participant)
	}
	wanted := agents.Participant{
		Name: p.Key.Text, Tags: l.tags(f["tags"]), Opinion: l.profile(f["opinion"], "opinion"), Impression: l.effect(f["impression"], "impression"),
	}
	wanted.Impact = l.impact(f["impact"], wanted.Opinion)
	if f["limit"] != nil {
		// A mind reads zero as the default limit, so a written 0 becomes nearly zero.
		wanted.Limit = max(l.Number(f["limit"], "limit", 0, 1, 1), 1e-9)
	}
	wanted.Type, _ = l.Text(f["type"], "type")
	if filtersAgents := f["traits"] != nil || f["primed"] != nil; filtersAgents && wanted.Type == "" {
		wanted.Type = state.AgentType
	} else if filtersAgents && wanted.Type != state.AgentType {
		l.Errorf(p.Key, "only agents have traits, and %s is of type %s", p.Key.Text, wanted.Type)
	}
	if wanted.Type == "" && f["tags"] == nil {
		l.Errorf(p.Key, "a participant needs type: or tags:")
	}
	wanted.Unaware = !l.Bool(f["aware"], "aware", true)
	if wanted.Unaware && wanted.Type != state.AgentType {
		l.Errorf(f["aware"], "only an agent can be unaware, so %s needs type: agent", p.Key.Text)
	}
	return wanted, f
}

// impact reads weights by emotion, or one weight for the axes that the participant would move anyway.
func (l *loader) impact(n *yamldoc.Node, opinion agents.Profile) agents.Profile {
	if n == nil {
		return nil
	}
	if n.Kind == yamldoc.Map {
		return append(agents.Profile{}, l.profile(n, "impact")...)
	}
	weight := l.Number(n, "impact", 0, 1, 0)
	profile := agents.Profile{}
	for e := agents.Happiness; e <= agents.Anticipation; e += 2 {
		named := slices.ContainsFunc(opinion, func(l agents.Level) bool { return l.Emotion.Axis() == e.Axis() })
		if named || !l.world.Settings.NamedImpact {
			profile = append(profile, agents.Level{Emotion: e, Value: weight})
		}
	}
	return profile
}
