package assist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/assist"
)

const people = `vars: {price: 2}
needs: {hunger: {fills_in: 4h}}
things:
  loaf: {vars: {weight: 1}}
agents:
  # She bakes.
  Zoë: {vars: {coins: 3}, traits: {job: baker}, items: loaf}
  Bob: {}
trees:
  Rest: {params: [seat], do: [{go_to: seat}]}
events:
  Steal: {at: Hall, vars: {heat: 1}, states: {small: {}, large: {}}}
`

const edited = "test/rules.yaml"

// project has an included file with a text in it, where ‸ marks the cursor.
func project(text string) (assist.Project, assist.Position) {
	files := fixture.Files("include: [people.yaml, rules.yaml]\n")
	before, _, _ := strings.Cut(text, "‸")
	lines := strings.Split(before, "\n")
	return assist.Project{
		Source:  scenario.Source{FS: files, Path: "test/scenario.yaml"},
		Unsaved: map[string]string{"test/people.yaml": people, edited: strings.Replace(text, "‸", "", 1)},
	}, assist.Position{Line: len(lines) - 1, Character: len(utf16.Encode([]rune(lines[len(lines)-1])))}
}

// textAt cuts a range out of a file, counting as an editor does.
func textAt(p assist.Project, at assist.Location) string {
	text, isUnsaved := p.Unsaved[at.File]
	if !isUnsaved {
		text = fixture.Map(fixture.Plan)
	}
	line := utf16.Encode([]rune(strings.Split(text, "\n")[at.Range.Start.Line]))
	return string(utf16.Decode(line[at.Range.Start.Character:at.Range.End.Character]))
}

func inRule(lines string) string {
	return "rules:\n  Steal:\n    with: {victim: agent}\n    " + strings.ReplaceAll(lines, "\n", "\n    ") + "\n"
}

func TestCompletionOffersWhatTheLoaderTakes(t *testing.T) {
	// Each case lists what is inserted, with a ! before what must not be.
	for text, wanted := range map[string]string{
		"ru‸":                                                          "rules: |events: |!when: ",
		inRule("pre‸\ndo: []"):                                         "prefers: |when: |!with: |!do: ",
		inRule("‸"):                                                    "do: ",
		inRule("pre‸: {fear: 1}"):                                      "prefers",
		inRule("prefers: {fe‸"):                                        "fear: |anger: ",
		inRule("prefers: {fear: 1, ‸}"):                                "anger: |!fear: ",
		inRule("do: [{wa‸ # it's (later"):                              "wait: ",
		inRule("secret: ‸"):                                            "true|false",
		inRule("do:\n  - go‸"):                                         "go_to: |fallback: |who: |!pace: ",
		inRule("do: [{go_to: Hall, ‸}]"):                               "pace: |!wait: ",
		inRule("do:\n  - go_to: Hall\n    p‸"):                         "pace: ",
		inRule("do: [{go_to: Kit‸"):                                    "Kitchen|Zoë|victim|nearest|!Steal",
		inRule("do: [{go_to: Old b‸}]"):                                "Old box",
		inRule("do: [{run: ‸}]"):                                       "Rest|!Kitchen",
		inRule("do: [{run: Rest, with: {‸"):                            "seat: ",
		inRule("do: [{trigger: ‸}]"):                                   "Steal|!Rest",
		inRule("do: [{make: ‸}]"):                                      "loaf|lamp|Bob",
		inRule("do: [{ask: Bob, about: ‸}]"):                           "Steal|victim",
		inRule("do: [{set: {self.‸"):                                   "coins",
		inRule("do: [{reserve: Stool, as: mine, do: [{go_to: ‸}]}]"):   "mine",
		inRule("when: self.‸"):                                         "coins|hunger|job|fear|room|!price",
		inRule("when: world.p‸ > 1"):                                   "price|hour|!coins",
		inRule("when: not se‸"):                                        "sees|self|victim|!event|!it",
		inRule("when: count(agents(), i‸"):                             "it|inside",
		inRule("when: inside(O‸)"):                                     `"Old box"|Hall`,
		inRule(`when: "inside(O‸)"`):                                   `'Old box'`,
		inRule(`when: inside("Old b‸`):                                 "Old box|!sees|!self",
		inRule(`when: len(deeds("‸")) > 0`):                            "Steal|!Hall",
		inRule(`when: self.job == "‸"`):                                "baker",
		inRule(`when: happening("Steal", "‸")`):                        "small|large",
		inRule("when: >-\n  self.fear > 0 &&\n  victim.c‸"):            "coins",
		inRule(`do: [{say: "🙂 it's {victim.‸`):                         "coins",
		inRule("satisfies: {‸}"):                                       "hunger: ",
		"rules: {R: {with: {x: {type: ‸}}}}":                           "lamp|agent|event",
		"rules: {R: {with: {x: {type: lamp, tags: [‸]}}}}":             "tall|broken",
		"events:\n  E:\n    region:\n      - Ki‸":                      "Kitchen|everywhere|!Lamp1",
		"agents: {Cy: {knows: [‸]}}":                                   "Bob|lamp|Hall",
		"checks: {C: {for: 1m, holds: 0..1, measure: {mean: self.‸}}}": "coins",
		"checks: {C: {fo‸}}":                                           "for: ",
	} {
		p, cursor := project(text)
		var offered []string
		for _, choice := range p.Complete(edited, cursor).Choices {
			offered = append(offered, choice.Insert)
		}
		for word := range strings.SplitSeq(wanted, "|") {
			if word, unwanted := strings.CutPrefix(word, "!"); slices.Contains(offered, word) == unwanted {
				t.Errorf("%s\nfor %q, it offers %q", text, word, offered)
			}
		}
	}
}

