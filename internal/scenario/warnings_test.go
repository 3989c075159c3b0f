package scenario_test

import (
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

const visitors = `
agents:
  Visitor: {count: 0, tags: [guest], traits: {job: guest}}
rules:
  Greet:
    with: {other: {type: agent, tags: [guest]}}
    do: [{face: 'nearest("agent")'}, {say: Hello}, {wait: 5s}]
events:
  Arrive: {every: 10s, at: Hall, lasts: 1s, do: {make: Visitor}}
  Party:
    start: 1m
    at: Hall
    region: everywhere
    groups: [{roles: {guests: {count: 3, traits: {job: guest}}}, do: {who: guests, wait: 1s}}]
`

func TestMadePeopleCountAsParticipantsAndForRoles(t *testing.T) {
	loaded := fixture.LoadFiles(fixture.Files(visitors))
	if len(loaded.Problems) > 0 {
		t.Fatal(loaded.Problems)
	}
	r := fixture.Start(t, loaded, 1).For(2 * time.Minute)
	if greetings, cast := len(r.Lines("say")), len(r.Lines("cast")); greetings == 0 || cast != 3 {
		t.Errorf("got %d greetings and %d cast, want some and 3", greetings, cast)
	}
}

func TestWarningsStayWhenNobodySuitableIsMade(t *testing.T) {
	for name, yaml := range map[string]string{
		"nothing is made":      strings.Replace(visitors, "make: Visitor", "wait: 1s", 1),
		"a thing is made":      strings.Replace(visitors, "make: Visitor", "make: lamp", 1),
		"someone else is made": strings.NewReplacer("make: Visitor", "make: Cook", "agents:", "agents:\n  Cook: {count: 0}").Replace(visitors),
	} {
		problems := fixture.LoadFiles(fixture.Files(yaml)).Problems
		if len(problems) != 2 || !strings.Contains(problems[0].Message, "Greet can never happen") || !strings.Contains(problems[1].Message, "can never be cast") {
			t.Errorf("%s: got %v", name, problems)
		}
	}
}
