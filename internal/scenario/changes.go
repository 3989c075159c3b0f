package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// singular gives the word for one definition in each section.
var singular = map[string]string{
	"vars": "var", "things": "thing", "needs": "need", "bonds": "bond", "agents": "agent", "rules": "rule", "trees": "tree", "events": "event", "stories": "story",
	"emotions": "emotion", "tables": "table", "learning": "lesson", "place": "placement", "checks": "check", "measures": "measure", "mind": "setting",
}

// fingerprintDefinitions notes a fingerprint of each of the current part's definitions, by names such as "rule Argue".
func (l *loader) fingerprintDefinitions() {
	note := func(what string, n *yamldoc.Node) {
		var d codec.Digest
		d.Texts(n.String(), strconv.Itoa(l.latestSetting(n)))
		l.definitions[what] = d.String()
	}
	for key, n := range l.top {
		if singular[key] == "" && l.parent == nil || key == "priming" {
			note("the "+l.space.Prefix+key, n)
		}
		if singular[key] == "" {
			continue
		}
		for _, p := range n.Pairs {
			note(singular[key]+" "+l.space.Prefix+p.Key.Text, p.Value)
		}
	}
}

// latestSetting gives the number of the last setting of a var within a node, or zero.
func (l *loader) latestSetting(n *yamldoc.Node) int {
	latest := l.setBy[n]
	for _, p := range n.Pairs {
		latest = max(latest, l.latestSetting(p.Value))
	}
	return latest
}

// mostNamed is how many changes of one kind are named before they are only counted.
const mostNamed = 3

// ChangesSince describes what differs from an earlier version, such as "changed rule Argue; added agent Zoe".
func (s *Scenario) ChangesSince(old *Scenario) string {
	var changed, added, removed, parts []string
	for _, what := range slices.Sorted(maps.Keys(s.definitions)) {
		if before, was := old.definitions[what]; !was {
			added = append(added, what)
		} else if before != s.definitions[what] {
			changed = append(changed, what)
		}
	}
	for _, what := range slices.Sorted(maps.Keys(old.definitions)) {
		if s.definitions[what] == "" {
			removed = append(removed, what)
		}
	}
	for _, name := range s.Asked {
		now, before := s.Files[name], old.Files[name]
		what := "the art"
		if slices.Contains(s.Map.Files, name) && !strings.HasSuffix(name, ".png") {
			what = "the map"
		} else if !strings.HasSuffix(name, ".png") {
			continue
		}
		differs := now != nil && before != nil && !slices.Equal(now.Data, before.Data)
		if differs && !slices.Contains(changed, what) {
			changed = append(changed, what)
		}
	}
	describe := func(verb string, names []string) {
		if len(names) > mostNamed {
			parts = append(parts, fmt.Sprintf("%s %s and %d more", verb, names[0], len(names)-1))
		} else if len(names) > 0 {
			parts = append(parts, verb+" "+strings.Join(names, ", "))
		}
	}
	describe("changed", changed)
	describe("added", added)
	describe("removed", removed)
	if len(parts) == 0 {
		return "nothing that runs has changed"
	}
	return strings.Join(parts, "; ")
}