func TestNothingIsOfferedInProse(t *testing.T) {
	for _, text := range []string{"# Ki‸", inRule("do: [{say: Go to the Ki‸}]"), "rules:\n  St‸: {do: []}", "card: {about: Ki‸}"} {
		p, cursor := project(text)
		if choices := p.Complete(edited, cursor).Choices; len(choices) > 0 {
			t.Errorf("%s\nit offers %v", text, choices)
		}
	}
}

func TestAWordIsExplainedByWhereItStands(t *testing.T) {
	for _, c := range []struct{ text, help, defined string }{
		{inRule("do: [{go_to: Kit‸chen}]"), "Kitchen: room", "test/map.tmx:7"},
		{inRule("do: [{go_to: Old b‸ox}]"), "Old box: thing of the type box", "test/map.tmx:15"},
		{inRule("do: [{go_to: ‸Zoë}]"), "Zoë: agent\nShe bakes.", "test/people.yaml:7"},
		{inRule("do: [{go_‸to: Hall}]"), "go_to: step\n" + engine.Steps()["go_to"].About, ""},
		{inRule("do: [{go_to: Hall, pa‸ce: 2}]"), "pace: key of go_to\nA number from 0.1 to 10", ""},
		{inRule("wh‸en: true"), "when: key of a rule\nA test that must hold.", ""},
		{inRule("when: dist‸ance(Hall) > 1"), "distance(to) or distance(from, to)\nTiles", ""},
		{inRule("when: an‸y(agents(), it.fear > 0)"), "any(list, test)", ""},
		{inRule("when: self.fe‸ar > 0"), "fear: emotion", ""},
		{inRule("when: true && vic‸tim.coins > 0"), "victim: participant", "test/rules.yaml:3"},
		{inRule("when: victim.co‸ins > 0"), "coins: var\n3", "test/people.yaml:7"},
		{inRule("when: world.pri‸ce > 0"), "price: var of the world\n2", "test/people.yaml:1"},
		{inRule("when: self.hun‸ger > 0"), "hunger: need", "test/people.yaml:2"},
		{inRule("do: [{run: Re‸st, with: {seat: Stool}}]"), "Rest: tree", "test/people.yaml:10"},
		{inRule("do: [{run: Rest, with: {se‸at: Stool}}]"), "seat: parameter", "test/people.yaml:10"},
		{inRule("do: [{make: lo‸af}]"), "loaf: type of thing", "test/people.yaml:4"},
		{inRule("do: [{trigger: Ste‸al}]"), "Steal: event", "test/people.yaml:12"},
		{inRule("do: [{reserve: Stool, as: mine, do: [{go_to: mi‸ne}]}]"), "mine: name for what is reserved", "test/rules.yaml:4"},
		{inRule("do: []") + "  Other:\n    with: {victim: lamp}\n    do: [{go_to: vi‸ctim}]", "victim: participant\nlamp", "test/rules.yaml:6"},
		{inRule("do: []") + "stories:\n  Steal: {steps: [{done: Ste‸al}], headline: x}", "Steal: rule", "test/rules.yaml:2"},
		{inRule("do: []") + "stories:\n  S:\n    steps: [{done: Steal, actor: a}]\n    headline: '{‸a}'", "a: name in the story", "test/rules.yaml:7"},
		{"rules:\n  Ea‸t: {do: []}", "Eat: rule", "test/rules.yaml:2"},
		{"include: peo‸ple.yaml", "The file test/people.yaml", "test/people.yaml:1"},
	} {
		p, cursor := project(c.text)
		m := p.Explain(edited, cursor)
		if m == nil {
			t.Errorf("%s\nit has no meaning", c.text)
			continue
		}
		defined := ""
		if at := m.Definition; at != nil {
			defined = fmt.Sprint(at.File, ":", at.Range.Start.Line+1)
			if word := textAt(p, assist.Location{File: edited, Range: m.Range}); !strings.Contains(word, ".") && textAt(p, *at) != word {
				t.Errorf("%s\n%q leads to %q", c.text, word, textAt(p, *at))
			}
		}
		if !strings.HasPrefix(m.Help, c.help) || defined != c.defined {
			t.Errorf("%s\nit means %q, at %s", c.text, m.Help, defined)
		}
	}
}

