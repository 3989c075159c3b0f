package action

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Run is a tree in progress.
type Run struct {
	// Serial is zero in a free slot.
	Serial int32
	Tree   *Tree
	Cells  []behavior.Cell
	Slots  []expr.Value
	// Members are the agents that it drives. The first is its lead.
	Members []state.ID
	Level   int32
	// Event is the live event that gave it, and Row the row, when that gave a rule.
	Event  state.ID
	Row    int
	Random random.Stream
	// Caption is a phrase such as "using the hall printer".
	Caption string

	// Began is when it started, and Wake when it next needs a turn.
	Began, Wake int32
	// Waiting says that it is in a wait that it chose, and Progress is when a leaf last finished.
	Waiting  bool
	Progress int32
}

// CopyFrom makes r a copy of another run, reusing its own slices.
func (r *Run) CopyFrom(other *Run) {
	cells, slots, members := r.Cells[:0], r.Slots[:0], r.Members[:0]
	*r = *other
	r.Cells, r.Slots, r.Members = cells, slots, members
	r.Cells, r.Slots, r.Members = append(r.Cells, other.Cells...), append(r.Slots, other.Slots...), append(r.Members, other.Members...)
}

// FailedStep words the last step that failed, with where it is written.
func (r *Run) FailedStep(phrases *expr.PhraseCache) string {
	for i, cell := range slices.Backward(r.Cells) {
		if node := &r.Tree.Nodes[i]; cell.Status == behavior.Failure && node.Key != "" {
			return phrases.Join(strings.TrimSpace(phrases.Join(node.Key, " ", node.Detail)), " failed at ", node.Written)
		}
	}
	return ""
}

// Lead gives the run's own agent, or zero when it has none.
func (r *Run) Lead() state.ID {
	if len(r.Members) == 0 {
		return 0
	}
	return r.Members[0]
}
