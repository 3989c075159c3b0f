package engine_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestARoomIsFoundByItsTypeLikeAThing(t *testing.T) {
	r := fixture.Play(t, `
things: {room: {vars: {dust: 2}}}
events: {Draught: {at: {type: room, tags: "!none"}, start: 1s}}
agents:
  Ann: {spawn: West, owns: [Stool, Kitchen], do: [{go_to: owned("room")}, {wait: forever}]}
  Bob:
    spawn: South
    owns: {type: room}
    knows: [room]
    do: [{say: "{owned('room')} {nearest('room')} {Cellar.dust} {knows(Cellar)}"}, {wait: forever}]
`).For(20 * time.Second)
	equal(t, "Ann's room", r.Room("Ann"), "Kitchen")
	sameLines(t, r.Lines("say"), "say Bob Hall Hall 2 true")
	sameLines(t, r.Lines("event"), "event Draught start", "event Draught end")
}

func TestAFieldOfARandomOwnerNeverFails(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann:
    do:
      - repeat: 40
        do: {fallback: [{say: "{(random(0, 1) == 0 ? nil : Ann)?.name}"}, {say: FAILED}]}
      - wait: forever
`).For(5 * time.Second)
	said := map[string]bool{}
	for _, line := range r.Lines("say", "problem") {
		said[line] = true
	}
	equal(t, "only her name and nothing are said", len(said) == 2 && said["say Ann Ann"] && said["say Ann nothing"], true)
}

func TestAnAccentIsTheSameHoweverItIsSpelled(t *testing.T) {
	const yaml = `
vars: {thé: 1}
agents:
  Zoé: {spawn: Café, traits: {job: employé}, do: {wait: forever}}
rules:
  Goûter:
    prompted: true
    with: {seat: {type: canapé}, lamp: {type: lamp, tags: cassé}}
    do: {say: "{self.room == 'Café'} {self.job == 'employé'} {world.thé} {seat} {lamp}"}
events: {Soirée: {lasts: 1s}}
`
	plan := strings.NewReplacer("Hall", "Café", "stool", "canapé", "broken", "cassé").Replace(fixture.Map(fixture.Plan))
	spellings := []func(string) string{strings.Clone, strings.NewReplacer("é", "e\u0301", "û", "u\u0302").Replace}
	for mix := range 8 {
		inFile, onMap, typed := spellings[mix&1], spellings[mix>>1&1], spellings[mix>>2]
		files := fixture.Files(inFile(yaml))
		// A path is left as it is written, since file systems tell the two apart.
		files[inFile("test/café.tmx")] = &fstest.MapFile{Data: []byte(onMap(plan))}
		r := fixture.Start(t, fixture.LoadFiles(files, inFile("map=café.tmx"), typed("vars.thé=2")), 1)
		r.Must(command.ForceRule{Agent: typed("Zoé"), Rule: typed("Goûter")})
		r.Must(command.Trigger{Event: typed("Soirée"), At: typed("Café")})
		sameLines(t, r.For(time.Second).Lines("say"), "say Zoé true true 2 Stool Lamp2")
	}
}
