package people

import (
	"fmt"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
)

// When gives the time at which a bond formed, with its day once the run has passed a midnight.
func When(s *model.State, bond view.Bond) string {
	const day = 24 * time.Hour
	at := s.Setting.Clock + bond.Since
	switch {
	case bond.Since == 0:
		return "start"
	case s.Setting.Clock+s.Scene.Now >= day:
		return fmt.Sprintf("day %d, %s", at/day+1, words.Minute(at))
	}
	return words.Minute(at)
}

func since(s *model.State, bond view.Bond) string {
	if bond.Since == 0 {
		return "from the start"
	}
	return "since " + When(s, bond)
}

// Sentence words a bond, as in "Bob is Ann's friend since 09:05".
func Sentence(s *model.State, bond view.Bond) string {
	return fmt.Sprintf("%s is %s's %s %s", bond.Whom, bond.Who, bond.Kind, since(s, bond))
}

// Size says how many people and bonds there are.
func Size(s *model.State) string {
	size := words.Count(len(s.Bonds.People), "person", "people") + ", " + words.Count(len(s.Bonds.All), "bond", "bonds")
	return words.Join(" ", size, s.InBlock())
}

func describeTie(s *model.State, t *tie) string {
	title := words.Capital(t.bond.Kind)
	switch {
	case t.ended:
		return fmt.Sprintf("%s, ended\n%s is no longer %s's %s", title, t.bond.Whom, t.bond.Who, t.bond.Kind)
	case t.mutual():
		return words.Join("\n", title+", mutual", Sentence(s, t.bond), Sentence(s, t.back))
	}
	return title + ", one-sided\n" + Sentence(s, t.bond)
}

func describePerson(s *model.State, person *view.Actor, legend *Legend) string {
	const mostLines = 12
	lines := []string{person.Label}
	more := 0
	for _, bond := range s.Bonds.All {
		switch {
		case bond.From != person.ID || legend.Hides(bond.Kind):
		case len(lines) > mostLines:
			more++
		case bond.Returned:
			lines = append(lines, fmt.Sprintf("%s: %s, mutual, %s", bond.Kind, bond.Whom, since(s, bond)))
		default:
			lines = append(lines, fmt.Sprintf("%s: %s, %s", bond.Kind, bond.Whom, since(s, bond)))
		}
	}
	if more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return words.Join("\n", lines...)
}
