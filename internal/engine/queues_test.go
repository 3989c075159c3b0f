package engine_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

const canteen = `
agents:
  Diner:
    count: 5
    spawn: Kitchen
    do: [{reserve: Counter, queue: true, do: [{say: served}, {go_to: Counter}, {wait: 30s}]}, {go_to: Hall}, {wait: forever}]
`

func TestThoseInAQueueStandInALineAndFaceItsFront(t *testing.T) {
	r := fixture.Start(t, store(canteen), 1).For(25 * time.Second)
	place := 0
	for id := range r.World.Reservations.Queue(r.ID("Counter")) {
		equal(t, "the tile", tileOf(r, r.World.NameOf(id)), image.Pt(11, 3+place))
		equal(t, "the heading", r.World.Body(r.World.Actor(id)).Heading, image.Pt(0, -1))
		place++
	}
	equal(t, "the length", place, 4)
	r.For(3 * time.Minute).Check()
	equal(t, "served", len(r.Lines("say")), 5)
	sameLines(t, r.Lines("stuck", "blocked"))
}

func TestNobodyJumpsAQueue(t *testing.T) {
	r := fixture.Start(t, store(canteen+"  Pushy: {spawn: East, do: [{wait: 20s}, {retry: forever, do: {reserve: Counter, do: {say: pushed}}}, {wait: forever}]}"), 1)
	lines := r.For(4 * time.Minute).Lines("say")
	equal(t, "the place of the one who does not queue", slices.Index(lines, "say Pushy pushed"), 5)
}

func TestAParticipantARoomAndTheNearestCanBeQueuedFor(t *testing.T) {
	for _, rule := range []string{
		"{with: {till: {type: counter, reserve: true, queue: true}}, do: [{go_to: till}, {run: Use}]}",
		`{do: {reserve: 'nearest("counter")', queue: true, as: till, do: [{go_to: till}, {run: Use}]}}`,
		"{do: {reserve: Kitchen, queue: true, do: [{go_to: Kitchen}, {run: Use}, {go_to: Hall}]}}",
	} {
		r := fixture.Start(t, store(`
agents: {Diner: {count: 4, spawn: Hall, knows: [Counter], vars: {fed: false}}}
trees: {Use: [{say: in}, {wait: 10s}, {say: out}, {set: {self.fed: true}}]}
rules:
  Leave: {when: self.fed, do: {go_to: West}}
  Dine: `+strings.Replace(rule, "{", "{when: '!self.fed', ", 1)), 1).For(3 * time.Minute)
		var said []string
		for _, line := range r.Lines("say", "fail") {
			said = append(said, strings.Fields(line)[2])
		}
		equal(t, rule, strings.Join(said, " "), strings.TrimSpace(strings.Repeat("in out ", 4)))
	}
}

func TestThoseWhoQueueForEachOthersThingsAreStuck(t *testing.T) {
	const yaml = `
agents:
  Ann: {spawn: West, do: {reserve: Counter, do: [{wait: 5s}, {reserve: Stool, queue: true, do: {wait: 1s}}]}}
  Bob: {spawn: East, do: {reserve: Stool, do: [{wait: 5s}, {reserve: Counter, queue: true, do: {wait: 1s}}]}}
`
	var reasons []string
	for _, e := range fixture.Start(t, store(yaml), 1).For(150 * time.Second).Log {
		if e.Kind == "stuck" {
			reasons = append(reasons, e.Agent+": "+e.Reason)
		}
	}
	slices.Sort(reasons)
	sameLines(t, reasons, "Ann: Bob has Stool and waits for Counter, which Ann has", "Bob: Ann has Counter and waits for Stool, which Bob has")

	chain := strings.Replace(yaml, "{reserve: Counter, do:", "{reserve: Sign, do:", 1) + "  Cat: {do: {reserve: Counter, do: {wait: forever}}}"
	sameLines(t, fixture.Start(t, store(chain), 1).For(150*time.Second).Lines("stuck"))
}
