package scenario

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Written is the main scenario, or one placed in it, as its files have it once they are merged.
type Written struct {
	// Prefix is what its names start with from the top.
	Prefix string
	Keys   yamldoc.Fields
}

// Written gives the main scenario first, and then those placed in it. It is for editors, and works after mistakes too.
func (s *Scenario) Written() (parts []Written) {
	for _, p := range s.parts {
		parts = append(parts, Written{p.space.Prefix, p.top})
	}
	return parts
}

// Language gives the steps, functions and fields that the source's files can use.
func (s Source) Language() (map[string]*action.Step, lang.Vocabulary) {
	l := &loader{source: s}
	l.extend()
	return l.steps, l.vocabulary
}
