package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/internal/dev/fixture"
)

// step puts a step on line 6, from column 9, of an otherwise fine scenario.
func step(text string) string {
	return "agents:\n  Ann:\n    do:\n      - " + text + "\n    traits: {job: cook}\n    vars: {purse: 1}\nvars: {price: 6}\n"
}

// rule puts a line of a rule on line 5, from column 5.
func rule(text string) string { return "rules:\n  Work:\n    " + text + "\n    do: {wait: 1s}\n" }

// event puts a line of an event on line 5, from column 5.
func event(text string) string {
	return "events:\n  Leak:\n    " + text + "\nagents: {Ann: {traits: {job: cook}}}\n"
}

func TestEachMistakeGetsOneMessageWithItsPlaceAndCause(t *testing.T) {
	for _, c := range []struct{ yaml, want string }{
		// Names
		{"agent: {}", `3:1: a scenario has no key "agent"; did you mean "agents"?`},
		{rule("prefers: {feer: 0.9}"), `5:15: "feer" is no emotion; did you mean "fear"?`},
		{rule("with: {x: {type: lamp, opinion: {feer: 1}}}"), `5:38: "feer" is no emotion; did you mean "fear"?`},
		{step("check: self.feer > 0.5"), `6:16: "feer" is no emotion, and nothing has a trait or var of that name; did you mean "fear"?`},
		{step("check: fear > 0.5"), `6:16: nothing is named "fear"; did you mean self.fear?`},
		{step("check: world.prise > 1"), `6:16: the scenario has no var "prise" under vars:; did you mean "price"?`},
		{step("goto: Hall"), `6:9: there is no step "goto"; did you mean "go_to"?`},
		{step("go_to: Kitchn"), `6:16: no parameter, role, participant, agent or place is named "Kitchn"; did you mean "Kitchen"?`},
		{step("check: cuont(agents(), it.fear > 0) > 1"), `6:16: there is no function "cuont" in scenarios; did you mean "count"?`},
		{step("{if: self.purse > 0, do: {say: Hi}}"), `6:10: there is no step "if"; to go on only if a test holds, put check:`},
		{event("when: world.time > 5"), `5:5: an event has no key "when"; to start it on a test`},
		{rule("if: self.fear > 0.5"), `5:5: a rule has no key "if"; its test goes under when:`},
		{"agents: {Ann: {rules: [Work]}}", `3:16: an agent has no key "rules"; everyone with no do: draws from all the rules`},
		{step("run: Hum"), `6:14: there is no tree "Hum"`},
		{step("trigger: Party"), `6:18: there is no event "Party"`},
		{step("check: self.job == cook"), `6:16: nothing is named "cook"; if it is text, it needs its own quotes`},
		{step(`go_to: nearest("lmap")`), `6:16: nothing on the map has the type "lmap"; did you mean "lamp"?`},
		{step("hold: cofee"), `6:15: there is no built-in prop "cofee", and it is no .png file; did you mean "coffee"?`},
		{"agents: {Ann: {spawn: Wset}}", `3:23: the map has nothing named "Wset" to be where an agent starts; did you mean "West"?`},
		{"agents: {Ann: {sprite: wall.png}}", `3:24: test/wall.png: `},
		{"agents: {self: {}}", `3:10: the name "self" is taken`},
		{"agents: {A: {count: 2}, A2: {}}", `3:25: there are two agents named A2`},
		{"agents: {A: {vars: {fear: 1}}}", `3:21: "fear" is an emotion, so it cannot name a var or trait too`},
		{"agents: {A: {vars: {job: 1}, traits: {job: cook}}}", `3:21: "job" names both a var and a trait`},
		{"vars: {a: 1, a: 2}", `3:14: "a" is here twice; the first is on line 3`},
		// Values
		{rule("prefers: {fear: 0.9, anger: 0.1}"), `5:26: fear and anger are on one axis`},
		{rule("prefers: {fear: 9}"), `5:21: fear is 9, but must be from 0 to 1`},
		{rule("importance: .nan"), `5:17: importance must be a number, not ".nan"`},
		{rule("result: {fear: 0.9}"), `5:20: an effect says where to and how far`},
		{rule("result: {fear: {to: 0.9}}"), `5:20: an effect needs by:`},
		{"vars: {big: .inf}", `3:13: the var big must be a number`},
		{"vars:\n  big: 1,000", `4:8: the comma in 1,000 could mark thousands or decimals`},
		{"mind: {model: papr}", `3:15: model cannot be "papr"; did you mean "paper"?`},
		{"mind: {wmin: 0.003}", `3:14: event_weight (0.002) is below wmin (0.003)`},
		{"card: A fine day", `3:7: a card is written as keys with values`},
		{"card: {watch: [Rain]}", `3:7: a card needs about:`},
		{"card: {about: Rain, tyr: [Run]}", `3:21: a card has no key "tyr"; did you mean "try"?`},
		{"card: {about: [Rain, Sun]}", `3:15: about is one value, not a list`},
		{`card: {about: " "}`, `3:15: about is empty`},
		{"card: {about: " + strings.Repeat("é", 161) + "}", `3:15: about has 161 characters, but a card has room for 160`},
		{"card: {about: Rain, try: [a, b, c, d, e]}", `3:39: try has 5 lines, but a card has room for 4`},
		{"card:\n  about: Rain\n  watch:\n    - Look: it pours", `6:7: a line of watch is one sentence; text with a colon in it needs quotes`},
		{"clock: noon", `3:8: clock is a time of day such as 08:30`},
		{"agents: {A: {count: 5000}}", `3:10: A makes 5000 agents, but the limit is 200000 and the map has 133 free tiles`},
		{step("wait: 5x"), `6:15: "5x" is no time from 0 to a year`},
		{step("wait: -2s"), `6:15: "-2s" is no time`},
		{step("wait: 5s..2s"), `6:15: the range 5s..2s runs backwards`},
		{step("wait:"), `6:9: wait has no value`},
		{step("chance: 50"), `6:17: chance is 50, but must be from 0 to 1`},
		{step("{repeat: 1.5, do: {wait: 1}}"), `6:18: repeat must be a whole number`},
		// Expressions
		{step("check: world.price = 3"), `6:16: the expression "world.price = 3" has a single =; compare with ==`},
		{step("check: world.price >"), `6:16: the expression "world.price >" ends too soon`},
		{step("check: 3"), `6:16: 3 is a number, but true or false is needed`},
		{step("check: now() > 1"), `6:16: there is no function "now" in scenarios`},
		{step("check: 2 ** 2 > 1"), `6:16: powers differ between processors`},
		{step("check: event.level > 1"), `6:16: event means something only inside an event`},
		{step("set: {self.fear: 1}"), `6:15: self.fear is not a var, so it cannot be set`},
		{step(`say: "{world.price"`), `6:14: a { is not closed`},
		{rule("with: {x: agent}\n    when: opinion(x, self).fear > 0"), `6:11: an agent choosing a rule cannot read the mind of x`},
		// Trees
		{step("{wait: 1s, say: Hi}"), `6:20: wait and say are two steps`},
		{step("repeat: 2"), `6:9: repeat needs do:`},
		{step("wait 5s"), `6:9: "wait 5s" is not a step`},
		{step("random: []"), `6:17: random needs a list of steps`},
		{"trees:\n  A: {run: B}\n  B: {run: A}", `5:12: the trees call each other without end: A → B → A`},
		{step("run: T") + "trees: {T: {params: [n], do: {wait: n}}}", `6:14: the tree T needs its parameter: with: {n: ...}`},
		{step("{who: Ann, say: Hi}"), `6:15: there is no role "Ann" here; this tree moves nobody else, but a rule can, through a participant with reserve: true`},
		{"rules:\n  R: {with: {x: agent}, do: {who: x, say: Hi}}", `4:35: x is not cast, so cannot act`},
		// Events
		{event("states: {a: {next: {after: 1s, to: b}}}"), `5:40: the event Leak has no state "b"; the choices are a, end`},
		{event("spread: 5000"), `5:13: spread is 5000, but must be from 0 to 400`},
		{event("region: Stool"), `5:13: Stool cannot be a room or area`},
		{event("groups: [{roles: {a: {}}, do: {say: Hi}}]"), `5:36: say needs someone to do it: in a group's tree, say which role with who:`},
		{event("groups: [{roles: {a: {count: 3..1}}, do: []}]"), `5:34: count is 1, but must be from 3 to 100`},
		{event("actions: [{rule: Mop}]"), `5:22: there is no rule "Mop"`},
		{"agents: {A: {traits: {a: b, c: d}}}\nevents: {E: {actions: [{primed: {a: b, c: d}, do: []}]}}", `4:33: only one trait is at the fore`},
		// Decision tables and lessons
		{"tables: {T: {emotions: {afraid: {Run: 1}}}}\ntrees: {Run: []}", `3:10: a decision table needs a row for normal`},
		{"tables: {T: {emotions: {normal: {Rnu: 1}}}}\ntrees: {Run: []}", `3:34: there is no decision or tree "Rnu"; did you mean "Run"?`},
		{step("decide: Mood"), `6:17: there is no decision table "Mood"`},
		{step("try: Way"), `6:14: there is no lesson "Way"`},
		{"learning: {Way: {goal: Cellar}}", `3:24: no room of the lesson leads to its goal`},
		// YAML that says something other than was meant
		{step("{say: Well, hello}"), `6:21: say has no key "hello"; inside { } a comma ends the value, so text with a comma needs quotes`},
		{step("{chance: 0,5}"), `6:20: chance has no key "5"; inside { } a comma ends the value, so write decimals with a point`},
		{step("say: Table #3"), `6:14: YAML reads "#3" as a comment`},
		{step("say: {world.price}"), `6:14: say is one value; text that starts with { needs quotes`},
		{step("say: {world.price} coins"), `6:28: text with { } in it needs quotes`},
		{step("say: Note: none"), `6:18: a colon cannot stand here`},
		{step("{check: !self.present && true}"), `6:17: YAML reads a leading ! as a tag`},
		{step(`say: "Hello`), `6:14: this quote is never closed`},
		{"rules:\n  R:\n   when: true\n    do: []\n    work: 1", `5:4: this line is indented too little for line 6 below it; move it 1 to the right`},
		{"rules:\n  R:\n    when: true\n  work: 1\n    do: []", `6:3: this line is indented too little for line 7 below it; move it 2 to the right`},
		{"rules:\n  R:\n    when: true\n  do:\n    - wait: 1", `6:3: this line is indented too little; it seems to belong under R, on line 4`},
		{"rules:\n  R: {do: []}\nS:\n  do: []", `5:1: this line is indented too little; it seems to belong under rules, on line 3`},
		{"rules:\n  R:\n    when: true\n     do: []\n    work: 1", `6:8: a colon cannot stand here`},
		{"rules:\n  R:\n    do: []\n  S:\n      work: 1\n    do: []", `8:5: this line is not indented like the others`},
		{"vars:\n\ta: 1", `4:1: this line is indented with a tab`},
		{"vars:\n    a: 1\n  b: 2", `5:3: this line is not indented like the others of its level`},
		{"vars: {a: 1\nname: x", `3:7: this bracket is never closed`},
		{"name: a\n---\nname: b", `5:1: a second document starts here`},
		{"name: caf\xe9", `3:1: this line is not UTF-8 text`},
		{"x-a: &a [*a]", `3:10: the alias *a is inside what it names`},
		{"include: more.yaml", `3:10: cannot read test/more.yaml: file does not exist`},
		{"include: scenario.yaml", `3:10: the files include each other: scenario.yaml → scenario.yaml`},
		// Warnings
		{"vars: {hour: 3}", `3:8: warning: the var hour hides the built-in field`},
		{event("vars: {level: 3}"), `5:12: warning: the var level hides the built-in field`},
		{"things: {lamp: {vars: {memories: 3}}}", `3:24: warning: the var memories hides the built-in field`},
		{"agents: {A: {traits: {room: single}}}", `3:23: warning: the trait room hides the built-in field`},
		{`vars: {open: no, answer: "no", shut: False}`, `3:14: warning: no is read as text here; write false, or put it in quotes`},
		{"agents: {A: {traits: {smokes: Yes}}}", `3:31: warning: Yes is read as text here; write true`},
		{step("say: &more to come"), `6:14: warning: YAML reads &more as an anchor`},
		{step(`check: self.job == "cok"`), `6:16: warning: no agent's job is "cok"; did you mean "cook"?`},
		{event("level: 0\n    actions: [{do: []}]"), `4:3: warning: nobody takes the actions of Leak`},
		{rule("with: {x: lmap}"), `5:12: warning: Work can never happen: nothing on the map has the type "lmap"; did you mean "lamp"?`},
		{rule("with: {x: {type: lamp, tags: [nwe]}}"), `5:12: warning: Work can never happen: no x has the tags nwe; did you mean "new"?`},
		{event("groups: [{roles: {a: {count: 2}}, do: []}]"), `5:14: warning: this group can never be cast: a needs 2, and 1 of the agents would do`},
		{event("actions: [{traits: {job: cok}, do: []}]"), `5:30: warning: no agent's job is "cok"; did you mean "cook"?`},
	} {
		problems := fixture.LoadFiles(fixture.Files(c.yaml)).Problems
		if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), "test/scenario.yaml:"+c.want) {
			t.Errorf("%s\ngot  %v\nwant test/scenario.yaml:%s", c.yaml, problems, c.want)
		}
	}
}

