package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
)

func TestAThingThatIsMovedIsMissedAndFoundAgain(t *testing.T) {
	r := fixture.Play(t, `
agents: {Ann: {spawn: East, knows: [Stool]}}
rules: {Sit: {with: {seat: stool}, do: [{go_to: seat}, {wait: forever}]}}`).For(3 * time.Second)
	r.Must(command.Move{What: "Stool", X: 20, Y: 2})
	sameLines(t, r.For(30*time.Second).Lines("surprise"), "surprise Ann ")
	r.Must(command.Move{What: "Stool", X: 2, Y: 2})
	equal(t, "she is on it", words(t, r.For(30*time.Second), "Ann", "{distance(Stool) <= 1}"), "true")
}

func TestHandsMoveAddAndRemovePeople(t *testing.T) {
	r := fixture.Play(t, lounge).For(3 * time.Second)
	r.Must(command.Move{What: "Ann", X: 20, Y: 4})
	r.Must(command.Add{Template: "Bob", X: 21, Y: 4})
	r.Must(command.Remove{What: "Bob"})
	equal(t, "the cellar", words(t, r.For(time.Second), "Ann", "{agents(Cellar)}; {Bob.present}; {knows(best(agents(), it == self ? 0 : 1))}"), "Ann and Bob1; false; true")
	r.Check()
}

func TestHandsThatCannotWorkAreRefused(t *testing.T) {
	r := fixture.Play(t, lounge+"bonds: {friend: {}}\nneeds: {thirst: {fills_in: 1h}}\nvars: {open: true}").For(time.Second)
	before := r.Hash()
	for want, c := range map[string]command.Command{
		"in the way":               command.Move{What: "Ann"},
		"off the map":              command.Move{What: "Stool", X: 99},
		"only a person or a thing": command.Move{What: "Hall", X: 2, Y: 2},
		`did you mean "stool"`:     command.Add{Template: "stoll", X: 2, Y: 2},
		"can be removed":           command.Remove{What: "Hall"},
		"cannot be set to text":    command.SetVar{Owner: "Ann", Name: "coins", Value: "l0"},
		"not a finite number":      command.SetVar{Owner: "Ann", Name: "coins", Value: "NaN"},
		"is a need":                command.SetVar{Owner: "Ann", Name: "thirst", Value: "Bob"},
		"open is true or false":    command.SetVar{Name: "open", Value: "1"},
		"to someone else":          command.SetBond{Agent: "Ann", Kind: "friend", To: "Ann"},
		"is no door":               command.Lock{Door: "Stool"},
		"nobody remembers":         command.Whisper{Agent: "Ann", Deed: "#999"},
		"cannot be the friend":     command.Whisper{Agent: "Ann", Rule: "Chat", Fields: map[string]string{"friend": "Stool"}},
		"nobody is playing":        command.Walk{Agent: "Ann", X: 2, Y: 2},
	} {
		if err := r.Do(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", c, err, want)
		}
	}
	equal(t, "nothing has changed", r.Hash(), before)
	r.Must(command.SetVar{Owner: "Ann", Name: "thirst", Value: "1"})
	r.Must(command.SetVar{Name: "open", Value: "false"})
	r.Must(command.SetBond{Agent: "Ann", Kind: "friend", To: "Bob"})
	equal(t, "what is set", words(t, r, "Ann", `{self.thirst} {world.open} {bonds("friend")}`), "1 false Bob")
}

func TestAWhisperStartsARumour(t *testing.T) {
	r := inVillage(t)
	r.Must(command.Whisper{Agent: "Ann", Deed: latestTheft(r, "Wit")})
	equal(t, "the truth", theft(t, r, "Ann", "{d.actor} {d.source} {is_true(d)} {opinion(Rook).disgust > 0.7}"), "Rook heard true true")
	r.Must(command.Whisper{Agent: "Cy", Rule: "Wave", Fields: map[string]string{"actor": "Bob", "friend": "Vic"}})
	act(r, "Cy", "{tell: Dee}")
	equal(t, "a dull invention, passed on", words(t, r, "Dee", `{memory_of("Wave").actor} {is_true(memory_of("Wave"))}`), "Bob false")
}
