package sim

import (
	"fmt"
	"image"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

// Figure is what a game needs to draw an agent.
type Figure struct {
	Name string `json:"name"`
	// X and Y are in tiles from the map's top left, with fractions: the middle of the first tile is 0.5, 0.5.
	X    float64     `json:"x"`
	Y    float64     `json:"y"`
	Mood agents.Mood `json:"-"`
	// Doing is a phrase such as "using the hall printer", and Says its speech bubble. Either may be empty.
	Doing string `json:"doing"`
	Says  string `json:"says"`

	// WasX and WasY are where it was a tick ago.
	WasX float64 `json:"was_x"`
	WasY float64 `json:"was_y"`
	// Facing is "down", "left", "right" or "up". Pose is "stand", "walk", "sit", "lie", "use" or "talk".
	Facing string `json:"facing"`
	Pose   string `json:"pose"`
	// Sprite names its [Simulation.Sheet], and so does Prop, a small picture in its hand. Carries names a [Thing] in its arms.
	Sprite  string `json:"sprite"`
	Prop    string `json:"prop"`
	Carries string `json:"carries"`
	// Frame is the part of its sheet that shows it now.
	Frame image.Rectangle `json:"-"`
}

// At gives where to draw it at a [Simulation.Fraction], so that it moves smoothly between ticks.
func (f Figure) At(fraction float64) (x, y float64) {
	return f.WasX + float64((f.X-f.WasX)*fraction), f.WasY + float64((f.Y-f.WasY)*fraction)
}

// Fraction gives how much of the next tick [Simulation.Run] has been asked for, from 0 up to 1.
func (s *Simulation) Fraction() float64 { return float64(s.session.Leftover()) / float64(Tick) }

// Figures lists the agents who are on the map. Unlike Report, it is cheap enough for every frame.
func (s *Simulation) Figures() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		// The loop's body may reload, which replaces the world.
		for i := 0; i < len(s.session.World.Actors); i++ {
			if a := s.session.World.Actors[i]; s.session.World.Present(a) && !yield(s.figureOf(a)) {
				return
			}
		}
	}
}

// ticksPerFrame is how long a frame of a person's animation lasts.
const ticksPerFrame = 3

func (s *Simulation) figureOf(a *state.Actor) Figure {
	w := s.session.World
	shown, _ := s.session.Actor(view.ID(a.ID))
	pose, action := poseOf(&shown)
	f := Figure{
		Name: shown.Name, X: shown.At.X, Y: shown.At.Y, WasX: shown.Was.X, WasY: shown.Was.Y, Mood: shown.Mood,
		Facing: sprite.Facings[shown.Facing], Pose: pose, Sprite: shown.Sprite, Prop: shown.Prop, Carries: w.NameOf(state.ID(shown.Carries)),
		Frame: sprite.Frame(action, sprite.Facing(shown.Facing), int(w.Now/ticksPerFrame)),
	}
	if run := s.session.Scheduler.RunOf(a); run != nil {
		f.Doing = run.Caption
	}
	if said := speech.Bubble(w, a); w.Now < said.Until {
		f.Says = said.Text
	}
	return f
}

func poseOf(a *view.Actor) (string, sprite.Action) {
	switch {
	case a.Walking && a.Carries != 0:
		return "walk", sprite.CarryWalk
	case a.Walking:
		return "walk", sprite.Walk
	case a.Lying:
		return "lie", sprite.Stand
	case a.Sitting:
		return "sit", sprite.Sit
	case a.Pose == "use":
		return "use", sprite.Use
	case a.Pose == "talk":
		return "talk", sprite.Talk
	case a.Carries != 0:
		return "stand", sprite.Carry
	}
	return "stand", sprite.Stand
}

// Sheet gives the picture that a Sprite or a Prop names: one of Limbic's, or of the scenario's own. It decodes it each time.
func (s *Simulation) Sheet(name string) (image.Image, error) {
	files, path := fs.FS(assets.Files), sprite.PropPath(name)
	if strings.HasSuffix(name, ".png") {
		files, path = s.session.Scenario.Files, name
	} else if slices.Contains(sprite.People(), name) {
		path = sprite.PersonPath(name)
	}
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, message.Unknown("there is no picture %q", name)
	}
	picture, err := sprite.DecodeImage(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return picture, nil
}
