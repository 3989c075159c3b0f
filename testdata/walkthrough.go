// This program uses the feature and the command of docs/architecture.md. A test compiles them in with it.
package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

const fans = `
agents:
  Ann: {spawn: West, do: [{cheer: Bob}, {cheer: Bob}, {say: "{self.cheers} cheers"}, {wait: forever}]}
  Bob: {spawn: East}
`

var keeping = history.Options{Workers: 1, Budget: history.DefaultBudget}

func main() {
	files := fixture.Files(fans)
	s, err := session.Start(fixture.LoadFiles(files), 1, keeping)
	must(err)
	s.Run(3 * time.Second)
	// A newcomer ahead of Bob gives him another number.
	maps.Copy(files, fixture.Files(strings.Replace(fans, "  Bob:", "  Abe: {}\n  Bob:", 1)))
	must(s.Reload())
	s = saved(s)
	fmt.Println("after a reload and a save:", facts(s)[0].Name, facts(s)[0].Value)

	why, err := s.Why(view.Question{Agent: "Ann"})
	must(err)
	steps := why.Sections[0].Steps
	fmt.Println("why:", steps[len(steps)-1].Text)
	fmt.Println("she says:", speech.Of(s.World, s.World.Actors[0]).Text)

	s.Run(time.Second)
	must(s.Do(command.Hush{Agent: "Ann"}))
	s = saved(s)
	var timeline view.Timeline
	s.Timeline(&timeline)
	fmt.Println("mark:", timeline.Marks[len(timeline.Marks)-1].Text)
	fmt.Println("facts after that:", len(facts(s)))
	must(s.Seek(2 * time.Second))
	fmt.Println("facts on going back:", len(facts(s)))
}

func facts(s *session.Session) []view.Pair {
	var ann view.Subject
	s.Subject(s.Find("Ann"), &ann)
	return ann.Facts
}

func saved(s *session.Session) *session.Session {
	var file bytes.Buffer
	must(s.Write(&file))
	s, err := session.Resume(bytes.NewReader(file.Bytes()), int64(file.Len()), nil, keeping)
	must(err)
	return s
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
