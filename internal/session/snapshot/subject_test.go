package snapshot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

func (r run) subject(t *testing.T, name string) (subject view.Subject) {
	t.Helper()
	if !r.read.Subject(r.id(name), &subject) {
		t.Fatalf("%s is no subject", name)
	}
	return subject
}

func TestAThingShowsItsVarsFactsAndWhatThoseWhoKnowItThink(t *testing.T) {
	r := play(t, `
mind: {sight_effect: 0}
things:
  Lamp2: {vars: {watts: 40}}
agents:
  Ann: {spawn: West, knows: {Lamp2: {fear: 1}}, do: {reserve: Lamp2, do: [{take: Lamp2}, {wait: forever}]}}
  Bob: {spawn: East, knows: {Lamp2: {happiness: 0.75}}, do: {wait: forever}}
  Cy: {spawn: Cellar, do: {wait: forever}}
`)
	r.For(10 * time.Second)
	lamp := r.subject(t, "Lamp2")
	equal(t, "kind", lamp.Kind, view.KindThing)
	equal(t, "type and room", []string{lamp.Role, lamp.Room}, []string{"lamp", "Hall"})
	equal(t, "tags", slices.Sorted(slices.Values(lamp.Tags)), []string{"broken", "tall"})
	equal(t, "vars", lamp.Vars, []view.Pair{{Name: "watts", Value: "40"}})
	equal(t, "facts", lamp.Facts, []view.Pair{{Name: "reserved by", Value: "Ann"}, {Name: "carried by", Value: "Ann"}})
	equal(t, "opinions", lamp.Opinions, []view.Opinion{
		{Agent: r.id("Ann"), Name: "Ann", Mood: view.Mood{0.5, 0.5, 0, 0.5}},
		{Agent: r.id("Bob"), Name: "Bob", Mood: view.Mood{0.75, 0.5, 0.5, 0.5}},
	})
	equal(t, "Ann's facts", r.subject(t, "Ann").Facts, []view.Pair{{Name: "carries", Value: "Lamp2"}})
	equal(t, "the hall's facts", r.subject(t, "Hall").Facts, []view.Pair{{Name: "people", Value: "1"}})
}

func TestAnAgentShowsItsTraitsPersonalityMoodAndWay(t *testing.T) {
	r := play(t, `
agents:
  Ann: {spawn: West, traits: {job: [baker, singer]}, personality: {trust: 2}, do: [{go_to: East}, {wait: forever}]}
`)
	r.For(time.Second).Must(command.SetMood{Agent: "Ann", Axis: agents.Anger.Axis(), Value: 0.9})
	ann := r.subject(t, "Ann")
	equal(t, "kind", ann.Kind, view.KindAgent)
	equal(t, "role", ann.Role, "baker")
	equal(t, "traits", ann.Traits, []view.Trait{{Name: "job", Value: "baker", Primed: true}, {Name: "job", Value: "singer"}})
	equal(t, "personality", ann.Personality, []view.Pair{{Name: "trust", Value: "2.0×"}})
	near(t, "anger", ann.Mood[2], 0.9)
	equal(t, "what moved the mood", ann.Moved, [4]string{2: "Anger +0.40: you moved it"})
	equal(t, "the way goes through the door", slices.Contains(ann.Way, view.Point{X: 9.5, Y: 4.5}), true)
	equal(t, "its end", ann.Way[len(ann.Way)-1], view.Point{X: 17.5, Y: 7.5})
}

func TestWhatIsMadeIsASubjectAndWhatIsRemovedIsNone(t *testing.T) {
	r := playCity(t)
	r.do("", "[{make: Bob, at: Block3/South}, {remove: Block3/Ann}, {remove: Block3/Stool}]")
	made := r.subject(t, "Block3/Bob1")
	equal(t, "label and room", []string{made.Label, made.Room}, []string{"Bob1", "Hall"})
	equal(t, "its block, its home's, and where it is", []int{made.Block, made.Lives, made.In}, []int{2, 2, 2})
	for _, name := range []string{"Block3/Ann", "Block3/Stool"} {
		equal(t, name+" is a subject", r.read.Subject(r.id(name), &view.Subject{}), false)
	}
}
