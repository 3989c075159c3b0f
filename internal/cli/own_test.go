package cli_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/cli"
	"github.com/limbic/limbic/sim"
)

const juggling = `
vars: {throws: 0}
agents: {Ann: {spawn: West}}
rules:
  Juggle: {when: keen(), do: [{juggle: 2}, {wait: 1s}]}
stories:
  Show: {steps: [{done: Juggle, actor: a}], headline: "{a} juggles"}
checks:
  Thrown: {claim: She throws, for: 5s, seeds: 4, measure: world.throws, holds: 2.., without: {set: {rules.Juggle.when: "false"}}}
`

var juggler = sim.Options{
	Leaves: []sim.Leaf{{Keys: []sim.Key{{Name: "juggle"}}, Tick: func(c *sim.Call) sim.Status {
		thrown, _ := c.Var("", "throws").Number()
		balls, _ := c.Arg("juggle").Number()
		c.SetVar("", "throws", sim.Number(thrown+balls))
		return sim.Success
	}}},
	Functions: []sim.Function{{Name: "keen", Eval: func(sim.Context, []sim.Value) (sim.Value, error) { return sim.Bool(true), nil }}},
}

func TestAGamesOwnBuildKnowsItsStepsInEveryCommand(t *testing.T) {
	folder, save := folderWith(t, juggling), filepath.Join(t.TempDir(), "run.limbic")
	for _, c := range []struct {
		args    []string
		mention string
	}{
		{[]string{"check", folder}, ""},
		{[]string{"run", folder, "--for", "5s", "--save", save}, "Ann"},
		{[]string{"why", folder, "Ann", "--at", "3s"}, "Juggle"},
		{[]string{"why", save, "Ann", "--at", "2s"}, "Juggle"},
		{[]string{"stories", folder, "--for", "5s"}, "Ann juggles"},
		{[]string{"lab", folder, "--workers", "2"}, "She throws"},
		{[]string{"replay", save}, ""},
		{[]string{"serve", folder, "--load", save}, ""},
	} {
		var out bytes.Buffer
		status := cli.Program{Own: juggler, In: strings.NewReader(""), Out: &out, Err: &out}.Main(c.args)
		if status != 0 || !strings.Contains(out.String(), c.mention) {
			t.Errorf("%q: status %d, %s", c.args, status, &out)
		}
		if status, _, errOut := limbic(c.args...); status != 1 {
			t.Errorf("%q in the plain build: status %d, %s", c.args, status, errOut)
		}
	}
}
