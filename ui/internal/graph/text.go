package graph

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
)

func describe(s *model.State, v vertex) string {
	return words.Join("\n", v.Label, Details(s, v.Vertex),
		"Opinion: "+words.Feeling(v.Opinion, 2),
		fmt.Sprintf("%s, weighing %.3f", words.Count(v.links, "association", "associations"), v.weight))
}

// Details has a line each for what a memory says, where it came from, whether it is true, and its rival versions.
func Details(s *model.State, v *view.Vertex) string {
	return words.Join("\n", words.Capital(v.Detail), Origin(s, v), words.Belief(v), strings.Join(words.Rivals(v), "\n"))
}

// Origin says how and when a memory was made, and whether it has proved stale.
func Origin(s *model.State, v *view.Vertex) string {
	origin := words.Capital(words.Join(", ", v.Source, words.Clock(s.Setting.Clock+v.Since)))
	if v.Lost {
		return "Not found there · " + origin
	}
	return origin
}

// Size says how many memories and associations there are.
func Size(memory *view.Memory) string {
	return words.Count(len(memory.Vertices), "memory", "memories") + ", " +
		words.Count(len(memory.Edges), "association", "associations")
}

// Recall describes the path of the last recall, or returns "" if there has been none.
func Recall(memory *view.Memory) string {
	var walks []string
	for _, walk := range memory.Recalled {
		labels := make([]string, len(walk))
		for i, index := range walk {
			labels[i] = memory.Vertices[index].Caption()
		}
		walks = append(walks, strings.Join(labels, " → "))
	}
	return words.Join("; ", walks...)
}
