package scenario_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

func TestACachedMapGivesTheSameScenario(t *testing.T) {
	files := fixture.Files("agents: {Ann: {spawn: Kitchen}}")
	sources := []scenario.Source{{FS: files, Path: "test/scenario.yaml"}, scenario.BuiltIn(scenario.Blank), scenario.BuiltIn("shop")}
	cache := &scenario.MapCache{}
	compare := func(source scenario.Source) *scenario.Scenario {
		t.Helper()
		plain := scenario.Load(source)
		source.Maps = cache
		cached := scenario.Load(source)
		summary := func(s *scenario.Scenario) []any {
			return []any{s.Problems, s.Asked, s.Files, s.Map, s.World.Names.Places}
		}
		if !reflect.DeepEqual(summary(plain), summary(cached)) {
			t.Errorf("%s differs, with the problems %v and %v", source.Path, plain.Problems, cached.Problems)
		}
		return cached
	}
	for _, source := range sources {
		if first, second := compare(source), compare(source); first.Map != second.Map {
			t.Errorf("the map of %s is read twice", source.Path)
		}
	}
	compare(sources[0])
	files["test/map.tmx"].Data = []byte(strings.Replace(fixture.Map(fixture.Plan), "Kitchen", "Pantry", 1))
	compare(sources[0])
	delete(files, "test/wall.png")
	compare(sources[0])
}
