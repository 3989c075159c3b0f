package engine_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/fixture"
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
