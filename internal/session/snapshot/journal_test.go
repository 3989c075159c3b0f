package snapshot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

func TestAGroupsStoryIsToldWithoutItsSource(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {spawn: West, traits: {job: drummer}, do: {wait: forever}}
  Singer: {spawn: South, traits: {job: singer}, do: {wait: forever}}
events:
  Party:
    at: Stool
    start: 1s
    region: [Hall]
    groups:
      - name: Band practice
        roles: {drummer: {traits: {job: drummer}}, singer: {traits: {job: singer}}}
        do: [{wait: 1s}, {check: false}]
`).For(5 * time.Second)
	var told []string
	for _, line := range (snapshot.Reader{Engine: r.Engine}).Journal(0, 10, nil) {
		told = append(told, line.Text)
	}
	want := []string{
		"The party starts at Stool", "Ann joins the band practice as the drummer", "Singer joins the band practice",
		"The band practice comes to nothing", "The party is over",
	}
	if !slices.Equal(told, want) {
		t.Errorf("got %q", told)
	}
}

func TestEveryKindOfEntryHasASentence(t *testing.T) {
	r := play(t, idlers+`
things: {Kitchen: {label: kitchen}, Sign: {label: notice}}
events:
  FireDrill: {at: Stool, lasts: 1m}
`)
	for want, entry := range map[string]state.Entry{
		"Ann: “Hello”":                                 {Kind: "say", Agent: "Ann", Text: "Hello"},
		"Ann is making tea":                            {Kind: "decide", Agent: "Ann", Rule: "Tea", Text: "making tea"},
		"Ann is doing Tea":                             {Kind: "decide", Agent: "Office/Ann", Rule: "Office/Tea", Text: "Office/Tea"},
		"Ann is done making tea":                       {Kind: "done", Agent: "Ann", Rule: "Tea", Text: "making tea"},
		"Ann has no luck making tea":                   {Kind: "fail", Agent: "Ann", Rule: "Tea", Text: "making tea"},
		"Ann stops resting, because of Bob":            {Kind: "fail", Agent: "Ann", Rule: "Rest", Text: "resting", Reason: "Bob"},
		"Ann stops resting, because of the fire drill": {Kind: "fail", Agent: "Ann", Rule: "Rest", Text: "resting", Reason: "FireDrill"},
		"Ann enters the kitchen":                       {Kind: "enter", Agent: "Ann", Room: "Kitchen"},
		"Ann tells Bob about the notice":               {Kind: "tell", Agent: "Ann", To: "Bob", About: "Sign", Text: "the notice"},
		"Ann reads the notice":                         {Kind: "read", Agent: "Ann", About: "Sign"},
		"Ann makes a new notice in the kitchen":        {Kind: "make", Agent: "Ann", About: "Sign", Room: "Kitchen"},
		"The notice vanishes":                          {Kind: "remove", About: "Sign"},
		"Ann takes on the role of guard":               {Kind: "prime", Agent: "Ann", Text: "job: guard"},
		"Ann joins the fire drill":                     {Kind: "cast", Agent: "Ann", Event: "FireDrill", Text: "warden"},
		"The roll call needs a warden":                 {Kind: "group", Text: "RollCall", State: "waiting", Reason: "needs a warden"},
		"The roll call breaks up":                      {Kind: "group", Text: "RollCall", State: "failed", Reason: event.Interrupted},
		"Ann, feeling afraid, decides on run out":      {Kind: "choose", Agent: "Ann", State: "afraid", Text: "RunOut"},
		"Bob smiles as Ann goes from Hall to Kitchen":  {Kind: "face", Agent: "Bob", To: "Ann", Text: "smile", About: "Hall", Room: "Kitchen"},
		"Ann is surprised that the notice is gone":     {Kind: "surprise", Agent: "Ann", About: "Sign"},
		"Ann is stuck resting":                         {Kind: "stuck", Agent: "Ann", Text: "resting"},
		"Ann is stuck leaving: there is no way":        {Kind: "stuck", Agent: "Ann", Text: "leaving", Reason: "there is no way"},
		"Ann finds that there is no way":               {Kind: "blocked", Agent: "Ann", Reason: "there is no way"},
		"The fire drill starts":                        {Kind: "event", Event: "FireDrill", State: "start"},
		"The fire drill starts at the notice":          {Kind: "event", Event: "FireDrill", State: "start", About: "Sign"},
		"The fire drill is now: loud":                  {Kind: "event", Event: "FireDrill", State: "loud"},
		"The fire drill is off":                        {Kind: "event", Event: "FireDrill", State: "end", Reason: "nobody came"},
		"The fire drill is over":                       {Kind: "event", Event: "FireDrill", State: "end"},
		"A bell rings":                                 {Kind: "event", Event: "FireDrill", State: "start", Text: "a bell rings"},
		"You saved rules.yaml":                         {Kind: "command", Text: "You saved rules.yaml"},
		"Something went wrong":                         {Kind: "problem", Text: "something went wrong"},
	} {
		equal(t, entry.Kind, r.read.Sentence(&entry), want)
	}
}

func textOf(line view.Line) string { return line.Text }

func TestMakingAndRemovingAreToldAndSelectOnlyWhatStillExists(t *testing.T) {
	r := play(t, idlers)
	r.do("", "[{make: lamp, at: South}, {make: Ann, at: Kitchen}, {remove: Stool}]")
	r.do("Ann", "[{make: box}, {remove: Sign}]")
	r.do("Bob", "{remove: self}")
	lines := r.read.Journal(0, 10, nil)
	equal(t, "lines", each(lines, textOf), []string{
		"A new lamp appears in Hall", "Ann1 appears in Kitchen", "Stool vanishes in Hall",
		"Ann makes a new box in Hall", "Ann removes Sign in Hall", "Bob vanishes in Kitchen",
	})
	equal(t, "what they select", each(lines, func(l view.Line) view.ID { return l.About }),
		[]view.ID{r.id("lamp#1"), r.id("Ann1"), 0, r.id("Ann"), r.id("Ann"), 0})
}

func TestAnAgentsJournalHasOnlyTheirLinesAndMoreDetail(t *testing.T) {
	r := play(t, idlers)
	r.For(time.Second)
	r.do("Bob", "{say: Come}")
	r.do("Ann", "[{say: Coming}, {go_to: Lamp1}, {say: Here}]")
	r.For(20 * time.Second)
	equal(t, "everyone's", each(r.read.Journal(0, 10, nil), textOf), []string{"Bob: “Come”", "Ann: “Coming”", "Ann: “Here”"})
	equal(t, "Ann's last three", each(r.read.Journal(r.id("Ann"), 3, nil), textOf), []string{"Ann: “Coming”", "Ann enters Kitchen", "Ann: “Here”"})
}
