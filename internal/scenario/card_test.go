package scenario_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

const carded = `
card:
  about: >
    A quiet
    hall.
  watch: Dust settles.
  try: [Wait., "Look: nothing."]
agents: {Ann: {do: {wait: 1s}}}
`

func TestACardIsItsOwnScenariosAlone(t *testing.T) {
	files := fixture.Files(carded)
	files["placed/map.tmx"] = &fstest.MapFile{Data: []byte(strings.NewReplacer("name='", "name='In/", "wall.png", "../test/wall.png").Replace(fixture.Map(fixture.Plan)))}
	for folder, yaml := range map[string]string{
		"placed":   "map: map.tmx\nplace: {In: {scenario: ../test}}",
		"repeated": "repeat: {scenario: ../test, agents: 2}",
		"own":      "repeat: {scenario: ../test, agents: 2}\ncard: {about: Two halls.}",
	} {
		files[folder+"/scenario.yaml"] = &fstest.MapFile{Data: []byte("format: 1\n" + yaml)}
	}
	for folder, want := range map[string]scenario.Card{
		"test":     {About: "A quiet hall.", Watch: []string{"Dust settles."}, Try: []string{"Wait.", "Look: nothing."}},
		"placed":   {},
		"repeated": {},
		"own":      {About: "Two halls."},
	} {
		loaded := scenario.Load(scenario.Source{FS: files, Path: folder + "/scenario.yaml"})
		if loaded.Problems.Failed() || !reflect.DeepEqual(loaded.Card, want) {
			t.Errorf("%s has the card %+v, want %+v; problems: %v", folder, loaded.Card, want, loaded.Problems)
		}
	}
}

func TestAnEditedCardIsOneChange(t *testing.T) {
	before, after := fixture.LoadFiles(fixture.Files(carded)), fixture.LoadFiles(fixture.Files(strings.Replace(carded, "Dust", "Snow", 1)))
	if got := after.ChangesSince(before); got != "changed the card" {
		t.Errorf("got %q", got)
	}
}
