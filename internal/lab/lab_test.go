package lab_test

import (
	"math"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/fixture"
	"github.com/limbic/limbic/internal/lab"
)

const dice = `
vars: {roll: 0, bonus: 0}
agents:
  Ann: {vars: {age: 30}, do: [{set: {world.roll: "random(1, 6) + world.bonus"}}, {wait: forever}]}
  Bob: {vars: {age: 50}}
  Kid: {vars: {age: 4}}
checks:
  It: {for: 1s, `

func run(t *testing.T, check string, seeds, workers int) lab.Result {
	t.Helper()
	checks, problems := fixture.LoadFiles(fixture.Files(dice + check + "}")).Checks()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	results, err := lab.Run(t.Context(), checks, seeds, workers, func() {})
	if err != nil {
		t.Fatal(err)
	}
	results[0].Check = nil
	return results[0]
}

func TestTheIntervalOfADie(t *testing.T) {
	r := run(t, "measure: world.roll, holds: 3..4", 400, 1)
	// A die's variance is 35/12, and Student's quantile for 399 degrees is 1.966.
	margin := 1.966 * math.Sqrt(35.0/12/400)
	if !r.Holds || r.Seeds != 400 || math.Abs(r.Mean-3.5) > 1.5*margin || math.Abs((r.High-r.Low)/2/margin-1) > 0.1 {
		t.Errorf("got %+v, want 3.5 ± %.3f", r, margin)
	}
	if again := run(t, "measure: world.roll, holds: 3..4", 400, 5); again != r {
		t.Errorf("five workers give %+v, and one %+v", again, r)
	}
}

func TestVerdicts(t *testing.T) {
	for check, want := range map[string]bool{
		"measure: world.roll, holds: 3.49..3.51":                                                    false,
		"measure: world.roll, set: {vars.bonus: 0.1}, control: {set: {vars.bonus: 0}}, holds: more": true,
		"measure: world.roll, set: {vars.bonus: 0.1}, control: {set: {vars.bonus: 0}}, holds: less": false,
		"measure: world.roll, control: {}, holds: more":                                             false,
		"measure: {mean: self.age, over: self.age > 10}, holds: 40..40":                             true,
		"measure: {mean: self.age, over: self.age > 99}, holds: 0..99":                              false,
		"measure: 'world.roll == 6 ? 1 : 1 / 0', holds: 0..9":                                       false,
	} {
		if r := run(t, check, 30, 2); r.Holds != want {
			t.Errorf("%s: got %+v", check, r)
		}
	}
}

func TestMistakesInChecks(t *testing.T) {
	for check, want := range map[string]string{
		"measure: world.rol, holds: 1..2":                        `9:26: the scenario has no var "rol"`,
		"measure: self.age, holds: 1..2":                         "9:26: self means nobody here",
		"measure: world.roll, holds: less":                       "9:45: holds is a range",
		"measure: world.roll, set: {vars.bonos: 1}, holds: 1..2": `9:44: there is no "bonos" under vars`,
		"measure: world.roll":                                    "9:7: a check needs holds:",
	} {
		if _, problems := fixture.LoadFiles(fixture.Files(dice + check + "}")).Checks(); !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: got %v, want %s", check, problems, want)
		}
	}
}