func TestAllMistakesComeAtOnceEachWithItsLine(t *testing.T) {
	problems := fixture.LoadFiles(fixture.Files(step("wiat: 1s") + rule("prefers: {feer: 1}") + "mind: {sooth: 1}")).Problems
	var lines []string
	for _, p := range problems {
		lines = append(lines, strings.TrimSpace(p.Source))
	}
	if got, want := strings.Join(lines, " | "), "- wiat: 1s | prefers: {feer: 1} | mind: {sooth: 1}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAWholeFileThatCannotBeUsed(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "1:1: the file is empty",
		"map: map.tmx":              "1:1: a scenario needs format: 1",
		"format: 1":                 "1:1: a scenario needs map:",
		"format: 2\nplanets: 9":     "1:9: format 2 needs a newer release of Limbic",
		"format: 1\nmap: ../../a":   `2:6: the path "../../a" leads outside`,
		"format: 1\nmap: other.tmx": "2:6: cannot read test/other.tmx",
	} {
		files := fixture.Files("")
		files["test/scenario.yaml"] = &fstest.MapFile{Data: []byte(text)}
		if got := fixture.LoadFiles(files).Problems.Error(); !strings.HasPrefix(got, "test/scenario.yaml:"+want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestInputThatWouldBlowUpIsRefused(t *testing.T) {
	aliases, trees := "x-0: &a0 [1, 1]\n", "agents: {Ann: {do: {run: T40}}}\ntrees:\n  T0: {wait: 1}\n"
	for i := 1; i <= 40; i++ {
		aliases += fmt.Sprintf("x-%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
		trees += fmt.Sprintf("  T%d: [{run: T%d}, {run: T%[2]d}]\n", i, i-1)
	}
	typos, chain := "trees:\n", "trees:\n  T0: []\n"
	for i := 500; i > 0; i-- {
		typos += fmt.Sprintf("  T%d: {wiat: 1}\n", i)
		chain += fmt.Sprintf("  T%d: {run: T%d}\n", i, i-1)
	}
	for yaml, want := range map[string]string{
		typos: "more than 100 mistakes", chain: "more than 100 deep",
		aliases: "more than 500000 values", trees: "a tree can have 20000 nodes",
		"x-a: " + strings.Repeat("[", 500) + strings.Repeat("]", 500): "nested more than 200 deep",
		strings.Repeat("# filler\n", 500_000):                         "larger than 1 MB",
	} {
		if got := fixture.LoadFiles(fixture.Files(yaml)).Problems.Error(); !strings.Contains(got, want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
	}
}

func TestAsManyPlacementsAsTheLimitAreAccepted(t *testing.T) {
	for count, want := range map[int]string{2000: "", 2001: "test/scenario.yaml:2004:3: a scenario can place at most 2000 others"} {
		var yaml, objects strings.Builder
		for i := range count {
			fmt.Fprintf(&yaml, "  P%d: {scenario: inner}\n", i)
			fmt.Fprintf(&objects, "<object id='%d' name='P%d/Spot' type='spawn' x='24' y='24'><point/></object>", 100+i, i)
		}
		plan := strings.Replace(fixture.Map(fixture.Plan), "</objectgroup>", objects.String()+"</objectgroup>", 1)
		files := withFiles("place:\n"+yaml.String(), "inner/scenario.yaml", "format: 1\nmap: ../map.tmx", "map.tmx", plan)
		if got := fixture.LoadFiles(files).Problems.Error(); got != want {
			t.Errorf("%d placements: got %.200s, want %s", count, got, want)
		}
	}
}

func TestARoomThatNobodyCanReachIsWarnedOf(t *testing.T) {
	got := fixture.LoadFiles(fixture.Files("agents: {Ann: {spawn: West}}")).Problems.Error()
	if want := "test/map.tmx:8:1: warning: nobody can walk to the room Cellar from where they start"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
