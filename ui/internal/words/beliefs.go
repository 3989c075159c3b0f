package words

import (
	"fmt"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Belief says whether a memory of a deed is true, and how sure its owner is. It gives "" where there is no doubt of either.
func Belief(v *view.Vertex) string {
	if v.Kind != view.KindEvent || v.Truth == view.True && v.Certainty == 1 && len(v.Rivals) == 0 {
		return ""
	}
	return fmt.Sprintf("%s, held with certainty %.2f", Capital(v.Truth.String()), v.Certainty)
}

// Rivals has a line for each other version that a memory's owner has met.
func Rivals(v *view.Vertex) []string {
	var lines []string
	for _, r := range v.Rivals {
		lines = append(lines, fmt.Sprintf("Rival: %s (%s; %s, %.2f)", r.Words, r.Truth, r.Source, r.Certainty))
	}
	return lines
}

// Origins says in full how a version began, a line for each lie or slip. clock is the time of day at the start.
func Origins(v *view.Version, clock time.Duration) string {
	var lines []string
	for _, o := range v.Origins {
		lines = append(lines, fmt.Sprintf("%s to %s at %s", o.Title(), o.Listener, Minute(clock+o.When)))
	}
	return strings.Join(lines, "\n")
}

// Believers counts those who believe a version.
func Believers(v *view.Version) string { return Count(v.Believers, "believes", "believe") }
