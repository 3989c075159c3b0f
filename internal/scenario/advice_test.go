package scenario_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

func TestTheAdviceOnWhoWorksWhenItIsFollowed(t *testing.T) {
	const people = "agents: {Ann: {spawn: Hall, knows: Guard}, Bob: {spawn: Hall}, Guard: {spawn: Hall, do: {wait: forever}}}\n"
	for _, yaml := range []string{
		"rules: {Call: {ADVICE do: {who: Guard, say: Halt}}}",
		"events: {Alarm: {at: Hall, start: 1s, groups: [{roles: {x: {when: x == Bob}}, do: {who: Guard, say: Halt}}]}}",
	} {
		problems := fixture.LoadFiles(fixture.Files(people + strings.Replace(yaml, "ADVICE", "", 1))).Problems
		advice := regexp.MustCompile(`as in (.*), and write (who: \w+)`).FindStringSubmatch(problems.Error())
		if advice == nil {
			t.Fatal(problems)
		}
		followed := strings.NewReplacer("ADVICE", advice[1]+",", "roles: {x: {when: x == Bob}}", advice[1], "who: Guard", advice[2]).Replace(yaml)
		said := fixture.Start(t, fixture.LoadFiles(fixture.Files(people+followed)), 1).For(time.Minute).Lines("say")
		if len(said) == 0 || slices.ContainsFunc(said, func(line string) bool { return !strings.Contains(line, "Guard") }) {
			t.Errorf("%s\nhas %v", followed, said)
		}
	}
}

func TestTheAdviceOnANameInTheWrongPlaceWorksWhenItIsFollowed(t *testing.T) {
	const people = "agents: {Ann: {knows: [agent]}, Bob: {spawn: Hall, do: {wait: forever}}}\n"
	for _, c := range []struct{ yaml, wrong, says string }{
		{"rules: {Hum: {do: {wait: 1s}}, Boast: {with: {deed: WRONG}, do: [{say: '{deed.rule}'}, {wait: 1s}]}}", "{type: Hum}", "Hum"},
		{"rules: {Call: {with: {friend: WRONG}, do: [{say: 'Hi {friend}'}, {wait: 1s}]}}", "Bob", "Hi Bob"},
		{"events: {Alarm: {at: Hall, start: 1s, groups: [{roles: {WRONG}, do: {who: chief, say: 'I am {chief}'}}]}}", "chief: Bob", "I am Bob"},
	} {
		problems := fixture.LoadFiles(fixture.Files(people + strings.Replace(c.yaml, "WRONG", c.wrong, 1))).Problems
		if len(problems) != 1 {
			t.Fatalf("%s gets %v", c.wrong, problems)
		}
		_, advice, _ := strings.Cut(problems[0].Message, ", write ")
		followed := fixture.LoadFiles(fixture.Files(people + strings.Replace(c.yaml, "WRONG", advice, 1)))
		if said := fixture.Start(t, followed, 1).For(time.Minute).Lines("say"); len(said) == 0 || !strings.Contains(said[0], c.says) {
			t.Errorf("%s gets %v, and then %q", c.wrong, problems, said)
		}
	}
}

func TestARoleOfSeveralIsNoSilentTarget(t *testing.T) {
	const yaml = `agents: {Ann: {count: 3}}
events: {Muster: {at: Hall, groups: [{roles: {chief: {}, crew: {count: 1..2}}, do: STEP}]}}`
	for step, warns := range map[string]bool{
		"{who: chief, ask: crew}":                    true,
		"{who: chief, ask: 'best(crew, it.anger)'}":  false,
		"{who: crew, do: {who: chief, ask: crew}}":   false,
		"{who: crew, tell: chief}":                   false,
		"{who: chief, say: 'Listen to me, {crew}.'}": false,
	} {
		problems := fixture.LoadFiles(fixture.Files(strings.Replace(yaml, "STEP", step, 1))).Problems
		if problems.Failed() || warns != (len(problems) == 1 && strings.Contains(problems[0].Message, "only the first")) {
			t.Errorf("%s gets %v", step, problems)
		}
	}
}

func TestAnOutdentedLineIsReportedOnThatLine(t *testing.T) {
	source := scenario.BuiltIn("shop")
	source.Maps = &scenario.MapCache{}
	files := scenario.Load(source).Files
	source.FS = files
	tried := 0
	for _, name := range []string{source.Path, "scenarios/shop/haggle.yaml"} {
		whole, _ := fs.ReadFile(files, name)
		lines := strings.Split(string(whole), "\n")
		for i, line := range lines {
			for _, slip := range []string{" ", "  "} {
				moved, isIndented := strings.CutPrefix(line, slip)
				if !isIndented || testing.Short() && i%4 != 0 {
					continue
				}
				files[name] = &fstest.MapFile{Data: []byte(strings.Join(slices.Concat(lines[:i], []string{moved}, lines[i+1:]), "\n"))}
				problems := scenario.Load(source).Problems
				if !problems.Failed() {
					continue
				}
				tried++
				if !slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.File == name && p.Line == i+1 }) {
					t.Errorf("line %d, %q, gets %v", i+1, moved, problems[0])
				}
			}
		}
		files[name] = &fstest.MapFile{Data: whole}
	}
	if tried < 20 {
		t.Errorf("only %d slips are mistakes", tried)
	}
}
