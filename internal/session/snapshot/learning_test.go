package snapshot_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

func TestALessonShowsTheMoveThatWasMadeWithItsWorth(t *testing.T) {
	r := play(t, `
learning:
  WayOut: {goal: Kitchen, rewards: {Kitchen: 100}, discount: 0.8}
agents:
  Ann: {spawn: West, do: [{explore: WayOut}, {wait: forever}]}
  Bob: {spawn: South, do: {wait: forever}}
`)
	r.For(20 * time.Second)
	// The hall's only way out is the door at (9, 4), which leads to the goal and its whole reward.
	lessons := r.read.Lessons(nil)
	if len(lessons) != 1 || len(lessons[0].Values) != 1 {
		t.Fatalf("the lessons are %+v", lessons)
	}
	door := lessons[0].Values[0].Door
	equal(t, "the door", door.X >= 9 && door.X <= 10 && door.Y == 4.5, true)
	equal(t, "the lesson", lessons[0], view.Lesson{
		Agent: r.id("Ann"), Who: "Ann", Name: "WayOut", Goal: "Kitchen",
		Values: []view.Move{{From: "Hall", To: "Kitchen", Door: door, Heading: view.Point{X: 1}, Value: 100, Best: true, Latest: true}},
	})
}

func TestALessonCountsTheMovesOfEachAttempt(t *testing.T) {
	r := play(t, idlers+"learning: {WayOut: {goal: Kitchen}}")
	r.do("Ann", "[{try: WayOut}, {go_to: West}, {try: WayOut}]")
	r.For(time.Minute)
	lesson := named(t, r.read.Lessons(nil), func(l view.Lesson) string { return l.Who }, "Ann")
	equal(t, "attempts", lesson.Attempts, []int{1, 1})
	equal(t, "the fewest moves", lesson.Fewest, 1)
}

func TestADecisionShowsTheRowsThatWereUsedAndTheirWinners(t *testing.T) {
	r := play(t, idlers+`
tables:
  Danger:
    emotions: {normal: {Stay: 60, Retreat: 40}, fear: {Stay: 10, Retreat: 90}}
    decisions: {Retreat: {Hide: 30, RunOut: 70}}
trees: {Stay: {wait: 1m}, Hide: {wait: 1m}, RunOut: {wait: 1m}}
`)
	r.For(time.Second).Must(command.SetMood{Agent: "Ann", Axis: agents.Fear.Axis(), Value: 0})
	r.do("Ann", "{decide: Danger}")
	var decision view.Decision
	equal(t, "Bob has decided", r.read.Decision(r.id("Bob"), &decision), false)
	equal(t, "Ann has decided", r.read.Decision(r.id("Ann"), &decision), true)
	equal(t, "her decision", decision, view.Decision{
		Name: "Danger", Feeling: "fear", At: time.Second,
		Emotions: []view.Options{
			{Name: "normal", Options: []view.Option{{Name: "Stay", Percent: 60, Wins: true}, {Name: "Retreat", Percent: 40}}},
			{Name: "fear", Used: true, Options: []view.Option{{Name: "Stay", Percent: 10}, {Name: "Retreat", Percent: 90, Wins: true}}},
		},
		Decisions: []view.Options{
			{Name: "Retreat", Used: true, Options: []view.Option{{Name: "Hide", Percent: 30}, {Name: "RunOut", Percent: 70, Wins: true}}},
		},
	})
	equal(t, "what she is doing", r.actor(t, "Ann").Doing, "acting on a decision: retreat")
}