func TestALegendCompletesEveryPicture(t *testing.T) {
	p, cursor := project("format: 1\nmap:\n  plan: '#.b#'\n  legend:\n    b: ba‸")
	p.Source.Path = edited
	choices := p.Complete(edited, cursor).Choices
	if !slices.ContainsFunc(choices, func(c assist.Choice) bool { return c.Insert == "barrel" }) {
		t.Errorf("it offers %v", choices)
	}
}

func TestARoomOfAPlanLeadsToItsMark(t *testing.T) {
	p, cursor := project("format: 1\nmap:\n  plan: '#.H.b#'\n  legend:\n    H: {room: Hall}\n    b: bed\nagents: {Ann: {spawn: Ha‸ll}}")
	p.Source.Path = edited
	if m := p.Explain(edited, cursor); m == nil || m.Definition == nil || m.Definition.Range.Start.Line != 4 || textAt(p, *m.Definition) != "Hall" {
		t.Errorf("it means %+v", m)
	}
}

func TestAProblemMarksItsOwnWords(t *testing.T) {
	for text, marked := range map[string]string{
		inRule(`do: [{say: "Café 🙂👍🏽"}, {go_to: Kitchn}]`):             "Kitchn",
		inRule("do: [{say: \"e\u0301\"}, {go_too: Hall}]"):             "go_too",
		inRule("do: []\nwhen: Zoë.coins > 1 && Zoë.coin > 2"):          "coin",
		inRule("do: []\nwhen: >-\n  self.fear > 0 &&\n  sees(Kitchn)"): "Kitchn",
		inRule("do: []\nprefers: {fear: 7, sadness: 1} # 🙂"):           "7",
		"\ufeffrulez: {}": "rulez",
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			p, _ := project(strings.ReplaceAll(text, "\n", ending))
			problems := p.Check().Problems
			if len(problems) != 1 || textAt(p, problems[0].Location) != marked {
				t.Errorf("%s\nwith %q, the problems are %v", text, ending, problems)
			}
		}
	}
}

func TestEveryFunctionHasItsHelp(t *testing.T) {
	for name, f := range engine.Vocabulary().Functions {
		if f.About == "" {
			t.Error(name, "has no About")
		}
	}
	for _, name := range expr.Functions() {
		if expr.Help[name].About == "" {
			t.Error(name, "has no Help")
		}
	}
}

func TestHalfWrittenTextGetsAnswersInPlace(t *testing.T) {
	whole := []rune(inRule(`when: count(agents(Hall), it.coins > 0) > 1 # é🙂`+"\ndo:\n  - {reserve: Old box, as: b, do: [{say: '🙂 {b.name}'}]}\n  - who: self\n    run: Rest\n    with: {seat: Zoë}") +
		"stories: {S: {steps: [{done: Steal, with: {victim: v}}], headline: '{v}'}}\nchecks: {C: {for: 1m, holds: 0..1, measure: world.price}}")
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, len(whole)).Draw(t, "from")
		to := rapid.IntRange(from, len(whole)).Draw(t, "to")
		p, cursor := project(string(whole[:from]) + "‸" + string(whole[to:]))
		holds := func(r assist.Range) bool {
			return r.Start.Line == cursor.Line && r.Start.Character <= cursor.Character && cursor.Character <= r.End.Character
		}
		if c := p.Complete(edited, cursor); !holds(c.Range) {
			t.Fatalf("at %v it completes %v", cursor, c.Range)
		}
		if m := p.Explain(edited, cursor); m != nil && !holds(m.Range) {
			t.Fatalf("at %v it explains %v", cursor, m.Range)
		}
		for _, problem := range p.Check().Problems {
			if problem.File == edited {
				textAt(p, problem.Location) // it panics for a range that is not in the text
			}
		}
	})
}

func TestAnIncludeIsAddedInTheFilesOwnStyle(t *testing.T) {
	for before, after := range map[string]string{
		"format: 1\n":                            "format: 1\ninclude:\n  - é.yaml\n",
		"include: a.yaml # mine\nformat: 1":      "include: [a.yaml, é.yaml] # mine\nformat: 1",
		"include:\nformat: 1":                    "include: [é.yaml]\nformat: 1",
		"include: []":                            "include: [é.yaml]",
		"include: [à.yaml, 'b, c.yaml']":         "include: [à.yaml, 'b, c.yaml', é.yaml]",
		"include:\n- a.yaml   # mine\nformat: 1": "include:\n- a.yaml   # mine\n- é.yaml\nformat: 1",
		"include: [":                             "",
		"{format: 1}":                            "",
	} {
		p, _ := project(before)
		p.Source.Path = edited
		if got, err := p.WithInclude("é.yaml"); got != after || (err != nil) != (after == "") {
			t.Errorf("%q becomes %q, %v", before, got, err)
		}
	}
}
