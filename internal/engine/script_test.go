package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
)

const parlour = `
vars: {n: 0}
agents: {Ann: {spawn: West}}
trees: {Greet: {params: [whom], do: {say: "Hello, {whom}"}}}
rules: {Rest: {do: {wait: 1m}}}
`

func TestACommandsTreeBeginsAtOnceAndRunsToItsEnd(t *testing.T) {
	r := fixture.Play(t, parlour).For(5 * time.Second)
	r.Must(command.Run{Agent: "Ann", Tree: "- set: {world.n: 1}\n- go_to: Kitchen\n- run: Greet\n  with: {whom: Lamp1}"})
	equal(t, "the var at once", r.Var("n"), expr.NumberOf(1))
	equal(t, "what was interrupted", fmt.Sprint(r.Lines("fail")), "[fail Ann Rest]")
	r.For(30 * time.Second)
	equal(t, "what she said", fmt.Sprint(r.Lines("say")), "[say Ann Hello, Lamp1]")
	equal(t, "what she does afterwards", r.Doing("Ann"), "Rest")
}

func TestACommandsTreeIsCheckedLikeAFile(t *testing.T) {
	for c, want := range map[command.Run]string{
		{Agent: "Ann", Tree: "- wait: 1s\n- go_to: Kitchn"}: `command:2:10: no parameter, role, participant, agent or place is named "Kitchn"; did you mean "Kitchen"?`,
		{Tree: "go_to: Kitchen"}:                            "command:1:1: go_to needs someone to do it",
		{Tree: "[{set: {world.n: 1}}, {make: lmp}]"}:        `"lmp" is no type of thing on the map or under things:, and no entry under agents:; did you mean "lamp"?`,
		{Tree: "{wait: 1s"}:                                 "command:1:",
		{Tree: ""}:                                          "a step is missing here",
		{Agent: "Ann", Tree: "hold: ../../secret.png"}:      "leads outside the scenario's files",
		{Agent: "Anne", Tree: "wait: 1s"}:                   `there is no agent "Anne"; did you mean "Ann"?`,
		{Tree: strings.Repeat("- wait: 1s\n", 10_000)}:      "at most 64 KB",
	} {
		r := fixture.Play(t, parlour).For(5 * time.Second)
		before := r.Hash()
		if err := r.Do(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %s", c.Tree, err, want)
		}
		equal(t, "the hash after a refusal", r.Hash(), before)
	}
}

func TestACommandsTreeGoesOnAfterASaveAndAnEdit(t *testing.T) {
	r := fixture.Play(t, parlour)
	r.Must(command.Run{Tree: "[{wait: 10s}, {set: {world.n: world.n + 1}}]"})
	r.Must(command.Run{Agent: "Ann", Tree: "[{go_to: Kitchen}, {set: {world.n: world.n + 10}}]"})
	r.For(time.Second)
	r.Engine = restored(t, r.Engine)
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(parlour), "rules.Rest.do.wait=2m")))
	r.For(30 * time.Second)
	equal(t, "the var", r.Var("n"), expr.NumberOf(11))
}

func TestAnEditThatACommandsTreeCannotBeCompiledUnderHaltsIt(t *testing.T) {
	r := fixture.Play(t, parlour)
	r.Must(command.Run{Agent: "Ann", Tree: "[{wait: 10s}, {set: {world.n: 1}}]"})
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(parlour), "vars={}")))
	equal(t, "what she does", r.Doing("Ann"), "")
}
