package engine_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

// evenly fails unless some agents' counts are as even as fair draws leave them:
// each within four standard deviations of the mean.
func evenly(t *testing.T, r *fixture.Run, name string, agents int, counter string, atLeast float64) {
	t.Helper()
	counts, total := make([]float64, agents), 0.0
	for i := range counts {
		counts[i] = r.Var(fmt.Sprintf("%s%d.%s", name, i+1, counter)).Num
		total += counts[i]
	}
	share := 1 / float64(agents)
	allowed := 4 * math.Sqrt(total*share*(1-share))
	for _, count := range counts {
		if total < atLeast || math.Abs(count-total*share) > allowed {
			t.Fatalf("%s is %v; want about equal shares of at least %v", counter, counts, atLeast)
		}
	}
}

func TestTiesAreFairForAnyCastAndPeriod(t *testing.T) {
	const scenario = `
vars: {taken: false}
agents:
  Pupil: {count: %d, spawn: Hall, vars: {won: 0}}
  Bystander: {count: %d, spawn: Kitchen}
events:
  Bell:
    at: Hall
    start: %[3]v
    every: %[3]v
    do: {set: {world.taken: false}}
    actions:
      - do: [{check: "!world.taken"}, {set: {world.taken: true, self.won: self.won + 1}}]
`
	const ties = 300
	for _, pupils := range []int{2, 3, 4, 7} {
		for _, bystanders := range []int{1, 16} {
			for _, period := range []time.Duration{250 * time.Millisecond, 350 * time.Millisecond, time.Second} {
				t.Run(fmt.Sprint(pupils, bystanders, period), func(t *testing.T) {
					r := fixture.Play(t, fmt.Sprintf(scenario, pupils, bystanders, period)).For(ties * period)
					evenly(t, r, "Pupil", pupils, "won", ties-1)
				})
			}
		}
	}
}

// Each contest comes round too seldom for a line to form, so only the lots decide it.
func TestEveryKindOfTieIsFair(t *testing.T) {
	const cast = "agents:\n  Pupil: {count: 4, spawn: Hall, knows: [stool], vars: {won: 0}}\n"
	const win = "{set: {self.won: self.won + 1}}, {wait: 2s}"
	const bell = "events:\n  Bell:\n    at: Hall\n    start: 40s\n    every: 40s\n"
	for name, rest := range map[string]string{
		"a reserve step": bell + "    actions: [{do: {reserve: Stool, do: [" + win + "]}}]\n",
		"a rule that an event gives": bell + "    lasts: 1s\n    actions: [{rule: Win}]\n" +
			"rules:\n  Win: {when: false, with: {seat: {type: stool, reserve: true}}, do: [" + win + "]}\n",
		"a rule that all choose at once": bell + "    actions: [{do: {wait: 1s}}]\n" +
			"rules:\n  Win: {when: world.time % 40 > 1 && world.time % 40 < 1.1, with: {seat: {type: stool, reserve: true}}, do: [" + win + "]}\n",
	} {
		t.Run(name, func(t *testing.T) {
			evenly(t, fixture.Play(t, cast+rest).For(100*40*time.Second), "Pupil", 4, "won", 95)
		})
	}
}
