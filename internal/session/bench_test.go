package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
)

// BenchmarkSaveToReload measures from writing a rule file to running under it.
func BenchmarkSaveToReload(b *testing.B) {
	root := b.TempDir()
	for _, part := range []string{"scenarios", "maps", "assets"} {
		if err := os.CopyFS(filepath.Join(root, part), os.DirFS("../../"+part)); err != nil {
			b.Fatal(err)
		}
	}
	for _, name := range []string{"office/rules.yaml", "town/crime.yaml"} {
		b.Run(name, func(b *testing.B) {
			file := filepath.Join(root, "scenarios", name)
			rules, err := os.ReadFile(file)
			if err != nil {
				b.Fatal(err)
			}
			s, err := session.Open(session.Options{Scenario: filepath.Dir(file), At: new(10 * time.Minute), Budget: history.DefaultBudget})
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			for b.Loop() {
				version := s.Setting().Version
				edited := strings.Replace(string(rules), "importance: ", fmt.Sprint("importance: ", version+1), 1)
				if err := os.WriteFile(file, []byte(edited), 0o600); err != nil {
					b.Fatal(err)
				}
				for ; s.Setting().Version == version; time.Sleep(time.Millisecond) {
					s.Refresh()
					if status := s.Status(); status.Broken {
						b.Fatal(status.Problems)
					}
				}
			}
		})
	}
}
