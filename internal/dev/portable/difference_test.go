package portable

import (
	"fmt"
	"strings"
	"testing"
)

// difference shows the first line in which two transcripts differ, or is empty.
func difference(got, want string) string {
	for line := 1; got != "" || want != ""; line++ {
		var ours, theirs string
		theirs, got, _ = strings.Cut(got, "\n")
		ours, want, _ = strings.Cut(want, "\n")
		if theirs != ours {
			return fmt.Sprintf("line %d is\n%.300s\nand not\n%.300s", line, theirs, ours)
		}
	}
	return ""
}

func TestADifferenceNamesItsFirstLine(t *testing.T) {
	for got, want := range map[string]string{
		"a\nb\n":    "",
		"a\nc\nd\n": "line 2 is\nc\nand not\nb",
		"a\n":       "line 2 is\n\nand not\nb",
		"a\nb\nc\n": "line 3 is\nc\nand not\n",
	} {
		if d := difference(got, "a\nb\n"); d != want {
			t.Errorf("for %q it is %q, want %q", got, d, want)
		}
	}
}
