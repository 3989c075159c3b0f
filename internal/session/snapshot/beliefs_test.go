package snapshot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// theft has Rook steal from Vic, whom only Wit sees. The others do as they are told.
const theft = `
x-idle: &idle {do: {wait: forever}, knows: [Rook, Vic, Bob]}
agents:
  Rook: {spawn: West, knows: [Vic, Bob], vars: {done: false}}
  Vic: {<<: *idle, spawn: West}
  Wit: {<<: *idle, spawn: West}
  Bob: {<<: *idle, spawn: East}
  Ann: {<<: *idle, spawn: East}
rules:
  Steal:
    when: "!self.done"
    doing: stealing from {victim}
    with: {victim: {type: agent, aware: false, when: victim == Vic}}
    do: {set: {self.done: true}}
events:
  Party: {lasts: 1m}
`

const blameBob = `{tell: Ann, about: Steal, as: {actor: Bob}}`

func afterTheft(t *testing.T, more string) run {
	t.Helper()
	r := play(t, theft+more)
	r.For(3 * time.Second)
	return r
}

// act gives an agent a step, and the time to do it.
func (r run) act(agent, step string) {
	r.do(agent, step)
	r.For(20 * time.Second)
}

// remembers gives an agent's one memory with a label.
func (r run) remembers(t *testing.T, agent, label string) view.Vertex {
	t.Helper()
	var memory view.Memory
	r.read.Memory(r.id(agent), &memory)
	return named(t, memory.Vertices, func(v view.Vertex) string { return v.Label }, label)
}

func (r run) versions(name string) []string {
	return each(r.read.Versions(name), func(v view.Version) string {
		origins := each(v.Origins, func(o view.Origin) string { return o.Title() + " to " + o.Listener })
		return fmt.Sprintf("%s %s, %s, %d %v", v.Letter(), v.Words, v.Truth, v.Believers, origins)
	})
}

func TestVersionsKeepTheirLettersAsBelieversComeAndGo(t *testing.T) {
	r := afterTheft(t, "")
	deed := r.remembers(t, "Wit", "steal").Name
	r.act("Rook", blameBob)
	equal(t, "after the lie", r.versions(deed), []string{
		"A Rook stealing from Vic, true, 2 []", "? someone stealing from Vic, lacks who did it, 1 []", "B Bob stealing from Vic, false, 1 [Rook's lie to Ann]",
	})
	letters := each(r.read.Knowers(deed, nil), func(k view.Knower) string { return k.Who + " " + k.Version.Letter() })
	slices.Sort(letters)
	equal(t, "knowers", letters, []string{"Ann B", "Rook A", "Vic ?", "Wit A"})

	r.act("Ann", "{tell: Vic, about: Steal}")
	equal(t, "once Vic has heard it", r.versions(deed), []string{"A Rook stealing from Vic, true, 2 []", "B Bob stealing from Vic, false, 2 [Rook's lie to Ann]"})
	equal(t, "the versions of a lamp", r.versions("Lamp2"), nil)
}

func TestALieAboutTheRoomIsWordedWithItsRoom(t *testing.T) {
	r := afterTheft(t, "")
	r.act("Wit", "{tell: Ann, about: Steal, as: {room: Kitchen}}")
	equal(t, "Ann's", r.remembers(t, "Ann", "steal").Detail, "Rook stealing from Vic in Kitchen")
}

func TestAnInventedDeedLeadsToALiarWhoDoesNotRememberIt(t *testing.T) {
	r := afterTheft(t, "")
	r.act("Wit", "{tell: Ann, that: {rule: Steal, actor: Vic, victim: Bob}}")
	deed := r.remembers(t, "Ann", "steal").Name
	equal(t, "versions", r.versions(deed), []string{"A Vic stealing from Bob, never happened, 1 [Wit's lie to Ann]"})
	equal(t, "knowers", each(r.read.Knowers(deed, nil), func(k view.Knower) string { return k.Who }), []string{"Ann"})
}

func TestASlipIsToldApartFromALie(t *testing.T) {
	r := afterTheft(t, "mind: {distortion: 1}")
	r.act("Wit", "{tell: Ann, about: Steal}")
	versions := r.read.Versions(r.remembers(t, "Ann", "steal").Name)
	equal(t, "its origin", each(versions[len(versions)-1].Origins, view.Origin.Title), []string{"Wit's slip"})
	line := named(t, r.read.Journal(0, 50, nil), func(l view.Line) string { return l.Kind }, "tell")
	equal(t, "the journal's lie and slip", [2]bool{line.Lie, line.Slip}, [2]bool{false, true})
}

func TestAMemorySaysWhetherItIsTrueAndWhatRivalsIt(t *testing.T) {
	r := afterTheft(t, "")
	r.act("Rook", blameBob)
	fooled := r.remembers(t, "Ann", "steal")
	equal(t, "Ann's", fooled.Caption(), "false: steal")
	near(t, "her certainty", fooled.Certainty, 0.6)
	equal(t, "Vic's", r.remembers(t, "Vic", "steal").Truth, view.LacksActor)

	r.act("Ann", "{tell: Wit, about: Steal}")
	witness := r.remembers(t, "Wit", "steal")
	equal(t, "Wit's", witness.Caption(), "steal")
	rivals := each(witness.Rivals, func(b view.Rival) string { return fmt.Sprintf("%s, %s, %s", b.Words, b.Truth, b.Source) })
	equal(t, "its rivals", rivals, []string{"Bob stealing from Vic, false, heard from Ann"})
}

func TestAPlanShowsAsOne(t *testing.T) {
	r := afterTheft(t, "")
	r.act("Ann", "{plan: Party, in: 10m, at: Kitchen}")
	equal(t, "the plan", r.remembers(t, "Ann", "plan: party").Plan, true)
	equal(t, "a deed", r.remembers(t, "Wit", "steal").Plan, false)
}

func TestOnlyTheLiarsBubbleIsMarked(t *testing.T) {
	r := afterTheft(t, "")
	for _, c := range []struct {
		teller, step, says string
		lies               bool
	}{
		{"Rook", `{tell: Wit, about: Steal, as: {actor: Bob}}`, "Bob was stealing from Vic!", true},
		{"Rook", `{tell: Wit, about: memory_of("Steal")}`, "I was stealing from Vic!", false},
	} {
		r.do(c.teller, c.step)
		r.For(time.Second)
		var scene view.Scene
		r.read.Scene(view.Sight{}, &scene)
		teller := named(t, scene.Actors, actorName, c.teller)
		equal(t, c.step, fmt.Sprint(teller.Speech, teller.Lies), fmt.Sprint(c.says, c.lies))
	}
}
