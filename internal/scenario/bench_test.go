package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
)

// BenchmarkTenTimesTheInput loads and starts scenarios of two sizes, so that cost that grows too fast shows.
func BenchmarkTenTimesTheInput(b *testing.B) {
	for _, c := range []struct{ section, each string }{
		{"rules", "R%d: {prefers: {fear: 0.6}, with: {x: {type: lamp, tags: tall}}, do: [{go_to: x}, {say: Hello}]}"},
		{"trees", "T%d: [{wait: 1s}, {check: self.fear > 0.5}, {run: Last}]"},
		{"events", "E%d: {at: Hall, actions: [{traits: {job: cook}, do: {trigger: E0}}]}"},
		{"vars", "v%d: 1"},
		{"vars", "v%d: [oops]"},
	} {
		for _, n := range []int{400, 4000} {
			var yaml strings.Builder
			yaml.WriteString("agents: {Ann: {traits: {job: cook}}}\n" + c.section + ":\n")
			for i := range n {
				fmt.Fprintf(&yaml, "  "+c.each+"\n", i)
			}
			if c.section == "trees" {
				yaml.WriteString("  Last: []\n")
			}
			files := fixture.Files(yaml.String())
			b.Run(fmt.Sprint(c.section, "/", n), func(b *testing.B) {
				for b.Loop() {
					if _, err := fixture.LoadFiles(files).Start(1, 1); (err != nil) != strings.Contains(c.each, "oops") {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
