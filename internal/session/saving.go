package session

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/savefile"
)

// Save implements view.Session.
func (s *Session) Save(file string) (note string, err error) { return savefile.Store(file, s.Write) }

// SaveIn implements view.Session.
func (s *Session) SaveIn(folder string) (file string, err error) {
	return savefile.StoreNew(folder, saveName(s.setting.Name, s.player.Seed, state.Time(s.line.End)), s.Write)
}

// Write writes the run with every branch, as a save.
func (s *Session) Write(w io.Writer) error { return savefile.Write(w, s.player) }

// saveName is such as "office-seed1-12m30s", and safe in any file system.
func saveName(scenario string, seed uint64, played time.Duration) string {
	parts := strings.FieldsFunc(strings.ToLower(scenario), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(cmp.Or(strings.Join(parts, "-"), "run"))
	const longest = 40
	return fmt.Sprintf("%s-seed%d-%v", string(name[:min(len(name), longest)]), seed, played.Truncate(time.Second))
}
