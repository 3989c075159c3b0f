package session

import (
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// mostChronicled is how many stories are kept for each branch.
const mostChronicled = 2048

// Stories implements view.Session. A world knows only the stories up to its own moment, so the session keeps each
// branch's as it sees them.
func (s *Session) Stories() []view.Story {
	kept, serial := s.chronicles[s.line], 0
	if len(kept) > 0 {
		serial = kept[len(kept)-1].Last().Serial
	}
	fresh := s.FinishedAfter(serial)
	if len(fresh) == 0 {
		return kept
	}
	if s.chronicles == nil {
		s.chronicles = map[*history.Line][]view.Story{}
	}
	maps.DeleteFunc(s.chronicles, func(l *history.Line, _ []view.Story) bool { return !slices.Contains(s.player.Lines, l) })
	kept = append(kept, fresh...)
	kept = kept[max(len(kept)-mostChronicled, 0):]
	s.chronicles[s.line] = kept
	return kept
}
